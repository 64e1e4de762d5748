// The daily challenge: one twist and one seed for everybody on a UTC day. Days are counted from
// 1970, and a day's count is also its seed.
#pragma once

#include <optional>

#include "run/plan.h"

namespace cellcade {

// The day of challenge number 1, which was 25 December 2026.
constexpr uint32_t kFirstDailyDay = 20812;

constexpr int64_t daily_number(uint32_t day) { return int64_t{day} - kFirstDailyDay + 1; }

// Whether the day's challenge can be played today. A day that is still to come is a secret.
constexpr bool is_open(uint32_t day, uint32_t today) {
  return day == today || (day >= kFirstDailyDay && day < today);
}

// The games that have a twist on that day take turns, and so do each game's twists. A day before
// kFirstTwistDay has its plain challenge. There is none if no game of the catalog takes part.
std::optional<Plan> daily_plan(Catalog catalog, uint32_t day);
// The day's challenge as the first release deals it, which is a mode without a twist.
std::optional<Plan> plain_daily_plan(Catalog catalog, uint32_t day);

}  // namespace cellcade
