// The settings that hold for every game. Each is a number in a range, or one of a few named values.
// Ids and values are stored, so they never change.
#pragma once

#include <array>
#include <string>

#include "core/result.h"
#include "game/input.h"

namespace cellcade {

enum class Pref : uint8_t {
  Speed,
  Sound,
  Controls,
  Theme,
  Language,
  Scheme,
  ButtonSize,
  Hand,
  Haptics,
  Effects,
  Music,
  Patterns,
  Motion,
  TextSize,
};

struct Preference {
  std::string_view id;
  const char* label = "";
  std::string_view values{};  // with spaces between; none for a percentage
  std::string_view names{};   // of the values, with | between
  int32_t min = 0;
  int32_t max = 100;
  int32_t usual = 0;
  int32_t step = 10;

  int32_t count() const;
  std::string text_of(int32_t value) const;
  // The error is a cause alone.
  Result<int32_t> parse(std::string_view text) const;
};

constexpr auto kPreferences = std::to_array<Preference>({
    {"speed", "Speed", "", "", kSlowest, kFastest, kFullSpeed, 25},
    {"sound", "Sound", "on off", "On|Off"},
    {"controls", "Buttons", "auto on off", "Auto|On|Off"},
    {"theme", "Theme", "auto dark light contrast", "Auto|Dark|Light|Contrast"},
    {"lang", "Language", "auto en zh-Hans zh-Hant ru", "Auto|English|简体中文|繁體中文|Русский"},
    {"touch", "Play by", "buttons gestures", "Buttons|Gestures"},
    {"buttons", "Size", "small medium large", "Small|Medium|Large", 0, 2, 1},
    {"hand", "Hand", "right left", "Right hand|Left hand"},
    {"haptics", "Vibration", "on off", "On|Off"},
    {"effects", "Effects", "", "", 0, 100, 70},
    {"music", "Music", "", "", 0, 100, 40},
    {"patterns", "Patterns", "auto on off", "Auto|On|Off"},
    {"motion", "Motion", "auto full reduced", "Auto|Full|Less"},
    {"text", "Text", "normal large", "Normal|Large"},
});
// The URL and the page API can set this many of the first.
constexpr int32_t kPublicPreferences = 5;

constexpr const Preference& info_of(Pref pref) { return kPreferences[static_cast<size_t>(pref)]; }

// The value of Pref::Language for a tag such as "zh-TW", or 0 if it is none of ours.
int32_t language_of(std::string_view tag);

}  // namespace cellcade
