// Carries out the page API's commands.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// A command that fails changes nothing. A `guest` is the page that embeds this one: its settings
// are not stored, and its runs leave the player's saved ones alone.
Result<msg::RawJson> run_command(Context& app, std::string_view json, bool guest);

}  // namespace cellcade
