// How keys, fingers and programs press a local session's controls.
#include <algorithm>

#include "app/play/local_session.h"

namespace cellcade {

void LocalSession::play_from(double at_ms) {
  if (phase_ == Phase::Playing) return;
  enter(Phase::Playing, at_ms);
  started_ = true;
  pacer_.restart(at_ms);
  // A direction that was held through the countdown acts now. Anything else needs a fresh press.
  std::erase_if(holds_, [](const Hold& hold) { return !hold.binding->is_arrow(); });
  for (const auto& [source, binding, since_ms] : holds_) {
    if (plan().has_handling() && binding->direction.x != 0) {
      const double held_ms = std::clamp<double>(at_ms - since_ms, 0, kLongestHeldBefore);
      run_.submit({0, binding->seat, kHeldBeforeControl, static_cast<int16_t>(held_ms)});
    }
    submit(binding->seat, binding->controls, 1);
  }
  notice_end();
}

void LocalSession::submit(uint8_t seat, Controls controls, int32_t value) {
  if (phase_ != Phase::Playing) return;
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(controls, control)) {
      run_.submit({0, seat, control, static_cast<int16_t>(value)});
    }
  }
}

void LocalSession::hold(std::string_view source, const Binding& binding) {
  let_go(source);
  note_press();
  if (!running()) return;
  driven_ = false;
  holds_.push_back({std::string(source), &binding, clock_.now});
  // A second key for a control that is down already is a new press.
  submit(binding.seat, binding.controls, 0);
  submit(binding.seat, binding.controls, 1);
  notice_end();
}

void LocalSession::keep_holding(std::string_view source, const Binding& binding, double since_ms) {
  if (!running() || std::ranges::count(holds_, source, &Hold::source) > 0) return;
  holds_.push_back({std::string(source), &binding, since_ms});
  submit(binding.seat, binding.controls, 1);
}

bool LocalSession::let_go(std::string_view source) {
  const auto found = std::ranges::find(holds_, source, &Hold::source);
  if (found == holds_.end()) return false;
  const uint8_t seat = found->binding->seat;
  Controls released = found->binding->controls;
  holds_.erase(found);
  for (const Hold& other : holds_) {
    if (other.binding->seat == seat) released &= ~other.binding->controls;
  }
  submit(seat, released, 0);
  notice_end();
  return true;
}

void LocalSession::let_go_of_all() {
  for (const Hold& hold : holds_) submit(hold.binding->seat, hold.binding->controls, 0);
  holds_.clear();
}

bool LocalSession::is_held(const Binding& binding) const {
  return std::ranges::find(holds_, &binding, &Hold::binding) != holds_.end();
}

void LocalSession::aim(const Binding& axis, int32_t value) {
  if (std::exchange(aim_, value) == value || driven_) return;
  axis_ = &axis;
  send_aim();
}

void LocalSession::send_aim() {
  if (axis_ == nullptr || phase_ != Phase::Playing || run_.time() < next_aim_) return;
  submit(axis_->seat, axis_->controls, aim_);
  axis_ = nullptr;
  next_aim_ = run_.time() + kAxisEveryMs;
}

void LocalSession::point(const Binding& binding, int32_t cell) {
  note_press();
  driven_ = false;
  submit(binding.seat, binding.controls, cell);
  notice_end();
}

void LocalSession::apply_handling() {
  if (!plan().has_handling()) return;
  std::vector<Input> wanted;
  const Info& info = plan().info();
  const uint8_t people = plan().two_players() ? 2 : 1;
  for (uint8_t seat = 0; seat < people; ++seat) {
    for (int32_t i = 0; i < size_of(info.handling); ++i) {
      wanted.push_back({0, seat, static_cast<uint8_t>(kFirstHandling + i),
                        static_cast<int16_t>(data_.settings.handling(info, info.handling[i]))});
    }
  }
  for (const Input& input : wanted) {
    if (std::ranges::find(handling_, input) == handling_.end()) run_.submit(input);
  }
  handling_ = std::move(wanted);
}

void LocalSession::drive(const std::vector<Input>& inputs, bool guest) {
  if (phase_ == Phase::Over) return;
  if (guest) lend_to_guest();
  if (phase_ != Phase::Paused) play();
  driven_ = true;
  // A demo that a program has taken over stops restarting itself, but is still not saved.
  if (is_demo()) options_.kind = RunKind::Trial;
  keep_ranked_part();
  run_.mark(kScripted);
  for (const Input& input : inputs) run_.submit(input);
  notice_end();
}

void LocalSession::schedule(std::vector<Input> inputs) {
  std::ranges::reverse(inputs);
  script_ = std::move(inputs);
  driven_ = !script_.empty();
}

}  // namespace cellcade
