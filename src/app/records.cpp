#include "app/records.h"

#include "run/report.h"

namespace cellcade {
namespace {

// "game/mode", then "/option=value" for each option that is not at its default. Leaving defaults
// out lets a mode gain an option and keep its records.
std::string table_of(const Plan& plan) {
  std::string table = concat(plan.info().id, "/", plan.mode->id);
  const Rules usual = plan.info().rules_of(*plan.mode);
  for (const Option& option : plan.mode->options) {
    const int32_t value = plan.setup.rules[option.rule];
    if (value != usual[option.rule]) table += concat("/", option.id, "=", value);
  }
  return table;
}

std::optional<int32_t> result_by(const Mode& mode, int32_t score, Tick time, bool won) {
  if (mode.measure == Measure::FastestWin) return won ? std::optional(time) : std::nullopt;
  return score > 0 ? std::optional(score) : std::nullopt;
}

}  // namespace

std::optional<int32_t> result_of(const Run& run) {
  const World& world = run.world();
  return result_by(*run.plan().mode, world.status().score, run.time(),
                   world.outcome() == Outcome::Won);
}

bool beats(const Mode& mode, std::optional<int32_t> result, std::optional<int32_t> best) {
  if (!result || !best) return result.has_value();
  return mode.measure == Measure::FastestWin ? *result < *best : *result > *best;
}

const Records::Record* Records::find_best(const Plan& plan) const {
  const std::string table = table_of(plan);
  const Record* best = nullptr;
  std::optional<int32_t> best_result;
  for (const Record& record : records_) {
    const std::optional<int32_t> result =
        result_by(*plan.mode, record.score, record.time, record.won);
    if (record.table != table || !beats(*plan.mode, result, best_result)) continue;
    best = &record;
    best_result = result;
  }
  return best;
}

std::optional<int32_t> Records::best(const Plan& plan) const {
  const Record* best = find_best(plan);
  return best != nullptr ? result_by(*plan.mode, best->score, best->time, best->won) : std::nullopt;
}

Splits Records::best_splits(const Plan& plan) const {
  const Record* best = find_best(plan);
  return best != nullptr ? best->splits : Splits();
}

void Records::offer(const Run& run, std::string_view id, Clock clock, Outbox& outbox) {
  const bool known = find_id(records_, id) >= 0;
  if (!run.ranked() || (!known && !beats(*run.plan().mode, result_of(run), best(run.plan()))))
    return;
  const Status status = run.world().status();
  const Outcome outcome = run.world().outcome();
  const std::string table = table_of(run.plan());
  put({std::string(id), table, status.score, run.time(), outcome == Outcome::Won, status.splits});
  JsonWriter& json = outbox.begin_row("records", id);
  json.field("table", table).field("score", status.score).field("time", run.time());
  json.field("status", outcome_id(outcome)).field("date", static_cast<int64_t>(clock.date));
  json.list("splits", status.splits).end_object();
  outbox.begin_row("replays", id).field("replay", encode_replay(run.replay())).end_object();
}

void Records::load(const Json& row) {
  const double score = row["score"].number();
  const double time = row["time"].number();
  const bool whole = row["id"].is_text() && row["table"].is_text() && row["status"].is_text() &&
                     score >= 0 && score <= INT32_MAX && time > 0 && time <= kLongestRun;
  if (row["version"].number() != kStorageVersion || !whole) return;
  Record record{std::string(row["id"].text()), std::string(row["table"].text()),
                static_cast<int32_t>(score), static_cast<Tick>(time),
                row["status"].text() == outcome_id(Outcome::Won)};
  for (const Json& split : row["splits"].items(INT32_MAX))
    record.splits.push_back(split.int32(0, kLongestRun));
  put(std::move(record));
}

void Records::put(Record record) {
  const int32_t index = find_id(records_, record.id);
  if (index < 0) {
    records_.push_back(std::move(record));
  } else {
    records_[index] = std::move(record);
  }
}

}  // namespace cellcade
