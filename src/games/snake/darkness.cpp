#include "games/snake/darkness.h"

#include "games/snake/figure.h"

namespace cellcade::snake {
namespace {

constexpr Tick kDuskMs = 1400;
// The shade is worked out at the corners of squares this large, and blended between them.
constexpr float kSquare = 0.5F;
constexpr float kFoodReach = 1.6F;
constexpr float kTailReach = 2.4F;
// Light fades out over the outer half of its reach, and over no less than this.
constexpr float kLeastFade = 1.4F;

struct Light {
  Point centre;
  float reach = 0;
};
using Lights = FixedVector<Light, kMostFood + 4>;

// The point that is this share of a step short of `to`.
Point short_of(const Field& field, Cell from, Cell to, float share) {
  return centre_of(to) - point_of(field.heading_between(from, to)) * share;
}

Lights lights_of(const State& state, Tick now) {
  const Player& player = state.seats[0];
  const Body& body = player.body;
  const float lag = 1 - glided_of(state, now);
  const float reach =
      std::lerp(static_cast<float>(state.lantern), static_cast<float>(state.old_lantern), lag) / 10;
  // After a jump or a swap, the light wanes where the head was and waxes where it is.
  const float leapt = leapt_of(state, now);
  Lights lights;
  lights.push_back({short_of(state.field, body[std::min(1, body.length() - 1)], body.head(), lag),
                    std::lerp(kFoodReach, reach, leapt)});
  if (leapt < 1) lights.push_back({centre_of(player.leapt_from), reach * (1 - leapt)});
  if (state.has(kSwap)) {
    lights.push_back({short_of(state.field, player.old_tail, body.tail(), lag), kTailReach});
  }
  for (const Food& food : state.food) lights.push_back({centre_of(food.cell), kFoodReach});
  for (const Bonus& bonus : state.bonus) lights.push_back({centre_of(bonus.cell), kFoodReach});
  return lights;
}

// From 0 in full light to 1 where none reaches. Light crosses an open edge.
float shade_at(Point at, const Field& field, const Lights& lights) {
  const Point size = point_of({field.width, field.height});
  float shade = 1;
  for (const Light& light : lights) {
    Point span{std::abs(at.x - light.centre.x), std::abs(at.y - light.centre.y)};
    if (field.wraps) span = {std::min(span.x, size.x - span.x), std::min(span.y, size.y - span.y)};
    const float fade = std::max(kLeastFade, light.reach / 2);
    shade *= std::clamp(1 + (length_of(span) - light.reach) / fade, 0.0F, 1.0F);
  }
  return shade;
}

// Draws one row of squares, given the shades along its top and its bottom. Neighbours that are
// wholly dark make one shape, and those that are wholly lit make none.
void draw_row(Scene& scene, Point corner, std::span<const float> top,
              std::span<const float> bottom) {
  const auto is_even = [&](int32_t left) {
    const float shade = top[left];
    return top[left + 1] == shade && bottom[left] == shade && bottom[left + 1] == shade;
  };
  const int32_t squares = size_of(top) - 1;
  for (int32_t left = 0, right = 1; left < squares; left = right++) {
    while (right < squares && is_even(left) && is_even(right)) ++right;
    if (is_even(left) && top[left] == 0) continue;
    scene.add({.form = Form::Veil,
               .fill = {Ink::Black, kNight},
               .box = {corner.x + static_cast<float>(left) * kSquare, corner.y,
                       static_cast<float>(right - left) * kSquare, kSquare},
               .opacities = {top[left], top[right], bottom[left], bottom[right]}});
  }
}

}  // namespace

// Night falls once the run has begun, and half lifts at its end to show what was hidden.
void draw_darkness(const State& state, Tick now, Scene& scene) {
  const float depth = state.outcome == Outcome::Playing ? progress(now, 0, kDuskMs) : 0.5F;
  const Lights lights = lights_of(state, now);
  const Box whole = box_of({}, {state.field.width, state.field.height});
  // What is lit has the warm colour of a flame.
  scene.add({.fill = {Ink::Yellow, 0xFFC94A},
             .box = whole,
             .alpha = 0.2F * depth,
             .layer = Layer::Under});
  // A veil's corners are those on screen, so the squares are laid out as the field is seen.
  const Box seen = scene.on_screen(whole);
  const Point top_left{-seen.w / 2, -seen.h / 2};
  const LocalFrame frame(scene, {.at = whole.centre(), .alpha = depth});
  std::vector<float> above(static_cast<size_t>(seen.w / kSquare) + 1);
  std::vector<float> below(above.size());
  for (int32_t row = 0; row <= static_cast<int32_t>(seen.h / kSquare); ++row) {
    for (int32_t column = 0; column < size_of(below); ++column) {
      const Point corner = top_left + point_of({column, row}) * kSquare;
      below[column] = shade_at(whole.centre() + scene.in_pane(corner), state.field, lights);
    }
    if (row > 0) draw_row(scene, top_left + point_of({0, row - 1}) * kSquare, above, below);
    above.swap(below);
  }
}

}  // namespace cellcade::snake
