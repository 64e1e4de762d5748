// Sets up a game of Blocks and hands its inputs and ticks to the flow.
#include "games/blocks/blocks.h"
#include "games/blocks/stepped.h"

namespace cellcade::blocks {

MaybeError Blocks::check(const Setup& setup) {
  const Cell size{setup.rules[kWidth], setup.rules[kVisibleRows] + setup.rules[kHiddenRows]};
  if (MaybeError error = setup.board.check(kLetters, size)) return error;
  const std::string_view queue = setup.extras[kQueue].letters;
  const size_t stray = queue.find_first_not_of(kLetters.substr(0, kKinds));
  if (stray != std::string_view::npos) {
    return fail("setup.queue: ", quote(queue.substr(stray)), " does not start with a piece; use ",
                kLetters.substr(0, kKinds));
  }
  if (size_of(queue) > kLongestQueue) {
    return fail("setup.queue: has more than ", kLongestQueue, " pieces");
  }
  return std::nullopt;
}

State Blocks::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  Well& well = state.player.well;
  well = Well(setup.rules[kWidth], setup.rules[kVisibleRows], setup.rules[kHiddenRows]);
  const Cell offset{0, well.height() - setup.board.height()};
  for (int32_t y = 0; y < setup.board.height(); ++y) {
    for (int32_t x = 0; x < setup.board.width(); ++x) {
      well.set(Cell{x, y} + offset, kind_of(setup.board.at({x, y})));
    }
  }
  state.player.dealer = Dealer(setup.seed, setup.extras[kQueue].letters);
  stepped::start(state);
  return state;
}

void Blocks::input(State& state, Input input, Events& events) {
  if (input.control < kFirstHandling) stepped::input(state, input, events);
}

void Blocks::tick(State& state, Tick now, Events& events) { stepped::tick(state, now, events); }

}  // namespace cellcade::blocks
