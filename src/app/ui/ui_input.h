// Brings input to the widgets. ImGui has one mouse, so the first press becomes that mouse, unless
// it turns out to be dragging the scroll area. Any other press, like a key or a screen reader,
// reaches its widget through the twin.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/pointer.h"
#include "app/ui/scrolling.h"
#include "app/ui/twins.h"

namespace cellcade {

// A press of a twin, or its new value or text.
struct Activation {
  uint32_t id = 0;
  int32_t value = 0;
  std::string text{};
};

class UiInput {
 public:
  UiInput(const Twins& twins, Scrolling& scrolling) : twins_(twins), scrolling_(scrolling) {}

  // Whether this pointer came down on the widgets, which then get the rest of its press too.
  bool owns(int64_t pointer_id) const;
  // Returns whether the pointer is dragging something, in which case the browser must not scroll.
  bool follow(const Pointer& pointer);
  // The mouse has moved with no button down.
  void hover(Point at);
  // Returns whether the scroll area can move that way.
  bool wheel(Point at, float by);
  void activate(Activation activation) { activation_ = std::move(activation); }
  // The twin has taken the keyboard's focus. Returns whether it may have to scroll into view.
  bool focus(uint32_t id);
  // The twin that last took the focus, or null if it has gone.
  const Twin* focused() const { return twins_.find(focused_); }
  // Ends any press without acting on it.
  void cancel();
  // Forgets the input that is waiting, when there is no canvas for a pass to use it on.
  void discard();

  // Whether there is input that no pass has seen yet.
  bool pending() const { return !queue_.empty() || activation_.has_value(); }
  // Gives ImGui the next state of its mouse. Each pass takes one, so no press is missed.
  void begin_pass();
  // The activation that waits for this twin, once.
  std::optional<Activation> take(uint32_t id);
  void end_pass() { activation_.reset(); }

 private:
  struct MouseState {
    std::optional<Point> at;  // It is nowhere once a finger has lifted.
    bool down = false;
    float wheel = 0;
  };

  enum class Drag : uint8_t {
    Undecided,  // It has hardly moved, so it may yet scroll.
    Widget,     // It belongs to a slider or to the scrollbar.
    Scroll,
    Abandoned,  // It has turned into a swipe that nothing here can use.
  };

  struct Press {
    int64_t pointer = 0;
    Point start;
    Point last;
    double last_ms = 0;
    Drag drag = Drag::Undecided;
    // A slider jumps to wherever it is pressed, so ImGui hears of a finger on one only when it is
    // clear that the finger is not scrolling.
    bool held_back = false;
    float speed = 0;
    float top = 0;  // Where the scroll area would stand if it had no ends.
  };

  struct SecondPress {
    int64_t pointer = 0;
    uint32_t twin = 0;
  };

  void press(const Pointer& pointer);
  void drag(Press& press, const Pointer& pointer);
  void decide(Press& press, const Pointer& pointer);
  void lift(Press press, const Pointer& pointer);
  void follow_second(const Pointer& pointer);
  void let_go_unclicked();

  const Twins& twins_;
  Scrolling& scrolling_;
  std::optional<Press> press_;
  std::vector<SecondPress> second_presses_;
  std::deque<MouseState> queue_;
  std::optional<Point> hover_;
  std::optional<Activation> activation_;
  uint32_t focused_ = 0;
};

}  // namespace cellcade
