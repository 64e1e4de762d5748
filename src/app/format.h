// Numbers as players read them.
#pragma once

#include <string>

#include "game/info.h"
#include "game/status.h"

namespace cellcade {

// "48,350"
std::string format_count(int32_t value);
// A score or a time, by the mode's measure.
std::string format_result(const Mode& mode, int32_t result);
// "3:12", or "52 / 150" for a figure with a goal.
std::string format_figure(const Figure& figure);

}  // namespace cellcade
