// The keys, gamepad buttons and fingers that are down, whatever is on screen. A run lets go of its
// controls when it is paused or replaced, and this is how the next one learns what is still held.
#pragma once

#include <string>
#include <vector>

#include "game/info.h"

namespace cellcade {

struct HeldInput {
  std::string source;
  double since_ms = 0;
  // A key or button is known by its code, because another mode may bind it to something else.
  std::string code{};
  int32_t pad = -1;
  const Binding* binding = nullptr;  // what a finger is on
};

class HeldInputs {
 public:
  const std::vector<HeldInput>& all() const { return held_; }

  void add(HeldInput input) {
    remove(input.source);
    held_.push_back(std::move(input));
  }
  void remove(std::string_view source) {
    std::erase_if(held_, [&](const HeldInput& it) { return it.source == source; });
  }
  void clear() { held_.clear(); }

 private:
  std::vector<HeldInput> held_;
};

}  // namespace cellcade
