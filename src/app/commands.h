// The page API, by which another program steers the arcade.
#pragma once

#include <string>

#include "app/arcade.h"

namespace cellcade {

// Returns the result as JSON. A command that fails changes nothing.
Result<std::string> run_command(Arcade& arcade, const Json& command);

}  // namespace cellcade
