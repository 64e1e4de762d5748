#include "run/world.h"

#include <algorithm>

namespace cellcade {

std::optional<uint8_t> World::winner() const {
  for (const uint8_t seat : {0, 1}) {
    if (outcome(seat) == Outcome::Won) return seat;
  }
  return std::nullopt;
}

Reactions World::react(const Events& events, Viewer viewer) const {
  Reactions reactions;
  for (const Event& event : events) machine_->react(event, view_of(viewer), reactions);
  return reactions;
}

void World::draw(Scene& scene, Viewer viewer, Tick since_end) const {
  View view = view_of(viewer);
  if (over()) view.now += std::min(since_end, ending_ms_);
  machine_->draw(view, scene);
}

Message World::narrate(const Events& events, Viewer viewer) const {
  Message story;
  for (const Event& event : events) {
    const Message line = machine_->narrate(event, view_of(viewer));
    if (!line.empty()) story = join("\n", story, line);
  }
  return story;
}

World World::shifted(uint8_t seat, Cell by) const {
  World copy = *this;
  copy.machine_->shift(seat, by);
  return copy;
}

uint32_t World::checksum() const {
  Digest digest;
  digest.add(time_);
  // Replay format 1 counts a draw as the first seat's loss.
  digest.add(static_cast<int32_t>(outcome() == Outcome::Drawn ? Outcome::Lost : outcome()));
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
