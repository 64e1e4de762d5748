// Draws what stands still behind a game: its backdrop, and the floors of its panes. All of that
// goes into one still, which is painted again only when the layout or the chapter changes.
#pragma once

#include "app/screens/pictures.h"
#include "game/game.h"

namespace cellcade {

// Where a still of a scene goes, and what is done to it.
struct SceneryFrame {
  Box box;
  float radius = 0;
  float alpha = 1;
  float footer = 0;          // This much at the bottom is a panel, as on a home card.
  bool behind_play = false;  // It fills the screen, so a site's own background takes its place.
  float shaded = 0;  // This share of the width, from the left, is darkened for text to lie on.
};

// `slots` are those of the scene's first panes.
void draw_scenery(Ui& ui, const Scene& scene, int32_t chapter, std::span<const PaneSlot> slots,
                  const SceneryFrame& frame);
// The scene's field in its world, without its words. The field is fitted into `room`.
void draw_picture(Ui& ui, const Scene& scene, Box room, const SceneryFrame& frame);
// The background of a screen of menus. With a game, that is its backdrop under a veil. On a
// transparent page it is a sheet with round corners, because text needs a ground of a known colour.
void draw_page_backdrop(Ui& ui, const Entry* game = nullptr);

}  // namespace cellcade
