// Which part of a field is shown, and how large, in the editor or in play. At zoom 1 the whole
// field fits its room.
#pragma once

#include "game/geometry.h"

namespace cellcade {

class FieldView {
 public:
  // Call this before each drawing, with the room on screen and the field's size in its own units.
  void fit(Box room, Point size, float scale);

  // Where the whole field would lie on screen. When zoomed in, it reaches beyond the window.
  Box whole() const { return whole_; }
  // The part of the screen in which it is shown.
  Box window() const { return window_; }
  float unit() const { return unit_; }
  bool zoomed() const { return zoom_ > 1; }
  bool can_zoom_in() const { return zoom_ < most_zoom_; }

  // The place of the field that is under `around` stays there.
  void zoom_by(float factor, Point around);
  void pan_by(Point pixels);
  // One of two fingers has moved, while the `other` has stayed where it was.
  void pinch(Point from, Point to, Point other);
  // Pans just far enough to show this box, which is in the field's units.
  void reveal(Box box);

 private:
  void place();

  Box room_;
  Point size_{1, 1};
  float scale_ = 1;
  float zoom_ = 1;
  float most_zoom_ = 1;
  Point centre_;  // The point of the field that lies in the middle of the room.
  Box whole_;
  Box window_;
  float unit_ = 1;
};

}  // namespace cellcade
