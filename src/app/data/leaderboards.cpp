#include "app/data/leaderboards.h"

#include <algorithm>

#include "run/daily.h"

namespace cellcade {
namespace {

constexpr size_t kMostPostings = 32;
constexpr int64_t kDaysInWeek = 7;

// The day that a run is listed under. A daily challenge stays with its own, whenever it is played.
int64_t day_of(const Plan& plan, int64_t date) {
  return plan.twist() != nullptr ? plan.setup.seed : date / kDay;
}

std::string key_of(const Plan& plan, Tick end, uint32_t checksum) {
  return concat(plan.setup.seed, "-", end, "-", checksum);
}

}  // namespace

std::string key_of(const Replay& replay) {
  return key_of(replay.plan, replay.end, replay.final_checksum);
}

std::string key_of(const Run& run) {
  return key_of(run.plan(), run.time(), run.world().checksum());
}

bool Leaderboards::exist_for(const Plan& plan) const {
  return exist() && plan.standard() && !plan.two_players() &&
         (plan.twist() == nullptr || plan == daily_plan(catalog_, plan.setup.seed));
}

void Leaderboards::take_name(std::string_view name) {
  joining_ = !joined();
  outbox_.send(msg::ChangeMembership{std::string(name)});
}

void Leaderboards::offer(const Run& run, int64_t date) {
  // Making the replay is the costly part, so what is cheap to rule out comes first.
  if (!joined() || !run.ranked() || run.time() == 0 || posting(key_of(run)) != nullptr) return;
  const std::optional<int32_t> result = result_of(*run.plan().mode, run.world());
  if (result && exist_for(run.plan())) offer(run.replay(), result, date);
}

void Leaderboards::offer(const Replay& replay, std::optional<int32_t> result, int64_t date) {
  const bool counts = result && replay.ranked() && exist_for(replay.plan);
  if (!joined() || !counts || posting(key_of(replay)) != nullptr) return;
  msg::PostRun request = request_for(replay.plan, *result, date);
  request.key = key_of(replay);
  request.replay = encode_replay(replay);
  remember({request.key});
  outbox_.send(std::move(request));
}

msg::PostRun Leaderboards::request_for(const Plan& plan, int32_t result, int64_t date) const {
  return {.group = group(),
          .date = date,
          .contest = concat(table_of(plan), " ", day_of(plan, date)),
          .merit = plan.mode->measure == Measure::FastestWin ? -result : result};
}

// The best run goes, and so does each lesser one that may be the best of this week or of today. An
// unfinished run is left for when it ends, because its stored replay lags behind its record.
void Leaderboards::send_bests(const Table& table, uint32_t today) {
  std::optional<int64_t> latest_day_sent;
  for (const Record* record : table.best) {
    Plan plan = table.plan;
    plan.setup.seed = record->seed;
    const int64_t day = day_of(plan, record->date);
    const bool wanted = !latest_day_sent || (day > *latest_day_sent && day + kDaysInWeek > today);
    if (!wanted || !record->finished() || !record->has_replay || !exist_for(plan)) continue;
    latest_day_sent = day;
    msg::PostRun request = request_for(plan, record->result(*plan.mode).value_or(0), record->date);
    request.key = record->id;
    outbox_.send(std::move(request));
  }
}

const Posting* Leaderboards::posting(std::string_view key) const {
  const auto found = std::ranges::find(postings_, key, &Posting::key);
  return found != postings_.end() ? &*found : nullptr;
}

std::string Leaderboards::id_of(std::string_view key) const {
  const Posting* found = posting(key);
  return found != nullptr ? found->id : "";
}

void Leaderboards::remember(Posting posting) {
  std::erase_if(postings_, [&](const Posting& it) { return it.key == posting.key; });
  if (postings_.size() == kMostPostings) postings_.erase(postings_.begin());
  postings_.push_back(std::move(posting));
}

void Leaderboards::take(const msg::Membership& membership) {
  if (membership.name != name()) views_.mark_outdated();
  // The short links of a player who has left lead nowhere.
  if (membership.name.empty() && joined()) postings_.clear();
  membership_ = membership;
}

void Leaderboards::take(const msg::MembershipChanged& change, Clock clock) {
  if (!std::exchange(joining_, false) || change.refusal) return;
  for (const Table& table : records_.index().tables) send_bests(table, clock.day());
}

void Leaderboards::take(const msg::RunPosted& news) {
  if (news.id) views_.mark_outdated();
  const auto found = std::ranges::find(postings_, news.key, &Posting::key);
  if (found != postings_.end()) *found = {news.key, news.id.value_or(""), news.refusal, news.waits};
}

}  // namespace cellcade
