#include "app/ui/format.h"

#include <chrono>

#include "core/text.h"
#include "core/units.h"

namespace cellcade {
namespace {

std::string two_digits(int32_t value) { return concat(value / 10, value % 10); }

}  // namespace

std::string format_clock(Tick time) {
  const std::string seconds = two_digits(time / kSecond % 60);
  if (time < kHour) return concat(time / kMinute, ":", seconds);
  return concat(time / kHour, ":", two_digits(time / kMinute % 60), ":", seconds);
}

std::string format_span(int64_t ms) {
  if (ms < kMinute) return concat(ms / kSecond, " s");
  if (ms < kHour) return concat(ms / kMinute, " min");
  return concat(ms / kHour, " h ", ms / kMinute % 60, " min");
}

std::string format_date(int64_t date, int32_t zone_minutes) {
  using namespace std::chrono;
  const int64_t local = std::max<int64_t>(0, date + int64_t{zone_minutes} * kMinute);
  const year_month_day day{sys_days(days(local / kDay))};
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const auto time = static_cast<Tick>(local % kDay);
  return concat(unsigned{day.day()}, " ", kMonths.substr(3 * (unsigned{day.month()} - 1), 3), " ",
                int{day.year()}, " ", two_digits(time / kHour), ":",
                two_digits(time / kMinute % 60));
}

std::string format_count(int32_t value) {
  std::string text = concat(value);
  for (int32_t at = size_of(text) - 3; at > (value < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string format_result(const Mode& mode, int32_t result) {
  return format_figure(
      {"",
       {},
       result,
       mode.measure == Measure::FastestWin ? Notation::Stopwatch : Notation::Count});
}

std::string format_figure(const Figure& figure) {
  if (figure.notation == Notation::Hundredths)
    return concat(figure.value / 100, ".", two_digits(figure.value % 100));
  if (figure.notation == Notation::Stopwatch) {
    return concat(format_clock(figure.value), ".", two_digits(figure.value % kSecond / 10),
                  figure.value % 10);
  }
  if (figure.notation == Notation::Clock) return format_clock(figure.value);
  if (figure.goal == 0) return format_count(figure.value);
  return concat(format_count(figure.value), " / ", format_count(figure.goal));
}

}  // namespace cellcade
