// Plays a game whose controls act on cells. The mouse and fingers point at a cell directly. Keys
// and gamepads share one cursor, which the arrows move.
#pragma once

#include <optional>

#include "app/input/controller.h"
#include "app/ui/pointer.h"

namespace cellcade {

// The cell of a grid that lies at a point, where the grid fills `field`. It may be off the grid.
Cell cell_at(Point point, Box field, Cell grid);

class CellPicker {
 public:
  explicit CellPicker(Controller& controller) : controller_(controller) {}

  // There is no cursor until a key has been used, and none after the pointer has.
  std::optional<Cell> cursor() const { return cursor_; }
  // Frames are needed while a finger is down, to notice that it has become a long press.
  bool timing_a_press() const { return press_ && press_->finger; }

  // Returns whether the pointer did anything.
  bool follow(const Pointer& pointer, Box field);
  // Returns true at the moment that a finger's press becomes a long one.
  bool advance(double now_ms);
  void move_cursor(Cell by);
  // The first key only shows the cursor, so that nothing happens to a cell unseen.
  void act_at_cursor(const Binding& binding);

 private:
  struct Press {
    int64_t pointer = 0;
    Cell cell;
    double since_ms = 0;
    bool finger = false;
  };

  Cell grid() const { return controller_.session().world().status().grid; }
  void act(Gesture gesture, Cell cell);

  Controller& controller_;
  std::optional<Cell> cursor_;
  std::optional<Press> press_;
};

}  // namespace cellcade
