#include "app/screens/editor/details_screen.h"

#include <cmath>

#include "app/screens/game/option_section.h"

namespace cellcade {

void draw_queue_field(Ui& ui, LevelDraft& draft, std::optional<Box> box) {
  const Phrase label = tr("Queue");
  if (box) {
    ui.draw_text(cut_left(*box, std::ceil(ui.width_of(label, kNote)), kGap), label, kNote);
    ui.at(*box);
  }
  if (const auto typed = ui.field(label, draft.level().queue, false, kLongestExtra))
    draft.set_queue(*typed);
}

void draw_rules_button(Ui& ui, Context& app, LevelDraft& draft) {
  const Mode& mode = *draft.level().mode;
  Options options;
  for (const Option& option : mode.options) {
    if (is_stored_in_level(mode, option)) options.push_back(&option);
  }
  section_button(
      ui, app, draft.level().plan(0), options,
      [&draft](const Option& option, int32_t value) { draft.set_option(option, value); });
}

void DetailsScreen::draw_dialog(Ui& ui) {
  const EditorSpec& spec = draft_.spec();
  const Cell size = draft_.size();
  Dialog dialog(ui, {name(), 460});
  if (dialog.title(name())) close();
  dialog.begin_body();
  const std::optional<std::string> typed = ui.field(tr("Name"), draft_.level().name);
  if (typed) draft_.rename(*typed);
  if (draft_.level().mode->sandbox) {
    draw_queue_field(ui, draft_);
    ui.text(spec.queue_help, kCaption);
    draw_rules_button(ui, app_, draft_);
  }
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
