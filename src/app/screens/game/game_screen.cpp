#include "app/screens/game/game_screen.h"

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/editor/editor_screen.h"
#include "app/screens/editor/position_screens.h"
#include "app/screens/game/options.h"
#include "app/screens/launch.h"
#include "app/screens/leaderboard/leaderboard_panel.h"
#include "app/screens/page_layout.h"
#include "app/screens/progress/goal_lists.h"
#include "app/screens/scenery.h"
#include "present/format.h"

namespace cellcade {

Message best_of_mode(const Context& app, const Plan& plan, bool named) {
  const auto text_of = [&](const Record& best) {
    return tr("Best %1", format_result(*plan.mode, best.result(*plan.mode).value_or(0)));
  };
  if (const RecordList own = app.data.records.best(plan, 1); !own.empty()) return text_of(*own[0]);
  const auto [record, table] = app.data.records.best_in_mode(*plan.mode);
  if (record == nullptr) return {};
  if (!named) return text_of(*record);
  // Every option is named, since the other table may be the one with the defaults.
  std::vector<Message> parts = {text_of(*record)};
  for (const Option& option : plan.mode->options) {
    const int32_t value = table->plan.setup.rules[option.rule];
    if (value == plan.setup.rules[option.rule]) continue;
    parts.push_back(join(" ", option.label, value_name(option, value)));
  }
  return Message::join(" · ", std::move(parts));
}

GameScreen::GameScreen(Context& app, const Entry& game, const Mode& mode)
    : Screen(app), plan_(chosen_plan(app, game, mode)) {
  app.recent_game = &game;
}

// A run may change the options, as when the player goes on from a later level.
void GameScreen::end_turn() { plan_ = chosen_plan(app_, *plan_.game, *plan_.mode); }

void GameScreen::draw(Ui& ui, Box area) {
  draw_page_backdrop(ui, plan_.game);
  PageLayout page = PageLayout::of(area);
  const Box back = cut_left(page.header, kTouchTarget, 12);
  if (ui.at(back).button({tr("Games"), Ink::None, Icon::Left})) close();
  // On a wide screen the buttons stand in the header, and on a narrow one under the thumb.
  const bool wide = area.w >= 700;
  const Box buttons = wide ? cut_right(page.header, 340, kGap)
                           : centred(cut_bottom(page.body, kTouchTarget + 2 * kGap),
                                     area.w - 2 * page.padding.x, kTouchTarget);
  if (const Count stars = app_.data.progress.summary(plan_.info()).stars; stars.most > 0) {
    Box count = cut_right(page.header, 104, kGap);
    ui.twins().add("stars", {Role::Text, count, stars_text(stars)});
    draw_badge(ui, cut_left(count, 22, 6), {Badge::Kind::Star});
    ui.draw_text(count, join(" / ", stars.earned, stars.most), kStrong);
  }
  ui.at(page.header).heading(plan_.info().title, {28, Ink::Text, true});
  {
    const ScrollArea scroll(ui, page.body, page.padding);
    const float bottom = ui.peek(0).y + page.body.h - 2 * page.padding.y - 2 * kGap;
    Grid halves(ui, "page", wide ? 2 : 1, wide ? 24 : kGap, wide ? 0.42F : 0);
    halves.next();
    {
      const Group group(ui, Role::RadioGroup, tr("Mode"));
      draw_modes(ui, false);
      draw_modes(ui, true);
    }
    halves.next();
    draw_chosen(ui, bottom);
  }
  draw_play_buttons(ui, buttons);
}

void GameScreen::draw_modes(Ui& ui, bool classic) {
  const auto modes = plan_.info().modes;
  if (std::ranges::count(modes, classic, &Mode::classic) == 0) return;
  if (classic) ui.draw_text(ui.reserve(20), tr("Classics"), kNote);
  Grid grid(ui, classic ? "classics" : "modes", std::min(2, Grid::columns_for(ui, 140)));
  for (const Mode& mode : modes) {
    if (mode.classic != classic) continue;
    grid.next();
    draw_mode(ui, mode);
  }
}

void GameScreen::draw_mode(Ui& ui, const Mode& mode) {
  const Plan plan = chosen_plan(app_, *plan_.game, mode);
  const bool roomy = ui.width() >= 200;
  const Ink accent = accent_of(plan.info());
  if (ui.tile({.name = mode.title,
               .height = roomy ? 84.0F : 64,
               .outline = &mode == plan_.mode ? accent : Ink::None,
               .role = Role::Radio})) {
    plan_ = plan;
  }
  Box words = ui.last_box().inset(6);
  const Box picture = cut_left(words, ui.last_box().w >= 170 ? words.h : 40, roomy ? 12 : 6);
  previews_.draw_in_play(ui, Plan::of(*plan.game, mode, 1), picture);

  const Medal medal = app_.data.progress.medal(mode);
  if (medal != Medal::None) {
    const Box corner{picture.right() - 17, picture.bottom() - 20, 20, 20};
    draw_badge(ui, corner, Badge::of(medal));
    ui.twins().add(concat(mode.id, " medal"), {Role::Text, corner, title_of(medal)});
  }

  const bool unfinished = app_.data.records.saved(plan, false) != nullptr;
  const Message remark = unfinished ? Message(tr("Unfinished")) : best_of_mode(app_, plan);
  if (!remark.empty()) {
    words = centred(words, words.w, 48);
    const Box line = cut_bottom(words, 28);
    ui.draw_text(line, remark, kCaption.in(accent));
    ui.twins().add(mode.id, {Role::Text, line, remark});
  }
  ui.draw_text(words, mode.title, kStrong);
}

// A picture fills what is left above `bottom`, so that it never makes the page scroll.
void GameScreen::draw_chosen(Ui& ui, float bottom) {
  ui.heading(plan_.mode->title, kTitle);
  ui.text(summary_of(plan_), kBody);
  ui.text(best_of_mode(app_, plan_, true), kStrong.in(accent_of(plan_.info())));
  draw_medal_goals(ui, plan_, app_.data.progress.medal(*plan_.mode));
  if (app_.data.records.saved(plan_, false) != nullptr) {
    ui.text(tr("A new run takes the place of your unfinished one."));
  }
  draw_leaderboard_panel(ui, app_, plan_);
  if (plan_.mode->sandbox) draw_sandbox_buttons(ui);
  draw_options(ui, app_, plan_, previews_);
  const float picture_height = std::floor(std::min(340.0F, bottom - ui.peek(0).y));
  if (plan_.mode->option(OptionRole::Level) == nullptr && picture_height >= 120) {
    Plan pictured = plan_;
    pictured.setup.seed = 1;
    previews_.draw_in_world(ui, pictured, ui.reserve(picture_height));
  }
}

void GameScreen::draw_sandbox_buttons(Ui& ui) {
  const Row row(ui, "sandbox");
  if (ui.button({tr("Paint a board")})) {
    const std::string name = Message(plan_.mode->editor->noun).in(app_.translator);
    app_.open<EditorScreen>(StoredLevel{"", 0, CustomLevel::of(plan_, name)});
  }
  offer_position_format(ui, app_, *plan_.game);
}

void GameScreen::draw_play_buttons(Ui& ui, Box box) {
  const Info& info = plan_.info();
  const Record* saved = app_.data.records.saved(plan_, false);
  const Option* levels = plan_.mode->option(OptionRole::Level);
  Message label = tr("Play %1", plan_.mode->title);
  if (levels != nullptr && levels->names.empty()) {
    label = tr("Play %1", tr("Level %1", plan_.option(OptionRole::Level)));
  }

  // The main button keeps its key, so the focus comes back from a run to Continue and not to New
  // run.
  const Row row(ui.at(box), "play");
  const bool goes_on = saved != nullptr && ui.button({.label = tr("Continue"),
                                                      .accent = accent_of(info),
                                                      .name = tr("Continue %1", info.title),
                                                      .key = "main",
                                                      .first = true});
  const bool starts = ui.button({.label = saved != nullptr ? Message(tr("New run")) : label,
                                 .accent = saved != nullptr ? Ink::None : accent_of(info),
                                 .key = saved != nullptr ? "new" : "main",
                                 .first = saved == nullptr});
  if (goes_on || starts) app_.data.settings.keep_mode(plan_);
  if (goes_on) load_record(app_, *saved, Purpose::Continue);
  if (starts) open_fresh_run(app_, plan_);
}

}  // namespace cellcade
