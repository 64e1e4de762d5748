#include "app/format.h"

#include "core/text.h"
#include "core/units.h"

namespace cellcade {
namespace {

std::string two_digits(int32_t value) { return concat(value / 10, value % 10); }

std::string format_clock(Tick time) {
  const std::string seconds = two_digits(time / kSecond % 60);
  if (time < kHour) return concat(time / kMinute, ":", seconds);
  return concat(time / kHour, ":", two_digits(time / kMinute % 60), ":", seconds);
}

}  // namespace

std::string format_count(int32_t value) {
  std::string text = concat(value);
  for (int32_t at = size_of(text) - 3; at > (value < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string format_result(const Mode& mode, int32_t result) {
  return format_figure(
      {"", result, mode.measure == Measure::FastestWin ? Notation::Stopwatch : Notation::Count});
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
