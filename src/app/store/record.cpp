#include "app/store/record.h"

#include "run/lookup.h"
#include "run/report.h"

namespace cellcade {
namespace {

std::optional<int32_t> result_by(const Mode& mode, int32_t score, Tick time, Outcome outcome) {
  if (mode.measure == Measure::HighestScore) return score > 0 ? std::optional(score) : std::nullopt;
  return outcome == Outcome::Won ? std::optional(time) : std::nullopt;
}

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
  record.score = row["score"].int32(0, INT32_MAX);
  record.time = row["time"].int32(0, kLongestRun);
  record.outcome = read_outcome(row["status"]);
  record.seed = static_cast<uint32_t>(row["seed"].integer(0, UINT32_MAX));
  record.board = static_cast<uint32_t>(row["board"].integer(0, UINT32_MAX));
  record.ranked = row["ranked"].truth();
  record.pinned = row["pinned"].truth();
  record.daily = row["daily"].truth();
  record.guest = row["guest"].truth();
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
         {"", parts[1].int32(INT32_MIN, INT32_MAX), notation, parts[3].int32(0, INT32_MAX)}});
  }
  if (const MaybeError& error = row.error()) return *error;
  return record;
}

JsonWriter& Record::write(Outbox& outbox) const {
  JsonWriter& json = outbox.begin_row("records", id);
  json.field("table", table).field("date", date).field("score", score).field("time", time);
  json.field("status", outcome_id(outcome)).field("seed", seed).field("board", board);
  json.field("ranked", ranked).field("pinned", pinned).field("daily", daily);
  if (guest) json.field("guest", guest);
  json.list("splits", splits).key("figures").begin_array();
  for (const auto& [label, figure] : figures) {
    json.begin_array().value(label).value(figure.value);
    json.value(static_cast<int32_t>(figure.notation)).value(figure.goal).end_array();
  }
  return json.end_array();
}

void Record::describe(const Run& run) {
  const Status status = run.world().status();
  table = table_of(run.plan());
  score = status.score;
  time = run.time();
  outcome = run.world().outcome();
  seed = run.plan().setup.seed;
  board = board_of(run.plan());
  ranked = run.ranked();
  splits = status.splits;
  figures.clear();
  for (const Figure& figure : status.figures) figures.push_back({figure.label, figure});
}

std::optional<int32_t> Record::result(const Mode& mode) const {
  return result_by(mode, score, time, outcome);
}

std::optional<int32_t> result_of(const Mode& mode, const World& world) {
  return result_by(mode, world.status().score, world.time(), world.outcome());
}

bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best) {
  if (!result || !best) return result.has_value();
  return mode.measure == Measure::FastestWin ? *result < *best : *result > *best;
}

std::string table_of(const Plan& plan) {
  std::string table = concat(plan.info().id, "/", plan.mode->id);
  const Rules usual = plan.info().rules_of(*plan.mode);
  for (const Option& option : plan.mode->options) {
    const int32_t value = plan.setup.rules[option.rule];
    if (value != usual[option.rule]) table += concat("/", option.id, "=", value);
  }
  return table;
}

std::optional<Plan> plan_of_table(Catalog catalog, std::string_view table) {
  const Result<const Entry*> game = find_game(catalog, take_until(table, '/'));
  if (!game) return std::nullopt;
  const Result<const Mode*> mode = find_mode(*(*game)->info, take_until(table, '/'));
  if (!mode) return std::nullopt;
  Plan plan = Plan::of(**game, **mode, 0);
  while (!table.empty()) {
    std::string_view value = take_until(table, '/');
    const int32_t index = find_id(plan.mode->options, take_until(value, '='));
    if (index < 0 || plan.choose(plan.mode->options[index], value)) return std::nullopt;
  }
  return plan;
}

uint32_t board_of(const Plan& plan) {
  if (plan.setup.board.empty()) return 0;
  Digest digest;
  digest.add(plan.setup.board.width());
  for (const std::string& row : plan.setup.board.rows()) {
    for (const char mark : row) digest.add_byte(static_cast<uint8_t>(mark));
  }
  return digest.value() | 1U;
}

}  // namespace cellcade
