// Where a site's owner picks a game and its look, sees the result, and copies the markup for it.
#pragma once

#include "app/screens/context.h"
#include "app/screens/share/embed_snippet.h"

namespace cellcade {

class EmbedScreen final : public DialogScreen {
 public:
  explicit EmbedScreen(Context& app);

  Message name() const override { return tr("Embed"); }
  void draw_dialog(Ui& ui) override;
  void on_shared(msg::ShareOutcome outcome) override;

 private:
  void draw_look(Ui& ui);
  void draw_markup_choices(Ui& ui);
  void draw_preview(Ui& ui, float height) const;

  EmbedSnippet snippet_;
  // What has been typed into the two colour fields.
  std::string accent_;
  std::string background_;
  std::string copied_;  // The markup that `outcome_` is about.
  Phrase outcome_;
};

}  // namespace cellcade
