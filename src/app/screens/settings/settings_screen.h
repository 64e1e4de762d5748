// The settings, on four tabs. data/preferences.h lists them.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class SettingsScreen final : public DialogScreen {
 public:
  explicit SettingsScreen(Context& app);

  Message name() const override { return tr("Settings"); }
  void draw_dialog(Ui& ui) override;

 private:
  void draw_preference(Ui& ui, Pref pref);
  void draw_game_buttons(Ui& ui);
  void choose(Pref pref, int32_t value);

  // What this device uses comes first.
  std::array<Section, 4> sections_{Section::Game, Section::Sound, Section::Look, Section::Touch};
  int32_t tab_ = 0;
};

}  // namespace cellcade
