// The strip above a smooth arena: who is "it" and the time left, or the lives and the streak. A
// small screen has no room for these among the figures.
#include "core/text.h"
#include "games/tag/cues.h"
#include "games/tag/figure.h"
#include "games/tag/match.h"
#include "games/tag/survival.h"
#include "games/tag/view.h"

namespace cellcade::tag {
namespace {

constexpr float kMiddle = -kRim - kStripHeight / 2;
constexpr float kTextSize = 0.6F;

const char* role_text(const State& state) {
  if (state.rules[kPlayers] == 2) return state.it == kPlayer ? "P1 is it" : "P2 is it";
  return state.it == kPlayer ? "You're it!" : "Run!";
}

void draw_clock(const State& state, Tick now, float width, Scene& scene) {
  const bool closing = state.rules[kMatchMs] - now <= match::kClosingMs;
  const float beat = closing ? 1 - progress(now % kSecond, 0, 300) : 0;
  const Ink ink = closing ? Ink::Red : Ink::Text;
  scene.text({width * 0.14F, kMiddle}, kTextSize, role_text(state), Ink::Text);
  draw_meter(scene, {width * 0.31F, kMiddle}, width * 0.54F, 0.3F + 0.25F * beat,
             1 - progress(now, 0, state.rules[kMatchMs]), closing ? Ink::Red : Ink::Cyan);
  scene.text({width * 0.94F, kMiddle}, kTextSize, concat(match::seconds_left(state, now), " s"),
             ink);
}

void draw_heart(Scene& scene, Point at, Ink ink) {
  for (const float side : {-1.0F, 1.0F}) {
    scene.stroke(at + Point{0.16F * side, -0.1F}, at + Point{0, 0.1F}, 0.38F, ink);
  }
}

void draw_lives_and_streak(const State& state, Tick now, float width, Scene& scene) {
  for (int32_t life = 0; life < state.rules[kLives]; ++life) {
    const Point at{0.6F + 0.95F * static_cast<float>(life), kMiddle};
    if (life < state.survival.lives) {
      draw_heart(scene, at, ink_of(kPlayer));
    } else {
      scene.disc(at, 0.1F, Ink::Slate);
    }
  }
  const float left = 1 - progress(now, state.survival.collected_at, state.rules[kStreakMs]);
  draw_meter(scene, {width * 0.31F, kMiddle}, width * 0.54F, 0.3F, left, kSparkInk);
  scene.text({width * 0.94F, kMiddle}, kTextSize, concat("x", survival::spark_value(state, now)),
             left > 0 ? kSparkInk : Ink::Dim);
}

}  // namespace

void draw_meter(Scene& scene, Point left, float width, float thickness, float share, Ink ink) {
  scene.stroke(left, left + Point{width, 0}, thickness, Ink::Slate, 0.45F);
  if (share > 0) scene.stroke(left, left + Point{width * share, 0}, thickness, ink);
}

void draw_strip(const State& state, Tick now, Scene& scene) {
  const float width = point_of(state.field.size).x;
  scene.add({Form::Rect,
             Ink::Panel,
             {-kRim, -kRim - kStripHeight, width + 2 * kRim, kStripHeight},
             0.2F});
  if (state.has_chasers()) {
    draw_lives_and_streak(state, now, width, scene);
  } else {
    draw_clock(state, now, width, scene);
  }
}

}  // namespace cellcade::tag
