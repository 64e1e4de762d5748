// Fetches a run from the site's server, for an entry of a leaderboard or for a short link.
#pragma once

#include "app/screens/launch.h"

namespace cellcade {

// A dialog shows only if the server is slow or fails. The run is checked like any other replay.
void download_run(Context& app, std::string id, Purpose purpose);

}  // namespace cellcade
