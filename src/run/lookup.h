// Finds games, modes and controls by the names that people type.
#pragma once

#include <string_view>

#include "core/result.h"
#include "game/game.h"

namespace cellcade {

// The errors of these functions have no subject, because only the caller knows which field held the
// name. It adds that with Error::about.
Result<const Entry*> find_game(Catalog catalog, std::string_view id);
Result<const Mode*> find_mode(const Info& info, std::string_view id);

// A control as a scenario spells it: "left", "+left", "-left", "2:left".
struct Press {
  uint8_t seat = 0;
  int32_t control = -1;  // -1 for another game's control, which is ignored
  ControlKind kind = ControlKind::Button;
  bool down = true;
  bool up = true;
};
Result<Press> parse_press(Catalog catalog, const Info& info, std::string_view text);

}  // namespace cellcade
