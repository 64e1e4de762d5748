// Turns what the gamepads read into presses. Buttons are named as on a standard pad, whatever it
// is.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "app/input/held.h"

namespace cellcade {

constexpr int32_t kPadButtons = 32;
constexpr int32_t kPadAxes = 10;

struct PadReading {
  std::array<float, kPadButtons> buttons{};  // how far each is pressed, from 0 to 1
  std::array<float, kPadAxes> axes{};        // from -1 to 1
};

class Gamepads {
 public:
  // These are the pads now, as they were found. What is down already is no press.
  void plug(std::span<const PadReading> pads, double now_ms);
  // Returns the presses and releases since the last reading.
  std::vector<KeyPress> read(std::span<const PadReading> pads, double now_ms);

 private:
  struct Known {
    uint64_t down = 0;  // the buttons, then each axis's two directions
    // Triggers and hats rest at an end, so an axis counts only once it has rested at its centre.
    std::array<bool, kPadAxes> trusted{};
    std::array<double, kPadAxes> off_centre_at{};

    uint64_t pressed_in(const PadReading& reading, double now_ms);
  };

  std::vector<Known> pads_;
};

}  // namespace cellcade
