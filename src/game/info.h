// What a game declares about itself. Menus, key bindings, touch buttons, the catalog, scenarios
// and replays are all built from this. Replays store positions in `controls`, `rules`, `handling`
// and `extras`, so those lists only ever grow at the end.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/message.h"
#include "game/bot.h"
#include "game/controls.h"
#include "game/events.h"
#include "game/goals.h"
#include "game/ink.h"
#include "game/input.h"
#include "game/setup.h"
#include "game/sound.h"

namespace cellcade {

// A named whole number with its limits.
struct Range {
  std::string_view id;
  int32_t min = 0;
  int32_t max = 0;
  // The default. A rule has this value wherever a mode or a replay does not name it, so it never
  // changes, and a new rule's default must be the behaviour from before the rule existed.
  int32_t usual = 0;
  // Whether the rule mends a fault. Runs from before the mend have `usual` in place of their mode's
  // value, and are still ranked.
  bool correction = false;

  constexpr bool allows(int64_t value) const { return value >= min && value <= max; }
};

// A time in milliseconds that adapts the controls to a player, such as the delay before a held key
// repeats, or with a `max` of 1, a switch. Changing it never makes a run unranked.
struct HandlingInfo : Range {
  Phrase label{};
  int32_t slider_max = 0;
  Phrase note{};  // One line that says what it does.
  // While it is not 0, these controls act if they are held through a countdown, as directions do.
  Controls carries = 0;
};

// What an option means to the code outside its game.
enum class OptionRole : uint8_t {
  Other,
  Level,     // it picks a field, so menus can show a grid of previews
  Players,   // 1 to play the computer, or 2 for two people
  Strength,  // how well the computer plays, from 1
  Starter,   // the seat that moves first, 1 or 2; each rematch gives it to the other
};

// A rule that the player picks before a run. Its default is the mode's value for that rule.
struct Option {
  std::string_view id;
  Phrase label{};
  uint8_t rule = 0;
  int32_t min = 0;
  int32_t max = 0;
  std::span<const Phrase> names{};  // of the values from `min` on; without them, values are numbers
  bool earned = false;  // menus offer only values up to the highest Status::reached so far
  OptionRole role = OptionRole::Other;
  int32_t tall = 0;  // The value that a phone held upright picks first, or 0 if there is none.
  // Options with a section are kept out of a newcomer's way, behind one button with this label.
  Phrase section{};
  Phrase note{};                      // One line that says what the option does.
  bool unranked = false;              // With any value but the mode's own, a run cannot be a best.
  std::span<const int32_t> values{};  // If only some values of the range are allowed, these are.
  std::span<const Medals> medals{};   // If each value has its own, in place of the mode's.
  // If it has this, which puts a value into words, menus show a slider that moves by `step`.
  Message (*reading)(int32_t value) = nullptr;
  int32_t step = 1;
  // A state's `options` has such an option only when it is not at its default, so that the state of
  // a run from before it was added stays as it was.
  bool newer_than_mode = false;

  // Whether it is only on or off. Menus then show a checkbox.
  constexpr bool is_switch() const { return min == 0 && max == 1 && names.empty(); }

  // The allowed values, in order, have the places from 0 to count() - 1.
  constexpr int32_t count() const { return values.empty() ? max - min + 1 : size_of(values); }
  constexpr int32_t value_at(int32_t place) const {
    return values.empty() ? min + place : values[place];
  }
  constexpr int32_t place_of(int32_t value) const {
    if (values.empty()) return value - min;
    return static_cast<int32_t>(std::ranges::find(values, value) - values.begin());
  }
  constexpr bool allows(int64_t value) const {
    return value >= min && value <= max && place_of(static_cast<int32_t>(value)) < count();
  }

