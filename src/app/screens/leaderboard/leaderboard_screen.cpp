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

bool lists_own(const LeaderboardView& view) {
  return view.answer && std::ranges::any_of(view.answer->entries, &msg::LeaderboardEntry::you);
}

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
                     .accent = plan_.info().accent});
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
  {
    Grid halves(ui, "halves", wide ? 2 : 1, wide ? 24 : kGap);
    halves.next();
    draw_best(ui, view);
    halves.next();
    if (wide || !lists_own(view)) draw_own_place(ui, view);
  }
  dialog.begin_footer();
  const bool joined = leaderboards.joined();
  if (ui.button({.label = joined ? tr("Your name and entries") : tr("Join the leaderboards"),
                 .accent = joined ? Ink::None : plan_.info().accent,
                 .key = "membership"})) {
    open_membership_screen(app_);
  }
}

void LeaderboardScreen::draw_subject(Ui& ui, const LeaderboardView& view) const {
  ui.text(plan_.twist() != nullptr ? full_daily_title(plan_) : full_title_of(plan_), kStrong);
  draw_group(ui, app_);
  ui.text(standing_words(view));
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

void LeaderboardScreen::draw_own_place(Ui& ui, const LeaderboardView& view) {
  const Leaderboards& leaderboards = app_.data.leaderboards;
  if (!view.answer) return;
  ui.heading(tr("Your place"), kStrong);
  if (view.own() != nullptr) {
    draw_list(ui, "around", view.answer->around);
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
                         .outline = entry.you ? plan_.info().accent : Ink::None,
                         .key = concat(key, entry.id)})) {
      open_entry_screen(app_, plan_, entry);
    }
    draw_entry(ui, centred(box, box.w - 20, box.h), plan_, entry, entries.back().rank);
    ui.at(box).reserve(box.h);
  }
}

}  // namespace cellcade
