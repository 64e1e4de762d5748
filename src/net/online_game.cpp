#include "net/online_game.h"

#include "net/choice.h"

namespace cellcade::net {
namespace {

// A match predicts for as long as the rival's steps take to come, plus a margin, within these
// limits.
constexpr double kShortestWindowMs = 250;
constexpr double kLongestWindowMs = 500;
constexpr double kWindowMarginMs = 120;
// In a match, an input is sent with the next frame. All else waits for the next regular step.
constexpr double kInputStepMs = 15;
constexpr double kMatchStepMs = 50;
constexpr double kRaceStepMs = 100;

}  // namespace

int32_t merit_of(const Run& run, uint8_t seat) {
  const bool won = run.world().outcome(seat) == Outcome::Won;
  if (is_match(run.plan())) return won ? 1 : 0;
  if (run.plan().mode->measure == Measure::HighestScore) return run.world().status().score;
  return won ? kLongestRun + 1 - run.time() : 0;
}

OnlineGame::OnlineGame(const Plan& plan, int32_t speed, int32_t players,
                       std::optional<int32_t> own_seat, const ServerClock& clock)
    : plan_(plan), speed_(speed), players_(players), own_seat_(own_seat), clock_(clock) {
  const bool match = is_match(plan);
  if (own_seat) own_.emplace(plan, static_cast<uint8_t>(match ? *own_seat : 0), speed);
  const int32_t followed = match ? (own_seat ? 0 : 1) : players;
  while (size_of(followers_) < followed) followers_.emplace_back(plan, speed);
}

// Whether the seat's run is the player's own.
bool OnlineGame::plays(int32_t seat) const {
  return own_ && (is_match(plan_) || seat == own_seat_);
}

size_t OnlineGame::follower_of(int32_t seat) const { return is_match(plan_) ? 0 : seat; }

const Run& OnlineGame::run_of(int32_t seat) const {
  return plays(seat) ? own()->confirmed() : followers_[follower_of(seat)].run();
}

Events& OnlineGame::events_of(int32_t seat) {
  return plays(seat) ? own()->events() : followers_[follower_of(seat)].events();
}

bool OnlineGame::own_is_done() const {
  if (!own_) return false;
  return stopped_ || own_->confirmed().over() || own_->desynced() ||
         (!is_match(plan_) && own_->confirmed().time() >= race_length(plan_));
}

bool OnlineGame::is_behind() const {
  return !std::ranges::all_of(followers_, &Follower::has_caught_up);
}

bool OnlineGame::restore(const Step& log) {
  if (log.seat < 0 || log.seat >= players_) return false;
  if (own_ && log.seat == own_seat_) return own_->restore_own(log);
  if (plays(log.seat)) return own()->receive_rivals(log);
  const auto seat_in_run = static_cast<uint8_t>(is_match(plan_) ? log.seat : 0);
  return followers_[follower_of(log.seat)].receive(seat_in_run, log);
}

bool OnlineGame::receive(const Step& step, double now_ms) {
  if (step.seat == own_seat_) return false;
  rivals_step_at_ = static_cast<double>(step.at);
  const double took_ms = clock_.server_time(now_ms) - rivals_step_at_;
  delay_ms_ += (std::clamp(took_ms, 0.0, kLongestWindowMs) - delay_ms_) / 8;
  return restore(step);
}

// The side that is ahead slows down until the other has caught up. That takes up the drift between
// two clocks, and any time that one side has lost to a stall.
int32_t OnlineGame::pace(double now_ms, double runs_from) const {
  if (!own_ || !is_match(plan_)) return speed_;
  const double since_ms = now_ms - std::max(runs_from, clock_.page_time(rivals_step_at_));
  const double lead_ms =
      (own_->time() - own_->rivals_time()) * 1.0 * kFullSpeed / speed_ - since_ms;
  const int32_t percent = lead_ms > 100 ? 75 : lead_ms > 15 ? 92 : 100;
  return speed_ * percent / 100;
}

void OnlineGame::advance(double stamp_ms, double now_ms, std::optional<double> runs_from) {
  const Tick followed = followers_pacer_.ticks_until(now_ms, now_ms, speed_);
  for (Follower& follower : followers_) follower.advance(followed);
  if (!own_) return;

  const bool runs = runs_from && stamp_ms >= *runs_from && !own_is_done();
  Tick ticks = 0;
  if (runs) {
    if (!running_) own_pacer_.restart(*runs_from);
    ticks = own_pacer_.ticks_until(stamp_ms, now_ms, pace(now_ms, *runs_from));
    played_at_ms_ = std::max(played_at_ms_, stamp_ms);
  }
  running_ = runs;
  const double window_ms =
      std::clamp(delay_ms_ + kWindowMarginMs, kShortestWindowMs, kLongestWindowMs);
  own_->advance(ticks, is_match(plan_) ? static_cast<Tick>(window_ms * speed_ / kFullSpeed)
                                       : race_length(plan_) - own_->time());
}

void OnlineGame::catch_up() {
  for (Follower& follower : followers_) follower.advance(kLongestRun);
}

std::optional<Step> OnlineGame::take_step(double now_ms) {
  if (!own_ || !own_->has_unsent_ticks()) return std::nullopt;
  const double match_wait_ms = own_->has_unsent_inputs() ? kInputStepMs : kMatchStepMs;
  const double wait_ms = is_match(plan_) ? match_wait_ms : kRaceStepMs;
  if (running_ && !own_is_done() && now_ms - sent_at_ms_ < wait_ms) return std::nullopt;
  Step step = own_->take_step();
  step.at = static_cast<int64_t>(clock_.server_time(played_at_ms_));
  // What does not fit in one step, as after a cut, follows at once in more.
  if (!own_->has_unsent_ticks()) sent_at_ms_ = now_ms;
  return step;
}

std::optional<Finish> OnlineGame::report() const {
  if (!own_ || !own_is_done() || own_->has_unsent_ticks()) return std::nullopt;
  return Finish{.merit = merit_of(own_->confirmed(), own_->seat()),
                .checksum = own_->confirmed().world().checksum(),
                .desync = own_->desynced()};
}

}  // namespace cellcade::net
