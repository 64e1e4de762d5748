// What a site's owner can do to the leaderboards from a terminal, also while servers are running.
#pragma once

#include <ostream>

#include "game/game.h"
#include "server/options.h"

namespace cellcade::server {

// Carries out the command that the options' words name, and returns the program's exit status.
int run_command(Catalog catalog, const Options& options, std::ostream& out, std::ostream& errors);
std::string commands_usage();

}  // namespace cellcade::server
