#include "net/merged_run.h"

#include <algorithm>

namespace cellcade::net {

MergedRun::MergedRun(const Plan& plan, int32_t speed) : run_(plan) {
  if (speed < kFullSpeed) run_.mark(kSlowed);
  if (speed != kFullSpeed) run_.submit({0, 0, kSpeedControl, static_cast<int16_t>(speed)});
}

bool MergedRun::add(Input input) {
  SeatLog& log = logs_[input.seat];
  const bool in_order =
      input.at > log.through && (log.inputs.empty() || input.at >= log.inputs.back().at);
  // The speed is the room's, so no seat may set it.
  const bool valid = input.control == kScriptedControl ||
                     (input.control != kSpeedControl && run_.plan().accepts(input, log.held));
  if (!in_order || !valid) return false;
  if (run_.plan().is_button(input.control)) log.held ^= controls_of(input.control);
  log.inputs.push_back(input);
  return true;
}

bool MergedRun::add(uint8_t seat, const Step& step) {
  if (!follows(step, 0)) return false;
  SeatLog& log = logs_[seat];
  for (size_t i = 0; i < step.inputs.size(); i += kNumbersPerInput) {
    const Input input{step.inputs[i], seat, static_cast<uint8_t>(step.inputs[i + 1]),
                      static_cast<int16_t>(step.inputs[i + 2])};
    if (input.at > log.through && !add(input)) return false;
  }
  log.through = std::max(log.through, step.through);
  return true;
}

Tick MergedRun::complete_through() const {
  return run_.plan().seats() == 1 ? logs_[0].through : std::min(logs_[0].through, logs_[1].through);
}

std::vector<Input> MergedRun::unplayed(Tick through) const {
  const auto waiting = [through](const SeatLog& log) {
    const std::span rest = std::span(log.inputs).subspan(log.played);
    return std::span(rest.begin(), std::ranges::upper_bound(rest, through, {}, &Input::at));
  };
  // Where ticks are equal, a merge takes from its first range first.
  std::vector<Input> merged;
  std::ranges::merge(waiting(logs_[0]), waiting(logs_[1]), std::back_inserter(merged), {},
                     &Input::at, &Input::at);
  return merged;
}

void MergedRun::confirm(Tick to, std::vector<Event>& events) {
  to = std::min({to, complete_through(), run_.time() + kMinute});
  while (run_.time() < to && !run_.over()) {
    const Tick check_at = (size_of(checksums_) + 1) * kCheckEvery;
    const Tick until = std::min(to, check_at);
    for (const Input& input : unplayed(until)) {
      ++logs_[input.seat].played;
      run_.advance_to(input.at - 1);
      if (input.control != kScriptedControl) {
        run_.submit(input);
      } else if (!run_.over()) {
        run_.mark(kScripted);
      }
      move_events(run_.events(), events);
    }
    run_.advance_to(until);
    move_events(run_.events(), events);
    if (run_.time() == check_at) checksums_.push_back(run_.world().checksum());
  }
}

}  // namespace cellcade::net
