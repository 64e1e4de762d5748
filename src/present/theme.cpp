#include "present/theme.h"

#include <algorithm>

namespace cellcade {
namespace {

uint32_t rgb_of(Ink ink) {
  switch (ink) {
    case Ink::Page: return 0x0E1220;
    case Ink::Panel: return 0x171D31;
    case Ink::Field: return 0x0A0C16;
    case Ink::Line: return 0x232B47;
    case Ink::Text: return 0xEEF1FB;
    case Ink::Dim: return 0x96A0C2;
    case Ink::Cyan: return 0x3FD0E6;
    case Ink::Yellow: return 0xF8CF4A;
    case Ink::Purple: return 0xB57CF5;
    case Ink::Green: return 0x5FD68A;
    case Ink::Red: return 0xF7667A;
    case Ink::Blue: return 0x5A8DF7;
    case Ink::Orange: return 0xF9A04C;
    case Ink::Slate: return 0x5A6489;
    case Ink::White: return 0xFFFFFF;
    case Ink::Silver: return 0xC0C0C0;
    case Ink::Grey: return 0x808080;
    case Ink::VgaMagenta: return 0xAA00AA;
    case Ink::CgaGreen: return 0x55FF55;
    case Ink::CgaRed: return 0xFF5555;
    case Ink::CgaYellow: return 0xFFFF55;
    case Ink::None:
    case Ink::Black: break;
  }
  return 0;
}

}  // namespace

Colour colour_of(Ink ink, float alpha) {
  if (ink == Ink::None) return 0;
  const uint32_t rgb = rgb_of(ink);
  const auto opacity = static_cast<uint32_t>(std::clamp(alpha, 0.0F, 1.0F) * 255);
  return (rgb >> 16U) | (rgb & 0xFF00U) | ((rgb & 0xFFU) << 16U) | (opacity << 24U);
}

}  // namespace cellcade
