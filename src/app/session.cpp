#include "app/session.h"

#include <algorithm>
#include <utility>

namespace cellcade {
namespace {

constexpr double kCountdownMs = 1000;
constexpr double kResultDelayMs = 400;
constexpr double kStillMs = 600;

}  // namespace

std::unique_ptr<Ghost> Ghost::of(Timeline timeline) {
  timeline.seek(timeline.replay().end);
  const std::optional<int32_t> result = result_of(*timeline.replay().plan.mode, timeline.world());
  const Splits splits = timeline.world().status().splits;
  return std::make_unique<Ghost>(Ghost{std::move(timeline), result, splits});
}

int32_t Session::count(double now_ms) const {
  if (phase_ != Phase::Countdown) return 0;
  return std::clamp(3 - static_cast<int32_t>(3 * (now_ms - phase_since_ms_) / kCountdownMs), 1, 3);
}

bool Session::result_due(double now_ms) const {
  return phase_ == Phase::Over && now_ms >= result_at_ms_;
}

bool Session::guards_result(double now_ms) const {
  return phase_ == Phase::Over && (!result_due(now_ms) || now_ms - pressed_at_ms_ < kStillMs);
}

void Session::note_press(double now_ms) {
  pressed_at_ms_ = now_ms;
  if (phase_ == Phase::Over && !result_due(now_ms)) result_at_ms_ = now_ms + kStillMs;
}

bool Session::animating(double now_ms) const {
  return running() || (demo && phase_ == Phase::Over) || effects_.active() ||
         (phase_ == Phase::Over && !result_due(now_ms));
}

void Session::enter(Phase phase, double now_ms) {
  if (phase_ == Phase::Over) return;
  phase_ = phase;
  phase_since_ms_ = now_ms;
  if (phase == Phase::Over) result_at_ms_ = now_ms + kResultDelayMs;
  frozen = false;
}

void Session::begin(double now_ms) {
  wants_holds_ = true;
  if (plan().mode->counts_down) {
    enter(Phase::Countdown, now_ms);
  } else {
    play(now_ms);
  }
}

void Session::take_up(double now_ms) {
  started_ = true;
  go_on_from_the_past();
  enter(Phase::Paused, now_ms);
  notice_end(now_ms);
}

void Session::play(double now_ms) {
  if (phase_ == Phase::Playing) return;
  enter(Phase::Playing, now_ms);
  started_ = true;
  pacer_.restart(now_ms);
  // A direction held through the countdown acts now. Anything else needs a fresh press.
  std::erase_if(holds_, [](const Hold& hold) { return !is_arrow(face_of(*hold.binding)); });
  for (const auto& [source, binding, since_ms] : holds_) {
    if (plan().has_handling() && direction_of(face_of(*binding)).x != 0) {
      const double held_ms = std::clamp<double>(now_ms - since_ms, 0, kLongestHeldBefore);
      run_.submit({0, binding->seat, kHeldBeforeControl, static_cast<int16_t>(held_ms)});
    }
    submit(binding->seat, binding->controls, 1);
  }
  notice_end(now_ms);
}

void Session::count_down(double now_ms) {
  run_.release_all();
  driven_ = false;
  wants_holds_ = true;
  enter(started_ ? Phase::Countdown : Phase::Ready, now_ms);
}

void Session::pause(double now_ms) {
  let_go_of_all();
  enter(Phase::Paused, now_ms);
  frozen = demo;
}

void Session::advance(double stamp_ms, double now_ms, int32_t speed) {
  if (phase_ == Phase::Countdown && stamp_ms - phase_since_ms_ >= kCountdownMs)
    play(phase_since_ms_ + kCountdownMs);
  if (phase_ != Phase::Playing) return;
  const Tick ticks = pacer_.ticks_until(stamp_ms, now_ms, speed);
  if (ticks == 0) return;
  if (speed < kFullSpeed) {
    before_practice();
    run_.mark(kSlowed);
  }
  if (std::exchange(recorded_speed_, speed) != speed) {
    run_.submit({0, 0, kSpeedControl, static_cast<int16_t>(speed)});
  }
  const Tick until = run_.time() + ticks;
  for (; !script_.empty() && script_.back().at <= until; script_.pop_back()) {
    run_.submit(script_.back());
  }
  run_.advance_to(until);
  send_aim();
  move_ghost();
  consult_adviser();
  notice_end(now_ms);
}

void Session::notice_end(double now_ms) {
  if (!run_.over()) return;
  enter(Phase::Over, now_ms);
  holds_.clear();
}

void Session::before_practice() {
  if (!run_.ranked()) return;
  filing.end_ranked_part(run_);
  const std::optional<int32_t> result = result_of(*plan().mode, run_.world());
  if (run_.time() > 0 && beats(*plan().mode, result, best_before)) best_before = result;
}

void Session::race(std::unique_ptr<Ghost> rival) {
  ghost = std::move(rival);
  filing.ghost = encode_replay(ghost->timeline.replay());
  best_splits = ghost->splits;
  move_ghost();
}

void Session::move_ghost() {
  if (ghost) ghost->timeline.seek(run_.time());
}

void Session::submit(uint8_t seat, Controls controls, int32_t value) {
  if (phase_ != Phase::Playing) return;
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(controls, control))
      run_.submit({0, seat, control, static_cast<int16_t>(value)});
  }
}

