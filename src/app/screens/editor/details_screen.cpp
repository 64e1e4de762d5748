#include "app/screens/editor/details_screen.h"

namespace cellcade {

void DetailsScreen::draw_dialog(Ui& ui) {
  const EditorSpec& spec = draft_.spec();
  const Cell size = draft_.size();
  Dialog dialog(ui, {name(), 460});
  if (dialog.title(name())) close();
  dialog.begin_body();
  const std::optional<std::string> typed = ui.field(tr("Name"), draft_.level().name);
  if (typed) draft_.rename(*typed);
  const Cell change{ui.stepper(tr("Width"), size.x, spec.smallest.x, spec.largest.x),
                    ui.stepper(tr("Height"), size.y, spec.smallest.y, spec.largest.y)};
  if (change != Cell{}) draft_.resize(size + change);
  if (typed || change != Cell{}) asked_at_ms_.reset();
  ui.text(tr("Every change is kept as you make it."));

  dialog.begin_footer();
  const Row row(ui, "actions");
  if (ui.button({tr("Clear")})) {
    draft_.clear();
    close();
  }
  const bool pressed = ui.button({.label = asked_at_ms_ ? tr("Delete for good") : tr("Delete"),
                                  .accent = asked_at_ms_ ? Ink::Red : Ink::None,
                                  .key = "delete"});
  if (!pressed) return;
  // The second half of a double click is no answer to the question.
  constexpr double kReadingMs = 600;
  if (!asked_at_ms_) {
    asked_at_ms_ = app_.clock.now;
  } else if (app_.clock.now - *asked_at_ms_ >= kReadingMs) {
    draft_.remove(app_.data.levels);
    app_.stack.close(editor_);
  }
}

}  // namespace cellcade
