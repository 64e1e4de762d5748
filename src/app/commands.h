// The page API and the URL: the two ways in which another program steers the arcade.
#pragma once

#include <string>

#include "app/arcade.h"

namespace cellcade {

// Returns the result as JSON. A command that fails changes nothing.
Result<std::string> run_command(Arcade& arcade, const Json& command);

// `parameters` is an object of texts. A bad value gets a notice and the default.
void apply_url(Arcade& arcade, const Json& parameters);

// The seed that everybody gets on a UTC day: the number of days since 1970.
uint32_t daily_seed(Clock clock);

}  // namespace cellcade
