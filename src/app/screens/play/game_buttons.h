// The on-screen game buttons. Each finger holds the button under it, and may slide to another.
#pragma once

#include "app/input/controller.h"
#include "app/screens/context.h"
#include "app/screens/play/pad_layout.h"

namespace cellcade {

class GameButtons {
 public:
  GameButtons(Context& app, Controller& controller) : app_(app), controller_(controller) {}

  // Draws the buttons, and remembers where they are for `follow`.
  void draw(Ui& ui, const PadLayout& layout);
  // Returns whether the pointer is on the buttons. In a frame, a finger that `may_scroll` the page
  // around it acts only when it lifts, as a tap.
  bool follow(const Pointer& pointer, bool may_scroll);

 private:
  const Binding* binding_at(Point point) const;
  void press(std::string_view source, const Binding* binding);

  Context& app_;
  Controller& controller_;
  PadLayout layout_;
};

}  // namespace cellcade