  // The name of a value. It is empty if the values are numbers, or this one is out of range.
  constexpr Phrase name_of(int32_t value) const {
    return value >= min && value - min < size_of(names) ? names[value - min] : Phrase{};
  }
};

// The choice between playing the computer and playing another person.
constexpr Option players_option(uint8_t rule) {
  return {.id = "players",
          .label = tr("Players"),
          .rule = rule,
          .min = 1,
          .max = 2,
          .role = OptionRole::Players};
}

// The choice of how well the computer plays, with a name for each strength.
constexpr Option strength_option(uint8_t rule, Phrase label, std::span<const Phrase> names) {
  return {.id = "strength",
          .label = label,
          .rule = rule,
          .min = 1,
          .max = size_of(names),
          .names = names,
          .role = OptionRole::Strength};
}

// A field that a scenario's `setup` may have besides `board`, such as the queue of Blocks.
struct ExtraInfo {
  std::string_view id;
  bool cells = false;  // it holds a list of cells instead of letters
};

struct EditorSpec;
struct PositionFormat;

// What an event means to the replay viewer, which steps from move to move and marks the rest on its
// time line.
enum class Moment : uint8_t { None, Move, Clear, Feat, Fault };

// What a mode's records compare.
enum class Measure : uint8_t { HighestScore, FastestWin };

struct Mode {
  std::string_view id;
  Phrase title{};
  Phrase summary{};  // one line that states the goal; it is shown before the first press
  bool classic = false;
  std::span<const RuleValue> rules{};
  std::span<const Option> options{};
  std::span<const Binding> bindings{};
  // For two people at one keyboard. Two who take turns need none: they share the usual bindings.
  std::span<const Binding> duo_bindings{};
  // The control of the kind Choice, if the mode offers choices. It needs no binding.
  Controls choice_control = 0;
  std::string_view pause_key{};  // a key that pauses, besides Escape and P
  Measure measure = Measure::HighestScore;
  bool endless = false;      // a good enough player never finishes
  bool counts_down = false;  // a second passes between the first press and the start
  // A mode with two seats has an option with the role Players and one with the role Strength.
  int32_t seats = 1;
  // Rule values that take the place of the mode's own when it is played over a network.
  std::span<const RuleValue> online_rules{};
  TouchScheme touch = TouchScheme::Stick;
  Phrase touch_help{};          // how to play with a finger on the field
  Phrase mouse_help{};          // what the mouse does, if anything
  bool undo = false;            // the player may take back a move
  bool hints = false;           // the player may ask the game or its bot what to do
  bool waits_for_move = false;  // play begins with a direction, not with a Start button
  bool trains = false;          // training figures are shown unless they are turned off
  bool plain_daily = false;     // it was a daily challenge before twists; no new mode sets this
  // The player has time to think. Play then goes on without a countdown, a rewind takes back one
  // move, and a swipe makes only one.
  bool turn_based = false;
  bool quick_retry = false;  // after a loss, the game's own control begins the next run
  bool shows_aim = false;    // the game draws Scene::aim, so the page redraws as the mouse moves
  bool aims_first = false;   // a finger's first tap aims at a cell, and its second acts
  bool zooms = false;        // the grid fills the field's pane, and small cells can be enlarged
  // The first cell that is tapped deals a hidden field. A race against a ghost then begins on the
  // ghost's cell, and no racer is shown another's field, which would give the answers away.
  bool first_cell_deals = false;
  const EditorSpec* editor = nullptr;  // set if players may paint its field
  // The rows of a board that its pictures in the menus start from, where an empty one is dull.
  std::span<const std::string_view> showcase_board{};
  const Medals* medals = nullptr;
  // The stars of one value of the mode's Level option. If that option is `earned`, the first star
  // must be for finishing the level.
  StarGoals (*stars)(const Rules& rules, int32_t level) = nullptr;
  std::span<const Twist> twists{};
  std::span<const Lesson> lessons{};
  // What stands in place of `summary` where the options are known, if they change the goal.
  Message (*summary_for)(const Rules& rules) = nullptr;
  // Its rules and its field are the player's own to set. It has no bests, medals or rooms, and
  // every run of it is a level that can be edited and shared.
  bool sandbox = false;

  // The first option with this role, or null.
  constexpr const Option* option(OptionRole role) const {
    for (const Option& candidate : options) {
      if (candidate.role == role) return &candidate;
    }
    return nullptr;
  }

  constexpr Controls used_controls() const {
    Controls used = choice_control;
    for (const Binding& binding : bindings) used |= binding.controls;
    return used;
  }
};

constexpr bool is_played_by_taps(const Mode& mode) {
  return mode.touch == TouchScheme::Cells || mode.touch == TouchScheme::Taps;
}

struct Info {
  std::string_view id;
  std::string_view alias{};  // another id that is accepted and never shown
  Phrase title{};
  Phrase tagline{};
  Ink accent = Ink::Cyan;  // It is one of Cyan to Orange.
  std::span<const ControlInfo> controls{};
  std::span<const Range> rules{};
  std::span<const HandlingInfo> handling{};
  std::span<const ExtraInfo> extras{};
  std::span<const Mode> modes{};  // the first is the default
  const Mode* trial = nullptr;    // a small field for trying the handling while it is set
  Soundtrack soundtrack{};
  // How long the bot in a picture of the game has already played, so that there is more to see.
  Tick head_start = 0;
  // For this long after the end of a run, View::now goes on in `draw`, and the result waits.
  Tick ending_ms = 0;
  std::span<const Award> awards{};
  std::span<const Skin> skins{};  // The first is the usual look.
  StandIns stand_ins{};
  // The kinds of event that are too grave to show and then take back, such as a crash, with one bit
  // for each. An online match shows them only once both players' inputs have confirmed them.
  uint32_t decisive_events = 0;
  Moment (*moment_of)(const Event& event) = nullptr;
  const PositionFormat* position_format = nullptr;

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
