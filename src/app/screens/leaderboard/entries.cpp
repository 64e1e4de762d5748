#include "app/screens/leaderboard/entries.h"

#include "app/host/reports.h"
#include "app/screens/progress/badges.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr std::string_view kPeriodSetting = "period";

// The first three stand on discs of gold, silver and bronze.
void draw_rank(Ui& ui, Box box, int64_t rank) {
  // The silver medal's own ink is too dark in the light theme to carry a numeral.
  const std::array metals = {ink_of(Medal::Gold), Ink::Silver, ink_of(Medal::Bronze)};
  const bool on_podium = rank >= 1 && rank <= size_of(metals);
  const float side = std::min(box.w, box.h - 4);
  if (on_podium) ui.draw_ground(centred(box, side, side), side, metals[rank - 1]);
  ui.draw_text(box, rank_words(rank), {kNote.size, on_podium ? Ink::OnAccent : Ink::Dim, true},
               Align::Centre);
}

}  // namespace

msg::Period usual_period(const Context& app, const Plan& plan) {
  if (plan.twist() != nullptr) return msg::Period::Day;
  return static_cast<msg::Period>(
      app.data.settings.number(kPeriodSetting, 0, static_cast<int32_t>(msg::Period::Day), 0));
}

void keep_period(Context& app, const Plan& plan, msg::Period period) {
  if (plan.twist() != nullptr) return;
  app.data.settings.keep(kPeriodSetting, concat(static_cast<int32_t>(period)));
}

msg::LeaderboardQuery query_for(const Plan& plan, msg::Period period, int32_t limit) {
  msg::LeaderboardQuery query{.table = table_of(plan), .period = period, .limit = limit};
  if (plan.twist() != nullptr && period != msg::Period::All) query.day = plan.setup.seed;
  return query;
}

std::span<const msg::LeaderboardEntry> entries_near_own(const LeaderboardView& view,
                                                        int32_t count) {
  if (!view.answer) return {};
  const msg::LeaderboardEntry* own = view.own();
  const std::span all(own != nullptr ? view.answer->around : view.answer->entries);
  if (size_of(all) <= count) return all;
  const ptrdiff_t first = own != nullptr ? own - all.data() - count / 2 : 0;
  return all.subspan(std::clamp<ptrdiff_t>(first, 0, size_of(all) - count), count);
}

Phrase period_words(const Context& app, const Plan& plan, msg::Period period) {
  if (period == msg::Period::All) return tr("All time");
  const bool is_past = plan.twist() != nullptr && plan.setup.seed != app.clock.day();
  if (period == msg::Period::Week) return is_past ? tr("That week") : tr("This week");
  return is_past ? tr("That day") : tr("Today");
}

Message rank_words(int64_t rank) { return format_count(static_cast<int32_t>(rank)); }

Message standing_words(const LeaderboardView& view) {
  if (!view.answer || view.answer->players == 0) return {};
  const int64_t players = view.answer->players;
  const msg::LeaderboardEntry* own = view.own();
  return own != nullptr ? tr("Place %1 of %2", rank_words(own->rank), rank_words(players))
                        : tr_n("%1 player", "%1 players", players);
}

Message absence_words(const LeaderboardView& view) {
  if (view.answer && !view.answer->entries.empty()) return {};
  if (view.refusal) return describe(*view.refusal);
  return view.answer ? tr("Nobody is here yet. The first place is free.") : tr("Asking the server");
}

Message trouble_with(const Posting* posting) {
  if (posting == nullptr || !posting->refusal) return {};
  return join(" ", describe(*posting->refusal),
              posting->waits ? tr("This run will be sent later.") : Phrase());
}

Message result_words(const Mode& mode, const msg::LeaderboardEntry& entry) {
  const int64_t result = mode.measure == Measure::FastestWin ? entry.time : entry.score;
  return format_result(mode, static_cast<int32_t>(result));
}

void draw_entry(Ui& ui, Box box, const Plan& plan, const msg::LeaderboardEntry& entry,
                int64_t last_rank) {
  const Ink accent = accent_of(plan.info());
  const float rank_width = ui.width_of(rank_words(last_rank), {kNote.size, Ink::Dim, true}) + 2;
  draw_rank(ui, cut_left(box, std::max(26.0F, rank_width), kGap), entry.rank);
  const Message result = result_words(*plan.mode, entry);
  ui.draw_text(cut_right(box, ui.width_of(result, kStrong) + 1, kGap), result,
               kStrong.in(entry.you ? accent : Ink::Text), Align::Right);
  if (entry.you) {
    const Phrase you = tr("You");
    ui.draw_text(cut_right(box, ui.width_of(you, kCaption) + 1, 4), you, kCaption.in(accent));
  }
  ui.at(box).user_text(entry.name);
}

}  // namespace cellcade
