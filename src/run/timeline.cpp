#include "run/timeline.h"

#include <algorithm>

namespace cellcade {

Timeline::Timeline(Replay replay) : replay_(std::move(replay)), now_{World(replay_.plan)} {
  constexpr int32_t kMostKeyframes = 128;
  while (replay_.end / spacing_ >= kMostKeyframes) spacing_ *= 2;
  apply_inputs_through(0);
  keyframes_.push_back(now_);
}

void Timeline::seek(Tick to) {
  to = std::clamp(to, 0, replay_.end);
  const Keyframe& nearest = keyframes_[std::min(to / spacing_, size_of(keyframes_) - 1)];
  if (to < world().time() || nearest.world.time() > world().time()) now_ = nearest;
  play_to(to);
  if (to == replay_.end) apply_inputs_through(to + 1);
}

void Timeline::play_to(Tick to) {
  while (world().time() < to && !world().over()) {
    apply_inputs_through(world().time() + 1);
    const bool more = now_.next_input < size_of(replay_.inputs);
    const Tick quiet_until = more ? replay_.inputs[now_.next_input].at - 1 : to;
    now_.world.advance(std::min(to, quiet_until), events_);
    if (world().time() % kChecksumEvery == 0) note_checkpoint();
  }
}

void Timeline::apply_inputs_through(Tick at) {
  while (now_.next_input < size_of(replay_.inputs) && replay_.inputs[now_.next_input].at <= at) {
    now_.world.apply(replay_.inputs[now_.next_input++], events_);
  }
}

void Timeline::note_checkpoint() {
  const Tick time = world().time();
  if (static_cast<uint16_t>(world().checksum()) != replay_.checksums[time / kChecksumEvery - 1]) {
    first_mismatch_ = std::min(first_mismatch_, time);
  }
  if (time == size_of(keyframes_) * spacing_) keyframes_.push_back(now_);
}

bool Timeline::settled() const {
  return first_mismatch_ != kNever || world().time() >= replay_.end || world().over();
}

Run Timeline::branch() const {
  Replay log = replay_;
  log.inputs.resize(now_.next_input);
  log.checksums.resize(world().time() / kChecksumEvery);
  std::vector<World> earlier;
  for (const Keyframe& keyframe : keyframes_) {
    const Tick time = keyframe.world.time();
    if (time > 0 && time <= world().time()) earlier.push_back(keyframe.world);
  }
  return {std::move(log), world(), std::move(earlier)};
}

MaybeError Timeline::verify() {
  while (!settled()) seek(world().time() + kChecksumEvery);
  if (first_mismatch_ == kNever) seek(replay_.end);
  if (world().time() != replay_.end || world().checksum() != replay_.final_checksum) {
    first_mismatch_ = std::min(first_mismatch_, replay_.end);
  }
  if (first_mismatch_ == kNever) return std::nullopt;
  return Error{"replay", tr("its checksum at %1 ms does not match the run", first_mismatch_),
               ErrorCode::ChecksumMismatch};
}

}  // namespace cellcade
