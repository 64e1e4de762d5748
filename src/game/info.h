// What a game declares about itself. Menus, key bindings, touch buttons, the catalog, scenarios
// and replays are all built from this. Replays store positions in `controls`, `rules`, `handling`
// and `extras`, so those lists only ever grow at the end.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "game/ink.h"
#include "game/input.h"
#include "game/setup.h"

namespace cellcade {

struct ControlInfo {
  std::string_view id;
  bool axis = false;  // 0 to kAxisRange instead of pressed or released
};

// A named whole number with its limits.
struct Range {
  std::string_view id;
  int32_t min = 0;
  int32_t max = 0;
  // For a rule, its value where a mode or a replay does not name it. That never changes, so a new
  // rule's `usual` is the behaviour from before it existed.
  int32_t usual = 0;
  // The rule mends a fault. Runs from before it have `usual` in place of their mode's value, and
  // are still ranked.
  bool correction = false;

  constexpr bool allows(int64_t value) const { return value >= min && value <= max; }
};

// A time in milliseconds that suits the controls to a player. It never unranks a run.
struct HandlingInfo : Range {
  const char* label = "";
  int32_t slider_max = 0;
};

struct RuleValue {
  uint8_t rule = 0;
  int32_t value = 0;
};

// A rule that the player picks before a run. Its default is the mode's value for that rule.
struct Option {
  std::string_view id;
  const char* label = "";
  uint8_t rule = 0;
  int32_t min = 0;
  int32_t max = 0;
  std::string_view names{};  // of the values from `min` on, with | between; else they are numbers
  bool earned = false;       // menus offer only the values that Status::reached has been at

  std::string_view name_of(int32_t value) const { return nth_part(names, '|', value - min); }
};

struct ExtraInfo {
  std::string_view id;
  bool cells = false;  // a list of cells instead of letters
};

// The face of a touch button, which also decides where it goes: arrows form the direction pad.
enum class Face : uint8_t {
  Label,  // the binding's label as text
  Menu,   // no button: an entry in the pause menu
  Aim,    // no button: an axis that the mouse or a dragging finger moves
  Left,
  Right,
  Up,
  Down,
  UpLeft,
  UpRight,
  DownLeft,
  DownRight,
  Stop,
  Clockwise,
  Anticlockwise,
  // For the page's own buttons
  Pause,
  Play,
  List,
  Close,
  Chart,
  Pencil,
  Sliders,
  Calendar,
  Share,
  Erase,
  Rewind,
  StepBack,
  StepOn,
  Expand,
  Outward,
};

constexpr bool is_arrow(Face face) { return face >= Face::Left && face <= Face::DownRight; }

constexpr bool has_button(Face face) { return face != Face::Menu && face != Face::Aim; }

// Where an arrow points; zero for any other face.
constexpr Cell direction_of(Face face) {
  constexpr std::array<Cell, 8> kArrows = {
      {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  return is_arrow(face) ? kArrows[static_cast<int>(face) - static_cast<int>(Face::Left)] : Cell{};
}

// One thing that a player can press.
struct Binding {
  Controls controls = 0;  // two for a diagonal
  const char* label = "";
  Face face = Face::Label;
  // KeyboardEvent.code values with spaces between, of which the hint shows two. Without a gamepad
  // button such as PadA among them, it gets the next free one, or its arrow's direction.
  std::string_view keys;
  // The hint's line for it. Neighbours with the same text share a line; none leaves it out.
  std::string_view hint{};
  uint8_t seat = 0;
  Face flick = Face::Label;  // Up or Down: among gestures, a flick that way presses it
};

using Bindings = std::span<const Binding>;

struct Canvas;

// What a mode's records compare.
enum class Measure : uint8_t { HighestScore, FastestWin };

struct Mode {
  std::string_view id;
  const char* title = "";
  const char* summary = "";
  bool classic = false;
  std::span<const RuleValue> rules{};
  // An option `players` (1 or 2) gives the mode a second seat. With one player the computer takes
  // it, at the option `strength`.
  std::span<const Option> options{};
  std::span<const Binding> bindings{};
  std::span<const Binding> duo_bindings{};  // for two players at one keyboard
  std::string_view pause_key{};             // besides Escape and P
  Measure measure = Measure::HighestScore;
  bool endless = false;            // a good enough player never finishes
  bool counts_down = false;        // a second passes between the first press and the start
  bool swipes = false;             // a swipe presses the arrow of its direction
  bool coached = false;            // the player may undo a move, and ask the bot for a hint
  bool daily = false;              // it takes its turn as the daily challenge
  const Canvas* canvas = nullptr;  // players may paint its field

  constexpr Controls used_controls() const {
    Controls used = 0;
    for (const Binding& binding : bindings) used |= binding.controls;
    return used;
  }
};

struct Info {
  std::string_view id;
  std::string_view alias{};  // another id that is accepted and never shown
  const char* title = "";
  const char* tagline = "";
  Ink accent = Ink::Cyan;
  std::span<const ControlInfo> controls{};
  std::span<const Range> rules{};
  std::span<const HandlingInfo> handling{};
  std::span<const ExtraInfo> extras{};
  std::span<const Mode> modes{};  // the first is the default
  const Mode* trial = nullptr;    // a small field for trying the handling while it is set
  // "TEMPO ROOT MELODY BASS": beats a minute, the key as a MIDI note, and two loops. 1 to 7 are the
  // major scale, a to g the octave above, and a dot a rest. The melody is in half beats and the
  // bass in double ones.
  const char* tune = "";
  Tick head_start =
      0;  // the bot on its home card has played this long, so that there is more to see

  constexpr Rules usual_rules() const {
    Rules values{};
    for (int32_t rule = 0; rule < size_of(rules); ++rule) values[rule] = rules[rule].usual;
    return values;
  }

  constexpr Rules rules_of(const Mode& mode) const {
    Rules values = usual_rules();
    for (const RuleValue& row : mode.rules) values[row.rule] = row.value;
    return values;
  }
};

}  // namespace cellcade
