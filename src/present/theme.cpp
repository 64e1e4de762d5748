#include "present/theme.h"

#include <algorithm>

#include "present/contrast.h"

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

// A site's accent is changed only if a slider or a chosen button would have less contrast than
// this.
constexpr float kLeastAccentContrast = 1.6F;

bool is_accent(Ink ink) { return ink >= Ink::Accent; }

const Shades& shades_of(Ink ink) {
  const auto place = static_cast<size_t>(ink);
  constexpr size_t kBackToColour =
      static_cast<size_t>(Ink::Accent) - static_cast<size_t>(Ink::Cyan);
  return kShades[is_accent(ink) ? place - kBackToColour : place];
}

std::optional<Rgb> background_of(const Palette& palette) {
  return palette.for_world ? std::nullopt : palette.site.background;
}

// The panels have the background's hue. They are nearly white on a light one, and nearly black on a
// dark one, so a background in between does not make them hard to read.
Rgb surface_on(Rgb background, Ink ink) {
  if (ink == Ink::Page) return background;
  if (is_light(background)) {
    const Rgb panel = blend(background, kWhiteRgb, 0.9F);
    if (ink == Ink::Line) return blend(panel, kBlackRgb, 0.17F);
    return ink == Ink::Raised ? blend(panel, background, 0.15F) : panel;
  }
  const Rgb deep = with_contrast(background, kWhiteRgb, 16);
  if (ink == Ink::Field) return blend(deep, kBlackRgb, 0.3F);
  return blend(deep, kWhiteRgb, ink == Ink::Panel ? 0.04F : ink == Ink::Raised ? 0.09F : 0.18F);
}

Rgb rgb_of(const Palette& palette, Ink ink) {
  if (is_accent(ink) && palette.site.accent) {
    return with_contrast(*palette.site.accent, rgb_of(palette, Ink::Raised), kLeastAccentContrast);
  }
  const std::optional<Rgb> background = background_of(palette);
  if (background && ink >= Ink::Page && ink <= Ink::Line) return surface_on(*background, ink);
  const Shades& shades = shades_of(ink);
  if (palette.theme == Theme::Dark) return shades.dark;
  return palette.theme == Theme::Light ? shades.light : shades.contrast;
}

// Of all the grounds that text may lie on, the one on which it is hardest to read.
Rgb hardest_ground(const Palette& palette) {
  const bool light = palette.theme == Theme::Light;
  const Rgb opposite = light ? kBlackRgb : kWhiteRgb;
  const Rgb tinted = blend(rgb_of(palette, Ink::Raised), opposite, kTintAlpha);
  Rgb page = rgb_of(palette, Ink::Page);
  // In the dark theme, a game's backdrop shows through the page.
  if (!light && !background_of(palette)) page = blend(kWhiteRgb, page, kVeilAlpha);
  return contrast_ratio(page, opposite) < contrast_ratio(tinted, opposite) ? page : tinted;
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
  return paint.ink == Ink::None ? 0 : colour_of(rgb_of(*this, paint.ink), alpha);
}

Colour Palette::text(Ink ink, float alpha) const {
  if (ink == Ink::None) return 0;
  const bool own_accent = is_accent(ink) && site.accent;
  Rgb rgb = theme == Theme::Light && !own_accent ? shades_of(ink).light_text : rgb_of(*this, ink);
  // The other inks are for text on a ground of its own, such as a button's accent.
  const bool on_page = is_accent(ink) || ink == Ink::Text || ink == Ink::Dim ||
                       (ink >= Ink::Cyan && ink <= Ink::Orange);
  const bool recoloured = !for_world && (site.accent || site.background);
  if (own_accent || (on_page && recoloured)) {
    rgb = with_contrast(rgb, hardest_ground(*this), kTextContrast);
  }
  return colour_of(rgb, alpha);
}

Ink Palette::label_on(Ink accent) const {
  if (!is_accent(accent) || !site.accent) return Ink::OnAccent;
  return is_light(rgb_of(*this, accent)) ? Ink::Black : Ink::White;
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
