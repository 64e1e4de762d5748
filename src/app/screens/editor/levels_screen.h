// The list of the player's own levels.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class LevelsScreen final : public DialogScreen {
 public:
  using DialogScreen::DialogScreen;

  Message name() const override { return tr("Your levels"); }
  void draw_dialog(Ui& ui) override;

 private:
  void draw_level(Ui& ui, const StoredLevel& stored);
};

}  // namespace cellcade
