// Writes the markup that puts a game on another page.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class EmbedScreen final : public DialogScreen {
 public:
  explicit EmbedScreen(Context& app);

  Message name() const override { return tr("Embed"); }
  void draw_dialog(Ui& ui) override;
  void on_shared(msg::ShareOutcome outcome) override;

 private:
  void draw_choices(Ui& ui);
  std::string snippet() const;

  Plan plan_;
  std::string group_;
  bool with_menu_ = false;
  bool with_demo_ = false;
  bool as_element_ = false;
  std::string copied_;  // The snippet that `outcome_` is about.
  Phrase outcome_;
};

}  // namespace cellcade
