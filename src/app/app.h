// The whole engine behind one narrow door: JSON messages come in from the page, and JSON messages,
// shapes and ImGui's draw data go out. web/bridge.d.ts types every message.
#pragma once

#include <string>
#include <string_view>

#include "app/arcade.h"
#include "app/gestures.h"
#include "app/ui/widgets.h"

namespace cellcade {

class App {
 public:
  explicit App(Catalog catalog) : arcade_(catalog) {}

  // Returns the reply as JSON.
  std::string receive(std::string_view message, Clock clock);
  // Moves the run on and builds the picture. False when there is no canvas to draw on.
  bool frame(Clock clock);
  // False at rest, when the last picture is still right.
  bool wants_frame() const { return stale_; }
  // Play stops while nobody can see it.
  void lose_picture(Clock clock);
  void redraw() { stale_ = true; }

  Outbox& outbox() { return arcade_.outbox; }
  const Viewport& viewport() const { return viewport_; }
  const Twins& twins() const { return ui_.twins(); }
  const Batch& batch() const { return ui_.batch(); }

 private:
  std::string dispatch(std::string_view type, const Json& message);
  std::string command(const Json& message);
  void boot(const Json& message);
  void from_files(std::string_view type, const Json& message);
  void resize(const Json& message);
  void use_widget(std::string_view type, const Json& message);
  bool point(const Json& message);
  void lose_focus(bool pause);

  Arcade arcade_;
  Ui ui_;
  Gestures gestures_;
  std::array<Scene, 2> scenes_;
  Viewport viewport_;
  bool stale_ = true;
};

}  // namespace cellcade
