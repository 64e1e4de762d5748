#include "games/snake/head.h"

namespace cellcade::snake {
namespace {

constexpr Paint kTongue{Ink::Red, 0xE0244A};
constexpr float kSecondHeadScale = 0.82F;
constexpr Tick kSwingMs = 60;

struct Pose {
  Point centre;
  Point forward;
  float scale = 1;

  Point at(float ahead, float aside) const {
    return centre + (forward * ahead + Point{-forward.y, forward.x} * aside) * scale;
  }
};

// A third of the swing is there in the very first frame.
Point forward_of(const Player& player, Tick now) {
  if (player.crash != Crash::None) return point_of(player.heading);
  const float swung = 0.35F + 0.65F * progress(now, player.turned_at, kSwingMs);
  return normalised(point_of(player.old_facing) * (1 - swung) + point_of(player.facing()) * swung);
}

enum class Eyes : uint8_t { Open, Dazed, Shut };

void draw_eyes(Scene& scene, const Pose& pose, Point gaze, Eyes eyes, Paint ink) {
  for (const float side : {-0.25F, 0.25F}) {
    const Point eye = pose.at(-0.02F, side);
    scene.disc(eye, 0.25F * pose.scale, ink);
    if (eyes == Eyes::Shut) {
      for (const float corner : {-0.13F, 0.13F}) {
        scene.stroke(pose.at(0.08F, side), pose.at(-0.02F, side + corner), 0.07F, Ink::White);
      }
      continue;
    }
    scene.disc(eye, 0.2F * pose.scale, Ink::White);
    if (eyes == Eyes::Open) {
      scene.disc(eye + gaze * (0.08F * pose.scale), 0.11F * pose.scale, Ink::OnAccent);
      continue;
    }
    for (const Point arm : {Point{0.08F, 0.08F}, Point{0.08F, -0.08F}}) {
      scene.stroke(eye + arm, eye - arm, 0.07F, Ink::OnAccent);
    }
  }
}

void draw_tongue(Scene& scene, const Pose& pose, Tick now) {
  const float flick = progress(now % 2300, 1900, 300);
  const float out = 0.5F + 1.2F * flick * (1 - flick);
  if (out <= 0.5F) return;
  scene.stroke(pose.at(0.4F, 0), pose.at(out, 0), 0.07F, kTongue);
  for (const float side : {-0.08F, 0.08F}) {
    scene.stroke(pose.at(out, 0), pose.at(out + 0.1F, side), 0.055F, kTongue);
  }
}

// The jaws open over the last two cells before a meal, and close on it.
float gape_of(const State& state, const Player& player, float glided) {
  if (player.crash != Crash::None) return 0;
  if (player.ate_at == state.stepped_at) return 1 - glided * glided;
  Cell ahead = player.body.head();
  for (const float open : {0.5F, 0.0F}) {
    ahead = state.field.next(ahead, player.facing());
    if (state.has_food(ahead) || state.has_bonus(ahead)) return open + glided / 2;
    if (!state.field.is_open(ahead)) break;
  }
  return 0;
}

void draw_skull(Scene& scene, const Pose& pose, float gape, Paint ink) {
  scene.disc(pose.centre, 0.47F * pose.scale, ink);
  scene.stroke(pose.centre, pose.at(0.2F, 0), (0.7F + 0.24F * gape) * pose.scale, ink);
}

Point nearest_food(const State& state, Point from) {
  const auto distance = [from](const Food& food) { return length_of(centre_of(food.cell) - from); };
  return centre_of(std::ranges::min_element(state.food, {}, distance)->cell);
}

void draw_head(Scene& scene, const State& state, const Coil& coil, const Pose& pose, float gape) {
  const Player& player = state.seats[coil.seat];
  const Paint ink = coil.skin_at(coil.head);
  draw_skull(scene, pose, gape, ink);
  if (gape > 0.1F) {
    scene.stroke(pose.at(0.42F, -0.12F * gape), pose.at(0.42F, 0.12F * gape),
                 0.42F * gape * pose.scale, Ink::OnAccent);
    scene.disc(pose.at(0.46F, 0), 0.12F * gape * pose.scale, kTongue);
  }
  Point gaze = pose.forward;
  if (player.turns.empty() && !state.food.empty()) {
    gaze = normalised(normalised(nearest_food(state, pose.centre) - pose.centre) +
                      pose.forward * 0.6F);
  }
  const Eyes eyes = player.crash == Crash::None ? Eyes::Open : Eyes::Dazed;
  draw_eyes(scene, pose, gaze, state.is_asleep() ? Eyes::Shut : eyes, ink);
}

// A head on the link between the two ends of a jump sinks at one, and then rises at the other.
Pose pose_in_jump(const Spine& spine, float place, Point forward) {
  const float nearest = std::round(place);
  return {centre_of(spine.cell(static_cast<int32_t>(nearest))), forward,
          1 - 2 * std::abs(place - nearest)};
}

// A snake that swaps has a sleeping head for a tail, which shows where it will set off next.
void draw_second_head(Scene& scene, const Coil& coil) {
  const auto draw = [&](Pose pose) {
    const Paint ink = coil.skin_at(coil.tail);
    pose.scale *= std::lerp(kSecondHeadScale, 1.0F, coil.unswapped);
    draw_skull(scene, pose, 0, ink);
    draw_eyes(scene, pose, {}, Eyes::Shut, ink);
  };
  // It faces along the last stretch of the body, and so swings round a bend.
  Point outward = scene.in_pane({0, 0.01F});
  coil.spine.each_stretch(
      std::max(coil.head, coil.tail - 0.6F), coil.tail,
      [&](Point start, Point end, float, float) { outward = outward + end - start; });
  outward = normalised(outward);
  const int32_t index = std::max(0, static_cast<int32_t>(std::ceil(coil.tail)) - 1);
  const Spine::Link last = coil.spine.link(index);
  if (last.fronts.empty()) draw(pose_in_jump(coil.spine, coil.tail, outward));
  for (const Point front : last.fronts) {
    draw({front + last.backward * (coil.tail - static_cast<float>(index)), outward});
  }
}

// Where the head is seen. It is in two places while it crosses an edge or a portal.
FixedVector<Pose, 2> poses_of(const Coil& coil, Point forward) {
  const Spine::Link neck = coil.spine.link(0);
  FixedVector<Pose, 2> poses;
  if (neck.fronts.empty()) poses.push_back(pose_in_jump(coil.spine, coil.head, forward));
  for (int32_t i = 0; i < neck.fronts.size() && (i == 0 || coil.head > 0); ++i) {
    // The head shrinks into a portal, which is drawn over it.
    const float sunk = !neck.warps ? 0 : i == 0 ? coil.head : 1 - coil.head;
    // It swells for a moment as it wakes after a swap.
    const float swell = 1.2F * coil.unswapped * (1 - coil.unswapped);
    poses.push_back({neck.fronts[i] + neck.backward * coil.head, forward, 1 - 0.4F * sunk + swell});
  }
  return poses;
}

// It hangs on the back of the neck, and stands upright on screen.
void draw_lantern(Scene& scene, const Pose& pose) {
  const LocalFrame frame(scene, {.at = pose.at(-0.62F, 0), .scale = {pose.scale, pose.scale}});
  const Paint iron{Ink::OnAccent, 0x33240F};
  scene.disc({}, 0.42F, decor(0xFFE9A0), 0.4F);
  scene.ring({0, -0.27F}, 0.13F, 0.05F, iron);
  scene.sprite(box_around({}, 0.42F, 0.5F), 0.12F, iron);
  scene.sprite(box_around({}, 0.3F, 0.32F), 0.08F, {Ink::Yellow, 0xFFFBE0}, {decor(0xFFB62E)});
}

// Bubbles rise from a poisoned snake, under the points that it has lost.
void draw_fever(Scene& scene, const Pose& pose, int32_t fever, Tick now) {
  const LocalFrame frame(scene, {.at = pose.centre, .layer = Layer::Over});
  for (int32_t i = 0; i < 3; ++i) {
    const float risen = cycle((scene.calm ? 0 : now) + 200 * i, 600);
    const Point at{0.3F * static_cast<float>(i - 1), -0.4F - 0.7F * risen};
    scene.ring(at, 0.1F + 0.12F * risen, 0.06F, {Ink::Green, 0x2F5D08}, 1 - risen * risen);
  }
  if (2 * fever > kFeverSteps) scene.text({0, -1.3F}, 0.75F, -kPoisonPoints, Ink::Red);
}

// Stars circle over the head of a snake that has crashed.
void draw_daze(Scene& scene, const Pose& pose, Tick now) {
  const LocalFrame frame(scene, {.at = pose.centre, .layer = Layer::Over});
  for (int32_t star = 0; star < 3; ++star) {
    const float share = cycle(now, 1100) + progress(star, 0, 3);
    const Point at{around(share).x * 0.62F, around(share).y * 0.2F - 0.68F};
    scene.star(at, 0.3F, decor(0x8A5A00), 6 * share);
    scene.star(at, 0.21F, Ink::Yellow, 6 * share);
  }
}

// The longer snake of a duel wins a clash, so it wears a crown.
void draw_crown(Scene& scene, const Pose& pose) {
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    const Point tip = pose.at(side == 0 ? -0.76F : -0.68F, 0.3F * side);
    for (const float foot : {0.22F * side, 0.08F * side}) {
      scene.stroke(pose.at(-0.38F, foot), tip, 0.14F * pose.scale, Ink::Yellow);
    }
  }
  scene.stroke(pose.at(-0.38F, -0.2F), pose.at(-0.38F, 0.2F), 0.18F * pose.scale, Ink::Yellow);
}

}  // namespace

void draw_heads(Scene& scene, const State& state, const Coil& coil, Tick now) {
  const int32_t seat = coil.seat;
  const Player& player = state.seats[seat];
  if (coil.two_headed) draw_second_head(scene, coil);

  const float gape = gape_of(state, player, glided_of(state, now));
  const bool leads = state.is_duel() && player.body.length() > state.seats[1 - seat].body.length();
  for (const Pose& pose : poses_of(coil, forward_of(player, now))) {
    if (gape == 0 && player.crash == Crash::None) draw_tongue(scene, pose, now + 700 * seat);
    draw_head(scene, state, coil, pose, gape);
    if (state.has(kDarkness)) draw_lantern(scene, pose);
    if (player.crash != Crash::None) draw_daze(scene, pose, now);
    if (state.fever > 0 && state.outcome == Outcome::Playing) {
      draw_fever(scene, pose, state.fever, now);
    }
    if (leads) draw_crown(scene, pose);
  }
}

}  // namespace cellcade::snake
