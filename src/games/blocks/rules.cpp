// Sets up a game of Blocks and hands its inputs and ticks to the flow.
#include "games/blocks/blocks.h"
#include "games/blocks/locking.h"
#include "games/blocks/modern.h"
#include "games/blocks/stepped.h"

namespace cellcade::blocks {

MaybeError Blocks::check(const Setup& setup) {
  const Cell size{setup.rules[kWidth], setup.rules[kVisibleRows] + setup.rules[kHiddenRows]};
  if (MaybeError error = setup.board.check(kLetters, size)) return error;
  const std::string_view queue = setup.extras[kQueue].letters;
  const size_t stray = queue.find_first_not_of(kLetters.substr(0, kKinds));
  if (stray != std::string_view::npos) {
    return fail(quote(queue.substr(stray)), " does not start with a piece; use ",
                kLetters.substr(0, kKinds))
        .about("setup.queue");
  }
  if (size_of(queue) > kLongestQueue) {
    return fail("has more than ", kLongestQueue, " pieces").about("setup.queue");
  }
  return std::nullopt;
}

State Blocks::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  Player& player = state.players[0];
  player.well = Well(setup.rules[kWidth], setup.rules[kVisibleRows], setup.rules[kHiddenRows]);
  const Cell offset{0, player.well.height() - setup.board.height()};
  for (int32_t y = 0; y < setup.board.height(); ++y) {
    for (int32_t x = 0; x < setup.board.width(); ++x) {
      player.well.set(Cell{x, y} + offset, kind_of(setup.board.at({x, y})));
    }
  }
  player.dealer = Dealer(setup.seed, setup.extras[kQueue].letters, state.modern());
  if (!state.modern()) {
    stepped::start(state);
    return state;
  }
  player.level = setup.rules[kFirstLevel];
  for (const Handling value : {kDas, kArr, kSoftDrop})
    player.handling[value] = info.handling[value].usual;
  player.garbage_rng = Rng(setup.seed, Stream::Garbage);
  if (setup.rules[kGoalGarbage] > 0) {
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

void Blocks::input(State& state, Input input, Events& events) {
  if (state.modern()) {
    modern::input(state, input, events);
  } else if (input.control < kFirstHandling && input.seat == 0) {
    stepped::input(state, input, events);
  }
}

void Blocks::tick(State& state, Tick now, Events& events) {
  if (state.modern()) {
    modern::tick(state, now, events);
  } else {
    stepped::tick(state, now, events);
  }
}

}  // namespace cellcade::blocks
