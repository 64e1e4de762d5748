// What each ink looks like.
#pragma once

#include <cstdint>
#include <optional>

#include "game/scene.h"

namespace cellcade {

// Red in the lowest byte and alpha in the highest, as both GL and ImGui take it.
using Colour = uint32_t;

enum class Theme : uint8_t { Dark, Light, Contrast };

// How much of a game's world is drawn.
enum class Scenery : uint8_t {
  Full,
  Lean,   // For a slow device: nothing that moves glows or has a soft shadow, and sparks are fewer.
  Plain,  // There are no backdrops, glows or gradients, and every colour is its role's.
};

// A panel over a backdrop lets this little of it through, so that its text can always be read.
constexpr float kGlassAlpha = 0.86F;
// A backdrop behind a menu lies under a veil of the page's colour, for the same reason.
constexpr float kVeilAlpha = 0.8F;
// The part of a picture that has bright text on it is shaded by this much.
constexpr float kShadeAlpha = 0.7F;
// A game's colour tints the top of a dialog, or the corner of a page, by this much at most.
constexpr float kTintAlpha = 0.09F;
constexpr Paint kGlass{Ink::Panel, 0x0B0D1C};
constexpr Paint kGlassEdge{Ink::Line, 0x3A4062};

constexpr Shape glass_panel(Box box, float radius) {
  return {Form::Rect, kGlass, box, radius, kGlassAlpha, kGlassEdge, 1};
}

Colour colour_of(Rgb rgb, float alpha = 1);
// The colour with this share of its opacity.
Colour faded(Colour colour, float alpha);

// The colours that a site's owner has chosen. They take the place of the theme's own.
struct SiteColours {
  std::optional<Rgb> accent{};
  std::optional<Rgb> background{};
  bool transparent = false;  // In place of a background, the host page shows through.

  // Whether the games' backdrops are left out.
  bool replace_backdrops() const { return background || transparent; }
  friend bool operator==(const SiteColours&, const SiteColours&) = default;
};

struct Palette {
  Theme theme = Theme::Dark;
  bool patterns = false;
  Scenery scenery = Scenery::Full;
  SiteColours site{};
  bool for_world = false;  // Its panels are those of a game's world, and ignore the background.

  bool plain() const { return scenery == Scenery::Plain; }
  Colour shape(Paint paint, float alpha = 1) const;
  // Differs where the shape's colour would be too faint to read.
  Colour text(Ink ink, float alpha = 1) const;
  // The ink for a label that lies on a shape of this accent.
  Ink label_on(Ink accent) const;
  // The mark on a square tile of this ink, or none.
  Bitmap pattern(Ink ink) const;
  // The light theme changes the menus and not the games, so this is it without the light theme.
  Palette of_world() const {
    return {theme == Theme::Light ? Theme::Dark : theme, patterns, scenery, site, true};
  }
  // For what lies on this ground. A classic field keeps its period look in every theme.
  Palette over(Ink ground) const {
    return ground > Ink::Slate ? Palette{.scenery = Scenery::Plain} : of_world();
  }

  friend bool operator==(Palette, Palette) = default;
};

}  // namespace cellcade
