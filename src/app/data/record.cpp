#include "app/data/record.h"

#include "run/report.h"

namespace cellcade {
namespace {

Outcome read_outcome(const Json& json) {
  for (const Outcome outcome : {Outcome::Playing, Outcome::Won, Outcome::Lost}) {
    if (same_id(json.text(), outcome_id(outcome))) return outcome;
  }
  json.reject("must be playing, won or lost");
  return Outcome::Lost;
}

}  // namespace

Result<Record> Record::read(const Json& row) {
  Record record;
  record.id = open_row(row);
  for (const char c : trim(row["table"].text())) record.table += to_lower(c);
  record.date = row["date"].integer(0, kLatestDate);
  record.order = row["order"].present() ? row["order"].integer(0, kLatestDate) : record.date;
  record.score = row["score"].int32(0, INT32_MAX);
  record.time = row["time"].int32(0, kLongestRun);
  record.outcome = read_outcome(row["status"]);
  record.seed = static_cast<uint32_t>(row["seed"].integer(0, UINT32_MAX));
  record.board = static_cast<uint32_t>(row["board"].integer(0, UINT32_MAX));
  record.ranked = row["ranked"].truth();
  record.pinned = row["pinned"].truth();
  record.daily = row["daily"].truth();
  record.late = row["late"].truth();
  record.guest = row["guest"].truth();
  record.over = row["over"].truth();
  if (row["import"].present()) record.import = row["import"].int32(0, INT32_MAX);
  for (const Json& origin : row["earlier"].items(kMostEarlierRows)) {
    record.earlier.push_back(
        {std::string(origin["id"].text()), origin["date"].integer(0, kLatestDate)});
  }
  for (const Json& split : row["splits"].items(INT32_MAX)) {
    record.splits.push_back(split.int32(0, kLongestRun));
  }
  for (const Json& item : row["figures"].items(kMostFigures)) {
    const std::vector<Json> parts = item.items(4);
    if (parts.size() < 4) item.reject("must be [label, value, notation, goal]");
    if (row.error()) break;
    const auto notation = static_cast<Notation>(parts[2].int32(0, kLastNotation));
    record.figures.push_back(
        {std::string(parts[0].text()),
         {"", {}, parts[1].int32(INT32_MIN, INT32_MAX), notation, parts[3].int32(0, INT32_MAX)}});
  }
  if (const MaybeError& error = row.error()) return *error;
  return record;
}

JsonWriter Record::write() const {
  JsonWriter json = begin_row(id);
  json.field("table", table).field("date", date).field("score", score).field("time", time);
  json.field("status", outcome_id(outcome)).field("seed", seed).field("board", board);
  json.field("ranked", ranked).field("pinned", pinned).field("daily", daily);
  if (late) json.field("late", late);
  if (guest) json.field("guest", guest);
  if (over) json.field("over", over);
  if (order != date) json.field("order", order);
  if (!earlier.empty()) {
    json.key("earlier").begin_array();
    for (const Origin& origin : earlier) {
      json.begin_object().field("id", origin.id).field("date", origin.date).end_object();
    }
    json.end_array();
  }
  json.list("splits", splits).key("figures").begin_array();
  for (const auto& [label, figure] : figures) {
    json.begin_array().value(label).value(figure.value);
    json.value(static_cast<int32_t>(figure.notation)).value(figure.goal).end_array();
  }
  json.end_array();
  return json;
}

void Record::describe(const Run& run, Viewer viewer) {
  const Status status = run.world().status(viewer);
  table = table_of(run.plan());
  score = status.score;
  time = run.time();
  // A row has no status for a draw.
  outcome = run.world().outcome(viewer);
  if (outcome == Outcome::Drawn) outcome = Outcome::Lost;
  over = (run.over() || viewer.online) && outcome == Outcome::Playing;
  seed = run.plan().setup.seed;
  board = board_of(run.plan());
  ranked = run.ranked();
  splits = status.splits;
  figures.clear();
  for (const Figure& figure : status.figures) figures.push_back({figure.label.english, figure});
}

std::optional<int32_t> Record::result(const Mode& mode) const {
  return result_of(mode, Performance{score, time, outcome});
}

Performance Record::performance() const {
  Performance performance{score, time, outcome};
  for (const auto& [label, figure] : figures) {
    performance.figures.push_back({"", {label.c_str()}, figure.value});
  }
  return performance;
}

uint32_t board_of(const Plan& plan) {
  // In a sandbox, two levels may differ only in their queues.
  const std::string_view queue =
      plan.mode->sandbox ? std::string_view(plan.setup.extras[0].letters) : "";
  if (plan.setup.board.empty() && queue.empty()) return 0;
  Digest digest;
  for (const char letter : queue) digest.add_byte(static_cast<uint8_t>(letter));
  digest.add(plan.setup.board.width());
  for (const std::string& row : plan.setup.board.rows()) {
    for (const char mark : row) digest.add_byte(static_cast<uint8_t>(mark));
  }
  return digest.value() | 1U;
}

}  // namespace cellcade
