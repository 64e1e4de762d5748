#include "net/rollback.h"

#include <algorithm>

#include "game/seats.h"

namespace cellcade::net {
namespace {

// These keep a step well within the server's limit on a message's size.
constexpr size_t kMostInputsInStep = 200;
constexpr size_t kMostInputsInTick = 100;
// No window is longer than this. Only a page that is catching up is further from the confirmed run.
constexpr Tick kLongestPrediction = 2 * kSecond;
// The offset of a corrected rival falls to about a third in this time.
constexpr Tick kGlideMs = 60;

}  // namespace

Tick Rollback::rivals_time() const {
  return confirmed().plan().seats() == 1 ? time() : merged_.log(other_seat(seat_)).through;
}

void Rollback::submit(uint8_t control, int16_t value) {
  const std::vector<Input>& inputs = merged_.log(seat_).inputs;
  const bool crowded =
      inputs.size() >= kMostInputsInTick && inputs[inputs.size() - kMostInputsInTick].at > time();
  if (crowded || confirmed().over()) return;
  if (merged_.add({time() + 1, seat_, control, value})) predict_again();
}

void Rollback::release_all() {
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(merged_.log(seat_).held, control)) submit(control, 0);
  }
}

void Rollback::advance(Tick ticks, Tick window) {
  if (confirmed().over()) return;
  const Tick limit = std::min({rivals_time() + window, guess_.halted_at, kLongestRun});
  ticks = std::clamp(limit - time(), 0, ticks);
  if (ticks == 0 && confirmed().time() == merged_.complete_through()) return;
  merged_.complete(seat_, time() + ticks);
  const auto fade = [ticks](int32_t offset) {
    return static_cast<int32_t>(int64_t{offset} * kGlideMs / (kGlideMs + ticks));
  };
  rival_offset_ = {fade(rival_offset_.x), fade(rival_offset_.y)};
  predict_again();
}

bool Rollback::receive_rivals(const Step& step) {
  const uint8_t rival = other_seat(seat_);
  if (!merged_.add(rival, step)) return false;
  if (step.checked >= kCheckEvery && !rivals_check_) rivals_check_ = {step.checked, step.checksum};
  const Tick time_before = world().time();
  const Cell place_before = world().machine().place_of(rival);
  predict_again();
  if (world().time() == time_before) {
    rival_offset_ = rival_offset_ + place_before - world().machine().place_of(rival);
  }
  return true;
}

bool Rollback::restore_own(const Step& log) {
  if (!merged_.add(seat_, log)) return false;
  sent_through_ = log.through;
  predict_again();
  return true;
}

void Rollback::predict_again() {
  std::vector<Event> newly_confirmed;
  merged_.confirm(time(), newly_confirmed);
  guess_ = predict(merged_, std::min(time(), confirmed().time() + kLongestPrediction));
  filter_.pass(newly_confirmed, confirmed().time(), guess_.events, events_);

  const std::vector<uint32_t>& checksums = merged_.checksums();
  if (rivals_check_ && rivals_check_->tick / kCheckEvery <= size_of(checksums)) {
    desynced_ =
        desynced_ || checksums[rivals_check_->tick / kCheckEvery - 1] != rivals_check_->checksum;
    rivals_check_.reset();
  }
}

std::span<const Input> Rollback::unsent_inputs() const {
  const std::vector<Input>& inputs = merged_.log(seat_).inputs;
  return {std::ranges::upper_bound(inputs, sent_through_, {}, &Input::at),
          std::ranges::upper_bound(inputs, time(), {}, &Input::at)};
}

bool Rollback::has_unsent_inputs() const { return !unsent_inputs().empty(); }

Step Rollback::take_step() {
  const std::span<const Input> inputs = unsent_inputs();
  Step step{.through = time()};
  if (inputs.size() > kMostInputsInStep) step.through = inputs[kMostInputsInStep].at - 1;
  for (const Input& input : inputs) {
    if (input.at > step.through) break;
    step.inputs.insert(step.inputs.end(), {input.at, input.control, input.value});
  }
  const int32_t checks = std::min(size_of(merged_.checksums()), step.through / kCheckEvery);
  if (checks > 0) {
    step.checked = checks * kCheckEvery;
    step.checksum = merged_.checksums()[checks - 1];
  }
  sent_through_ = step.through;
  return step;
}

}  // namespace cellcade::net
