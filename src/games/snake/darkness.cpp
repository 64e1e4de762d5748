#include "games/snake/darkness.h"

#include "games/snake/figure.h"

namespace cellcade::snake {
namespace {

constexpr Tick kDuskMs = 1400;
// The night is made of narrow upright strips, each of which fades from one row to the next.
constexpr float kStripWidth = 0.125F;
constexpr float kRowHeight = 0.5F;
// A gradient scales its shape's opacity, so that must never be 0.
constexpr float kLeastShade = 0.01F;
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
    const float out = std::clamp(1 + (length_of(span) - light.reach) / fade, 0.0F, 1.0F);
    shade *= out * out * (3 - 2 * out);
  }
  return std::max(kLeastShade, shade);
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
  // A gradient always runs down the screen, so the strips are laid out as the field is seen.
  const Box seen = scene.on_screen(whole);
  const auto shade = [&](Point from_centre) {
    return shade_at(whole.centre() + scene.in_pane(from_centre), state.field, lights);
  };
  const LocalFrame frame(scene, {.at = whole.centre(), .alpha = depth});
  const auto rows = static_cast<int32_t>(seen.h / kRowHeight);
  for (int32_t strip = 0; strip < static_cast<int32_t>(seen.w / kStripWidth); ++strip) {
    const float x = static_cast<float>(strip) * kStripWidth - seen.w / 2;
    const float middle = x + kStripWidth / 2;
    float top = -seen.h / 2;
    float above = shade({middle, top});
    float here = shade({middle, top + kRowHeight});
    for (int32_t row = 1; row <= rows; ++row) {
      const float y = static_cast<float>(row) * kRowHeight - seen.h / 2;
      const float below = shade({middle, y + kRowHeight});
      // Rows of one shade make one shape.
      if (row == rows || here != above || below != here) {
        scene.add({.fill = {Ink::Black, kNight},
                   .box = {x, top, kStripWidth, y - top},
                   .alpha = above,
                   .gradient = {.alpha = here / above}});
        top = y;
        above = here;
      }
      here = below;
    }
  }
}

}  // namespace cellcade::snake
