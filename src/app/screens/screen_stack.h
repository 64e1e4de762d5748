// The open screens. The first is always the home screen, and is never closed.
#pragma once

#include <memory>
#include <vector>

#include "app/screens/screen.h"

namespace cellcade {

class ScreenStack {
 public:
  void push(std::unique_ptr<Screen> screen);
  // Closes the screen and all over it. It does nothing for a screen that is closed already.
  void close(const Screen& screen);
  void close_above(const Screen& screen);
  void close_all_but_first() { close_above(*open_[0]); }
  // Closes screens until Back has only this many left to close.
  void close_to_depth(int32_t depth);
  // Closed screens stay alive until they are taken, so a screen can close itself while it draws.
  std::vector<std::unique_ptr<Screen>> take_closed() { return std::exchange(closed_, {}); }

  // A copy, so that the stack may change while the caller goes through it.
  std::vector<Screen*> screens() const;
  int32_t size() const { return size_of(open_); }
  Screen& top() const { return *open_.back(); }
  // The topmost screen that fills the canvas.
  Screen& base() const;
  // The topmost screen that has a run or a replay, or null.
  Screen* showing_session() const;
  Session* session() const;
  // The screen whose dialog is to be drawn, or null.
  Screen* showing_dialog() const;
  // It goes up each time that a screen is opened or closed.
  uint32_t changes() const { return changes_; }
  // How many screens have an entry in the browser's history, not counting the first.
  int32_t depth() const;

 private:
  void close_from(size_t index);

  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
  uint32_t changes_ = 0;
};

}  // namespace cellcade
