// The typeface in ImGui's atlas, and the choice of a size at which a text fits its room.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "app/ui/language_pack.h"
#include "present/theme.h"

struct ImFont;

namespace cellcade {

// Whether the built-in typeface has every character of the text.
constexpr bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

struct TextStyle {
  float size =
      16;  // The em, as in CSS. ImGui bakes a font for each size, so screens keep to a few.
  Ink ink = Ink::Text;
  bool bold = false;
  float alpha = 1;

  constexpr TextStyle in(Ink colour) const { return {size, colour, bold, alpha}; }
};

constexpr TextStyle kCaption{12, Ink::Dim};
constexpr TextStyle kNote{14, Ink::Dim};
constexpr TextStyle kBody{16};
constexpr TextStyle kStrong{16, Ink::Text, true};
constexpr TextStyle kHeading{20, Ink::Text, true};
constexpr TextStyle kTitle{24, Ink::Text, true};

enum class Align : uint8_t { Left, Centre, Right };

// A font at one size, and the room that a text takes in it.
struct FittedText {
  ImFont* font = nullptr;
  float pixels = 0;  // ImGui sizes a font by the height of its line.
  Point size;
  bool wraps = false;
};

class Fonts {
 public:
  // Call this between passes. `pack` is null for English, and outlives this object.
  void choose(const LanguagePack* pack, bool large_text);
  // Call this within a pass, before anything is measured.
  void begin_pass();

  // In the style's own size. With a `wrap_width`, on as many lines as it needs.
  FittedText measure(std::string_view text, TextStyle style, float wrap_width = 0) const;
  // In the largest size, up to the style's own, that fits the room on one line or on several.
  FittedText fit(std::string_view text, TextStyle style, Point room);
  // Whether the text can wrap to this width, in its own size, without a word being broken.
  bool can_wrap(std::string_view text, TextStyle style, float width) const {
    return words_fit(text, style.bold, em_of(style), width);
  }
  float size_to_fit(std::string_view text, TextStyle style, float width) const;
  bool has_glyphs_for(std::string_view text) const;

  // The layout tests read these two: the first text of this pass that did not fit at all, and the
  // first that fitted only in type below 12 pixels.
  const std::string& overflowed() const { return overflowed_; }
  const std::string& squeezed() const { return squeezed_; }

 private:
  struct Family {
    const LanguagePack* pack = nullptr;
    ImFont* medium = nullptr;
    ImFont* bold = nullptr;
  };

  float em_of(TextStyle style) const;
  FittedText measure_at(std::string_view text, bool bold, float em, float wrap_width) const;
  bool words_fit(std::string_view text, bool bold, float em, float width) const;

  std::vector<Family> families_;
  Family family_;
  bool large_text_ = false;
  std::string overflowed_;
  std::string squeezed_;
};

}  // namespace cellcade
