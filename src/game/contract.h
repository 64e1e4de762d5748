// The contract that a game meets.
//
// A run is a setup plus a log of inputs, played by rules that tick once a millisecond in integers.
// A State is therefore a plain value with no floats, pointers or heap memory, and only `input` and
// `tick` change it. Neither is called once the outcome is decided.
#pragma once

#include <concepts>
#include <type_traits>

#include "core/digest.h"
#include "core/json_writer.h"
#include "core/result.h"
#include "game/bot.h"
#include "game/choices.h"
#include "game/events.h"
#include "game/hint.h"
#include "game/info.h"
#include "game/reactions.h"
#include "game/scene.h"
#include "game/status.h"

namespace cellcade {

template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> &&
               requires(typename G::State& state, const typename G::State& seen, const Setup& setup,
                        Input input, Tick now, View view, Events& events, Scene& scene,
                        JsonWriter& json, Digest& digest) {
                 { G::info } -> std::same_as<const Info&>;
                 { seen.outcome } -> std::same_as<const Outcome&>;
                 // Says why a setup cannot be played. Its rule values are already in range.
                 { G::check(setup) } -> std::same_as<MaybeError>;
                 { G::start(setup) } -> std::same_as<typename G::State>;
                 // A button's presses and releases alternate, and every value is in range.
                 G::input(state, input, events);
                 G::tick(state, now, events);
                 { G::status(seen, view) } -> std::same_as<Status>;
                 G::draw(seen, view, scene);
                 // Writes the game's own fields of the state JSON.
                 G::report(seen, json);
                 // Adds the values that a replay's checksums cover. Once released, the list of
                 // them never changes.
                 G::digest(seen, digest);
                 // Draws the picture on the game's home card.
                 G::cover(scene);
               };

// A game may have effects and sounds. `react` adds those of one event. The state is that of the
// frame being drawn, which may be some milliseconds later than the event.
template <class G>
concept HasReactions = requires(const typename G::State& seen, const Event& event, View view,
                                Reactions& reactions) { G::react(seen, event, view, reactions); };

// A game may say that it is resting: nothing but the clock will change until the next input. The
// page then stops drawing frames, as it should while a player thinks about a move. While a clock is
// on show, the page still plays each second, so a time limit can end the rest.
template <class G>
concept CanRest = requires(const typename G::State& seen) {
  { G::resting(seen) } -> std::same_as<bool>;
};

// A game with a grid should put each of its cells into words, for a screen reader.
template <class G>
concept DescribesCells = requires(const typename G::State& seen, Cell cell) {
  { G::describe(seen, cell) } -> std::same_as<Message>;
};

// A game may tell a screen reader of each event that matters, as a turn-based one must. It returns
// an empty message for any other.
template <class G>
concept Narrates = requires(const typename G::State& seen, const Event& event, View view) {
  { G::narrate(seen, event, view) } -> std::same_as<Message>;
};

// A turn-based game whose mode has `hints` says what to do next. It must use only what a player
// sees, and be quick enough for one frame.
template <class G>
concept GivesHints = requires(const typename G::State& seen) {
  { G::hint(seen) } -> std::same_as<Hint>;
};

// A game with a second cell control may say where that has any effect. On any other cell, a finger
// gets the first control in its place.
template <class G>
concept LimitsMarks = requires(const typename G::State& seen, Cell cell) {
  { G::can_mark(seen, cell) } -> std::same_as<bool>;
};

// A game may wait for its player to choose an item, in a mode that has a `choice_control`. It also
// lists the items that the player holds.
template <class G>
concept OffersChoices = requires(const typename G::State& seen) {
  { G::choices(seen) } -> std::same_as<Choices>;
  { G::inventory(seen) } -> std::same_as<Inventory>;
};

// A game whose field shows only a part of a level may draw all of it, for the grid of levels.
template <class G>
concept DrawsMap = requires(const typename G::State& seen, Scene& scene) { G::map(seen, scene); };

// A game whose two seats move freely can tell where each is, and move one. An online match does
// that to a copy of the state, to glide the rival to a corrected place.
template <class G>
concept CanShift = requires(typename G::State& state, uint8_t seat, Cell by) {
  { G::place_of(state, seat) } -> std::same_as<Cell>;
  G::shift(state, seat, by);
};

// A game may have a bot. `think` sees the state before millisecond `now`, presses what is to
// act in it, and returns how long to wait before the next thought.
template <class G>
concept HasBot = requires(typename G::Bot& bot, const typename G::State& seen, Tick now, Pad& pad) {
  requires std::constructible_from<typename G::Bot, BotRole>;
  { G::think(bot, seen, now, pad) } -> std::same_as<Tick>;
};

// A game with awards or stars has a tracker for each seat. `see` gets every event of the run, with
// the state just after it, and an optional `finish` gets the final state. A tracker cannot change
// the state, so goals can be added or changed without touching any replay.
template <class G>
concept HasTracker =
    requires(typename G::Tracker& tracker, const typename G::State& seen, const Event& event,
             uint8_t seat, Feats& feats) { tracker.see(seen, event, seat, feats); };

}  // namespace cellcade
