// The keys, gamepad buttons and fingers that are down, whatever is on screen. A run lets go of its
// controls when it is paused or replaced, and this is how the next one learns what is still held.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "game/info.h"

namespace cellcade {

// A key of the keyboard, or a button or a direction of a gamepad.
struct KeyPress {
  std::string code;
  bool down = true;
  int32_t pad = -1;             // Which gamepad it is on, or -1 for the keyboard.
  std::string label{};          // The character that it types, if any.
  bool for_widget = false;      // The widget that has the focus would use it.
  bool on_main_widget = false;  // That widget is the one that its screen gives the focus to.

  bool on_pad() const { return pad >= 0; }
  std::string source() const { return concat(code, " ", pad); }
  // `codes` has spaces between its codes.
  bool is(std::string_view codes) const { return lists_id(codes, code); }
};

inline std::string finger_source(int64_t pointer_id) { return concat("finger ", pointer_id); }

struct HeldInput {
  std::string source;
  double since_ms = 0;
  // A key is known by its code, because another mode may bind it to something else.
  KeyPress key{};
  const Binding* binding = nullptr;  // The on-screen button that a finger is on, if any.
};

class HeldInputs {
 public:
  const std::vector<HeldInput>& all() const { return held_; }
  const HeldInput* find(std::string_view source) const {
    const auto found = std::ranges::find(held_, source, &HeldInput::source);
    return found != held_.end() ? &*found : nullptr;
  }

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
