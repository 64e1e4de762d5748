// A game's page: its modes with their pictures, medals and bests, the chosen mode's options and
// levels, and the button that plays it.
#pragma once

#include "app/screens/context.h"
#include "app/screens/game/previews.h"

namespace cellcade {

// "Best 1,200" for the plan. If it has none, the mode's best at other options, which are then named
// if `named`. It is empty for a mode that has no result yet.
Message best_of_mode(const Context& app, const Plan& plan, bool named = false);

class GameScreen final : public Screen {
 public:
  GameScreen(Context& app, const Entry& game, const Mode& mode);

  Message name() const override { return tr("%1 modes", plan_.info().title); }
  void draw(Ui& ui, Box area) override;
  void advance(double /*stamp_ms*/) override { previews_.refill(); }
  void end_turn() override;
  // Under a dialog no pictures are made, so there is nothing to wait for.
  bool animating() const override { return &app_.stack.top() == this && previews_.waiting(); }

 private:
  void draw_modes(Ui& ui, bool classic);
  void draw_mode(Ui& ui, const Mode& mode);
  void draw_chosen(Ui& ui, float bottom);
  void draw_sandbox_buttons(Ui& ui);
  void draw_play_buttons(Ui& ui, Box box);

  Plan plan_;
  Previews previews_;
};

}  // namespace cellcade
