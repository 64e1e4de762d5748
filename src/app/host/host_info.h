// What the engine knows of the browser that it runs in, and of the player's hardware.
#pragma once

#include <string>
#include <vector>

#include "app/host/branding.h"

namespace cellcade {

enum class Device : uint8_t { Keyboard, Touchscreen, Gamepad };

// How many minutes the player's clock was ahead of UTC at a date. Summer time changes the answer.
using TimeZone = int32_t (*)(double date);
inline int32_t utc(double /*date*/) { return 0; }

struct HostInfo {
  std::string address;  // Links and embed snippets lead here. It has no query.
  std::string server;   // The WebSocket address of the site's server. It is empty if there is none.
  TimeZone zone = utc;
  Branding branding;
  bool framed = false;
  bool can_share = false;
  bool can_vibrate = false;
  bool can_fill_screen = false;
  bool visible = true;  // The page is neither hidden nor scrolled out of view.

  bool phone_shaped = false;  // The canvas is as narrow and as tall as a phone held upright.
  bool slow = false;          // It has been drawing too few frames a second.

  // What the operating system asks for. A setting at "auto" follows these.
  Theme theme = Theme::Dark;
  bool reduced_motion = false;
  int32_t language = 1;  // A value of the language setting.

  Device device = Device::Keyboard;  // The one that was used last.
  double active_at_ms = 0;           // When the player last did anything.
  int32_t presses = 0;               // How many keys, buttons and fingers have come down so far.
  bool touched = false;
  bool typed = false;
  int32_t gamepads = 0;
};

}  // namespace cellcade
