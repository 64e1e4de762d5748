// Plays a run by the mouse, and by fingers that are not on a button. The mode's TouchScheme says
// what a finger's moves mean, and each binding's Gesture says which tap or flick presses it.
#pragma once

#include <optional>

#include "app/input/controller.h"
#include "app/ui/pointer.h"

namespace cellcade {

class Gestures {
 public:
  explicit Gestures(Controller& controller) : controller_(controller) {}

  // `field` is where the run's field is on screen, and `cell` is the width of one of its cells.
  // Returns whether the pointer did anything.
  bool follow(const Pointer& pointer, Box field, float cell);

 private:
  // The one finger that steers.
  struct Stroke {
    int64_t finger = 0;
    Point anchor;  // Where it came down, or last made something happen.
    Point last;
    double last_ms = 0;
    float aim = 0;
    float travelled = 0;
    float straight = 0;  // How far it has lately gone straight down, or up.
    float speed = 0;     // Downward, in pixels a millisecond.
    Cell swiped{};
  };

  TouchScheme scheme() const { return controller_.session().plan().mode->touch; }
  bool turn_based() const { return controller_.session().plan().mode->turn_based; }
  bool follow_mouse(const Pointer& pointer, Box field);
  void put_down(const Pointer& pointer);
  void move(Stroke& stroke, const Pointer& pointer, Box field, float cell);
  void lift(Stroke stroke, const Pointer& pointer, Box field);
  void swipe(Stroke& stroke, Point to);
  void step(Stroke& stroke, Point to, Point by, float cell);
  void tilt(Stroke& stroke, Point to);
  void aim(float value);
  bool tap(Gesture gesture);
  void tap_arrow(Cell direction);
  // Holds the arrows of this direction, and lets go of any others that the finger held.
  void lean(Cell direction);

  Controller& controller_;
  std::optional<Stroke> stroke_;
  Cell leaning_;
};

}  // namespace cellcade
