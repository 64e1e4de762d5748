// Draws the smooth modes: the arena, the runners and their marks.
#include "games/tag/view.h"

#include <cmath>

#include "games/tag/figure.h"
#include "games/tag/look.h"
#include "games/tag/sprinter.h"
#include "games/tag/survival.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr float kHalo = 0.9F;
constexpr Tick kIntroMs = 1200;

// From 0 to 1, over and over.
float cycle(Tick now, Tick period) { return progress((now + period) % period, 0, period); }

void draw_arena(const Field& field, Scene& scene) {
  const Point size = point_of(field.size);
  scene.begin({.width = size.x + 2 * kRim,
               .height = size.y + 2 * kRim + strip_height(field),
               .whole_units = false,
               .origin = {kRim, kRim + strip_height(field)}});
  scene.add({Form::Dots, Ink::Line, box_of({}, field.size)});
  for (int32_t y = 0; y < field.size.y; ++y) {
    for (int32_t x = 0; x < field.size.x; ++x) {
      if (field.walls.has({x, y})) scene.tile(box_of({x, y}), Ink::Slate);
    }
  }
}

// A ring of dots that go out one by one until `done` is 1.
void draw_countdown(Scene& scene, Point at, float done, Ink ink) {
  constexpr int32_t kDots = 12;
  for (int32_t dot = 0; dot < kDots; ++dot) {
    const float share = static_cast<float>(dot) / kDots;
    if (share >= done) scene.disc(at + polar(-kTurn * share, -kHalo), 0.08F, ink);
  }
}

void draw_it_mark(const State& state, Tick now, Scene& scene) {
  const Point at = point_at(state.sprinters[state.it].body.at);
  const Ink ink = ink_of(state.it);
  scene.disc(at, kHalo, ink, 0.16F);
  if (in_grace(state, now)) {
    draw_countdown(scene, at, progress(now, state.tagged_at, state.rules[kGraceMs]), ink);
    return;
  }
  scene.ring(at, kHalo, 0.07F, ink);
  constexpr int32_t kSpikes = 10;
  for (int32_t spike = 0; spike < kSpikes; ++spike) {
    const float angle = kTurn * (static_cast<float>(spike) + cycle(now, 400)) / kSpikes;
    scene.stroke(at + polar(angle, kHalo), at + polar(angle, kHalo + 0.14F), 0.09F, ink);
  }
}

// Over the head, or under the feet where the strip is in the way.
void draw_label(Scene& scene, const Body& body, Phrase text, Ink ink) {
  const Point at = point_at(body.at);
  scene.text({at.x, at.y + (at.y < 1.5F ? 1.5F : -1.45F)}, 0.55F, text, ink);
}

void draw_dash(const State& state, Side side, Tick now, Scene& scene) {
  const Sprinter& sprinter = state.sprinters[side];
  const Point at = point_at(sprinter.body.at);
  const Ink ink = ink_of(side);
  if (is_dashing(state, side, now) && sprinter.body.moving) {
    const Point way = point_of(sprinter.body.heading);
    const float length = 0.4F + progress(now, sprinter.dashed_at, state.rules[kDashMs]);
    for (const float lane : {-0.3F, 0.0F, 0.3F}) {
      const Point from = at + Point{way.y, -way.x} * lane + way * -0.4F;
      scene.stroke(from, from + way * -(length - std::abs(lane)), 0.09F, ink, 0.5F);
    }
  }
  // The meter is under the runner because that is where the player is looking.
  const Point under{at.x, std::min(at.y + 0.68F, point_of(state.field.size).y + kRim - 0.24F)};
  if (now >= sprinter.dash_ready_at) {
    const float way = sprinter.body.looks_left ? -1 : 1;
    for (const float x : {-0.14F, 0.1F, 0.34F}) {
      const Point tip = under + Point{x * way, 0.06F};
      for (const float y : {-0.11F, 0.11F})
        scene.stroke(tip, tip + Point{-0.13F * way, y}, 0.08F, Ink::Text);
    }
    return;
  }
  const float charged = progress(now, sprinter.dashed_at, state.rules[kDashEveryMs]);
  draw_meter(scene, under + Point{-0.45F, 0.04F}, 0.9F, 0.15F, charged, Ink::Text);
}

void draw_match(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  const bool duo = state.two_people();
  draw_it_mark(state, now, scene);
  for (const Side side : {kComputer, kPlayer}) {
    const Body& body = state.sprinters[side].body;
    draw_dash(state, side, now, scene);
    draw_figure(scene, body, {ink_of(side), side != kPlayer}, now);
    if (side == state.it) {
      draw_label(scene, body, tr("IT"), Ink::Text);
    } else if (now < kIntroMs && (duo || side == view.seat)) {
      const Phrase seat = side == kPlayer ? tr("P1") : tr("P2");
      draw_label(scene, body, duo ? seat : tr("YOU"), ink_of(side));
    }
  }
}

void draw_spark(const Spark& spark, Tick now, Scene& scene) {
  const Point at = point_at(middle_of(spark.cell));
  const float angle = kTurn * cycle(now - spark.since + spark.cell.x * 300, 4000);
  const float size = progress(now, spark.since, 200) * (0.36F + 0.04F * std::sin(4 * angle));
  scene.disc(at, size * 1.35F, kSparkInk, 0.14F);
  for (int32_t ray = 0; ray < 4; ++ray) {
    const Point tip =
        polar(angle + kTurn * static_cast<float>(ray) / 8, ray % 2 == 0 ? size : size * 0.6F);
    scene.stroke(at + tip, at + tip * -1, 0.09F, kSparkInk);
  }
  scene.disc(at, size * 0.33F, Ink::Text);
}

void draw_survival(const State& state, Tick now, Scene& scene) {
  for (const Spark& spark : state.survival.sparks) draw_spark(spark, now, scene);
  const bool safe = in_grace(state, now) && state.outcome == Outcome::Playing;
  for (int32_t index = 0; index < state.survival.chasers.size(); ++index) {
    const auto& [body, wakes_at] = state.survival.chasers[index];
    const bool ambusher = survival::is_ambusher(index);
    const Ink ink = ambusher ? Ink::Purple : kChaserInk;
    const bool waking = now < wakes_at;
    if (waking) {
      const float done = progress(now, wakes_at - survival::kWarningMs, survival::kWarningMs);
      draw_countdown(scene, point_at(body.at), done, ink);
    } else if (!safe) {
      scene.disc(point_at(body.at), 0.62F, ink, 0.16F);
    }
    draw_figure(scene, body, {ink, ambusher, true, waking || safe ? 0.45F : 1}, now);
  }
  const Body& body = state.sprinters[kPlayer].body;
  const Ink ink = ink_of(kPlayer);
  if (safe) {
    draw_countdown(scene, point_at(body.at), progress(now, state.tagged_at, state.rules[kGraceMs]),
                   ink);
  }
  draw_dash(state, kPlayer, now, scene);
  draw_figure(scene, body, {ink}, now);
  if (now < kIntroMs) draw_label(scene, body, tr("YOU"), ink);
}

}  // namespace

void Tag::draw(const State& state, View view, Scene& scene) {
  if (!state.smooth()) {
    draw_cga(state, scene);
    return;
  }
  draw_arena(state.field, scene);
  draw_strip(state, view, scene);
  if (state.has_chasers()) {
    draw_survival(state, view.now, scene);
  } else {
    draw_match(state, view, scene);
  }
}

}  // namespace cellcade::tag
