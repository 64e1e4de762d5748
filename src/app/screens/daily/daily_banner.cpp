#include "app/screens/daily/daily_banner.h"

#include "app/play/goal_words.h"
#include "app/screens/daily/calendar.h"
#include "app/screens/daily/daily_screen.h"
#include "app/screens/launch.h"
#include "app/screens/progress/badges.h"
#include "app/screens/scenery.h"
#include "present/format.h"
#include "run/daily.h"

namespace cellcade {
namespace {

constexpr float kWeekWidth = 216;

Message heading_of(const Context& app) {
  const uint32_t today = app.clock.day();
  const Message title = today >= kFirstDailyDay ? tr("Today's challenge #%1", daily_number(today))
                                                : Message(tr("Today's challenge"));
  return join(" · ", title, streak_text(app.streak()));
}

// The way to the calendar is the week itself, or where that has no room, an icon.
void draw_buttons(Ui& ui, Context& app, Box row, float play_width) {
  const uint32_t today = app.clock.day();
  const bool played = app.data.progress.best_of_day(today).has_value();
  if (ui.at(cut_left(row, play_width, kGap))
          .button({.label = played ? tr("Again") : tr("Try it"),
                   .accent = as_accent(Ink::Yellow),
                   .name = tr("Play today's challenge")})) {
    open_daily(app, today);
  }
  const bool has_week = row.w >= kWeekWidth;
  const Box place = cut_left(row, has_week ? kWeekWidth : kTouchTarget, kGap);
  if (has_week) {
    ui.draw_glass(place, 12);
    draw_week(ui, app, place.inset(kGap));
  }
  if (has_week ? ui.at(place).tile({.name = tr("Calendar"), .own_ground = true})
               : ui.at(place).button({tr("Calendar"), Ink::None, Icon::Calendar})) {
    app.open<DailyScreen>(today);
  }
}

}  // namespace

float draw_daily_banner(Ui& ui, Context& app, const Plan& plan) {
  const uint32_t today = app.clock.day();
  const Medal medal = app.data.progress.medal_of_day(today);
  const Message heading = heading_of(app);
  Message subject = daily_title(plan);
  const std::optional<int32_t> best = app.data.progress.best_of_day(today);
  if (best && ui.width() >= 340) {
    subject =
        join(" · ", subject, tr("your best %1", format_result(*plan.mode, *best)), name_of(medal));
  }

  // With height to spare, the buttons are under the words. A wide banner also has the game's cover.
  const bool stacked = ui.viewport().safe.h >= 600;
  const bool roomy = stacked && ui.width() >= 680;
  const float padding = roomy ? 20 : 12;
  const float play_width = roomy ? 128 : 92;
  const TextStyle heading_style{roomy ? kNote.size : kCaption.size, Ink::Yellow, true};
  const TextStyle subject_style = roomy ? kTitle : kStrong;
  float beside = roomy ? 280 : 0;
  if (!stacked) beside = play_width + 2 * kGap + (ui.width() >= 640 ? kWeekWidth : kTouchTarget);
  const float words_width = ui.width() - 2 * padding - beside;
  const float heading_height = ui.height_of(heading, heading_style, words_width);
  const float words_height = heading_height + 2 + ui.height_of(subject, subject_style, words_width);
  const float inner_height =
      stacked ? words_height + 10 + kTouchTarget : std::max(kTouchTarget, words_height);
  const Box banner = ui.peek(inner_height + 2 * padding);
  Box inner = banner.inset(padding);

  const SceneryFrame frame{.box = banner, .radius = 18, .shaded = roomy ? 0.6F : 1};
  Scene cover;
  cover.clear(false, app.skin(plan.info()));
  plan.game->cover(cover);
  if (roomy) {
    draw_picture(ui, cover, cut_right(inner, 260, 20).inset(-kGap), frame);
  } else {
    draw_scenery(ui, cover, cover.chapter(), {}, frame);
  }

  const Box row =
      stacked ? cut_bottom(inner, kTouchTarget, 10) : cut_right(inner, beside - kGap, kGap);
  inner = centred(inner, inner.w, words_height);
  ui.enter_world();
  ui.at(cut_top(inner, heading_height, 2)).heading(heading, heading_style);
  ui.at(inner).text(subject, subject_style);
  draw_buttons(ui, app, centred(row, row.w, kTouchTarget), play_width);
  ui.leave_world();
  ui.at(banner).reserve(banner.h);
  return banner.h;
}

}  // namespace cellcade
