#include "games/snake/garden.h"

#include "game/backdrop.h"
#include "game/scatter.h"
#include "games/snake/look.h"

namespace cellcade::snake {
namespace {

struct Season {
  Rgb grass;
  Rgb shade;  // Shadows and tufts on the grass.
  Rgb earth;  // The ground under the hedges.
  Rgb leaves;
  Rgb petals;  // Flowers, fallen leaves or snow.
  Rgb wood;
};

// Spring, summer, autumn and winter.
constexpr auto kSeasons = std::to_array<Season>({
    {0x8FD680, 0x6FB766, 0x1A5A3C, 0x2B8552, 0xFFD9E6, 0xB07840},
    {0xA5DB66, 0x82BB4E, 0x1C5224, 0x3D8A2F, 0xFFDD55, 0xC08A45},
    {0xD8CB78, 0xB8A85C, 0x4F2A17, 0xB5561F, 0xFFB347, 0x8A5630},
    {0xD9E8F2, 0xB0C6DC, 0x22405C, 0x4F7F99, 0xFFFFFF, 0x7C6A62},
});

const Season& season_of(int32_t chapter) { return kSeasons[chapter % size_of(kSeasons)]; }

// A bush is a cluster of round clumps, each lit from the top left.
void paint_bush(Scene& scene, Point centre, float radius, const Season& season, Scatter& scatter) {
  const Rgb colour = blend(season.earth, season.leaves, scatter.between(0.3F, 1));
  for (int32_t clump = 4; clump >= 0; --clump) {
    const float size = radius * (clump == 0 ? 0.72F : scatter.between(0.45F, 0.62F));
    const Point at =
        centre + around(progress(clump, 0, 4) + radius) * (clump == 0 ? 0 : radius * 0.6F);
    scene.disc(at + Point{0.06F, 0.14F} * size, size, decor(0), 0.2F);
    scene.add({.form = Form::Sprite,
               .fill = decor(blend(colour, season.grass, 0.14F)),
               .box = box_around(at, 2 * size, 2 * size),
               .size = size,
               .gradient = {decor(blend(colour, season.earth, 0.3F))},
               .angle = -0.5F});
  }
}

void paint_flower(Scene& scene, Point centre, float size, Rgb colour) {
  for (int32_t petal = 0; petal < 5; ++petal) {
    scene.disc(centre + around(progress(petal, 0, 5) + size) * size, 0.7F * size, decor(colour));
  }
  scene.disc(centre, 0.6F * size, decor(blend(colour, 0xF29A1F, 0.7F)));
}

// The mower has left stripes both ways, and missed a few tufts.
void paint_grass(Scene& scene, Box area, const Season& season) {
  scene.add({Form::Rect, decor(season.grass), area, 0.14F});
  const Cell cells{static_cast<int32_t>(std::lrint(area.w)),
                   static_cast<int32_t>(std::lrint(area.h))};
  for (int32_t x = 1; x < cells.x; x += 2) {
    scene.rect(box_of({x, 0}, {1, cells.y}), decor(0xFFFFFF), 0.11F);
  }
  for (int32_t y = 1; y < cells.y; y += 2) {
    scene.rect(box_of({0, y}, {cells.x, 1}), decor(0xFFFFFF), 0.11F);
  }
  Scatter scatter(5);
  for (int32_t tuft = count_over(area, 3.6F); tuft > 0; --tuft) {
    const Point root = scatter.within(area.inset(0.5F));
    for (const float lean : {-0.09F, 0.09F}) {
      scene.stroke(root, root + Point{lean, -0.17F}, 0.04F, decor(season.shade));
    }
  }
}

}  // namespace

void paint_hedges(Scene& scene, Box area, int32_t chapter) {
  const Season& season = season_of(chapter);
  const float size = backdrop_scale(area);
  fill_backdrop(scene, area, blend(season.earth, season.leaves, 0.2F),
                blend(season.earth, 0, 0.25F));
  Scatter scatter(8);
  for (int32_t bush = count_over(area, 125 * size); bush > 0; --bush) {
    const Point at = scatter.within(area);
    paint_bush(scene, at, scatter.between(28, 62) * size, season, scatter);
  }
  for (int32_t flower = count_over(area, 120 * size); flower > 0; --flower) {
    const Point at = scatter.within(area);
    paint_flower(scene, at, scatter.between(2.2F, 3.6F) * size,
                 flower % 3 == 0 ? 0xFFF6E0 : season.petals);
  }
}

void paint_hedges_by_night(Scene& scene, Box area, int32_t chapter) {
  paint_hedges(scene, area, chapter);
  scene.rect(area.inset(-1), decor(kNight), 0.66F);
}

void paint_lawn(Scene& scene, Box area, int32_t chapter) {
  const Season& season = season_of(chapter);
  const Box edging = area.inset(-0.2F);
  scene.haze(edging.inset(-0.3F).moved({0, 0.2F}), 1, decor(0), 0.5F);
  scene.add({Form::Rect, decor(blend(season.wood, 0, 0.4F)), edging.moved({0, 0.12F}), 0.36F});
  scene.add({.fill = decor(blend(season.wood, 0xFFFFFF, 0.15F)),
             .box = edging,
             .size = 0.36F,
             .gradient = {decor(season.wood)}});
  paint_grass(scene, area, season);
  scene.add(
      {.fill = decor(0), .box = {0, 0, area.w, 0.22F}, .alpha = 0.16F, .gradient = {.alpha = 0}});
}

void paint_open_lawn(Scene& scene, Box area, int32_t chapter) {
  const Season& season = season_of(chapter);
  scene.haze(area.inset(-0.3F), 0.9F, decor(season.grass), 0.9F);
  paint_grass(scene, area, season);
}

Paint grass_of(int32_t chapter) { return {Ink::Field, season_of(chapter).grass}; }

Paint shadow_of(int32_t chapter) { return decor(season_of(chapter).shade); }

void draw_stone(Scene& scene, Box cell, Paint shadow) {
  const LocalFrame frame(scene, {.at = cell.centre()});
  scene.add({.form = Form::Sprite,
             .fill = shadow,
             .box = {-0.46F, -0.3F, 0.98F, 0.92F},
             .size = 0.3F,
             .layer = Layer::Under});
  scene.add({.form = Form::Sprite,
             .fill = {Ink::Slate, 0xB9BFD0},
             .box = {-0.48F, -0.48F, 0.96F, 0.96F},
             .size = 0.28F,
             .outline = decor(0x646B85),
             .outline_width = 0.04F,
             .gradient = {decor(0x7F87A1)}});
}

void draw_apple(Scene& scene, Point centre, float size, Paint shadow) {
  const LocalFrame frame(scene, {.at = centre, .scale = {size, size}});
  scene.stroke({-0.12F, 0.36F}, {0.2F, 0.36F}, 0.26F, shadow);
  scene.stroke({0, -0.2F}, {0.03F, -0.42F}, 0.07F, decor(0x6B4226));
  for (const float side : {-0.08F, 0.08F}) {
    scene.sprite(box_around({side, 0.06F}, 0.62F, 0.72F), 0.31F, {Ink::Red, 0xFF4D5E},
                 {decor(0xC41638)});
  }
  scene.stroke({0.12F, -0.37F}, {0.25F, -0.43F}, 0.16F, {Ink::Green, 0x1F8A43});
  scene.stroke({-0.22F, 0}, {-0.15F, -0.12F}, 0.11F, Ink::Text, 0.7F);
}

// A dark, pointed cap on a pale stalk, so that its outline is nothing like an apple's.
void draw_toadstool(Scene& scene, Point centre, float size, Paint shadow) {
  const LocalFrame frame(scene, {.at = centre, .scale = {size, size}});
  const Paint cap{Ink::Green, 0x123F4A};
  scene.stroke({-0.16F, 0.42F}, {0.26F, 0.42F}, 0.18F, shadow);
  scene.stroke({0, 0}, {0, 0.3F}, 0.36F, {Ink::Slate, cap.rgb});
  scene.stroke({0, 0}, {0, 0.3F}, 0.26F, decor(0xF4F1D8));
  const std::array<Point, 3> corners = {{{-0.36F, 0}, {0, -0.32F}, {0.36F, 0}}};
  for (size_t i = 0; i < corners.size(); ++i) {
    scene.stroke(corners[i], corners[(i + 1) % corners.size()], 0.28F, cap);
  }
  scene.disc({0, -0.12F}, 0.2F, cap);
  for (const Point spot : {Point{-0.23F, -0.02F}, Point{0, -0.25F}, Point{0.2F, -0.04F}}) {
    scene.disc(spot, 0.08F, {Ink::OnAccent, 0xC8FF3C});
  }
}

}  // namespace cellcade::snake
