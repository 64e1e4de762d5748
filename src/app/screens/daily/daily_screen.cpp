#include "app/screens/daily/daily_screen.h"

#include "app/play/goal_words.h"
#include "app/screens/daily/calendar.h"
#include "app/screens/launch.h"
#include "app/screens/leaderboard/leaderboard_panel.h"
#include "app/screens/progress/goal_lists.h"
#include "app/screens/scenery.h"
#include "present/format.h"
#include "run/daily.h"

namespace cellcade {

DailyScreen::DailyScreen(Context& app, uint32_t day)
    : DialogScreen(app), day_(day), month_(month_of(day)) {}

void DailyScreen::draw_dialog(Ui& ui) {
  const bool wide = ui.viewport().safe.w >= 740;
  const float wide_height = app_.data.leaderboards.exist() ? 620 : 560;
  Dialog dialog(ui, {.name = name(),
                     .width = wide ? 780.0F : 420,
                     .height = wide ? wide_height : 900,
                     .accent = as_accent(Ink::Yellow)});
  if (dialog.title(name(), false)) close();
  dialog.begin_body();
  const std::optional<Plan> plan = app_.site.daily(day_);
  {
    Grid halves(ui, "halves", wide ? 2 : 1, wide ? 24 : kGap);
    halves.next();
    if (plan) draw_chosen(ui, *plan);
    halves.next();
    draw_calendar(ui);
  }
  dialog.begin_footer();
  if (ui.button({.label = tr("Play %1", daily_name(day_)),
                 .accent = as_accent(Ink::Yellow),
                 .key = "play",
                 .enabled = plan.has_value(),
                 .first = true})) {
    open_daily(app_, day_);
  }
}

void DailyScreen::draw_chosen(Ui& ui, const Plan& plan) const {
  if (ui.viewport().safe.w >= 740 && ui.viewport().safe.h >= 560) {
    Scene cover;
    cover.clear(false, app_.skin(plan.info()));
    plan.game->cover(cover);
    const Box box = ui.reserve(110);
    draw_picture(ui, cover, box.inset(4), {box, 12});
  }
  ui.text(join(" · ", daily_name(day_), format_day(day_)), {kNote.size, Ink::Yellow, true});
  ui.heading(daily_title(plan));
  ui.text(summary_of(plan), kNote);
  draw_medal_goals(ui, plan, app_.data.progress.medal_of_day(day_));
  if (const std::optional<int32_t> best = app_.data.progress.best_of_day(day_)) {
    ui.text(tr("Best %1", format_result(*plan.mode, *best)), kStrong.in(accent_of(plan.info())));
  }
  if (day_ != app_.clock.day())
    ui.text(tr("A past day earns its medal, but adds nothing to the streak."));
  // A day without a twist is a mode like any other, and has no leaderboard of its own.
  if (plan.twist() != nullptr) draw_leaderboard_panel(ui, app_, plan);
}

void DailyScreen::draw_calendar(Ui& ui) {
  const uint32_t today = app_.clock.day();
  {
    const Row row(ui, "month");
    if (ui.button({.label = tr("Earlier month"),
                   .icon = Icon::Left,
                   .enabled = month_ > kFirstDailyDay})) {
      month_ = month_of(month_, -1);
    }
    ui.text(format_month(month_), kStrong, Align::Centre, Role::Heading);
    if (ui.button({.label = tr("Later month"),
                   .icon = Icon::Right,
                   .enabled = month_ < month_of(today)})) {
      month_ = month_of(month_, 1);
    }
  }
  day_ = draw_month(ui, app_, month_, day_).value_or(day_);
  const int32_t longest = app_.data.records.longest_streak(app_.site);
  if (longest == 0) return ui.text(tr("Finish a day's challenge on that day to start a streak."));
  ui.text(tr("Streak: %1. Longest: %2.", app_.streak(), longest), kNote.in(Ink::Text));
}

}  // namespace cellcade
