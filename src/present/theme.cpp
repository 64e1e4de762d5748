#include "present/theme.h"

#include <algorithm>

namespace cellcade {
namespace {

struct Shades {
  uint32_t dark = 0;
  uint32_t light = dark;
  uint32_t contrast = dark;
  uint32_t light_text = light;
};

// In the order of Ink.
constexpr auto kShades = std::to_array<Shades>({
    {},
    {0x0E1220, 0xEBEEF7, 0x000000},
    {0x171D31, 0xFFFFFF, 0x14161F},
    {0x1F263F, 0xF6F8FE, 0x14161F},
    {0x0A0C16, 0xF9FAFE, 0x000000},
    {0x2E3757, 0xCFD5E8, 0x676F8D},
    {0xEEF1FB, 0x151B30, 0xFFFFFF},
    {0xA3ACCB, 0x535D80, 0xDDE2F3},
    {0x0E1220, 0x0E1220, 0x000000},
    {0x3FD0E6, 0x17B2CC, 0x4DEBFF, 0x076D80},
    {0xF8CF4A, 0xE5AE0A, 0xFFE64D, 0x7D5E00},
    {0xB57CF5, 0xAC72F0, 0xD4A6FF, 0x7A36CC},
    {0x5FD68A, 0x2DB764, 0x63FF9B, 0x12733A},
    {0xF7667A, 0xF25E73, 0xFF8C9C, 0xBE2139},
    {0x5A8DF7, 0x5A8DF7, 0x8CB2FF, 0x2558C8},
    {0xF9A04C, 0xF28A26, 0xFFB566, 0x9C4D00},
    {0x5A6489, 0x8F98B8, 0x9AA3C4},
    {0x000000},
    {0xFFFFFF},
    {0xC0C0C0},
    {0x808080},
    {0xAA00AA},
    {0x55FF55},
    {0xFF5555},
    {0xFFFF55},
});
static_assert(kShades.size() == static_cast<size_t>(Ink::CgaYellow) + 1);

Colour packed(Ink ink, Rgb rgb, float alpha) {
  return ink == Ink::None ? 0 : colour_of(rgb, alpha);
}

}  // namespace

Colour colour_of(Rgb rgb, float alpha) {
  const auto opacity = static_cast<uint32_t>(std::clamp(alpha, 0.0F, 1.0F) * 255);
  return (rgb >> 16U) | (rgb & 0xFF00U) | ((rgb & 0xFFU) << 16U) | (opacity << 24U);
}

Colour faded(Colour colour, float alpha) {
  const auto opacity = static_cast<uint32_t>(static_cast<float>(colour >> 24U) * alpha);
  return (colour & 0xFFFFFFU) | (opacity << 24U);
}

Colour Palette::shape(Paint paint, float alpha) const {
  if (paint.rgb != Paint::kNoRgb && !plain()) return colour_of(paint.rgb, alpha);
  const Shades& shades = kShades[static_cast<size_t>(paint.ink)];
  if (theme == Theme::Dark) return packed(paint.ink, shades.dark, alpha);
  return packed(paint.ink, theme == Theme::Light ? shades.light : shades.contrast, alpha);
}

Colour Palette::text(Ink ink, float alpha) const {
  if (theme != Theme::Light) return shape(ink, alpha);
  return packed(ink, kShades[static_cast<size_t>(ink)].light_text, alpha);
}

Bitmap Palette::pattern(Ink ink) const {
  static constexpr auto kMarks = std::to_array<Bitmap>({
      {0x00, 0x00, 0x00, 0x7E, 0x7E, 0x00, 0x00, 0x00},
      {0x00, 0x7E, 0x42, 0x42, 0x42, 0x42, 0x7E, 0x00},
      {0x00, 0x00, 0x18, 0x3C, 0x3C, 0x18, 0x00, 0x00},
      {0x00, 0x06, 0x0E, 0x1C, 0x38, 0x70, 0x60, 0x00},
      {0x00, 0x66, 0x66, 0x00, 0x00, 0x66, 0x66, 0x00},
      {0x00, 0x18, 0x18, 0x18, 0x18, 0x18, 0x18, 0x00},
      {0x00, 0x18, 0x18, 0x7E, 0x7E, 0x18, 0x18, 0x00},
  });
  if (!patterns || ink < Ink::Cyan || ink > Ink::Orange) return {};
  return kMarks[static_cast<size_t>(ink) - static_cast<size_t>(Ink::Cyan)];
}

}  // namespace cellcade
