// The home screen: the daily challenge, the way to a friend and a card for each game, under a bar
// that leads to the rest.
#pragma once

#include "app/screens/context.h"
#include "app/screens/home/showcase.h"

namespace cellcade {

// The title of the browser's tab, such as "Cellcade: Blocks, Snake, Bricks and Tag".
Message home_title(const Site& site);

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(Context& app) : Screen(app), showcase_(app.clock, app.data) {}

  Message name() const override { return tr("Games"); }
  void draw(Ui& ui, Box area) override;
  bool animating() const override;

 private:
  void draw_header(Ui& ui, Box box);
  void draw_cards(Ui& ui, float room_height);
  void draw_card(Ui& ui, const Entry& game, float picture_height);
  void draw_picture(Ui& ui, const Entry& game, Box card, Box picture);

  Showcase showcase_;
  Scene scene_;
};

}  // namespace cellcade
