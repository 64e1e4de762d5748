#include "app/play/live_session.h"

#include <algorithm>

namespace cellcade {
namespace {

constexpr double kResultDelayMs = 400;
constexpr double kStillMs = 600;
// A press that comes sooner than this after a loss was meant for the run that is lost.
constexpr double kRetryGuardMs = 350;

}  // namespace

std::vector<Input> LiveSession::adopt_handling(const Settings& settings, uint8_t seat,
                                               const Replay& log) {
  std::vector<Input> inputs;
  const Info& info = plan().info();
  carried_ = 0;
  for (int32_t i = 0; plan().has_handling() && i < size_of(info.handling); ++i) {
    const HandlingInfo& handling = info.handling[i];
    const int32_t value = settings.handling(info, handling);
    const auto control = static_cast<uint8_t>(kFirstHandling + i);
    if (value != 0) carried_ |= handling.carries;
    // What is off and has never been on stays out of the log, so that a release from before that
    // value can play the run.
    const bool is_off = value == 0 && handling.usual == 0;
    if (is_off && std::ranges::count(log.inputs, control, &Input::control) == 0) continue;
    inputs.push_back({0, seat, control, static_cast<int16_t>(value)});
  }
  return inputs;
}

void LiveSession::set(uint8_t seat, Controls controls, int32_t value) {
  if (!takes_input()) return;
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(controls, control)) submit({0, seat, control, static_cast<int16_t>(value)});
  }
}

// A direction that was held through the countdown acts now. Anything else needs a fresh press,
// unless the player's handling carries it.
void LiveSession::press_held_directions(double at_ms) {
  std::erase_if(holds_, [this](const Hold& hold) {
    return !hold.binding->is_arrow() && (hold.binding->controls & carried_) == 0;
  });
  for (const auto& [source, binding, since_ms] : holds_) {
    if (plan().has_handling() && binding->direction.x != 0) {
      const double held_ms = std::clamp<double>(at_ms - since_ms, 0, kLongestHeldBefore);
      submit({0, binding->seat, kHeldBeforeControl, static_cast<int16_t>(held_ms)});
    }
    set(binding->seat, binding->controls, 1);
  }
}

void LiveSession::forget_controls() {
  holds_.clear();
  aim_ = -1;
  next_aim_ = 0;
}

void LiveSession::hold(std::string_view source, const Binding& binding) {
  let_go(source);
  note_press();
  if (!running()) return;
  driven_ = false;
  holds_.push_back({std::string(source), &binding, clock_.now});
  // A second key for a control that is down already is a new press.
  set(binding.seat, binding.controls, 0);
  set(binding.seat, binding.controls, 1);
  notice_end();
}

void LiveSession::keep_holding(std::string_view source, const Binding& binding, double since_ms) {
  if (!running() || std::ranges::count(holds_, source, &Hold::source) > 0) return;
  holds_.push_back({std::string(source), &binding, since_ms});
  set(binding.seat, binding.controls, 1);
}

bool LiveSession::let_go(std::string_view source) {
  const auto found = std::ranges::find(holds_, source, &Hold::source);
  if (found == holds_.end()) return false;
  const uint8_t seat = found->binding->seat;
  Controls released = found->binding->controls;
  holds_.erase(found);
  for (const Hold& other : holds_) {
    if (other.binding->seat == seat) released &= ~other.binding->controls;
  }
  set(seat, released, 0);
  notice_end();
  return true;
}

void LiveSession::let_go_of_all() {
  for (const Hold& hold : holds_) set(hold.binding->seat, hold.binding->controls, 0);
  holds_.clear();
}

bool LiveSession::is_held(const Binding& binding) const {
  return std::ranges::find(holds_, &binding, &Hold::binding) != holds_.end();
}

void LiveSession::aim(const Binding& axis, int32_t value) {
  if (std::exchange(aim_, value) == value || driven_) return;
  axis_ = &axis;
  send_aim();
}

void LiveSession::send_aim() {
  if (axis_ == nullptr || !takes_input() || world().time() < next_aim_) return;
  set(axis_->seat, axis_->controls, aim_);
  axis_ = nullptr;
  next_aim_ = world().time() + kAxisEveryMs;
}

void LiveSession::point(const Binding& binding, int32_t cell) {
  note_press();
  driven_ = false;
  const bool shared = controls_plan().two_players();
  set(shared ? world().status().turn.value_or(binding.seat) : binding.seat, binding.controls, cell);
  notice_end();
}

void LiveSession::note_end(double at_ms) {
  over_at_ms_ = at_ms;
  result_at_ms_ = at_ms + std::max<double>(kResultDelayMs, plan().info().ending_ms);
  holds_.clear();
}

bool LiveSession::result_due() const { return is_over() && clock_.now >= result_at_ms_; }

bool LiveSession::is_being_tapped() const { return clock_.now - pressed_at_ms_ < kStillMs; }

bool LiveSession::guards_result() const {
  return is_over() && (!result_due() || is_being_tapped());
}

bool LiveSession::may_retry_at_once() const {
  return is_over() && plan().mode->quick_retry && world().outcome() == Outcome::Lost &&
         clock_.now - over_at_ms_ >= kRetryGuardMs;
}

void LiveSession::note_press() {
  pressed_at_ms_ = clock_.now;
  if (is_over() && !result_due()) result_at_ms_ = std::max(result_at_ms_, clock_.now + kStillMs);
}

}  // namespace cellcade
