#include "run/run.h"

#include <algorithm>

namespace cellcade {

bool Run::accepts(Input input) const {
  if (!plan().allows(input) || input.seat > 0) return false;
  if (input.control >= kFirstHandling) return true;
  if (!has_control(plan().mode->used_controls(), input.control)) return false;
  return !plan().is_button(input.control) ||
         has_control(held_[input.seat], input.control) != (input.value != 0);
}

void Run::submit(Input input) {
  const Tick last = record_.inputs.empty() ? 0 : record_.inputs.back().at;
  input.at = std::max({input.at, last, time() == 0 ? 0 : time() + 1});
  advance_to(input.at - 1);
  if (over() || !accepts(input)) return;
  if (plan().is_button(input.control)) held_[input.seat] ^= controls_of(input.control);
  record_.inputs.push_back(input);
  world_.apply(input, events_);
  // An input that ends the game also ends its millisecond, which may be due a checksum.
  add_checksum();
}

void Run::advance_to(Tick to) {
  while (time() < to && !over()) {
    world_.advance(to, events_);
    add_checksum();
  }
}

void Run::add_checksum() {
  if (time() / kChecksumEvery > size_of(record_.checksums)) {
    record_.checksums.push_back(static_cast<uint16_t>(world_.checksum()));
  }
}

void Run::release_all() {
  for (uint8_t seat = 0; seat < kMaxSeats; ++seat) {
    for (uint8_t control = 0; control < kMaxControls; ++control) {
      if (has_control(held_[seat], control)) submit({0, seat, control, 0});
    }
  }
}

Replay Run::replay() const {
  Replay replay = record_;
  replay.end = time();
  replay.final_checksum = world_.checksum();
  return replay;
}

}  // namespace cellcade
