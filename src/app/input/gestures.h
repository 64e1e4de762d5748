// The mouse, and fingers that are not on a button: they play, or paint a level.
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
  double stamp_ms = 0;
};

using Scheme = TouchScheme;

inline Scheme scheme_of(const Plan& plan) { return plan.mode->touch; }

class Gestures {
 public:
  // `field` is where the run's field is, or empty under a dialog, and `cell` a cell's width there.
  // Returns whether the pointer did anything.
  bool follow(Arcade& arcade, const Pointer& pointer, Box field, float cell);

 private:
  bool paint(Editor& editor, const Pointer& pointer, Box field);
  void put_down(Arcade& arcade, const Pointer& pointer);
  void lift(Arcade& arcade, const Pointer& pointer, Box field);
  void release_finger(Arcade& arcade);
  void swipe(Arcade& arcade, Point to);
  void step(Arcade& arcade, Point to, Point by, float cell);
  void tilt(Arcade& arcade, Point to);
  void hold(Arcade& arcade, bool upright, Face face);

  std::string finger_;
  Point anchor_;  // where it came down, or last made something happen
  Point last_;
  double last_ms_ = 0;
  float travelled_ = 0;
  float stroke_ = 0;  // how far it has lately gone straight down, or up
  float speed_ = 0;   // downward, in pixels a millisecond
  float aim_ = 0;
  Face swiped_ = Face::Label;
  std::array<Face, 2> held_{};  // sideways and upright
};

}  // namespace cellcade
