#include "present/effects.h"

#include <algorithm>
#include <cmath>

#include "game/scatter.h"

namespace cellcade {
namespace {

// No place flashes more than three times a second.
constexpr double kBetweenFlashesMs = 334;

bool flashes(Effect effect) { return effect == Effect::Flash || effect == Effect::Bloom; }

double length_ms(Effect effect) {
  switch (effect) {
    case Effect::Thump: return 160;
    case Effect::Bloom:
    case Effect::Ring:
    case Effect::Sparks: return 330;
    case Effect::Dust: return 380;
    case Effect::Shards: return 560;
    // A number has to stay long enough to be read.
    case Effect::Popup:
    case Effect::Stars: return 700;
    default: return 260;
  }
}

// One effect at one moment. Its area is upright, with its centre at (0, 0).
struct Moment {
  Box area;
  Ink ink;
  float done;  // It rises from 0 to 1.
  Scatter scatter;
  bool lean;

  float left() const { return 1 - done; }
  // A few particles, and more for a larger area.
  int32_t particles(int32_t least, float per_cell, int32_t most) const {
    return std::min(most, least + static_cast<int32_t>(area.w * area.h * per_cell)) /
           (lean ? 2 : 1);
  }
};

void draw_sparks(Scene& scene, Moment it) {
  for (int32_t i = it.particles(7, 0.4F, 16); i > 0; --i) {
    const Point way = around(it.scatter.between(0, 1));
    const Point start = it.scatter.within(it.area) * 0.7F;
    const Point head = start + way * (it.scatter.between(0.7F, 1.9F) * ease_out(it.done));
    const float thickness = it.scatter.between(0.09F, 0.18F) * (0.4F + 0.6F * it.left());
    scene.stroke(head, head - way * (0.35F * it.left()), thickness, i % 3 == 0 ? Ink::Text : it.ink,
                 std::min(1.0F, 2 * it.left()));
  }
}

void draw_shards(Scene& scene, Moment it) {
  for (int32_t i = it.particles(5, 0.6F, 20); i > 0; --i) {
    const Point start = it.scatter.within(it.area);
    const Point speed = it.scatter.within({-1.8F, -3, 3.6F, 3});
    const float side = it.scatter.between(0.2F, 0.42F) * (1 - 0.6F * it.done);
    const Point at = start + speed * it.done + Point{0, 4 * it.done * it.done};
    scene.add({.form = Form::Sprite,
               .fill = i % 4 == 0 ? Ink::Text : it.ink,
               .box = box_around(at, side, side * 0.8F),
               .size = side * 0.2F,
               .alpha = std::min(1.0F, 2.5F * it.left()),
               .angle = it.scatter.between(-9, 9) * it.done + start.x});
  }
}

void draw_dust(Scene& scene, Moment it) {
  for (int32_t i = it.particles(5, 2, 12); i > 0; --i) {
    const Point start = it.scatter.within(it.area);
    const Point drift = it.scatter.within({-0.8F, -0.6F, 1.6F, 0.7F});
    const float radius = it.scatter.between(0.1F, 0.2F) * (0.6F + it.done);
    scene.disc(start + drift * ease_out(it.done), radius, it.ink, 0.5F * it.left());
  }
}

void draw_stars(Scene& scene, Moment it) {
  constexpr int32_t kStars = 8;
  for (int32_t i = 0; i < kStars; ++i) {
    const float reach = it.area.w * (i % 2 == 0 ? 0.5F : 0.34F) * ease_out(it.done);
    const float radius = (0.2F + 0.035F * it.area.w) * std::min(1.0F, 2.5F * it.left());
    scene.star(around(progress(i, 0, kStars) + 0.06F) * reach, radius,
               i % 2 == 0 ? Ink::Yellow : it.ink, 3 * it.done + static_cast<float>(i));
  }
}

void draw_trail(Scene& scene, const Moment& it) {
  const float height = it.area.h * it.left();
  // Upside down, so that the gradient fades upward.
  scene.add({.form = Form::Sprite,
             .fill = it.ink,
             .box = {it.area.x, it.area.bottom() - height, it.area.w, height},
             .alpha = 0.55F * it.left(),
             .gradient = {.alpha = 0},
             .angle = kFullCircle / 2,
             .layer = Layer::Under});
}

void draw_moving(Scene& scene, Effect effect, const Moment& it) {
  switch (effect) {
    case Effect::Bloom:
      scene.glow({}, it.area.w * (0.35F + 0.25F * it.done), it.ink, 0.8F * it.left());
      break;
    case Effect::Ring:
      scene.ring({}, it.area.w * (0.12F + 0.38F * ease_out(it.done)),
                 0.04F + std::min(0.25F, it.area.w * 0.04F) * it.left(), it.ink, it.left());
      break;
    case Effect::Sparks: draw_sparks(scene, it); break;
    case Effect::Shards: draw_shards(scene, it); break;
    case Effect::Dust: draw_dust(scene, it); break;
    case Effect::Stars: draw_stars(scene, it); break;
    case Effect::Trail: draw_trail(scene, it); break;
    default: break;
  }
}

// How far down a pane is pushed.
float jolt(Effect effect, float done) {
  const float left = 1 - done;
  if (effect == Effect::Thump) return 0.14F * left * left;
  return effect == Effect::Shake ? 0.18F * left * left * std::cos(3 * kFullCircle * done) : 0;
}

}  // namespace

bool Effects::flashed_lately(const Reaction& reaction, double now_ms) const {
  return std::ranges::any_of(live_, [&](const Live& it) {
    return flashes(it.reaction.effect) && it.since_ms < now_ms &&
           it.reaction.pane == reaction.pane && overlaps(it.reaction.area, reaction.area);
  });
}

void Effects::add(const Reactions& reactions, double now_ms) {
  for (int32_t i = live_.size() - 1; i >= 0; --i) {
    const Effect effect = live_[i].reaction.effect;
    const double kept_ms = flashes(effect) ? kBetweenFlashesMs : length_ms(effect);
    if (now_ms - live_[i].since_ms >= kept_ms) live_.remove(i);
  }
  for (const Reaction& reaction : reactions) {
    const Effect effect = reaction.effect;
    if (effect == Effect::None || (flashes(effect) && flashed_lately(reaction, now_ms))) continue;
    live_.push_back({reaction, now_ms, ++count_});
  }
}

void Effects::decorate(Scene& scene, double now_ms, Staging staging) const {
  for (const auto& [reaction, since_ms, seed] : live_) {
    const Effect effect = reaction.effect;
    const auto done = static_cast<float>((now_ms - since_ms) / length_ms(effect));
    if (reaction.pane >= size_of(scene.panes()) || done >= 1) continue;
    Pane& pane = scene.resume(reaction.pane);
    const Box seen = scene.on_screen(reaction.area);
    const Moment it{box_around({}, seen.w, seen.h), reaction.ink, done, Scatter(seed),
                    staging.lean};
    const bool flies = effect == Effect::Shards || effect == Effect::Sparks;
    const LocalFrame frame(
        scene, {.at = reaction.area.centre(), .layer = flies ? Layer::Over : Layer::Main});
    if (effect == Effect::Flash) {
      scene.add({Form::Rect, it.ink, it.area, pane.is_classic() ? 0 : 0.15F,
                 (staging.calm ? 0.3F : 0.6F) * it.left() * it.left()});
    } else if (effect == Effect::Popup) {
      scene.write({.text = join("", "+", reaction.points),
                   .centre = {0, staging.calm ? -1 : -0.6F - 0.7F * ease_out(done)},
                   .size = std::max(0.75F, 0.55F * it.area.w),
                   .ink = it.ink,
                   .alpha = std::min(1.0F, 4 * it.left()),
                   .zoom = overshoot(std::min(1.0F, 0.3F + 4 * done))});
    } else if (!staging.calm) {
      draw_moving(scene, effect, it);
      pane.origin.y += jolt(effect, done);
    }
  }
}

void draw_confetti(Scene& scene, Box area, float done, bool lean) {
  constexpr std::array kInks = {Ink::Yellow, Ink::Red,    Ink::Cyan,
                                Ink::Green,  Ink::Purple, Ink::Orange};
  Scatter scatter(1);
  const float thrown = 1 - (1 - done) * (1 - done) * (1 - done);
  for (int32_t i = lean ? 60 : 120; i > 0; --i) {
    const Point start = area.at(i % 2 == 0 ? 0 : 1, 0.85F);
    const Point peak = area.at(0, -0.2F) + scatter.within({0, 0, area.w, area.h * 0.8F});
    const float spin = scatter.between(-14, 14) * done + static_cast<float>(i);
    const float side = scatter.between(8, 14);
    const Point at = start + (peak - start) * thrown + Point{0, area.h * 0.4F * done * done};
    // A piece of paper looks narrower as it turns over.
    scene.add({.form = Form::Sprite,
               .fill = kInks[i / 2 % kInks.size()],
               .box = box_around(at, side, side * (0.25F + 0.5F * std::abs(std::sin(spin)))),
               .size = 2,
               .alpha = std::min(1.0F, 4 * (1 - done)),
               .angle = spin * 0.6F});
  }
}

}  // namespace cellcade
