// The page API, by which another program steers the arcade.
#pragma once

#include <string>

#include "app/arcade.h"

namespace cellcade {

// Returns the result as JSON. A command that fails changes nothing. A `guest` is the page that
// embeds this one: its settings are not stored, and its runs leave the player's saved ones alone.
Result<std::string> run_command(Arcade& arcade, const Json& command, bool guest);

}  // namespace cellcade
