#include "games/blocks/drill.h"

#include <utility>

#include "games/blocks/events.h"
#include "games/blocks/finesse.h"

namespace cellcade::blocks {

void set_target(State& state) {
  Drill& drill = state.drill;
  Player& player = state.players[0];
  const Well& well = player.well;
  Piece piece = spawn_pose(player.dealer.deal(), well, state.modern_turning());
  piece = piece.turned(drill.rng.below(4));
  const Bounds bounds = piece.bounds();
  piece = piece.moved({drill.rng.below(well.width() - bounds.size.x + 1) - bounds.corner.x, 0});
  drill.target = piece.moved({0, well.room_below(piece)});
  drill.fewest_keys = fewest_keys(well, drill.target);
}

void judge_drill(State& state, Tick now, Events& events) {
  Drill& drill = state.drill;
  Player& player = state.players[0];
  player.tally.count_piece(now, 0);
  player.last_lock_at = now;
  const bool is_clean = same_cells(player.piece.cells(), drill.target.cells()) &&
                        player.flight.presses <= drill.fewest_keys.size();
  const bool is_first_try = !std::exchange(drill.missed, !is_clean);
  drill.streak = is_clean && is_first_try ? drill.streak + 1 : 0;
  drill.best_streak = std::max(drill.best_streak, drill.streak);
  events.push_back(
      piece_event(now, 0, is_clean ? kTargetMet : kFaulted, drill.streak, player.piece));
  events.push_back(piece_event(now, 0, kLocked, 0, player.piece));
  if (!is_clean) {
    ++player.tally.faults;
  } else if (++drill.placed < state.rules[kDrillPieces]) {
    set_target(state);
  } else {
    state.reached_goal = true;
    state.outcome = Outcome::Won;
  }
}

Phrase name_of(Move move) {
  constexpr std::array kNames = {tr("Tap left"),
                                 tr("Tap right"),
                                 tr("Turn right"),
                                 tr("Turn left"),
                                 tr("Flip"),
                                 tr("Slide to the left wall"),
                                 tr("Slide to the right wall")};
  return kNames[static_cast<size_t>(move)];
}

}  // namespace cellcade::blocks
