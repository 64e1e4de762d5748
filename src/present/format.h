// Numbers, times and dates as players read them. The examples are the English forms.
#pragma once

#include "core/message.h"
#include "game/info.h"
#include "game/status.h"

namespace cellcade {

// "48,350"
Message format_count(int32_t value);
// "3:12"
Message format_clock(Tick time);
// "3:12.4"
Message format_tenths(Tick time);
// "3 h 12 min"
Message format_span(int64_t ms);
// "25 Dec 2026 14:03", from milliseconds since 1970.
Message format_date(int64_t date, int32_t zone_minutes);
// "25 Dec 2026" and "December 2026", from UTC days since 1970.
Message format_day(uint32_t day);
Message format_month(uint32_t day);
// "Mo" for 0, up to "Su" for 6.
Phrase format_weekday(int32_t weekday);
// "1×" or "1.25×", from a percentage.
Message format_factor(int32_t percent);
Message format_value(int32_t value, Notation notation);
// A score or a time, by the mode's measure.
Message format_result(const Mode& mode, int32_t result);
// "3:12", or "52 / 150" for a figure with a goal.
Message format_figure(const Figure& figure);

}  // namespace cellcade
