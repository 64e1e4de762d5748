// Plays a game whose controls act on cells. The mouse and fingers point at a cell directly, and
// fingers can pan and zoom a large field. Keys and gamepads share one cursor, which the arrows
// move.
//
// Every cell here is one of the field. Where that is turned, only `on_screen` and `in_field` know.
#pragma once

#include <optional>

#include "app/input/controller.h"
#include "app/input/field_view.h"
#include "app/ui/pointer.h"

namespace cellcade {

// The cell of a grid that lies at a point, where the grid fills `field`. It may be off the grid.
Cell cell_at(Point point, Box field, Cell grid);

class CellPicker {
 public:
  // What the passing of time has brought about.
  enum class News : uint8_t { None, LongPress, CursorMoved };

  explicit CellPicker(Controller& controller) : controller_(controller) {}

  // Call this before each drawing, with the grid's box on screen when it is not zoomed.
  void place(Box area, bool turned, float scale);
  // Where the whole grid lies on screen. When it is zoomed, that reaches beyond the area.
  Box whole() const { return view_.zoomed() ? view_.whole() : area_; }
  Box box_on_screen(Cell cell) const;
  // The cell's column and row as the player sees them.
  Cell on_screen(Cell cell) const;

  // The cursor of the keys, or the cell that a finger has aimed at.
  std::optional<Cell> cursor() const;
  // The cursor, or else the cell that is being pressed or is under the mouse.
  std::optional<Cell> aim() const;
  // Frames are needed to notice a long press, and to repeat an arrow that is held.
  bool timing_a_press() const { return (press_ && press_->may_become_long) || repeat_; }

  // Returns whether the pointer did anything.
  bool follow(const Pointer& pointer);
  bool scroll(Point at, Point by);
  News advance(double now_ms);
  // Forgets the fingers that are down.
  void interrupt();
  // `by` is a direction on screen. The cursor goes on that way for as long as the key is held.
  void steer_cursor(const KeyPress& key, Cell by, double now_ms);
  // Brings the cell into view. The cursor goes there too, or will begin there if it is not shown.
  void reveal(Cell cell);
  // The first key only shows the cursor, so that nothing happens to a cell unseen.
  void act_at_cursor(const Binding& binding);

  bool zoomed() const { return view_.zoomed(); }
  void toggle_zoom();

  // While this is set, a tap does the second action and a long press the first.
  bool switched = false;

 private:
  struct Press {
    int64_t pointer = 0;
    Cell cell;
    Point from;
    double since_ms = 0;
    bool may_become_long = false;
  };
  struct Repeat {
    std::string source;
    Cell by;
    double next_ms = 0;
  };
  struct Finger {
    int64_t id = 0;
    Point at;
  };

  const Mode& mode() const { return *controller_.session().plan().mode; }
  Cell grid() const { return controller_.session().world().status().grid; }
  Cell grid_on_screen() const;
  Cell in_field(Cell seen) const;
  std::optional<Cell> cell_under(Point point) const;
  void put_cursor(Cell cell);
  void move_cursor(Cell by);
  bool follow_mouse(const Pointer& pointer);
  bool put_down(const Pointer& pointer);
  void drag(Finger& finger, Point to);
  void lift(const Press& press);
  void act(bool second, Cell cell);

  Controller& controller_;
  Box area_;
  bool turned_ = false;
  FieldView view_;
  std::optional<Cell> cursor_;
  std::optional<Cell> hovered_;
  std::optional<Cell> last_pointed_;
  std::optional<Press> press_;
  std::optional<Repeat> repeat_;
  std::vector<Finger> fingers_;
};

}  // namespace cellcade
