// Sets up a game of Blocks and hands its inputs and ticks to the flow.
#include "games/blocks/blocks.h"
#include "games/blocks/drill.h"
#include "games/blocks/locking.h"
#include "games/blocks/modern.h"
#include "games/blocks/puzzles.h"
#include "games/blocks/stepped.h"

namespace cellcade::blocks {
namespace {

MaybeError check_field(const Setup& setup) {
  const Cell size{setup.rules[kWidth], setup.rules[kVisibleRows] + setup.rules[kHiddenRows]};
  if (MaybeError error = setup.board.check(kLetters, size)) return error;
  const std::string_view queue = Queue::parse(setup.extras[kQueue].letters).pieces;
  const std::string_view pieces = kLetters.substr(0, kKinds);
  if (const size_t stray = queue.find_first_not_of(pieces); stray != std::string_view::npos) {
    return Error{"setup.queue",
                 tr("%1 does not start with a piece; use %2", quote(queue.substr(stray)), pieces)};
  }
  if (size_of(queue) <= kLongestQueue) return std::nullopt;
  return Error{"setup.queue", tr("has more than %1 pieces", kLongestQueue)};
}

// A setup with a field of its own is played as it is, even in the mode of the puzzles.
MaybeError resolve_puzzle(Setup& setup) {
  if (setup.custom()) setup.rules[kPuzzle] = 0;
  return setup.rules[kPuzzle] > 0 ? load_puzzle(setup) : std::nullopt;
}

Sequel sequel_of(const State& state, const Queue& queue) {
  const bool may_end = state.modern() && state.seats() == 1 && !state.is_drill();
  if (may_end && state.rules[kQueueEnds] != 0 && !queue.pieces.empty()) return Sequel::Nothing;
  return state.modern() && state.rules[kNoBags] == 0 ? Sequel::Bags : Sequel::Singles;
}

Well first_well(const Setup& setup) {
  Well well(setup.rules[kWidth], setup.rules[kVisibleRows], setup.rules[kHiddenRows]);
  const Cell offset{0, well.height() - setup.board.height()};
  for (int32_t y = 0; y < setup.board.height(); ++y) {
    for (int32_t x = 0; x < setup.board.width(); ++x) {
      well.set(Cell{x, y} + offset, kind_of(setup.board.at({x, y})));
    }
  }
  return well;
}

State start_from(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.seed = setup.seed;
  Player& player = state.players[0];
  const Queue queue = Queue::parse(setup.extras[kQueue].letters);
  player.well = first_well(setup);
  player.dealer = Dealer(setup.seed, queue.pieces, sequel_of(state, queue));
  if (!state.modern()) {
    stepped::start(state);
    return state;
  }
  player.level = setup.rules[kFirstLevel];
  player.hold = queue.hold;
  for (int32_t value = 0; value < kHandlingValues; ++value)
    player.handling[value] = Blocks::info.handling[value].usual;
  player.garbage_rng = Rng(setup.seed, Stream::Garbage);
  if (state.is_drill()) {
    player.well.empty();
    state.drill.rng = Rng(setup.seed, Stream::Field);
    set_target(state);
  } else if (setup.rules[kGoalGarbage] > 0) {
    // A picture takes the place of the rows to dig.
    player.garbage_in_well = player.well.height() - player.well.stack_top();
    player.garbage_left =
        player.garbage_in_well > 0 ? player.garbage_in_well : setup.rules[kGoalGarbage];
    player.last_hole = player.garbage_rng.below(player.well.width());
    raise_rows_to_dig(state, player);
  }
  // Both wells start alike and get the same pieces.
  state.players[1] = player;
  modern::start(state);
  return state;
}

}  // namespace

MaybeError Blocks::check(const Setup& setup) {
  Setup resolved = setup;
  const MaybeError error = resolve_puzzle(resolved);
  return error ? error : check_field(resolved);
}

State Blocks::start(const Setup& setup) {
  Setup resolved = setup;
  resolve_puzzle(resolved);
  return start_from(resolved);
}

void Blocks::input(State& state, Input input, Events& events) {
  if (state.modern()) {
    modern::input(state, input, events);
  } else if (input.control < kFirstHandling && input.seat == 0) {
    stepped::input(state, input, events);
  }
}

void Blocks::tick(State& state, Tick now, Events& events) {
  if (now < state.idle_until) return;
  if (state.modern()) {
    modern::tick(state, now, events);
  } else {
    stepped::tick(state, now, events);
  }
}

}  // namespace cellcade::blocks
