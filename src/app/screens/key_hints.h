// Shows which keys do what, as little pictures of the keys.
#pragma once

#include "app/input/key_caps.h"
#include "app/input/keymap.h"
#include "app/screens/context.h"

namespace cellcade {

constexpr float kHintHeight = 24;

// A key or an on-screen button as it is drawn in a hint.
struct Cap {
  KeyCap key;
  Icon icon = Icon::None;

  static Cap of(std::string_view code, const Settings& settings);
};

// One line, such as "Move" with the left and right arrows.
struct KeyHint {
  Message action;
  std::vector<Cap> caps;
};

// The two or three lines that matter before the first press, for the device that is in use.
// `brief` leaves out a second set of arrows.
std::vector<KeyHint> essential_hints(const Context& app, const Plan& plan, bool brief);
// Every control and shortcut of the plan. A run in a room has only the shortcuts to pause and to
// mute.
std::vector<KeyHint> all_hints(const Context& app, const Plan& plan);
// The lesson in the terms of the device that is in use: its keys, its buttons, or a gesture.
KeyHint lesson_hint(const Context& app, const Plan& plan, const Lesson& lesson);

// The hint as a screen reader says it.
Message spoken(const KeyHint& hint);
float caps_width(const Ui& ui, const KeyHint& hint);
float hint_width(const Ui& ui, const KeyHint& hint);
// The action stands at the left of the box, and the keys at its right.
void draw_hint(Ui& ui, Box box, const KeyHint& hint);
// Draws the key at the right of the row, and takes its room from the row.
void draw_cap(Ui& ui, Box& row, const Cap& cap, Ink outline = Ink::None);

}  // namespace cellcade
