// Numbers as players read them.
#pragma once

#include <string>

#include "game/info.h"
#include "game/status.h"

namespace cellcade {

// "48,350"
std::string format_count(int32_t value);
// "3:12"
std::string format_clock(Tick time);
// "3 h 12 min"
std::string format_span(int64_t ms);
// "25 Dec 2026 14:03", from milliseconds since 1970.
std::string format_date(int64_t date, int32_t zone_minutes);
// A score or a time, by the mode's measure.
std::string format_result(const Mode& mode, int32_t result);
// "3:12", or "52 / 150" for a figure with a goal.
std::string format_figure(const Figure& figure);

}  // namespace cellcade
