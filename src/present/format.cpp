#include "present/format.h"

#include <chrono>

#include "core/text.h"
#include "core/units.h"

namespace cellcade {
namespace {

std::string two_digits(int32_t value) { return concat(value / 10, value % 10); }

std::string clock_digits(Tick time) {
  const std::string seconds = two_digits(time / kSecond % 60);
  if (time < kHour) return concat(time / kMinute, ":", seconds);
  return concat(time / kHour, ":", two_digits(time / kMinute % 60), ":", seconds);
}

Phrase name_of(std::chrono::month month) {
  constexpr std::array kMonths = {tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
                                  tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")};
  return kMonths[unsigned{month} - 1];
}

}  // namespace

Message format_count(int32_t value) { return Message::number(group_digits(value)); }

Message format_clock(Tick time) { return Message::number(clock_digits(time)); }

Message format_tenths(Tick time) {
  return Message::number(concat(clock_digits(time), ".", time % kSecond / 100));
}

Message format_span(int64_t ms) {
  if (ms < kMinute) return tr("%1 s", ms / kSecond);
  if (ms < kHour) return tr("%1 min", ms / kMinute);
  return tr("%1 h %2 min", ms / kHour, ms / kMinute % 60);
}

Message format_date(int64_t date, int32_t zone_minutes) {
  using namespace std::chrono;
  const int64_t local = std::max<int64_t>(0, date + int64_t{zone_minutes} * kMinute);
  const year_month_day day{sys_days(days(local / kDay))};
  const auto time = static_cast<Tick>(local % kDay);
  // TRANSLATORS: the day, the month, the year and the time, as in "25 Dec 2026 14:03".
  return tr("%1 %2 %3 %4", unsigned{day.day()}, name_of(day.month()), int{day.year()},
            concat(two_digits(time / kHour), ":", two_digits(time / kMinute % 60)));
}

Message format_day(uint32_t day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  // TRANSLATORS: the day, the month and the year, as in "25 Dec 2026".
  return tr("%1 %2 %3", unsigned{date.day()}, name_of(date.month()), int{date.year()});
}

Message format_month(uint32_t day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  // Some languages inflect a month's name after a day, so the short names will not do here.
  constexpr std::array kMonths = {tr("January %1"), tr("February %1"), tr("March %1"),
                                  tr("April %1"),   tr("May %1"),      tr("June %1"),
                                  tr("July %1"),    tr("August %1"),   tr("September %1"),
                                  tr("October %1"), tr("November %1"), tr("December %1")};
  return Message::format(kMonths[unsigned{date.month()} - 1].english, {int{date.year()}});
}

Phrase format_weekday(int32_t weekday) {
  constexpr std::array kDays = {tr("Mo"), tr("Tu"), tr("We"), tr("Th"),
                                tr("Fr"), tr("Sa"), tr("Su")};
  return kDays[weekday];
}

Message format_factor(int32_t percent) {
  std::string digits = concat(percent / 100);
  if (percent % 100 != 0) digits += concat(".", percent % 100 / 10);
  if (percent % 10 != 0) digits += concat(percent % 10);
  return join("", Message::number(digits), "×");
}

Message format_value(int32_t value, Notation notation) {
  switch (notation) {
    case Notation::Hundredths:
      return Message::number(concat(value / 100, ".", two_digits(value % 100)));
    case Notation::Stopwatch:
      return Message::number(
          concat(clock_digits(value), ".", two_digits(value % kSecond / 10), value % 10));
    case Notation::Clock: return format_clock(value);
    case Notation::Count: break;
  }
  return format_count(value);
}

Message format_result(const Mode& mode, int32_t result) {
  const bool timed = mode.measure == Measure::FastestWin;
  return format_value(result, timed ? Notation::Stopwatch : Notation::Count);
}

Message format_figure(const Figure& figure) {
  const Message value = format_value(figure.value, figure.notation);
  const bool has_goal = figure.goal != 0 && figure.notation == Notation::Count;
  return has_goal ? join(" / ", value, format_count(figure.goal)) : value;
}

}  // namespace cellcade
