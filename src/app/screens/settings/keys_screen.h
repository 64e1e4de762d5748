// Rebinding: the list of a game's controls, or of the shortcuts that all games share.
#pragma once

#include "app/input/keymap.h"
#include "app/screens/context.h"

namespace cellcade {

class KeysScreen final : public DialogScreen {
 public:
  explicit KeysScreen(Context& app);

  Message name() const override { return tr("Keys"); }
  void draw_dialog(Ui& ui) override;

  // The game's controls, followed by all shortcuts.
  Keymap entries() const;
  Message name_of(const Bindable& entry) const;
  // What else this key of the entry does, in words. It is empty if it does nothing else. A shortcut
  // works in every game, so it is compared with the controls of them all.
  Message clash_of(const Bindable& entry, std::string_view code) const;

 private:
  void draw_list(Ui& ui, const Keymap& keymap, bool shortcuts);
  void draw_entry(Ui& ui, const Bindable& entry);

  std::vector<KeySet> sets_;
  int32_t set_ = 0;
};

}  // namespace cellcade
