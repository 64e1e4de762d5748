// Every game's awards, earned or not, and the looks that they unlock.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class AwardsScreen final : public Screen {
 public:
  explicit AwardsScreen(Context& app);

  Message name() const override { return tr("Awards"); }
  void draw(Ui& ui, Box area) override;

 private:
  void draw_games(Ui& ui);
  void draw_skins(Ui& ui);
  void draw_skin(Ui& ui, int32_t place);
  void draw_awards(Ui& ui) const;

  const Entry* game_;
  Scene scene_;
};

}  // namespace cellcade
