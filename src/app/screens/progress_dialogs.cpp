// The dialogs that show how far a long job has come.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

void draw_bar(Dialog& dialog, Ui& ui, int32_t percent, Ink ink) {
  const Box bar = dialog.row(10);
  if (!dialog.drawing()) return;
  ui.panel(bar, 5, Ink::Line);
  ui.panel({bar.x, bar.y, 10 + (bar.w - 10) * static_cast<float>(percent) / 100, bar.h}, 5, ink);
  ui.twins().add("progress",
                 {.role = Role::Progress, .box = bar, .name = "Progress", .value = percent});
}

}  // namespace

void draw_opening(const Screen& screen) {
  const Timeline& timeline = *screen.arcade.opening->timeline;
  const int32_t percent = timeline.world().time() / (timeline.replay().end / 100 + 1);
  Dialog::show(screen.ui, screen.area, 340, "Opening", [&](Dialog& dialog) {
    dialog.title("Opening the run");
    dialog.note(
        concat(title_of(timeline.replay().plan), " · ", format_clock(timeline.replay().end)));
    draw_bar(dialog, screen.ui, percent, timeline.replay().plan.info().accent);
    dialog.buttons({{.label = "Cancel", .action = Verb::CancelOpening, .first = true}});
  });
}

void draw_importing(const Screen& screen, int32_t percent) {
  Dialog::show(screen.ui, screen.area, 340, "Importing", [&](Dialog& dialog) {
    dialog.title("Importing");
    draw_bar(dialog, screen.ui, percent, Ink::Cyan);
  });
}

}  // namespace cellcade
