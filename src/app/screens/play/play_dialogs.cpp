// The pause menu and the small dialogs. result_dialog.cpp has the result.
#include "app/screens/play/play_dialogs.h"

#include "app/play/titles.h"
#include "app/screens/address.h"
#include "app/screens/game/options.h"
#include "app/screens/key_hints.h"
#include "app/screens/play/items.h"
#include "app/screens/play/overlay.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/progress/goal_lists.h"
#include "app/screens/settings/handling_screen.h"
#include "app/screens/settings/settings_screen.h"
#include "app/screens/share/share_screen.h"

namespace cellcade {
namespace {

void draw_speed(Ui& ui, Context& app, const Plan& plan, bool first = false) {
  Slider slider = speed_slider(app.data.settings.speed(), accent_of(plan.info()));
  slider.first = first;
  if (const auto speed = ui.slider(slider)) app.data.settings.keep(Pref::Speed, *speed);
}

class SpeedScreen final : public DialogScreen {
 public:
  SpeedScreen(Context& app, LocalSession& session)
      : DialogScreen(app), session_(session), goes_on_(session.phase() != Phase::Paused) {}

  Message name() const override { return tr("Speed"); }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 340});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    draw_speed(ui, app_, session_.plan(), true);
    const bool slow = app_.data.settings.speed() < kFullSpeed;
    ui.text(tr("Below 100%, a run is practice and sets no record."),
            kNote.in(slow ? Ink::Yellow : Ink::Dim));
  }

  void on_closed() override {
    if (goes_on_ && session_.phase() == Phase::Paused) session_.count_down();
  }

 private:
  LocalSession& session_;
  bool goes_on_;
};

class OptionsScreen final : public DialogScreen {
 public:
  OptionsScreen(Context& app, PlayScreen& screen)
      : DialogScreen(app), screen_(screen), plan_(screen.local_session().plan()) {}

  Message name() const override { return tr("Options"); }
  void advance(double /*stamp_ms*/) override { previews_.refill(); }
  bool animating() const override { return previews_.waiting(); }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 560});
    if (dialog.title(title_of(plan_), false)) close();
    dialog.begin_body();
    draw_options(ui, app_, plan_, previews_);
    dialog.begin_footer();
    if (ui.button({.label = tr("Play"), .accent = accent_of(plan_.info()), .first = true})) {
      screen_.replace_with(plan_);
    }
  }

 private:
  PlayScreen& screen_;
  Plan plan_;
  Previews previews_;
};

// The buttons that only some modes have.
void draw_extra_buttons(Ui& ui, Context& app, PlayScreen& screen) {
  LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  for (const Binding& binding : plan.bindings()) {
    if (binding.offer != Offer::PauseMenu || !ui.button({binding.label})) continue;
    session.play();
    screen.controller().tap(binding);
  }
  if (screen.can_edit_level() && ui.button({tr("Edit")})) screen.edit_level();
  if (plan.has_handling() && ui.button({tr("Handling")})) app.open<HandlingScreen>(*plan.game);
}

void draw_page_buttons(Ui& ui, Context& app, PlayScreen& screen) {
  const Row row(ui, "page");
  if (ui.button({tr("Settings")})) app.open<SettingsScreen>();
  if (!app.url.one_game && ui.button({tr("Leave")})) screen.leave();
  if (ui.button({tr("Share"), Ink::None, Icon::Share})) share(app, screen.local_session().replay());
  // An embedded game offers a page of its own, and any other the whole screen.
  if (app.host.framed) {
    if (ui.button({tr("Open in a new tab"), Ink::None, Icon::Outward})) open_in_new_tab(app);
  } else if (app.host.can_fill_screen && ui.button({tr("Fullscreen"), Ink::None, Icon::Expand})) {
    app.outbox.send(msg::ToggleFullscreen());
  }
}

void offer_extra_buttons(Ui& ui, Context& app, const Plan& plan) {
  const auto extra = std::ranges::find(plan.bindings(), Offer::Extra, &Binding::offer);
  if (!app.shows_game_buttons() || extra == plan.bindings().end()) return;
  bool wanted = app.data.settings.is(Pref::ExtraButtons, "on");
  if (ui.checkbox(tr("Show the %1 button", extra->label), wanted)) {
    app.data.settings.keep(info_of(Pref::ExtraButtons).id, wanted ? "on" : "off");
  }
}

}  // namespace

void draw_controls(Ui& ui, const Context& app, const Plan& plan) {
  if (app.by_touch() && !plan.has_two_sets_of_controls()) ui.text(plan.mode->touch_help);
  if (app.by_touch() && app.host.device == Device::Touchscreen) return;
  for (const KeyHint& hint : all_hints(app, plan)) {
    // Many keys leave no room for the words beside them, which then take two lines.
    const bool crowded = hint_width(ui, hint) > ui.width();
    draw_hint(ui, ui.reserve(crowded ? 40 : kHintHeight), hint);
  }
  if (app.host.device == Device::Keyboard) ui.text(plan.mode->mouse_help);
}

Message practice_reason(const Context& app, const LocalSession& session) {
  if (!session.is_practice()) return {};
  if (!session.run().ranked()) return tr("A practice run sets no record.");
  return tr("At %1 speed, this run is practice and sets no record.",
            join("", app.data.settings.speed(), "%"));
}

void open_speed(Context& app, LocalSession& session) { app.open<SpeedScreen>(session); }

void open_options(Context& app, PlayScreen& screen) { app.open<OptionsScreen>(screen); }

void draw_pause_dialog(Ui& ui, Context& app, PlayScreen& screen) {
  LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  Dialog dialog(ui, {.name = tr("Paused"), .width = 380, .accent = accent_of(plan.info())});
  ui.heading(tr("Paused"), kTitle);
  dialog.begin_body();
  if (!screen.level_name().empty()) ui.user_text(screen.level_name());
  ui.text(join(" · ", full_title_of(plan), session.is_practice() ? tr("Practice") : Phrase()));
  if (ui.button({.label = tr("Resume"), .accent = accent_of(plan.info()), .first = true})) {
    session.count_down();
  }
  {
    const Row row(ui, "run");
    if (ui.button({tr("Restart")})) screen.play_again(plan);
    if (ui.button({.label = tr("Rewind"), .enabled = session.run().time() > 0})) session.rewind();
    draw_extra_buttons(ui, app, screen);
  }
  draw_page_buttons(ui, app, screen);
  if (!session.is_practice()) draw_star_goals(ui, app, plan, level_in_play(plan, session.world()));
  draw_inventory(ui, session.world().machine().inventory());
  draw_speed(ui, app, plan);
  offer_extra_buttons(ui, app, plan);
  draw_controls(ui, app, plan);
}

}  // namespace cellcade
