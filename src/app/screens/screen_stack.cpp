#include "app/screens/screen_stack.h"

#include <algorithm>

#include "app/screens/context.h"

namespace cellcade {

void Screen::close() { app_.stack.close(*this); }

void ScreenStack::push(std::unique_ptr<Screen> screen) {
  if (!open_.empty()) top().on_covered();
  screen->serial = ++changes_;
  open_.push_back(std::move(screen));
}

void ScreenStack::close_from(size_t index) {
  while (open_.size() > std::max<size_t>(1, index)) {
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    ++changes_;
    closed_.back()->on_closed();
  }
}

void ScreenStack::close(const Screen& screen) {
  close_from(std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get) - open_.begin());
}

void ScreenStack::close_above(const Screen& screen) {
  close_from(std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get) - open_.begin() + 1);
}

void ScreenStack::close_to_depth(int32_t depth) {
  while (size() > 1 && (this->depth() > depth || !top().in_history())) close(top());
}

std::vector<Screen*> ScreenStack::screens() const {
  std::vector<Screen*> all(open_.size());
  std::ranges::transform(open_, all.begin(), &std::unique_ptr<Screen>::get);
  return all;
}

Screen& ScreenStack::base() const {
  return **std::find_if(open_.rbegin(), open_.rend(),
                        [](const auto& screen) { return screen->fills_canvas(); });
}

Screen* ScreenStack::showing_session() const {
  const auto found = std::find_if(open_.rbegin(), open_.rend(),
                                  [](const auto& screen) { return screen->session() != nullptr; });
  return found != open_.rend() ? found->get() : nullptr;
}

Screen* ScreenStack::showing_dialog() const {
  const auto found = std::find_if(open_.rbegin(), open_.rend(), [](const auto& screen) {
    return screen->has_dialog() || screen->fills_canvas();
  });
  return (*found)->has_dialog() ? found->get() : nullptr;
}

Session* ScreenStack::session() const {
  Screen* screen = showing_session();
  return screen != nullptr ? screen->session() : nullptr;
}

int32_t ScreenStack::depth() const {
  return static_cast<int32_t>(std::ranges::count_if(open_, &Screen::in_history)) - 1;
}

}  // namespace cellcade
