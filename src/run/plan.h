// What a run is to be, before anything is pressed.
#pragma once

#include <cstdint>

#include "game/game.h"

namespace cellcade {

// A game, one of its modes, and a setup that the game has checked.
struct Plan {
  const Entry* game = nullptr;
  const Mode* mode = nullptr;
  Setup setup;

  // The mode as it is shipped.
  static Plan of(const Entry& game, const Mode& mode, uint32_t seed);

  const Info& info() const { return *game->info; }
  // Whether the rules are the mode's own, but for options within their ranges.
  bool standard() const;
  // Whether the input names a seat and a control of this game, with a value in range.
  bool allows(Input input) const;
  bool is_button(uint8_t control) const;

  friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace cellcade
