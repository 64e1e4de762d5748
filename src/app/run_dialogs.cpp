// The pause menu and the result.
#include "app/dialog.h"
#include "app/figures.h"
#include "app/format.h"
#include "app/screens.h"

namespace cellcade {
namespace {

constexpr float kWidth = 340;

// A control that has no touch button of its own, or else the way to the handling.
Button extra_button(const Arcade& arcade, const Plan& plan) {
  const Bindings bindings = plan.bindings();
  const auto found = std::ranges::find(bindings, Face::Menu, &Binding::face);
  if (found != bindings.end())
    return {found->label, {Verb::Binding, static_cast<int32_t>(found - bindings.begin())}};
  if (!plan.has_handling()) return {};
  return {"Handling", {Verb::ShowHandling, arcade.selected_game}};
}

void draw_standing(Dialog& dialog, const Arcade& arcade) {
  const Session& session = *arcade.session();
  const Mode& mode = *session.plan().mode;
  if (!session.run().ranked()) {
    dialog.note("A practice run sets no record.");
  } else if (beats(mode, result_of(session.run()), session.best_before)) {
    const std::string before =
        session.best_before ? concat(" It was ", format_result(mode, *session.best_before), ".")
                            : "";
    dialog.note("New best!" + before, session.plan().info().accent);
  } else if (session.best_before) {
    dialog.note(best_text(arcade, session.plan()));
  }
}

// After a loss on a later level than the run began with, the way back to that level.
void offer_level_reached(Dialog& dialog, const Plan& plan, int32_t reached) {
  for (int32_t index = 0; index < size_of(plan.mode->options); ++index) {
    const Option& option = plan.mode->options[index];
    if (!option.earned || reached <= plan.setup.rules[option.rule]) continue;
    dialog.buttons({{concat("Go on from level ", reached), {Verb::RestartWith, index, reached}}});
  }
}

const char* headline_of(const Plan& plan, const Status& status, bool won) {
  if (*status.headline != 0) return status.headline;
  if (plan.two_players()) return won ? "Player 1 wins" : "Player 2 wins";
  return won ? "You win" : "Game over";
}

}  // namespace

void draw_pause_menu(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  const Plan& plan = arcade.session()->plan();
  Dialog::show(screen.ui, screen.area, kWidth, "Paused", [&](Dialog& dialog) {
    dialog.title("Paused");
    const bool practice = !arcade.ranked() || arcade.settings.speed() < kFullSpeed;
    if (!dialog.cramped()) dialog.note(concat(title_of(plan), practice ? " · Practice" : ""));
    dialog.buttons({{.label = "Resume",
                     .action = {Verb::Resume},
                     .accent = plan.info().accent,
                     .first = true}});
    dialog.buttons({{"Restart", {Verb::Restart}}, extra_button(arcade, plan)});
    dialog.slider(speed_slider(arcade));
    dialog.buttons({{"Settings", {Verb::ShowSettings}}, {"Leave", {Verb::Leave}}});
  });
}

void draw_result(const Screen& screen) {
  const Session& session = *screen.arcade.session();
  const World& world = session.run().world();
  const Status status = world.status();
  const Ink accent = session.plan().info().accent;
  const bool won = world.outcome() == Outcome::Won;
  Dialog::show(
      screen.ui, screen.area, status.pace.empty() ? kWidth : 400, "Result", [&](Dialog& dialog) {
        dialog.title(headline_of(session.plan(), status, won), won ? accent : Ink::Text);
        if (!dialog.cramped() || status.pace.empty()) {
          dialog.note(world.outcome() == Outcome::Playing ? "The run has reached its limit"
                                                          : status.verdict);
        }
        draw_result_figures(dialog, screen, status);
        draw_standing(dialog, screen.arcade);
        if (!won) offer_level_reached(dialog, session.plan(), status.reached);
        dialog.buttons(
            {{.label = "Again", .action = {Verb::Restart}, .accent = accent, .first = true},
             {"Games", {Verb::Leave}}});
      });
}

}  // namespace cellcade
