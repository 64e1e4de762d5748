#include "app/input/gamepads.h"

#include <cmath>
#include <utility>

namespace cellcade {
namespace {

// The gap between the two keeps a stick or a trigger near the edge from chattering.
constexpr float kPressedAt = 0.55F;
constexpr float kReleasedAt = 0.35F;
constexpr double kRestMs = 400;

std::string code_of(int32_t bit) {
  const bool axis = bit >= kPadButtons;
  const std::string_view name =
      axis ? nth_part("Left Right Up Down", ' ', bit - kPadButtons)
           : nth_part("A B X Y LB RB LT RT Select Start LS RS Up Down Left Right", ' ', bit);
  if (!name.empty()) return concat(axis ? "Stick" : "Pad", name);
  return axis ? concat("Pad", bit % 2 == 0 ? "-" : "+", (bit - kPadButtons) / 2 + 1)
              : concat("Pad", bit + 1);
}

}  // namespace

uint64_t Gamepads::Known::pressed_in(const PadReading& reading, double now_ms) {
  uint64_t pressed = 0;
  const auto judge = [&](int32_t place, float depth) {
    const uint64_t bit = uint64_t{1} << place;
    if (depth >= ((down & bit) != 0 ? kReleasedAt : kPressedAt)) pressed |= bit;
  };
  for (int32_t button = 0; button < kPadButtons; ++button) judge(button, reading.buttons[button]);
  for (int32_t axis = 0; axis < kPadAxes; ++axis) {
    const float value = reading.axes[axis];
    if (std::abs(value) >= kReleasedAt) off_centre_at[axis] = now_ms;
    trusted[axis] = trusted[axis] || now_ms - off_centre_at[axis] >= kRestMs;
    if (trusted[axis]) judge(kPadButtons + 2 * axis + (value > 0 ? 1 : 0), std::abs(value));
  }
  return pressed;
}

void Gamepads::plug(std::span<const PadReading> pads, double now_ms) {
  pads_.assign(pads.size(), {});
  for (size_t pad = 0; pad < pads.size(); ++pad) {
    pads_[pad].off_centre_at.fill(now_ms - kRestMs);
    pads_[pad].down = pads_[pad].pressed_in(pads[pad], now_ms);
  }
}

std::vector<KeyPress> Gamepads::read(std::span<const PadReading> pads, double now_ms) {
  std::vector<KeyPress> changes;
  for (int32_t pad = 0; pad < std::min(size_of(pads), size_of(pads_)); ++pad) {
    const uint64_t pressed = pads_[pad].pressed_in(pads[pad], now_ms);
    const uint64_t changed = pressed ^ std::exchange(pads_[pad].down, pressed);
    for (int32_t bit = 0; (changed >> bit) != 0; ++bit) {
      if (((changed >> bit) & 1U) == 0) continue;
      changes.push_back({code_of(bit), ((pressed >> bit) & 1U) != 0, pad});
    }
  }
  return changes;
}

}  // namespace cellcade
