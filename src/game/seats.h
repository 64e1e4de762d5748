// What the two seats of a game are called, so that every game calls them the same.
#pragma once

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

}  // namespace cellcade
