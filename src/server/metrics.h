// Tells whoever runs the server how it is doing.
#pragma once

#include "server/state.h"

namespace cellcade::server {

// One metric with its heading. A name gets the prefix "cellcade_".
std::string metric(std::string_view name, std::string_view help, int64_t value);
// The same with one value for each kind.
std::string metric_by(std::string_view name, std::string_view help, std::string_view label,
                      std::span<const std::string_view> kinds, std::span<const int64_t> values);

// The answer to /metrics, in the text format of Prometheus.
Response metrics_response(const State& state);
// The main figures as a line for the log.
std::string status_line(const State& state);

}  // namespace cellcade::server
