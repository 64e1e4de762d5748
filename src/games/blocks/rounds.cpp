#include "games/blocks/rounds.h"

#include "game/seats.h"
#include "games/blocks/events.h"

namespace cellcade::blocks {

void judge_round(State& state, Tick now, Events& events) {
  if (state.between_rounds() || state.outcome != Outcome::Playing) return;
  auto& [first, second] = state.players;
  if (!first.topped_out && !second.topped_out) return;
  if (!first.topped_out) ++first.rounds_won;
  if (!second.topped_out) ++second.rounds_won;
  state.outcome = outcome_of_match({first.rounds_won, second.rounds_won}, state.rules[kRoundsToWin],
                                   state.round + 1);
  if (state.outcome != Outcome::Playing) return;
  state.next_round_at = now + kRoundBreak;
  for (const uint8_t seat : {0, 1}) {
    if (state.players[seat].topped_out) events.push_back({now, seat, kRoundEnded});
  }
}

void begin_round(State& state, Tick now, Events& events) {
  state.next_round_at = kNever;
  state.round_began = now;
  // Both wells get the same pieces again, however many each has used.
  const uint32_t seed = seed_of_part(state.seed, ++state.round);
  for (Player& player : state.players) {
    player.well.empty();
    player.dealer = Dealer(seed, "", Sequel::Bags);
    player.garbage_rng = Rng(seed, Stream::Garbage);
    player.level = state.rules[kFirstLevel];
    player.topped_out = false;
    player.hold = Kind::None;
    player.hold_used = false;
    player.chain = {};
    player.incoming.clear();
    player.garbage_in_well = 0;
  }
  events.push_back({now, 0, kRoundBegan});
}

}  // namespace cellcade::blocks
