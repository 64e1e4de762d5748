#include "server/leaderboards/referee.h"

#include <algorithm>

#include "run/daily.h"
#include "run/ranking.h"
#include "run/table.h"
#include "run/timeline.h"
#include "server/http/api.h"
#include "server/leaderboards/crypto.h"

namespace cellcade::server {
namespace {

Replay decode(Catalog catalog, std::string_view text) {
  Result<Replay> replay = decode_replay(catalog, text);
  if (replay) return std::move(*replay);
  const Error& error = replay.error();
  const bool too_new = error.code == ErrorCode::TooNew || is_of_unknown_mode(catalog, text);
  throw Refused(too_new ? Code::TooNew : Code::Damaged,
                concat("The replay cannot be read: ", error.cause.english(), "."));
}

void require_ranked(const Replay& replay) {
  if (replay.plan.two_players()) {
    throw Refused(Code::TwoPlayers, "The run was played by two people.");
  }
  if (!replay.plan.standard()) {
    throw Refused(Code::Practice, "The run is practice, because it has its own rules or field.");
  }
  if (!replay.ranked()) {
    throw Refused(Code::Practice,
                  "The run is practice, because it was slowed, rewound, hinted, taken over or "
                  "driven by a program.");
  }
}

// A twist is ranked only as a daily challenge. The first few challenges were plain modes.
std::optional<int64_t> day_of_challenge(Catalog catalog, const Plan& plan, int64_t today) {
  const uint32_t day = plan.setup.seed;
  const std::optional<Plan> challenge = daily_plan(catalog, day);
  const bool is_challenge = challenge && table_of(*challenge) == table_of(plan);
  if (is_challenge && is_open(day, static_cast<uint32_t>(today))) return day;
  if (plan.twist() == nullptr) return std::nullopt;
  throw Refused(Code::WrongDay, is_challenge && day > today
                                    ? "The run is the daily challenge of a day that is to come."
                                    : "The run's seed is not a day that has this daily challenge.");
}

std::string fingerprint_of(const Replay& replay, std::string_view table) {
  std::string facts =
      concat(table, " ", replay.plan.setup.seed, " ", replay.end, " ", replay.final_checksum);
  for (const uint16_t checksum : replay.checksums) facts += concat(" ", checksum);
  return sha256(facts);
}

// Plays the player's inputs into a live run. That takes no input which the mode does not use, and
// has the computer make its own moves, so it records the replay again only if that is honest.
class Rerun {
 public:
  Rerun(const Replay& replay, const std::function<void()>& check_time)
      : replay_(replay), check_time_(check_time), run_(replay.plan) {
    run_.seat_opponent();
  }

  bool records_the_same() {
    constexpr int32_t kInputsBetweenChecks = 1024;
    int32_t submitted = 0;
    for (const Input& input : replay_.inputs) {
      if (input.seat != 0) continue;
      if (!agrees_through(input.at - 1)) return false;
      run_.submit(input);
      if (++submitted % kInputsBetweenChecks == 0) check_time_();
    }
    return agrees_through(replay_.end) && run_.replay() == replay_;
  }

  const World& world() const { return run_.world(); }

 private:
  bool agrees_through(Tick to) {
    while (run_.time() < to) {
      if (run_.over()) return false;
      const int32_t passed = run_.time() / kChecksumEvery;
      run_.advance_to(std::min(to, (passed + 1) * kChecksumEvery));
      if (size_of(run_.log().checksums) == passed) continue;
      if (run_.log().checksums[passed] != replay_.checksums[passed]) return false;
      check_time_();
    }
    return true;
  }

  const Replay& replay_;
  const std::function<void()>& check_time_;
  Run run_;
};

// Whether the inputs of both seats, whoever made them, give the replay's checksums.
bool is_intact(const Replay& replay, const std::function<void()>& check_time) {
  Timeline timeline(replay);
  while (!timeline.settled()) {
    timeline.seek(timeline.world().time() + kSecond);
    check_time();
  }
  return !timeline.verify();
}

}  // namespace

Candidate screen_run(Catalog catalog, std::string_view text, int64_t today) {
  Candidate candidate{decode(catalog, text)};
  const Replay& replay = candidate.replay;
  require_ranked(replay);
  candidate.daily = day_of_challenge(catalog, replay.plan, today);
  candidate.table = table_of(replay.plan);
  candidate.fingerprint = fingerprint_of(replay, candidate.table);
  return candidate;
}

Verdict verify_run(const Replay& replay, const std::function<void()>& check_time) {
  Rerun rerun(replay, check_time);
  if (!rerun.records_the_same()) {
    if (replay.plan.seats() > 1 && is_intact(replay, check_time)) {
      throw Refused(Code::Opponent, "The opponent's moves are not those that the computer makes.");
    }
    throw Refused(Code::Damaged, "The replay's inputs do not play out as it says.");
  }
  const Mode& mode = *replay.plan.mode;
  const World& world = rerun.world();
  const bool by_time = mode.measure == Measure::FastestWin;
  const std::optional<int32_t> result = result_of(mode, world);
  if (!result) {
    throw Refused(Code::NoResult, by_time ? "The run was not won, so it has no time to rank."
                                          : "The run has scored nothing.");
  }
  return {world.status().score, world.time(), by_time ? *result : -*result};
}

}  // namespace cellcade::server
