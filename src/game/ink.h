// Colours by role. A theme decides what each looks like, except the period colours at the end,
// which belong to the classic modes.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace cellcade {

enum class Ink : uint8_t {
  None,
  // The page
  Page,
  Panel,
  Raised,  // a button or a tile on a panel
  Field,
  Line,
  Text,
  Dim,
  OnAccent,  // a mark on one of the colours below
  // Things in play
  Cyan,
  Yellow,
  Purple,
  Green,
  Red,
  Blue,
  Orange,
  Slate,
  // Period colours
  Black,
  White,
  Silver,
  Grey,
  VgaMagenta,
  CgaGreen,
  CgaRed,
  CgaYellow,
  // Cyan to Orange once more, as the accents of menus and buttons. A site's own accent takes the
  // place of all seven, and leaves the things in play as they are.
  Accent,
  LastAccent = Accent + Orange - Cyan,
};

// The accent that has this colour, which is one of Cyan to Orange.
constexpr Ink as_accent(Ink colour) {
  return static_cast<Ink>(static_cast<int32_t>(Ink::Accent) + static_cast<int32_t>(colour) -
                          static_cast<int32_t>(Ink::Cyan));
}

// A colour as 0xRRGGBB.
using Rgb = uint32_t;

// The colour that lies this share of the way from one to the other.
constexpr Rgb blend(Rgb from, Rgb to, float share) {
  Rgb mixed = 0;
  for (const uint32_t shift : {0U, 8U, 16U}) {
    const auto a = static_cast<float>((from >> shift) & 0xFFU);
    const auto b = static_cast<float>((to >> shift) & 0xFFU);
    mixed |= static_cast<Rgb>(a + (b - a) * share) << shift;
  }
  return mixed;
}

// What a shape is filled with. It has a role, and may have an exact colour too. A game's world is
// drawn in the exact colours. The plain look and high contrast use the roles, so they leave out
// whatever has no role.
struct Paint {
  static constexpr Rgb kNoRgb = 0xFF000000;

  Ink ink = Ink::None;
  Rgb rgb = kNoRgb;

  constexpr Paint(Ink role = Ink::None, Rgb exact = kNoRgb) : ink(role), rgb(exact) {}
  constexpr bool empty() const { return ink == Ink::None && rgb == kNoRgb; }
  friend constexpr bool operator==(Paint, Paint) = default;
};

// The paint of something that is only there for its looks, such as a sky or a shadow.
constexpr Paint decor(Rgb rgb) { return {Ink::None, rgb}; }

}  // namespace cellcade
