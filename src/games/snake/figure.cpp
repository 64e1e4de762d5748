#include "games/snake/figure.h"

#include "games/snake/head.h"

namespace cellcade::snake {
namespace {

constexpr Tick kSwallowMsPerCell = 55;

void draw_trunk(Scene& scene, const Coil& coil, Paint shadow) {
  constexpr int32_t kSlices = 10;
  const Point down = scene.in_pane({0.04F, 0.14F});
  const auto draw = [&](float from, float to, float girth) {
    coil.spine.each_stretch(from, to, [&](Point start, Point end, float near, float far) {
      const Box line{start.x, start.y, end.x - start.x, end.y - start.y};
      scene.add({.form = Form::Stroke,
                 .fill = shadow,
                 .box = line.moved(down),
                 .size = girth,
                 .layer = Layer::Under});
      scene.add({.form = Form::Stroke,
                 .fill = coil.skin_at(near),
                 .box = line,
                 .size = girth,
                 .gradient = {coil.skin_at(far)}});
    });
  };
  const float taper = coil.taper();
  for (int32_t i = 0; i < kSlices; ++i) {
    const float back = coil.tail - taper * progress(i, 0, kSlices);
    draw(std::max(coil.head, back - taper / kSlices), back, coil.girth_at(back));
  }
  draw(coil.head, std::max(coil.head, coil.tail - taper), kGirth);
}

// Spots for the first snake and dashes for the second. Both move with it.
void draw_markings(Scene& scene, const Coil& coil) {
  const float half = coil.seat == 0 ? 0 : 0.2F;
  const Paint paint(Ink::OnAccent, scales_of(coil.seat, coil.skin).markings);
  for (int32_t i = 1; coil.head + static_cast<float>(i) < coil.tail - 0.4F; ++i) {
    const float place = coil.head + static_cast<float>(i);
    coil.spine.trace(scene, place - half, place + half,
                     coil.girth_at(place) * (0.36F - 0.8F * half), paint);
  }
}

// A meal travels down the body as a bulge, which shrinks on its way.
void draw_swallow(Scene& scene, const Coil& coil, Tick since) {
  constexpr float kReach = 14;
  const float down = static_cast<float>(since) / kSwallowMsPerCell - 1.5F;
  if (down < 0 || down > kReach) return;
  const float swell = 0.36F * (1 - 0.7F * down / kReach);
  for (const float offset : {-0.44F, -0.22F, 0.44F, 0.22F, 0.0F}) {
    const float place = coil.head + down + offset;
    if (place < coil.head || place > coil.tail) continue;
    coil.spine.trace(scene, place, place,
                     coil.girth_at(place) + swell * (1 - 3.4F * offset * offset),
                     coil.skin_at(place));
  }
}

void draw_hole(Scene& scene, Cell cell, float size) {
  scene.disc(centre_of(cell), 0.52F * size, kHole);
  scene.ring(centre_of(cell), 0.52F * size, 0.1F * size, {Ink::Text, 0xE4F8FF});
}

// The body goes into the ground at one end of a jump, and comes out at the other. The two holes
// close behind the tail.
void draw_holes(Scene& scene, const Coil& coil) {
  for (int32_t i = 0; static_cast<float>(i) < coil.tail; ++i) {
    if (!coil.spine.link(i).fronts.empty()) continue;
    const float size = std::min(1.0F, coil.tail - static_cast<float>(i));
    for (const int32_t end : {i, i + 1}) draw_hole(scene, coil.spine.cell(end), size);
  }
}

}  // namespace

void draw_snake(const State& state, int32_t seat, Tick now, Paint shadow, Scene& scene) {
  const Player& player = state.seats[seat];
  const Spine spine(state.field, player);
  const float glided = glided_of(state, now);
  const float head = 1 - glided;
  const bool grew = player.old_tail == player.body.tail();
  const float tail = static_cast<float>(player.body.length() - 1) + (grew ? 0 : head);
  const Coil coil{.spine = spine,
                  .seat = seat,
                  .skin = scene.skin(),
                  .head = head,
                  .tail = std::max(head, tail),
                  .two_headed = state.has(kSwap),
                  .unswapped = state.leapt_at > state.stepped_at ? 1 - leapt_of(state, now) : 0,
                  .sickness = 0.85F * progress(state.fever, 0, 4)};
  draw_trunk(scene, coil, shadow);
  if (state.outcome == Outcome::Playing && !coil.two_headed) {
    draw_swallow(scene, coil, now - player.ate_at);
  }
  draw_markings(scene, coil);
  if (state.phase == Phase::Jumping) draw_hole(scene, player.body.head(), glided);
  if (state.has(kPortals)) draw_holes(scene, coil);
  draw_heads(scene, state, coil, now);
}

}  // namespace cellcade::snake
