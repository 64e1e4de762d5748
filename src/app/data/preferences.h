// The settings that hold for every game. Each is a percentage, or one of a few named choices.
//
// To add one, add its name to `Pref` and its row to `kPreferences`. The settings screen then shows
// it, and it is stored and exported. Ids are stored, so they never change.
#pragma once

#include <array>
#include <span>
#include <string>

#include "core/result.h"
#include "game/input.h"

namespace cellcade {

// In the order of kPreferences.
enum class Pref : uint8_t {
  Language,
  Speed,
  TrainingFigures,
  Controls,
  Scheme,
  ButtonSize,
  Hand,
  ExtraButtons,
  Haptics,
  Sound,
  Effects,
  Music,
  Theme,
  Scenery,
  TextSize,
  Patterns,
  Motion,
};

// The tabs of the settings screen.
enum class Section : uint8_t { Game, Touch, Sound, Look };

struct Choice {
  std::string_view id;
  Phrase name{};
  std::string_view own_name{};  // A language is named in itself, whichever one is in use.
};

struct Preference {
  std::string_view id;
  Phrase label;
  Section section = Section::Game;
  std::span<const Choice> choices{};  // A percentage has none.
  int32_t usual = 0;
  int32_t min = 0;
  int32_t max = 100;
  int32_t step = 10;
  bool in_url = false;  // The URL and the page API can set it.

  std::string text_of(int32_t value) const;
  // The error has no subject, so that the caller can say where the text came from.
  Result<int32_t> parse(std::string_view text) const;
};

namespace choices {

constexpr Choice kAuto{"auto", tr("Auto")};
constexpr Choice kOn{"on", tr("On")};
constexpr Choice kOff{"off", tr("Off")};
constexpr std::array kOnOff = {kOn, kOff};
constexpr std::array kAutoOnOff = {kAuto, kOn, kOff};
constexpr auto kLanguages = std::to_array<Choice>({kAuto,
                                                   {"en", {}, "English"},
                                                   {"zh-Hans", {}, "简体中文"},
                                                   {"zh-Hant", {}, "繁體中文"},
                                                   {"ru", {}, "Русский"}});
constexpr auto kSchemes =
    std::to_array<Choice>({{"buttons", tr("Buttons")}, {"gestures", tr("Gestures")}});
constexpr auto kSizes = std::to_array<Choice>(
    {{"small", tr("Small")}, {"medium", tr("Medium")}, {"large", tr("Large")}});
constexpr auto kHands =
    std::to_array<Choice>({{"right", tr("Right hand")}, {"left", tr("Left hand")}});
constexpr auto kThemes = std::to_array<Choice>(
    {kAuto, {"dark", tr("Dark")}, {"light", tr("Light")}, {"contrast", tr("Contrast")}});
// Auto sheds effects on a slow device, and Full never does.
constexpr auto kSceneries =
    std::to_array<Choice>({kAuto, {"full", tr("Full")}, {"plain", tr("Plain")}});
constexpr auto kTextSizes =
    std::to_array<Choice>({{"normal", tr("Normal")}, {"large", tr("Large")}});
constexpr auto kMotions =
    std::to_array<Choice>({kAuto, {"full", tr("Full")}, {"reduced", tr("Less")}});

}  // namespace choices

constexpr auto kPreferences = std::to_array<Preference>({
    {.id = "lang", .label = tr("Language"), .choices = choices::kLanguages, .in_url = true},
    {.id = "speed",
     .label = tr("Speed"),
     .usual = kFullSpeed,
     .min = kSlowest,
     .max = kFastest,
     .step = 25,
     .in_url = true},
    {"training", tr("Training figures"), Section::Game, choices::kAutoOnOff},
    {.id = "controls",
     .label = tr("Buttons"),
     .section = Section::Touch,
     .choices = choices::kAutoOnOff,
     .in_url = true},
    {"touch", tr("Play by"), Section::Touch, choices::kSchemes},
    {"buttons", tr("Size"), Section::Touch, choices::kSizes, 1},
    {"hand", tr("Hand"), Section::Touch, choices::kHands},
    {"extras", tr("Extra controls"), Section::Touch, choices::kOnOff, 1},
    {"haptics", tr("Vibration"), Section::Touch, choices::kOnOff},
    {.id = "sound",
     .label = tr("Sound"),
     .section = Section::Sound,
     .choices = choices::kOnOff,
     .in_url = true},
    {"effects", tr("Effects"), Section::Sound, {}, 70},
    {"music", tr("Music"), Section::Sound, {}, 40},
    {.id = "theme",
     .label = tr("Theme"),
     .section = Section::Look,
     .choices = choices::kThemes,
     .in_url = true},
    {"scenery", tr("Scenery"), Section::Look, choices::kSceneries},
    {"text", tr("Text"), Section::Look, choices::kTextSizes},
    {"patterns", tr("Patterns"), Section::Look, choices::kAutoOnOff},
    {"motion", tr("Motion"), Section::Look, choices::kMotions},
});

constexpr const Preference& info_of(Pref pref) { return kPreferences[static_cast<size_t>(pref)]; }

// The value of Pref::Language for a tag such as "zh-TW", or 0 if it is none of ours.
int32_t language_of(std::string_view tag);

}  // namespace cellcade
