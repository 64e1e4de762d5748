// Measures, breaks and draws text that is in the player's language already.
#pragma once

#include <string>
#include <vector>

#include "app/language/phrasebook.h"
#include "present/theme.h"

struct ImFont;

namespace cellcade {

struct Type {
  float size = 15;  // ImGui bakes a font for each size, so screens keep to a few
  Ink ink = Ink::Text;
  bool bold = false;
  float alpha = 1;
};

constexpr Type kCaption{12, Ink::Dim};
constexpr Type kNote{14, Ink::Dim};
constexpr Type kBody{16};
constexpr Type kTitle{24, Ink::Text, true};

// ImGui sizes a font by its line's height, and a Type by its em, as CSS does.
constexpr float kLineHeight = 1.185F;

enum class Align : uint8_t { Left, Centre, Right };

// Latin and Cyrillic letters as capitals.
std::string in_capitals(std::string_view text);

class Typesetter {
 public:
  // Between frames. `book` is null for English, and outlives this.
  void choose(const Phrasebook* book, bool large);
  // Within a frame, before anything is measured.
  void begin_frame();

  float width_of(std::string_view text, Type type) const;
  float height_of(std::string_view text, Type type, float width) const;
  // The type in the largest of the usual sizes, up to its own, that fits the width.
  Type fitted(std::string_view text, Type type, float width) const;
  bool has_glyphs_for(std::string_view text) const;

  // In the middle of the box's height, in smaller type or on two lines if it would not fit.
  void line(Box box, std::string_view text, Type type, Align align, Colour colour);
  // From the top of the box, in smaller type if it would not fit.
  void paragraph(Box box, std::string_view text, Type type, Align align, Colour colour);
  // The first text of this frame that did not fit even so.
  const std::string& overflowed() const { return overflowed_; }

 private:
  struct Family {
    const Phrasebook* book = nullptr;
    ImFont* medium = nullptr;
    ImFont* bold = nullptr;
  };

  ImFont* font_of(Type type) const { return type.bold ? family_.bold : family_.medium; }
  float pixels_of(Type type) const;
  std::string_view take_line(std::string_view& text, Type type, float width) const;
  void draw(Box box, std::string_view text, Type type, Align align, Colour colour) const;

  std::vector<Family> families_;
  Family family_;
  bool large_ = false;
  std::string overflowed_;
};

}  // namespace cellcade
