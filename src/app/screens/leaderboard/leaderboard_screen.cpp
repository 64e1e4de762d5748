#include "app/screens/leaderboard/leaderboard_screen.h"

#include "app/host/reports.h"
#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/leaderboard/entry_screen.h"
#include "app/screens/leaderboard/membership_screen.h"

namespace cellcade {
namespace {

// The server gives no more at once.
constexpr int32_t kLongList = 100;

}  // namespace

LeaderboardScreen::LeaderboardScreen(Context& app, Plan plan, std::string run_key)
    : DialogScreen(app),
      plan_(std::move(plan)),
      run_key_(std::move(run_key)),
      period_(usual_period(app, plan_)) {
  app.data.leaderboards.note_opened();
  app.data.leaderboards.ask_again();
}

void LeaderboardScreen::draw_dialog(Ui& ui) {
  Leaderboards& leaderboards = app_.data.leaderboards;
  const bool wide = ui.viewport().safe.w >= 740;
  Dialog dialog(ui, {.name = name(),
                     .width = wide ? 780.0F : 440,
                     .height = wide ? 760.0F : 900,
                     .accent = accent_of(plan_.info())});
  if (dialog.title(name())) close();
  std::vector<Phrase> periods;
  for (const msg::Period period : {msg::Period::All, msg::Period::Week, msg::Period::Day}) {
    periods.push_back(period_words(app_, plan_, period));
  }
  if (const std::optional<int32_t> tab = ui.tabs(periods, static_cast<int32_t>(period_))) {
    period_ = static_cast<msg::Period>(*tab);
    long_list_ = false;
    keep_period(app_, plan_, period_);
  }
  // The short list stays on screen until the long one has come.
  const LeaderboardView* longer =
      long_list_ ? &leaderboards.look(query_for(plan_, period_, kLongList)) : nullptr;
  const LeaderboardView& view =
      longer != nullptr && longer->answer ? *longer : leaderboards.look(query_for(plan_, period_));

  dialog.begin_body(static_cast<int32_t>(period_));
  draw_subject(ui, view);
  draw_trouble(ui, longer != nullptr ? *longer : view);
  if (wide) {
    Grid halves(ui, "halves", 2, 24);
    halves.next();
    draw_best(ui, view);
    halves.next();
    draw_own_place(ui, view, 2);
    draw_membership(ui);
  } else {
    // In one column, a place outside the list comes first, or it would have to be scrolled to.
    if (view.own() != nullptr && view.own()->rank > kTopEntries) {
      draw_own_place(ui, view, 1);
      ui.heading(tr("The best"), kStrong);
    }
    draw_best(ui, view);
    draw_membership(ui);
  }
  if (leaderboards.joined()) return;
  dialog.begin_footer();
  if (ui.button({tr("Join the leaderboards"), accent_of(plan_.info())}))
    open_membership_screen(app_);
}

void LeaderboardScreen::draw_membership(Ui& ui) {
  if (app_.data.leaderboards.joined() && ui.button({tr("Your name and entries")})) {
    open_membership_screen(app_);
  }
}

void LeaderboardScreen::draw_subject(Ui& ui, const LeaderboardView& view) const {
  const Message title = plan_.twist() != nullptr ? full_daily_title(plan_) : full_title_of(plan_);
  const Message standing = standing_words(view);
  const float standing_width = ui.width_of(standing, kNote) + 1;
  const float title_width = ui.width() - standing_width - kGap;
  const Box whole = ui.peek(ui.height_of(title, kStrong, title_width) + 4);
  Box line = whole;
  ui.at(cut_left(line, title_width, kGap)).text(title, kStrong);
  ui.at(line).text(standing, kNote, Align::Right);
  ui.at(whole).reserve(whole.h);
  draw_group(ui, app_);
}

void LeaderboardScreen::draw_trouble(Ui& ui, const LeaderboardView& view) {
  Leaderboards& leaderboards = app_.data.leaderboards;
  Message trouble = trouble_with(leaderboards.posting(run_key_));
  if (trouble.empty() && view.refusal) trouble = describe(*view.refusal);
  ui.text(trouble, kNote.in(Ink::Yellow), Align::Left, Role::Alert);
  if (view.refusal && ui.button({.label = view.awaited ? tr("Asking the server") : tr("Try again"),
                                 .key = "again",
                                 .enabled = !view.awaited})) {
    leaderboards.ask_again();
  }
}

void LeaderboardScreen::draw_best(Ui& ui, const LeaderboardView& view) {
  if (!view.refusal) ui.text(absence_words(view), kBody);
  if (!view.answer) return;
  draw_list(ui, "best", view.answer->entries);
  const bool has_more = view.answer->players > kTopEntries && view.query.limit < kLongList;
  if (has_more && ui.button({tr("Top %1", kLongList)})) long_list_ = true;
}

void LeaderboardScreen::draw_own_place(Ui& ui, const LeaderboardView& view, int32_t neighbours) {
  const Leaderboards& leaderboards = app_.data.leaderboards;
  if (!view.answer) return;
  ui.heading(tr("Your place"), kStrong);
  if (view.own() != nullptr) {
    draw_list(ui, "around", entries_near_own(view, 2 * neighbours + 1));
  } else {
    ui.text(leaderboards.joined() ? tr("Your next result here puts you on the list.")
                                  : tr("Join, and your best runs take their places here."));
  }
}

void LeaderboardScreen::draw_list(Ui& ui, const char* key,
                                  std::span<const msg::LeaderboardEntry> entries) {
  if (entries.empty()) return;
  Grid list(ui, key, 1, 4);
  for (const msg::LeaderboardEntry& entry : entries) {
    list.next();
    const Box box = ui.peek(kTouchTarget);
    const Message words =
        join(", ", tr("Place %1", rank_words(entry.rank)), Message::verbatim(entry.name),
             result_words(*plan_.mode, entry), entry.you ? tr("You") : Phrase());
    if (ui.at(box).tile({.name = words,
                         .outline = entry.you ? accent_of(plan_.info()) : Ink::None,
                         .key = concat(key, entry.id)})) {
      open_entry_screen(app_, plan_, entry);
    }
    draw_entry(ui, centred(box, box.w - 20, box.h), plan_, entry, entries.back().rank);
    ui.at(box).reserve(box.h);
  }
}

}  // namespace cellcade
