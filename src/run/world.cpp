#include "run/world.h"

#include <algorithm>

namespace cellcade {

uint32_t World::checksum() const {
  Digest digest;
  digest.add(time_);
  digest.add(static_cast<int32_t>(outcome()));
  machine_->digest(digest);
  return digest.value();
}

void World::apply(Input input, Events& events) {
  if (over() || input.control == kSpeedControl) return;
  machine_->input(input, events);
  if (over()) time_ = input.at;
}

void World::advance(Tick to, Events& events) {
  const Tick checkpoint = (time_ / kChecksumEvery + 1) * kChecksumEvery;
  time_ = machine_->advance(time_, std::min(to, checkpoint), events);
}

}  // namespace cellcade
