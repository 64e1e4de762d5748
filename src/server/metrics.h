// Tells whoever runs the server how it is doing.
#pragma once

#include "server/state.h"

namespace cellcade::server {

// The answer to /metrics, in the text format of Prometheus.
Response metrics_response(const State& state);
// The main figures as a line for the log.
std::string status_line(const State& state);

}  // namespace cellcade::server
