#include "games/tag/figure.h"

#include "games/tag/goals.h"
#include "games/tag/look.h"

namespace cellcade::tag {
namespace {

constexpr Tick kEaseMs = 90;
constexpr Tick kSquashMs = 200;
// The feet stand this far below the centre of the body that meets the walls.
constexpr float kFeet = 0.42F;

struct Colouring {
  Paint top;
  Rgb bottom;
  Rgb limbs;
};

// In the order of Costume.
constexpr auto kColourings = std::to_array<Colouring>({
    {{Ink::Text, 0xFFFFFF}, 0xD9DEEE, 0xAAB2CC},
    {{Ink::Red, 0xFF8098}, 0xF2436A, 0xB3264C},
    {{Ink::Red, 0xF5484A}, 0xB81A32, 0x7D1024},
    {{Ink::Purple, 0x5B2A9E}, 0x35146B, 0x240C4A},
});

// The first runner's other looks, in the order of kSkins. All are pale, and no chaser is.
constexpr auto kUnlockedColourings = std::to_array<Colouring>({
    {{Ink::Text, 0xF0FFD9}, 0xB5E67A, 0x74A83E},
    {{Ink::Text, 0xF4F0FF}, 0xC9C2F5, 0x948AD6},
    {{Ink::Text, 0xFFF8D6}, 0xFFD95C, 0xCC9A1F},
});

const Colouring& colouring_of(Costume costume, int32_t skin) {
  const bool unlocked = costume == Costume::First && skin != kSnowy;
  return unlocked ? kUnlockedColourings[skin - 1] : kColourings[static_cast<size_t>(costume)];
}

// The rest of these draw a runner who faces right, with its feet at (0, 0).
void draw_own_headgear(Scene& scene, Paint skin) {
  for (const float side : {-1.0F, 1.0F}) {
    switch (scene.skin()) {
      case kSprout:
        scene.stroke({0, -1.1F}, {0, -1.3F}, 0.06F, decor(0x2F7D32));
        scene.stroke({0.09F * side, -1.34F}, {0.24F * side, -1.42F}, 0.17F, decor(0x6BD94F));
        break;
      case kBunny:
        scene.stroke({0.17F * side, -1.1F}, {0.24F * side, -1.52F}, 0.22F, skin);
        scene.stroke({0.19F * side, -1.2F}, {0.24F * side, -1.5F}, 0.09F, decor(0xFF9DB8));
        break;
      case kChampion:
        for (const float tip : {0.0F, 0.33F * side}) {
          scene.triangle({0, -1.06F}, {0.27F * side, -1.06F}, {tip, -1.46F}, decor(0xF29B0C));
        }
        break;
      default:
        scene.stroke({0.02F + 0.02F * side, -1.1F}, {0.1F * side - 0.04F, -1.29F}, 0.1F, skin);
    }
  }
}

void draw_headgear(Scene& scene, Costume costume, Paint skin) {
  const Paint horn{Ink::Yellow, 0xFFF0C2};
  if (costume == Costume::First) {
    draw_own_headgear(scene, skin);
  } else if (costume == Costume::Second) {
    const Paint band{Ink::Yellow, 0x2A2140};
    scene.stroke({-0.33F, -0.99F}, {0.33F, -0.99F}, 0.13F, band);
    for (const float y : {-1.1F, -0.88F}) scene.stroke({-0.36F, -0.99F}, {-0.6F, y}, 0.08F, band);
  } else if (costume == Costume::Chaser) {
    for (const float side : {-1.0F, 1.0F}) {
      scene.triangle({0.12F * side, -1.1F}, {0.34F * side, -0.96F}, {0.38F * side, -1.36F}, horn);
    }
  } else {
    scene.triangle({-0.13F, -1.1F}, {0.13F, -1.1F}, {0.03F, -1.52F}, horn);
  }
}

void draw_face(Scene& scene, Mood mood, Point gaze) {
  for (const float side : {-1.0F, 1.0F}) {
    const Point eye{0.09F + 0.16F * side, -0.77F};
    scene.add({Form::Stroke,
               Ink::White,
               {eye.x, eye.y, 0, 0},
               mood == Mood::Scared ? 0.34F : 0.3F,
               1,
               Ink::OnAccent,
               0.015F});
    if (mood == Mood::Dazed) {
      scene.stroke(eye - Point{0.07F, 0}, eye + Point{0.07F, 0}, 0.05F, Ink::OnAccent);
    } else {
      scene.disc(eye + gaze * 0.065F, 0.075F, Ink::OnAccent);
    }
    if (mood == Mood::Fierce) {
      scene.stroke(eye + Point{0.13F * side, -0.19F}, eye + Point{-0.1F * side, -0.1F}, 0.07F,
                   Ink::OnAccent);
    }
  }
  if (mood == Mood::Scared || mood == Mood::Dazed)
    return scene.disc({0.1F, -0.48F}, 0.075F, Ink::OnAccent);
  for (const float side : {-0.11F, 0.11F}) {
    scene.stroke({0.1F, -0.46F}, {0.1F + side, -0.52F}, 0.055F, Ink::OnAccent);
  }
}

// The puffs are laid at each footfall, and so stay where they are as the runner goes on.
void draw_dust(Scene& scene, Point way, float stride, float run) {
  constexpr float kApart = static_cast<float>(kStrideLength) / kMicro / 4;
  const float newest = 4 * stride - std::floor(4 * stride);
  for (const float older : {0.0F, 1.0F, 2.0F}) {
    const float age = (newest + older) / 3;
    scene.add({.form = Form::Sprite,
               .fill = decor(0xFFFFFF),
               .box = box_around(way * (-0.3F - 3 * kApart * age) + Point{0, 0.3F - 0.12F * age},
                                 0.36F - 0.24F * age, 0.36F - 0.24F * age),
               .size = 1,
               .alpha = 0.55F * run * (1 - age),
               .layer = Layer::Under});
  }
}

}  // namespace

void draw_figure(Scene& scene, const Body& body, const Acting& acting, Tick now) {
  const Colouring& skin = colouring_of(acting.costume, scene.skin());
  const float eased = progress(now, body.gait_since, kEaseMs);
  const float run = body.moving ? eased : 1 - eased;
  const float stride = static_cast<float>(body.stride % kStrideLength) / kStrideLength;
  const Point swing = around(stride) * run;
  const Point way = normalised(scene.on_screen(point_of(body.heading)));
  const Point gaze = normalised(scene.on_screen(acting.looks_at - point_at(body.at)));
  // It faces the way that it runs, or else whatever it is looking at.
  const float facing = (body.moving && way.x != 0 ? way.x : gaze.x) < 0 ? -1 : 1;

  const LocalFrame place(scene,
                         {.at = point_at(body.at), .alpha = acting.alpha, .layer = Layer::Over});
  scene.add({.form = Form::Stroke,
             .fill = decor(0),
             .box = {-0.24F, kFeet - 0.04F, 0.48F, 0},
             .size = 0.3F,
             .alpha = 0.22F,
             .layer = Layer::Under});
  if (body.moving) draw_dust(scene, way, stride, run);

  // It squashes as it starts and stops, bounces with each step, and breathes while it stands.
  const float squash = 0.2F * (1 - overshoot(progress(now, body.gait_since, kSquashMs))) +
                       0.025F * (1 - run) * around(cycle(now, 1400)).x + 0.16F * acting.stretch;
  const LocalFrame pose(scene, {.at = {0, kFeet - 0.1F * std::abs(swing.x)},
                                .scale = {facing * (1 + squash), 1 - squash},
                                .angle = way.x * (0.2F * run + 0.25F * acting.stretch)});
  const Paint limb{skin.top.ink, skin.limbs};
  for (const float side : {-1.0F, 1.0F}) {
    const Point foot{side * (0.17F * (1 - run) + 0.36F * swing.x),
                     -0.04F - std::max(0.0F, side * 0.14F * swing.y)};
    scene.stroke({0.1F * side, -0.26F}, foot, 0.17F, limb);
  }
  scene.add({.form = Form::Sprite,
             .fill = skin.top,
             .box = {-0.41F, -1.16F, 0.82F, 1},
             .size = 0.4F,
             .outline = decor(blend(skin.limbs, 0, 0.25F)),
             .outline_width = 0.025F,
             .gradient = {decor(skin.bottom)}});
  draw_headgear(scene, acting.costume, skin.top);
  scene.stroke({-0.26F, -0.5F}, {-0.36F - 0.24F * swing.x, -0.3F - 0.14F * run}, 0.14F, limb);
  draw_face(scene, acting.mood, {gaze.x * facing, gaze.y});
}

}  // namespace cellcade::tag
