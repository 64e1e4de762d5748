// The colours that the drawing, the effects and the editor of Snake share.
#pragma once

#include "game/ink.h"
#include "games/snake/field.h"

namespace cellcade::snake {

// The second snake differs in its markings too.
constexpr Ink ink_of(int32_t seat) { return seat == 0 ? Ink::Purple : Ink::Orange; }

// A snake's colours from its head to the tip of its tail, and that of its markings.
struct Scales {
  std::array<Rgb, 5> shades;
  Rgb markings;
};

// In the order of kSkins. None is green like the lawn, or orange like the second snake.
constexpr auto kFirstScales = std::to_array<Scales>({
    {{0x9333EA, 0x7F2ED3, 0x6C29BC, 0x5824A5, 0x45208F}, 0xFFC857},
    {{0x1273E6, 0x0F62CF, 0x0D52B3, 0x0B4296, 0x0A3379}, 0x9DF3FF},
    {{0x45456B, 0x38385A, 0x2B2B48, 0x1F1F36, 0x141424}, 0xFF6FB5},
    {{0xD6246E, 0x9333EA, 0x2563EB, 0x0E9AA7, 0xE8B10C}, 0xFFFFFF},
});
constexpr Scales kSecondScales{{0xE8590C, 0xD34D0B, 0xBF410B, 0xAA350A, 0x96290A}, 0xFFF3E0};

constexpr const Scales& scales_of(int32_t seat, int32_t skin) {
  return seat == 0 ? kFirstScales[skin] : kSecondScales;
}

// `down` goes from 0 at the head to 1 at the tip of the tail.
constexpr Paint skin_of(int32_t seat, int32_t skin = 0, float down = 0) {
  const auto& shades = scales_of(seat, skin).shades;
  const float place = std::clamp(down, 0.0F, 0.999F) * 4;
  const auto before = static_cast<size_t>(place);
  return {ink_of(seat),
          blend(shades[before], shades[before + 1], place - static_cast<float>(before))};
}

constexpr Ink ink_of_portal(int32_t number) {
  return std::array{Ink::Cyan, Ink::Orange, Ink::Blue, Ink::Text}[number - 1];
}

constexpr Paint kHole{Ink::Panel, 0x171D31};
constexpr Rgb kNight = 0x070B1C;

}  // namespace cellcade::snake
