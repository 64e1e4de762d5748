#include "app/screens/records/overview.h"

#include "app/play/goal_words.h"
#include "app/screens/daily/daily_screen.h"
#include "app/screens/progress/badges.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr float kRowHeight = 56;

// The mode's table with its best run, or else any that has been played. It may be null.
const Table* table_for(const Records& records, const Mode& mode) {
  if (const Table* best = records.best_in_mode(mode).second) return best;
  for (const Table& table : records.index().tables) {
    if (table.plan.mode == &mode && !table.latest.empty() && table.plan.twist() == nullptr)
      return &table;
  }
  return nullptr;
}

// A bar for each of the latest results. The better one is always the taller.
void draw_trend(Ui& ui, Box box, const Table& table) {
  constexpr size_t kBars = 12;
  const auto points = std::span(table.trend).last(std::min(kBars, table.trend.size()));
  if (points.size() < 2) return;
  const bool timed = table.plan.mode->measure == Measure::FastestWin;
  const auto [least, most] = std::ranges::minmax(points, {}, &TrendPoint::result);
  const float pitch = box.w / kBars;
  cut_left(box, pitch * static_cast<float>(kBars - points.size()));
  for (const TrendPoint& point : points) {
    const float share = timed ? progress(least.result, 0, std::max(1, point.result))
                              : progress(point.result, 0, std::max(1, most.result));
    Box bar = cut_left(box, pitch - 2, 2);
    ui.draw_ground(cut_bottom(bar, std::max(2.0F, bar.h * share)), 1.5F,
                   accent_of(table.plan.info()));
  }
}

bool draw_mode(Ui& ui, const Context& app, const Info& info, const Mode& mode, const Table* table) {
  const Medal medal = app.data.progress.medal(mode);
  Message best = table == nullptr ? tr("Not played yet") : tr("No ranked result yet");
  if (table != nullptr && !table->best.empty()) {
    best = tr("Best %1", format_result(mode, table->best[0]->result(mode).value_or(0)));
  }
  const Message detail =
      join(" · ", best, table != nullptr ? stars_text(app.data.progress.stars(mode)) : Message());
  const bool pressed =
      ui.tile({.name = join(", ", join(" ", info.title, mode.title), title_of(medal), detail),
               .height = kRowHeight,
               .key = concat(info.id, "/", mode.id),
               .enabled = table != nullptr});
  Box box = centred(ui.last_box(), ui.last_box().w - 20, kRowHeight - 14);
  draw_badge(ui, centred(cut_left(box, 32, 10), 32, 32), Badge::of(medal));
  Box upper = cut_top(box, 22);
  if (table != nullptr) draw_trend(ui, cut_right(upper, 72, 4), *table);
  ui.draw_text(upper, mode.title, kStrong.in(table != nullptr ? Ink::Text : Ink::Dim));
  ui.draw_text(box, detail, kCaption);
  return pressed;
}

const Table* draw_game(Ui& ui, const Context& app, const Entry& game) {
  const Info& info = *game.info;
  const GameSummary summary = app.data.progress.summary(info);
  ui.heading(info.title, kHeading.in(accent_of(info)));
  ui.text(join(" · ", medals_text(summary.medals), stars_text(summary.stars),
               awards_text(summary.awards)));
  if (!app.data.records.has_played(game)) return nullptr;
  const Table* pressed = nullptr;
  Grid grid(ui, std::string(info.id).c_str(), std::min(2, Grid::columns_for(ui, 270)), 6);
  for (const Mode& mode : info.modes) {
    grid.next();
    const Table* table = table_for(app.data.records, mode);
    if (draw_mode(ui, app, info, mode, table)) pressed = table;
  }
  return pressed;
}

}  // namespace

const Table* draw_overview(Ui& ui, Context& app) {
  const uint32_t today = app.clock.day();
  const Message streak = streak_text(app.streak());
  if (app.site.daily(today) &&
      ui.button({.label = join(" · ", tr("Daily challenge"), streak), .key = "daily"})) {
    app.open<DailyScreen>(today);
  }
  const Table* pressed = nullptr;
  for (const Entry& game : app.site.games()) {
    if (const Table* table = draw_game(ui, app, game)) pressed = table;
  }
  return pressed;
}

}  // namespace cellcade
