// The hint of Five: a forced win if there is one, and else the most appealing cell.
#include "game/seats.h"
#include "games/five/five.h"
#include "games/five/search.h"

namespace cellcade::five {
namespace {

constexpr int32_t kHintNodes = 2000;

Message advice_for(const Position& position, Spot spot, uint8_t seat) {
  const uint8_t rival = other_seat(seat);
  if (position.threat(spot, rival) == Threat::Five)
    return tr("Block the four, or it becomes five.");
  if (position.count(Threat::Winning, rival) > 0) {
    return tr("Your rival threatens a four that cannot be blocked. Answer here.");
  }
  return tr("This cell does most to build your lines and to block your rival's.");
}

}  // namespace

Hint Five::hint(const State& state) {
  if (state.turn != 0 && !state.two_people()) return {tr("Your rival is to move.")};
  const Position position(state.board);
  const std::optional<ForcedWin> win =
      state.is_puzzle()
          ? find_forced_win(position, 0, 0, state.stones_left())
          : find_forced_win(position, state.turn, state.turn, kLongestPuzzle, kHintNodes);
  if (win && win->stones == 1) return {tr("This makes five."), {cell_of(win->first)}};
  if (win) {
    return {tr_n("This begins a forced win with %1 stone.",
                 "This begins a forced win with %1 stones.", win->stones),
            {cell_of(win->first)}};
  }
  if (state.is_puzzle()) return {tr("No forced win is left. Undo a move.")};
  const Spot spot = state.board == Board() ? kCentre : candidates(position, state.turn, 1)[0];
  return {advice_for(position, spot, state.turn), {cell_of(spot)}};
}

}  // namespace cellcade::five
