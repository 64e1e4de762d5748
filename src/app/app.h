// The whole engine behind one narrow door: JSON messages come in from the page, and JSON messages,
// shapes and ImGui's draw data go out. web/bridge.d.ts types every message.
#pragma once

#include <string>
#include <string_view>

#include "app/arcade.h"
#include "app/input/gamepads.h"
#include "app/input/gestures.h"
#include "app/ui/widgets.h"

namespace cellcade {

class App {
 public:
  explicit App(Catalog catalog, TimeZone zone = utc) : arcade_(catalog) {
    arcade_.page.zone = zone;
  }

  // Returns the reply as JSON.
  std::string receive(std::string_view message, Clock clock);
  // The answer to `language`: a pack, or nothing if it could not be fetched.
  void take_language(std::string pack, Clock clock);
  // `plugged` says that the set of pads has changed.
  void read_pads(std::span<const PadReading> pads, bool plugged, Clock clock);
  // Moves the run on and builds the picture. False when there is no canvas to draw on.
  bool frame(Clock clock);
  // False at rest, when the last picture is still right.
  bool wants_frame() const { return stale_ && arcade_.page.seen; }
  // Play stops while nobody can see it.
  void lose_picture(Clock clock);
  void redraw() { stale_ = true; }

  Outbox& outbox() { return arcade_.outbox; }
  const Twins& twins() const { return ui_.twins(); }
  const Ui& ui() const { return ui_; }
  const Translator& translator() const { return arcade_.translator; }

 private:
  std::string dispatch(std::string_view type, const Json& message);
  std::string command(const Json& message);
  void boot(const Json& message);
  void from_files(std::string_view type, const Json& message);
  void from_browser(std::string_view type, const Json& message);
  void resize(const Json& message);
  void use_widget(std::string_view type, const Json& message);
  bool point(const Json& message);

  Arcade arcade_;
  Ui ui_;
  Gestures gestures_;
  Gamepads gamepads_;
  std::array<Scene, 2> scenes_;
  Point css_size_;
  Cell pixels_;
  Box safe_;
  double retell_at_ms_ = 0;
  bool stale_ = true;
};

}  // namespace cellcade
