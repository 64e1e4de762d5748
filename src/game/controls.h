// A game's controls, and the keys, buttons and gestures that press them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/message.h"
#include "game/input.h"

namespace cellcade {

enum class ControlKind : uint8_t {
  Button,  // the value is 1 for a press and 0 for a release, and the two alternate
  Axis,    // the value is a position from 0 to kAxisRange
  Cell,    // the value is y * width + x in Status::grid, and each input acts once
  Choice,  // the value is a place among the game's Choices, from 0, and each input acts once
};

constexpr int32_t kMostChoices = 4;

constexpr int32_t highest_value(ControlKind kind) {
  if (kind == ControlKind::Button) return 1;
  if (kind == ControlKind::Choice) return kMostChoices - 1;
  return kind == ControlKind::Axis ? kAxisRange : kLastCellNumber;
}

struct ControlInfo {
  std::string_view id;
  ControlKind kind = ControlKind::Button;
};

// Where a binding is offered.
enum class Offer : uint8_t {
  Button,     // as a touch button
  Extra,      // as a touch button, for a player who has asked for the extra ones
  PauseMenu,  // as an entry in the pause menu
  Pointer,    // the player points at the field, so an axis or a cell control needs no button
};

// The picture on a touch button that is not an arrow. With None, the button shows its label.
enum class ControlIcon : uint8_t { None, Stop, Clockwise, Anticlockwise };

// What presses a binding when a finger or the mouse is on the field. For a cell control, Tap is
// also the left mouse button, and LongPress, the second action, is also the right one.
enum class Gesture : uint8_t { None, Tap, TapLeft, TapRight, FlickUp, FlickDown, LongPress };

// How a finger on the field plays a mode.
enum class TouchScheme : uint8_t {
  Aim,     // it drags an axis
  Swipes,  // each stroke taps the arrow of its direction
  Steps,   // it drags a piece cell by cell, and taps and flicks press the other bindings
  Stick,   // it holds the arrows like a joystick, centred where it came down
  Cells,   // it points at a cell
  Taps,    // it presses the one control as it comes down, and so does the mouse
};

// The values of Binding::direction. A diagonal is the sum of two.
constexpr Cell kArrowLeft{-1, 0};
constexpr Cell kArrowRight{1, 0};
constexpr Cell kArrowUp{0, -1};
constexpr Cell kArrowDown{0, 1};

// One thing that a player can press.
struct Binding {
  Controls controls = 0;  // a diagonal presses two
  Phrase label{};
  // KeyboardEvent.code values with spaces between them. Unless they include a gamepad button such
  // as PadA, an arrow gets its direction on the gamepad, and anything else the next free button.
  // An axis that follows the mouse has the single key "Mouse".
  std::string_view keys{};
  // Its line in the list of controls. Neighbours with the same text share a line, and a binding
  // with none is left out.
  Phrase hint{};
  // Not zero for an arrow, which is drawn as one and is part of the direction pad.
  Cell direction{};
  ControlIcon icon = ControlIcon::None;
  Offer offer = Offer::Button;
  Gesture gesture = Gesture::None;
  uint8_t seat = 0;
  // Whether its hint is among the two or three lines that are shown before the first press.
  bool essential = false;

  constexpr bool is_arrow() const { return direction != Cell{}; }

  // Each of these returns a copy with one field changed, for use in a table of bindings.
  constexpr Binding with(ControlIcon value) const {
    Binding copy = *this;
    copy.icon = value;
    return copy;
  }
  constexpr Binding with(Offer value) const {
    Binding copy = *this;
    copy.offer = value;
    return copy;
  }
  constexpr Binding with(Gesture value) const {
    Binding copy = *this;
    copy.gesture = value;
    return copy;
  }
  constexpr Binding for_seat(uint8_t value) const {
    Binding copy = *this;
    copy.seat = value;
    return copy;
  }
  constexpr Binding as_essential() const {
    Binding copy = *this;
    copy.essential = true;
    return copy;
  }
};

using Bindings = std::span<const Binding>;

// One step of what a game's first run teaches.
struct Lesson {
  Controls controls = 0;  // Any one of these counts.
  Phrase action{};        // It is shown beside the keys or the buttons that do it.
  Phrase gesture{};       // It is shown alone, where a finger does it without a button.
  int32_t presses = 1;    // So many of them finish the lesson.
  // It is left out where this rule is set, because that turns its control off.
  int32_t unless_rule = -1;
};

}  // namespace cellcade
