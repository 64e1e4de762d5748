// Writes the leaderboards' answers as JSON.
#pragma once

#include "server/leaderboards/store.h"

namespace cellcade::server {

Response response_for(const Receipt& receipt);
Response response_for(const LeaderboardPage& page);

}  // namespace cellcade::server
