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

}  // namespace

std::optional<int32_t> Records::best(const Plan& plan) const {
  const std::string table = table_of(plan);
  std::optional<int32_t> best;
  for (const Record& record : records_) {
    if (record.table == table && record.score > best) best = record.score;
  }
  return best;
}

void Records::offer(const Run& run, std::string_view id, Clock clock, Outbox& outbox) {
  const int32_t score = run.world().status().score;
  const bool known = find_id(records_, id) >= 0;
  if (!run.ranked() || (!known && score <= best(run.plan()).value_or(0))) return;
  const std::string table = table_of(run.plan());
  put({std::string(id), table, score});
  JsonWriter& json = outbox.begin_row("records", id);
  json.field("table", table).field("score", score).field("time", run.time());
  json.field("status", outcome_id(run.world().outcome()));
  json.field("date", static_cast<int64_t>(clock.date)).end_object();
  outbox.begin_row("replays", id).field("replay", encode_replay(run.replay())).end_object();
}

void Records::load(const Json& row) {
  const double score = row["score"].number();
  if (row["version"].number() != kStorageVersion || !row["id"].is_text() ||
      !row["table"].is_text() || score <= 0 || score > INT32_MAX) {
    return;
  }
  put({std::string(row["id"].text()), std::string(row["table"].text()),
       static_cast<int32_t>(score)});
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
