// The strip above a smooth arena: who is "it" and the time left, or the lives and the streak. A
// small screen has no room for these among the figures.
#include "games/tag/figure.h"
#include "games/tag/look.h"
#include "games/tag/match.h"
#include "games/tag/survival.h"
#include "games/tag/view.h"

namespace cellcade::tag {
namespace {

// Draws in the strip's own units: 17 across, from its middle line.
struct Strip {
  Scene& scene;
  float unit;
  float middle;

  Point place(Point at) const { return Point{0, middle} + at * unit; }
  void text(float x, const Message& words, Ink ink) const {
    scene.text(place({x, 0}), 0.6F * unit, words, ink);
  }
  void meter(float thickness, float share, Ink ink) const {
    draw_meter(scene, place({5.3F, 0}), 9 * unit, thickness * unit, share, ink);
  }
  void heart(float x, Ink ink) const {
    for (const float side : {-0.16F, 0.16F}) {
      scene.stroke(place({x + side, -0.1F}), place({x, 0.1F}), 0.38F * unit, ink);
    }
  }
};

Message role_text(const State& state, View view) {
  if (state.two_people()) return tr("P%1 is it", state.it + 1);
  return state.it == view.seat ? tr("You're it!") : tr("Run!");
}

void draw_clock(const State& state, View view, const Strip& strip) {
  const Tick now = view.now;
  const bool closing = state.rules[kMatchMs] - now <= match::kClosingMs;
  const float beat = closing ? 1 - progress(now % kSecond, 0, 300) : 0;
  strip.text(2.4F, role_text(state, view), Ink::Text);
  strip.meter(0.3F + 0.25F * beat, 1 - progress(now, 0, state.rules[kMatchMs]),
              closing ? Ink::Red : Ink::Cyan);
  strip.text(16, tr("%1 s", match::seconds_left(state, now)), closing ? Ink::Red : Ink::Text);
}

void draw_lives_and_streak(const State& state, Tick now, const Strip& strip) {
  for (int32_t life = 0; life < state.survival.lives; ++life) {
    strip.heart(0.6F + 0.95F * static_cast<float>(life), ink_of(kPlayer));
  }
  const float left = 1 - progress(now, state.survival.collected_at, state.rules[kStreakMs]);
  strip.meter(0.3F, left, kSparkInk);
  strip.text(16, tr("x%1", survival::spark_value(state, now)), left > 0 ? kSparkInk : Ink::Dim);
}

}  // namespace

void draw_meter(Scene& scene, Point left, float width, float thickness, float share, Ink ink) {
  scene.stroke(left, left + Point{width, 0}, thickness, Ink::Slate, 0.45F);
  if (share > 0) scene.stroke(left, left + Point{width * share, 0}, thickness, ink);
}

void draw_strip(const State& state, View view, Scene& scene) {
  const float height = strip_height(state.field);
  const Box box{-kRim, -kRim - height, point_of(state.field.size).x + 2 * kRim, height};
  scene.add({Form::Rect, Ink::Panel, box, height * 0.15F});
  const Strip strip{scene, strip_unit(state.field), box.centre().y};
  if (state.has_chasers()) {
    draw_lives_and_streak(state, view.now, strip);
  } else {
    draw_clock(state, view, strip);
  }
}

}  // namespace cellcade::tag
