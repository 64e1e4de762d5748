// The mouse, and fingers that are not on a button: they aim a paddle, swipe a turn or paint.
#pragma once

#include <string>
#include <string_view>

#include "app/arcade.h"

namespace cellcade {

struct Pointer {
  enum class Step : uint8_t { Down, Move, Up, Cancel };

  Step step = Step::Move;
  std::string_view source;
  bool finger = false;
  Point at;  // in CSS pixels
};

class Gestures {
 public:
  // `field` is where the run's field is. Returns whether the pointer did anything.
  bool follow(Arcade& arcade, const Pointer& pointer, Box field);

 private:
  bool paint(Editor& editor, const Pointer& pointer, Box field);
  bool follow_finger(Arcade& arcade, const Pointer& pointer, Box field);
  void swipe(Arcade& arcade, Point to);

  std::string finger_;  // the last one down
  Point anchor_;        // where it went down, or made its last move or swipe
  float travelled_ = 0;
  float aim_ = 0;
  Face swiped_ = Face::Label;
};

}  // namespace cellcade
