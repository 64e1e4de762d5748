#include "app/screens/progress/badges.h"

#include <cmath>

namespace cellcade {
namespace {

constexpr float kRowPadding = 10;
constexpr float kRowBadge = 36;
constexpr float kFaint = 0.38F;

// The colours of a round badge, from its lit top to its engraving.
struct Metal {
  Ink ink;
  Rgb light;
  Rgb dark;
  Rgb engraved;
};

// In the order of Medal. The first is for the badges that are not medals.
constexpr auto kMetals = std::to_array<Metal>({{Ink::Purple, 0xCFA8FF, 0x9A5CF0, 0xFFFFFF},
                                               {Ink::Orange, 0xF5B382, 0xC46F35, 0x7C3F16},
                                               {Ink::Dim, 0xF4F6FA, 0xA3ABBE, 0x5E6680},
                                               {Ink::Yellow, 0xFFE68A, 0xF2AE1C, 0xA86C04},
                                               {Ink::Cyan, 0xE2FDFF, 0x62CFF0, 0x1D6FA3}});

const Metal& metal_of(Medal medal) { return kMetals[static_cast<size_t>(medal)]; }

// Each medal has a mark of its own, so that they can be told apart without their colours.
void engrave(Scene& scene, Badge badge, Paint paint) {
  if (badge.kind == Badge::Kind::Skin) {
    for (int32_t i = 0; i < 3; ++i)
      scene.disc(around(static_cast<float>(i) / 3) * 0.32F, 0.22F, paint);
  } else if (badge.medal == Medal::Bronze) {
    scene.disc({}, 0.3F, paint);
  } else if (badge.medal == Medal::Silver) {
    scene.triangle({0, -0.48F}, {0.44F, 0.3F}, {-0.44F, 0.3F}, paint);
  } else if (badge.medal == Medal::Platinum) {
    scene.polygon({{{-0.27F, -0.38F}, {0.27F, -0.38F}, {0.5F, -0.1F}, {-0.5F, -0.1F}}}, paint);
    scene.triangle({-0.5F, -0.04F}, {0.5F, -0.04F}, {0, 0.54F}, paint);
  } else {
    scene.star({0, 0.03F}, 0.56F, paint);
  }
}

// It is drawn in a circle of radius 1.
void paint_badge(Scene& scene, Badge badge) {
  if (badge.kind == Badge::Kind::Star) {
    return scene.star({0, 0.06F}, 1.05F, badge.earned ? Paint(Ink::Yellow, 0xFFC629) : Ink::Slate);
  }
  if (badge.kind == Badge::Kind::Medal && badge.medal == Medal::None) {
    return scene.ring({}, 0.95F, 0.14F, Ink::Slate);
  }
  const Metal& metal = metal_of(badge.medal);
  if (!badge.earned) {
    scene.ring({}, 0.95F, 0.14F, metal.ink, 2 * kFaint);
    return engrave(scene, badge, Ink::Slate);
  }
  scene.sprite(box_around({}, 2, 2), 1, {metal.ink, metal.light}, {decor(metal.dark)});
  scene.ring({}, 0.82F, 0.07F, {Ink::OnAccent, metal.engraved}, 0.55F);
  engrave(scene, badge, {Ink::OnAccent, metal.engraved});
}

// `paint` draws around the point 0, 0, which the transform puts on screen.
template <class Painting>
void draw_painted(Ui& ui, const Transform& transform, Painting paint) {
  Scene scene;
  scene.begin({});
  const LocalFrame frame(scene, transform);
  paint(scene);
  for (const Shape& shape : scene.shapes()) ui.draw_shape(shape);
}

float words_width(float width) { return width - 3 * kRowPadding - kRowBadge; }

float words_height(const Ui& ui, const BadgeRow& row, float width) {
  return ui.height_of(row.title, kStrong, words_width(width)) +
         ui.height_of(row.detail, kNote, words_width(width)) + (row.share ? 12.0F : 0);
}

}  // namespace

Badge Badge::of(const Prize& prize) {
  switch (prize.kind) {
    case Prize::Kind::Stars: return {Kind::Star};
    case Prize::Kind::Award: return {Kind::Award};
    case Prize::Kind::Skin: return {Kind::Skin};
    case Prize::Kind::Medal: break;
  }
  return of(static_cast<Medal>(prize.number));
}

Ink ink_of(Medal medal) { return metal_of(medal).ink; }

void draw_badge(Ui& ui, Box box, Badge badge) {
  if (!ui.visible(box)) return;
  const float radius = std::min(box.w, box.h) / 2;
  draw_painted(ui, {.at = box.centre(), .scale = {radius, radius}},
               [&](Scene& scene) { paint_badge(scene, badge); });
}

void draw_rosette(Ui& ui, Box box, Badge badge) {
  const float arrived = ui.motion().follow(ui.twins().hash("rosette"), 1, 420, 0);
  const float radius = box.h / 3 * overshoot(arrived);
  const Transform place{
      .at = box.at(0.5F, 0.62F), .scale = {radius, radius}, .angle = 0.6F * (1 - arrived)};
  draw_painted(ui, place, [&](Scene& scene) {
    for (const float side : {-1.0F, 1.0F}) {
      scene.polygon({{{0.95F * side, -1.8F},
                      {0.2F * side, -1.8F},
                      {-0.3F * side, -0.6F},
                      {0.4F * side, -0.6F}}},
                    Ink::Red, {.alpha = side < 0 ? 0.55F : 1});
    }
    scene.add({.form = Form::Sprite,
               .fill = ink_of(badge.medal),
               .box = box_around({}, 1.9F, 1.9F),
               .size = 1,
               .alpha = 0.6F,
               .blur = 1.3F});
    paint_badge(scene, badge);
  });
}

void draw_stars(Ui& ui, Box box, StarSet earned) {
  for (int32_t star = kStarsPerLevel; star-- > 0;) {
    draw_badge(ui, cut_right(box, box.h, 2),
               {Badge::Kind::Star, Medal::None, has_star(earned, star)});
  }
}

void draw_bar(Ui& ui, Box box, float share, Ink ink) {
  ui.draw_ground(box, box.h / 2, Ink::Line);
  if (share <= 0) return;
  box.w = std::max(box.h, box.w * std::min(1.0F, share));
  ui.draw_ground(box, box.h / 2, ink);
}

float height_of(const Ui& ui, const BadgeRow& row, float width) {
  return std::ceil(std::max(kRowBadge, words_height(ui, row, width))) + 2 * kRowPadding - 4;
}

void draw_badge_row(Ui& ui, const BadgeRow& row) {
  const Box whole = ui.reserve(std::max(row.least_height, height_of(ui, row, ui.width())));
  ui.twins().add(row.title.english(),
                 {Role::Text, whole, join(", ", row.title, row.state, row.detail)});
  ui.draw_ground(whole, 12, Ink::Raised, Ink::Line);
  Box box = centred(whole, whole.w - 2 * kRowPadding, words_height(ui, row, whole.w));
  draw_badge(ui, centred(cut_left(box, kRowBadge, kRowPadding), kRowBadge, kRowBadge), row.badge);
  if (row.share) draw_bar(ui, cut_bottom(box, 6, 6), *row.share, ink_of(row.badge.medal));
  ui.draw_text(cut_top(box, ui.height_of(row.title, kStrong, box.w)), row.title, kStrong);
  ui.draw_text(box, row.detail, kNote);
}

void draw_goal_line(Ui& ui, Badge badge, const Message& words) {
  constexpr float kBadge = 20;
  const TextStyle style = kNote.in(Ink::Text);
  Box box = ui.reserve(std::max(kBadge, ui.height_of(words, style, ui.width() - kBadge - kGap)));
  const Message kind = badge.kind == Badge::Kind::Star ? Message(tr("Star")) : Message();
  const Message spoken = join(", ", kind, words, badge.earned ? tr("Earned") : Phrase());
  ui.twins().add(words.english(), {Role::Text, box, spoken});
  draw_badge(ui, centred(cut_left(box, kBadge, kGap), kBadge, kBadge), badge);
  ui.draw_text(box, words, style);
}

}  // namespace cellcade
