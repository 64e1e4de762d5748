// Sets a game's handling to the millisecond, beside a small field to try it in.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

void draw_value(Dialog& dialog, const Screen& screen, const Info& info, int32_t index) {
  Box row = dialog.row(kTouchTarget);
  if (!dialog.drawing()) return;
  const HandlingInfo& handling = info.handling[index];
  const int32_t value = screen.arcade.settings.handling(info, handling);
  const Box more = cut_right(row, kTouchTarget, 4);
  const Box less = cut_right(row, kTouchTarget, kGap);
  screen.ui.slider(row, {handling.label.english,
                         {Verb::SetHandling, index},
                         info.accent,
                         value,
                         handling.min,
                         std::max(value, handling.slider_max),
                         1,
                         " ms"});
  screen.ui.button(less, {"–",
                          {Verb::StepHandling, index, -1},
                          Ink::None,
                          Face::Label,
                          concat(handling.label.english, ": less")});
  screen.ui.button(more, {"+",
                          {Verb::StepHandling, index, 1},
                          Ink::None,
                          Face::Label,
                          concat(handling.label.english, ": more")});
}

void draw_trial(const Screen& screen, const Session& trial, Box row) {
  const Bindings bindings = trial.plan().bindings();
  for (int32_t index = 0; index < size_of(bindings); ++index) {
    const bool leads = index < 2;
    const Box box =
        leads ? cut_left(row, kSmallestPadButton, 4) : cut_right(row, kSmallestPadButton, 4);
    draw_pad_button(screen.ui, trial, index, centred(box, box.w, std::min(box.h, 72.0F)));
  }
  screen.scene.clear();
  trial.run().world().draw(screen.scene);
  const PaneSlot slot = fit_pane(screen.scene.panes()[0], row, screen.ui.viewport().scale);
  screen.ui.ground(slot.frame, 8, Ink::Field, Ink::Line);
  draw_pane(screen.ui, screen.scene, 0, slot);
  screen.ui.twins().add("trial", {Role::Image, slot.cells, "Trial field"});
}

}  // namespace

void draw_handling(const Screen& screen) {
  const Session& trial = *screen.arcade.trial;
  const Info& info = trial.plan().info();
  const std::string title = concat(info.title.english, " handling");
  Dialog::show(
      screen.ui, screen.area, 460, title,
      [&](Dialog& dialog) {
        dialog.title(title, Ink::Text, true);
        for (int32_t index = 0; index < size_of(info.handling); ++index)
          draw_value(dialog, screen, info, index);
        if (!dialog.cramped())
          dialog.note("0 is instant. Try it here, with the arrow keys or these buttons.");
        const Box row =
            dialog.row(dialog.cramped() ? std::clamp(screen.area.h - 240, 64.0F, 110.0F) : 170);
        if (dialog.drawing()) draw_trial(screen, trial, row);
      },
      Dialog::Backing::Alone);
}

}  // namespace cellcade
