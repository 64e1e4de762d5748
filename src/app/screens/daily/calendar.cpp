#include "app/screens/daily/calendar.h"

#include <chrono>

#include "app/play/goal_words.h"
#include "app/screens/progress/badges.h"
#include "present/format.h"
#include "run/daily.h"

namespace cellcade {
namespace {

constexpr int32_t kWeek = 7;
constexpr float kDayGap = 3;

// Monday is 0. The first day of 1970 was a Thursday.
int32_t weekday_of(uint32_t day) { return static_cast<int32_t>((day + 3) % kWeek); }

bool is_in_streak(const Context& app, uint32_t day) {
  return app.data.records.index().days.contains(day);
}

bool draw_day(Ui& ui, const Context& app, uint32_t day, bool chosen) {
  const Medal medal = app.data.progress.medal_of_day(day);
  const bool on_time = is_in_streak(app, day);
  const bool played = on_time || app.data.progress.best_of_day(day).has_value();
  Phrase state = played ? tr("Attempted") : Phrase();
  if (on_time) state = tr("Finished on its day");
  const bool pressed = ui.tile({.name = join(", ", format_day(day), title_of(medal), state),
                                .outline = chosen ? Ink::Yellow : Ink::None,
                                .role = Role::Radio,
                                .key = concat(day)});
  Box box = ui.last_box().inset(4);
  if (on_time) ui.draw_ground(centred(cut_bottom(box, 3, 1), box.w - 12, 3), 2, Ink::Yellow);
  if (played) draw_badge(ui, cut_bottom(box, 16), Badge::of(medal));
  const bool today = day == app.clock.day();
  ui.draw_text(box, int64_t{day - month_of(day) + 1},
               {kNote.size, today ? Ink::Yellow : Ink::Text, true}, Align::Centre);
  return pressed;
}

}  // namespace

uint32_t month_of(uint32_t day, int32_t months_later) {
  using namespace std::chrono;
  const year_month_day date{sys_days(days(day))};
  const year_month wanted = date.year() / date.month() + months(months_later);
  return static_cast<uint32_t>(sys_days(wanted / 1).time_since_epoch().count());
}

std::optional<uint32_t> draw_month(Ui& ui, const Context& app, uint32_t first, uint32_t chosen) {
  std::optional<uint32_t> pressed;
  // Where seven days are too wide for a finger, the days that can be played are simply listed.
  const int32_t columns = std::min(kWeek, Grid::columns_for(ui, kTouchTarget + 1, kDayGap));
  const bool in_weeks = columns == kWeek;
  const Group group(ui, Role::RadioGroup, tr("Day"));
  Grid grid(ui, "days", columns, kDayGap);
  for (int32_t cell = 0; in_weeks && cell < kWeek + weekday_of(first); ++cell) {
    grid.next();
    if (cell < kWeek) ui.draw_text(ui.reserve(18), format_weekday(cell), kCaption, Align::Centre);
  }
  for (uint32_t day = first; day < month_of(first, 1); ++day) {
    const bool open = is_open(day, app.clock.day()) && !app.site.skips(day);
    if (open || in_weeks) grid.next();
    if (open && draw_day(ui, app, day, day == chosen)) pressed = day;
    if (!open && in_weeks)
      ui.draw_text(ui.reserve(kTouchTarget), int64_t{day - first + 1}, kNote, Align::Centre);
  }
  return pressed;
}

void draw_week(Ui& ui, const Context& app, Box box) {
  const uint32_t today = app.clock.day();
  for (int32_t weekday = 0; weekday < kWeek; ++weekday) {
    const uint32_t day = today - weekday_of(today) + weekday;
    const Box place = cut_share(box, kWeek - weekday, 3);
    const Box dot = centred(place, place.w, place.w);
    const bool done = is_in_streak(app, day);
    ui.draw_ground(dot, dot.w / 2, done ? Ink::Yellow : Ink::Raised,
                   day == today ? Ink::Text : Ink::None);
    ui.draw_text(dot, format_weekday(weekday), kCaption.in(done ? Ink::OnAccent : Ink::Text),
                 Align::Centre);
  }
}

}  // namespace cellcade
