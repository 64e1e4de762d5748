// What every game with two seats shares: what the seats are called, and when a match is decided.
#pragma once

#include <algorithm>
#include <array>

#include "game/status.h"

namespace cellcade {

constexpr uint8_t other_seat(uint8_t seat) { return seat == 0 ? 1 : 0; }

// Two people may share one screen, so they are numbered. Otherwise the one who looks is "You".
constexpr Phrase seat_name(uint8_t seat, View view, bool two_people) {
  if (view.is_shared(two_people)) return seat == 0 ? tr("Player 1") : tr("Player 2");
  return seat == view.seat ? tr("You") : tr("Rival");
}

// A figure that is labelled with its seat's name, such as that seat's side of a score.
constexpr Figure named_figure(std::string_view id, uint8_t seat, Phrase name, int32_t value,
                              int32_t goal = 0) {
  return {.id = id,
          .label = name,
          .value = value,
          .goal = goal,
          .seat = static_cast<int8_t>(seat),
          .named = true};
}

// The outcome for the first seat, after so many rounds of a match to `needed` wins. Drawn rounds
// may stretch a match by two, and then whoever leads has won, so that even idle players finish.
constexpr Outcome outcome_of_match(std::array<int32_t, 2> wins, int32_t needed, int32_t rounds) {
  constexpr int32_t kSpareRounds = 2;
  if (std::max(wins[0], wins[1]) < needed && rounds < 2 * needed - 1 + kSpareRounds) {
    return Outcome::Playing;
  }
  if (wins[0] == wins[1]) return Outcome::Drawn;
  return wins[0] > wins[1] ? Outcome::Won : Outcome::Lost;
}

}  // namespace cellcade
