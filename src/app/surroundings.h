// What the page knows of itself, its browser and the player's hardware.
#pragma once

#include <optional>
#include <string>

#include "app/store/settings.h"
#include "present/theme.h"

namespace cellcade {

enum class Device : uint8_t { Keyboard, Screen, Gamepad };

// How many minutes the player's clock was ahead of UTC at a date, which summer time changes.
using TimeZone = int32_t (*)(double date);
inline int32_t utc(double /*date*/) { return 0; }

struct Surroundings {
  bool booted = false;
  std::string address;  // for links, without a query
  TimeZone zone = utc;
  bool framed = false;
  bool can_share = false;
  bool can_vibrate = false;
  bool can_fill_screen = false;
  bool seen = true;  // neither hidden nor scrolled away

  // What the system asks for.
  Theme theme = Theme::Dark;
  bool calm = false;
  int32_t language = 1;

  bool touched = false;  // a touch screen has been used
  Device device = Device::Keyboard;

  bool linked = false;           // the address's fragment holds what is on screen
  bool one_game = false;         // the address has menu=off
  std::optional<Plan> own_plan;  // what the page then comes back to
  std::string storage_trouble;
  int32_t rows_set_aside = 0;
  std::optional<int32_t> import_percent;  // while a long import is under way
};

// The settings, with what the system asks for in place of "auto".
struct Look {
  Palette palette;
  bool calm = false;
  bool large_text = false;
  std::string_view language;
};

inline Look look_of(const Settings& settings, const Surroundings& page) {
  const auto chosen = [&](Pref pref, bool automatic, std::string_view value) {
    return settings.get(pref) == 0 ? automatic : settings.is(pref, value);
  };
  const int32_t own_theme = settings.get(Pref::Theme);
  const Theme theme = own_theme == 0 ? page.theme : static_cast<Theme>(own_theme - 1);
  const int32_t language = settings.get(Pref::Language);
  return {{theme, chosen(Pref::Patterns, theme == Theme::Contrast, "on")},
          chosen(Pref::Motion, page.calm, "reduced"),
          settings.is(Pref::TextSize, "large"),
          nth_part(info_of(Pref::Language).values, ' ', language == 0 ? page.language : language)};
}

}  // namespace cellcade
