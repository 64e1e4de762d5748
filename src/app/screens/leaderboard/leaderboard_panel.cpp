#include "app/screens/leaderboard/leaderboard_panel.h"

#include "app/screens/leaderboard/entries.h"
#include "app/screens/leaderboard/leaderboard_screen.h"

namespace cellcade {
namespace {

constexpr int32_t kLines = 3;
constexpr float kLineHeight = 26;
constexpr float kHeaderHeight = 28;
constexpr TextStyle kHeaderStyle{kNote.size, Ink::Text, true};
constexpr float kArrow = 14;
constexpr Point kPadding{12, 6};

void draw_lines(Ui& ui, Box box, const Plan& plan, const LeaderboardView& view) {
  const auto entries = entries_near_own(view, kLines);
  for (const msg::LeaderboardEntry& entry : entries) {
    const Box line = cut_top(box, kLineHeight);
    if (entry.you) ui.draw_ground(centred(line, line.w + 12, line.h), 8, Ink::Field);
    const Message figures = join(", ", tr("Place %1", rank_words(entry.rank)),
                                 result_words(*plan.mode, entry), entry.you ? tr("You") : Phrase());
    ui.twins().add("entry", {Role::Text, line, figures});
    draw_entry(ui, line, plan, entry, entries.back().rank);
  }
}

void draw_header(Ui& ui, Box box, const Message& title, const Message& remark, Ink ink) {
  ui.draw_icon(Icon::Right, cut_right(box, kArrow, 4).centre(), kArrow, Ink::Dim);
  const TextStyle style = kHeaderStyle.in(ink);
  if (!remark.empty()) {
    const float width = std::min(box.w * 0.6F, ui.width_of(remark, style) + 1);
    ui.at(cut_right(box, width, kGap)).text(remark, style, Align::Right);
  }
  ui.draw_text(box, title, kHeaderStyle);
}

// `box` is only as high as a header where there is no room for lines.
void draw_standings(Ui& ui, Box box, Context& app, const Plan& plan, const Posting* posting) {
  Leaderboards& leaderboards = app.data.leaderboards;
  const msg::Period period = usual_period(app, plan);
  const LeaderboardView& view = leaderboards.look(query_for(plan, period));
  const Message trouble = trouble_with(posting);
  Message remark = leaderboards.joined() ? standing_words(view) : tr("Not joined");
  if (posting != nullptr && posting->on_its_way()) remark = tr("Sending");
  if (posting != nullptr && posting->refusal) {
    remark = posting->waits ? tr("Not sent yet") : tr("Refused");
  }
  Message title = join(" · ", tr("Leaderboard"), period_words(app, plan, period));
  if (ui.width_of(join(" ", title, remark), kHeaderStyle) + 2 * kArrow > box.w)
    title = tr("Leaderboard");
  const bool has_lines = box.h > kTouchTarget;
  draw_header(ui, has_lines ? cut_top(box, kHeaderHeight) : box, title, remark,
              trouble.empty() ? accent_of(plan.info()) : Ink::Yellow);
  if (!has_lines) return;
  const Message instead = trouble.empty() ? absence_words(view) : trouble;
  if (instead.empty()) return draw_lines(ui, box, plan, view);
  ui.at(box).text(instead);
}

}  // namespace

void draw_leaderboard_panel(Ui& ui, Context& app, const Plan& plan, const Run* run) {
  const Leaderboards& leaderboards = app.data.leaderboards;
  if (!leaderboards.exist_for(plan)) return;
  const bool has_lines = leaderboards.may_look() && ui.viewport().safe.h >= 560;
  const Box whole =
      ui.peek(has_lines ? kHeaderHeight + kLines * kLineHeight + 2 * kPadding.y : kTouchTarget);
  const Box inner = centred(whole, whole.w - 2 * kPadding.x, whole.h - 2 * kPadding.y);
  const Posting* posting = run != nullptr ? leaderboards.posting(key_of(*run)) : nullptr;
  const bool pressed = ui.at(whole).tile({tr("Leaderboard"), whole.h});
  if (leaderboards.may_look()) {
    draw_standings(ui, inner, app, plan, posting);
  } else {
    draw_header(ui, inner, tr("Leaderboard"), tr("See who leads"), accent_of(plan.info()));
  }
  ui.at(whole).reserve(whole.h);
  if (pressed) app.open<LeaderboardScreen>(plan, posting != nullptr ? posting->key : "");
}

}  // namespace cellcade