void Session::aim(const Binding& axis, int32_t value) {
  if (std::exchange(aim_, value) == value || driven_) return;
  axis_ = &axis;
  send_aim();
}

void Session::send_aim() {
  if (axis_ == nullptr || phase_ != Phase::Playing || run_.time() < next_aim_) return;
  submit(axis_->seat, axis_->controls, aim_);
  axis_ = nullptr;
  next_aim_ = run_.time() + kAxisEveryMs;
}

void Session::hold(std::string_view source, const Binding& binding, double now_ms) {
  let_go(source, now_ms);
  note_press(now_ms);
  if (!running()) return;
  driven_ = false;
  holds_.push_back({std::string(source), &binding, now_ms});
  // A second key for a control that is down already is a new press.
  submit(binding.seat, binding.controls, 0);
  submit(binding.seat, binding.controls, 1);
  notice_end(now_ms);
}

void Session::keep_holding(std::string_view source, const Binding& binding, double since_ms) {
  if (!running() || std::ranges::count(holds_, source, &Hold::source) > 0) return;
  holds_.push_back({std::string(source), &binding, since_ms});
  submit(binding.seat, binding.controls, 1);
}

bool Session::let_go(std::string_view source, double now_ms) {
  const auto found = std::ranges::find(holds_, source, &Hold::source);
  if (found == holds_.end()) return false;
  const uint8_t seat = found->binding->seat;
  Controls released = found->binding->controls;
  holds_.erase(found);
  for (const Hold& other : holds_) {
    if (other.binding->seat == seat) released &= ~other.binding->controls;
  }
  submit(seat, released, 0);
  notice_end(now_ms);
  return true;
}

void Session::let_go_of_all() {
  for (const Hold& hold : holds_) submit(hold.binding->seat, hold.binding->controls, 0);
  holds_.clear();
}

bool Session::is_held(const Binding& binding) const {
  return std::ranges::find(holds_, &binding, &Hold::binding) != holds_.end();
}

void Session::tune(const Settings& settings) {
  if (!plan().has_handling()) return;
  std::vector<Input> wanted;
  const Info& info = plan().info();
  const uint8_t people = plan().two_players() ? 2 : 1;
  for (uint8_t seat = 0; seat < people; ++seat) {
    for (int32_t i = 0; i < size_of(info.handling); ++i) {
      wanted.push_back({0, seat, static_cast<uint8_t>(kFirstHandling + i),
                        static_cast<int16_t>(settings.handling(info, info.handling[i]))});
    }
  }
  for (const Input& input : wanted) {
    if (std::ranges::find(handling_, input) == handling_.end()) run_.submit(input);
  }
  handling_ = std::move(wanted);
}

void Session::rewind(double now_ms) {
  before_practice();
  run_.rewind(std::max(0, run_.time() - kRewind));
  go_on_from_the_past();
  phase_ = Phase::Paused;
  count_down(now_ms);
}

void Session::undo() {
  if (!plan().mode->undo || phase_ != Phase::Playing || !run_.can_undo()) return;
  before_practice();
  run_.undo();
  go_on_from_the_past();
}

void Session::go_on_from_the_past() {
  holds_.clear();
  script_.clear();
  run_.seat_opponent();
  run_.release_all();
  // The log has forgotten any change of these since.
  for (const Input& input : handling_) run_.submit(input);
  recorded_speed_ = 0;
  aim_ = -1;
  next_aim_ = 0;
  move_ghost();
  if (hinting()) adviser_ = plan().game->make_bot({});
  next_advice_ = run_.time();
}

void Session::toggle_hint(double now_ms) {
  if (!plan().mode->undo || (phase_ != Phase::Playing && phase_ != Phase::Ready)) return;
  play(now_ms);
  adviser_ = hinting() ? nullptr : plan().game->make_bot({});
  next_advice_ = run_.time();
  before_practice();
  run_.mark(kHinted);
}

void Session::consult_adviser() {
  while (hinting() && next_advice_ < run_.time()) {
    Pad unused(0, 0, next_advice_);
    next_advice_ += std::max(1, adviser_->think(run_.world().machine(), next_advice_, unused));
  }
}

void Session::advise(Scene& scene) const {
  if (hinting()) adviser_->advise(run_.world().machine(), scene);
}

void Session::drive(const std::vector<Input>& inputs, double now_ms) {
  if (phase_ == Phase::Over) return;
  if (phase_ != Phase::Paused) play(now_ms);
  driven_ = true;
  demo = false;
  before_practice();
  run_.mark(kScripted);
  for (const Input& input : inputs) run_.submit(input);
  notice_end(now_ms);
}

void Session::schedule(std::vector<Input> inputs) {
  std::ranges::reverse(inputs);
  script_ = std::move(inputs);
  driven_ = !script_.empty();
}

}  // namespace cellcade
