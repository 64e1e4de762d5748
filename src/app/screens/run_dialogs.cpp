// The pause menu and the result.
#include "app/screens/figures.h"
#include "app/screens/screens.h"
#include "app/ui/dialog.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

constexpr float kWidth = 340;

// A control that has no touch button of its own, or else the way to the handling.
Button extra_button(const Arcade& arcade, const Plan& plan) {
  const Bindings bindings = plan.bindings();
  const auto found = std::ranges::find(bindings, Face::Menu, face_of);
  if (found != bindings.end())
    return {found->label.english, {Verb::Binding, static_cast<int32_t>(found - bindings.begin())}};
  if (is_own_level(plan) && !arcade.page.one_game) return {"Edit", Verb::EditField};
  if (!plan.has_handling()) return {};
  return {"Handling", {Verb::ShowHandling, arcade.selected_game}};
}

void draw_standing(Dialog& dialog, const Arcade& arcade) {
  const Session& session = *arcade.session();
  const Mode& mode = *session.plan().mode;
  const std::optional<int32_t> result = result_of(mode, session.run().world());
  const Ink accent = session.plan().info().accent;
  const bool new_best = session.run().ranked() && beats(mode, result, session.best_before);
  if (session.ghost) {
    const std::optional<int32_t> rival = session.ghost->result;
    const bool won = beats(mode, result, rival);
    dialog.note(concat(new_best ? "New best! " : "",
                       won ? "You beat the ghost" : "The ghost stays unbeaten",
                       rival ? concat(": ", format_result(mode, *rival)) : "", "."),
                won ? accent : Ink::Dim);
  } else if (!session.run().ranked()) {
    dialog.note("A practice run sets no record.");
  } else if (new_best) {
    const std::string before =
        session.best_before ? concat(" It was ", format_result(mode, *session.best_before), ".")
                            : "";
    dialog.note("New best!" + before, accent);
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

// An embedded game offers a page of its own, and any other the whole screen.
Button room_button(const Surroundings& page) {
  if (page.framed) return {"Open in a new tab", Verb::OpenTab, Ink::None, Face::Outward};
  return {page.can_fill_screen ? "Fullscreen" : "", Verb::FillScreen, Ink::None, Face::Expand};
}

void draw_result_buttons(Dialog& dialog, const Arcade& arcade) {
  const Plan& plan = arcade.session()->plan();
  const bool editable = is_own_level(plan) && !arcade.page.one_game;
  const Button again{
      .label = "Again", .action = Verb::Restart, .accent = plan.info().accent, .first = true};
  const Button leave = editable ? Button{"Edit", Verb::EditField} : leave_button(arcade, "Games");
  const auto more = [&](std::string_view label, Verb verb, Face face) {
    return Button{label, verb, Ink::None, dialog.cramped() ? face : Face::Label};
  };
  const Button rewind = more("Rewind", Verb::Rewind, Face::Rewind);
  const Button watch = more("Watch", Verb::WatchRun, Face::Play);
  const Button share = more("Share", Verb::ShareRun, Face::Share);
  if (dialog.cramped()) {
    dialog.buttons({again, leave, rewind, watch, share});
    return;
  }
  dialog.buttons({again, leave, {editable ? "Games" : "", Verb::Leave}});
  dialog.buttons({rewind, watch, share});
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
    dialog.buttons({{"Restart", Verb::Restart},
                    {"Rewind", Action(Verb::Rewind).only_if(arcade.session()->can_rewind())},
                    extra_button(arcade, plan)});
    dialog.slider(speed_slider(arcade));
    dialog.buttons({{"Settings", {Verb::ShowSheet, Sheet::Settings}},
                    leave_button(arcade, "Leave"),
                    {"Share", Verb::ShareRun, Ink::None, Face::Share},
                    room_button(arcade.page)});
  });
}

void draw_result(const Screen& screen) {
  const Session& session = *screen.arcade.session();
  const World& world = session.run().world();
  const Status status = world.status();
  const Ink accent = session.plan().info().accent;
  const bool won = world.outcome() == Outcome::Won;
  Dialog::show(screen.ui, screen.area, status.pace.empty() ? kWidth : 400, "Result",
               [&](Dialog& dialog) {
                 dialog.title(headline_of(session.plan(), world), won ? accent : Ink::Text);
                 if (!dialog.cramped() || status.pace.empty()) {
                   dialog.note(world.outcome() == Outcome::Playing ? "The run has reached its limit"
                                                                   : status.verdict.english);
                 }
                 draw_result_figures(dialog, screen, status);
                 draw_standing(dialog, screen.arcade);
                 if (!won) offer_level_reached(dialog, session.plan(), status.reached);
                 draw_result_buttons(dialog, screen.arcade);
               });
}

}  // namespace cellcade
