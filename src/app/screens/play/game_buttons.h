// The on-screen game buttons. Each finger holds the button under it, and may slide to another. A
// finger that comes down on the stick keeps hold of that until it lifts.
#pragma once

#include "app/input/controller.h"
#include "app/screens/context.h"
#include "app/screens/play/pad_layout.h"

namespace cellcade {

class GameButtons {
 public:
  GameButtons(Context& app, Controller& controller) : app_(app), controller_(controller) {}

  // Draws the buttons, and remembers where they are for `follow`. Those that press a `taught`
  // control have a ring.
  void draw(Ui& ui, const PadLayout& layout, Controls taught = 0);
  // Returns whether the pointer is on the buttons. In a frame, a finger that `may_scroll` the page
  // around it acts only when it lifts, as a tap.
  bool follow(const Pointer& pointer, bool may_scroll);
  // Whether the point is right on a button or on the stick.
  bool covers(Point point) const;
  // Whether a thumb at this point has probably missed a button, and means no gesture.
  bool is_near_miss(Point point) const;

 private:
  struct StickFinger {
    int64_t id = 0;
    Point lean;  // From the stick's centre.
  };

  const Binding* binding_at(Point point) const;
  const Binding* binding_for_lean(Point lean, uint8_t seat) const;
  void press(std::string_view source, const Binding* binding);
  std::optional<uint8_t> follow_sticks(const Pointer& pointer);
  void draw_key(Ui& ui, const PadLayout::Key& key, Controls taught);
  void draw_stick(Ui& ui, uint8_t seat) const;
  void draw_zone(Ui& ui, int32_t aim) const;

  Context& app_;
  Controller& controller_;
  PadLayout layout_;
  std::array<std::optional<StickFinger>, kMaxSeats> on_sticks_;
};

}  // namespace cellcade
