// A level's name, size, queue and rules, and the ways to clear it and to delete it.
#pragma once

#include "app/screens/context.h"
#include "app/screens/editor/level_draft.h"

namespace cellcade {

// The queue and the rules of a sandbox level. Without a box, the field goes where the next widget
// does.
void draw_queue_field(Ui& ui, LevelDraft& draft, std::optional<Box> box = {});
void draw_rules_button(Ui& ui, Context& app, LevelDraft& draft);

class DetailsScreen final : public DialogScreen {
 public:
  // Deleting the level closes its `editor` too.
  DetailsScreen(Context& app, LevelDraft& draft, const Screen& editor)
      : DialogScreen(app), draft_(draft), editor_(editor) {}

  Message name() const override { return tr("Details"); }
  void draw_dialog(Ui& ui) override;

 private:
  LevelDraft& draft_;
  const Screen& editor_;
  std::optional<double> asked_at_ms_;  // When Delete was first pressed.
};

}  // namespace cellcade
