// The stretches of time that leaderboards cover. Days are counted from 1970, in UTC.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/units.h"

namespace cellcade::server {

constexpr int64_t kLastDay = INT32_MAX;

constexpr int64_t day_at(int64_t unix_seconds) { return unix_seconds / (kDay / kSecond); }

enum class Period : uint8_t { All, Week, Day };

inline constexpr auto kPeriods = std::to_array({Period::All, Period::Week, Period::Day});

constexpr auto names_of(Period /*value*/) {
  return std::to_array<std::string_view>({"all", "week", "day"});
}

struct Days {
  int64_t first = 0;
  int64_t last = kLastDay;
};

// The period that holds the day.
constexpr Days days_of(Period period, int64_t day) {
  // Day 0 was a Thursday.
  const int64_t monday = day - (day + 3) % 7;
  if (period == Period::Week) return {monday, monday + 6};
  return period == Period::Day ? Days{day, day} : Days{};
}

}  // namespace cellcade::server
