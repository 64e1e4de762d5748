#include "games/bricks/ascent_view.h"

#include "games/bricks/look.h"
#include "games/bricks/perk_art.h"
#include "games/bricks/perk_effects.h"
#include "games/bricks/space.h"

namespace cellcade::bricks {
namespace {

// It is 1 while the perk is at work, and fades afterward.
float activity_of(const Ascent& ascent, Perk perk, Tick now) {
  return ascent.last_acted_at[perk] > 0 ? 1 - progress(now, ascent.last_acted_at[perk], 400) : 0;
}

// How near a perk that counts up to something has come, or 0 for any other.
float charge_of(const Ascent& ascent, Perk perk) {
  if (perk == kFinale || perk == kMeteorShower || ascent.counts[perk] == 0) return 0;
  return progress(ascent.counts[perk], 0, perk == kForceField ? kFieldBricks : ascent.amount(perk));
}

void draw_shelf(const State& state, Tick now, Scene& scene) {
  constexpr float kSide = 1.5F;
  const Ascent& ascent = state.court.ascent;
  const Point extent = units(state.court.wall.extent());
  const int32_t places = state.rules[kFirstPerks] + kAscentWalls - 1;
  const float step = std::min(2.8F, extent.x / static_cast<float>(places));
  Point at{(extent.x - step * static_cast<float>(places - 1)) / 2,
           extent.y + kStripHeight + kShelfHeight / 2 - 0.2F};
  // A dot stands for each pick that is still to come.
  const int32_t walls_left = kAscentWalls - state.court.level;
  const int32_t to_come =
      walls_left + ascent.picks_due - (state.court.wall.breakable() == 0 ? 1 : 0);
  for (int32_t i = 0; i < ascent.build.size() + to_come; ++i, at.x += step) {
    if (i >= ascent.build.size()) {
      scene.disc(at, 0.14F, Ink::Slate);
      continue;
    }
    const Perk perk = ascent.build[i];
    const float activity = activity_of(ascent, perk, now);
    const float side = kSide + (scene.calm ? 0 : 0.25F * activity);
    scene.glow(at, 1.7F, ink_of(perk), 0.8F * activity);
    paint_emblem(scene, box_around(at, side, side), perk);
    for (int32_t rank = 0; ascent.ranks[perk] > 1 && rank < ascent.ranks[perk]; ++rank) {
      scene.disc(at + Point{1.1F, 0.5F - 0.5F * static_cast<float>(rank)}, 0.16F, Ink::Text);
    }
    if (const float charge = charge_of(ascent, perk); charge > 0) {
      scene.rect({at.x - kSide / 2, at.y + 0.9F, kSide * charge, 0.16F}, Ink::Text);
    }
  }
}

void dress_ball(const Court& court, const Ball& ball, Tick now, Scene& scene) {
  const Ascent& ascent = court.ascent;
  const Point at = units(ball.at);
  if (ascent.has(kIronCore)) scene.disc(at, 0.2F, Ink::Slate);
  if (ball.armed) {
    scene.glow(at, 2, Ink::Red, 0.8F);
    scene.ring(at, 0.5F, 0.2F, Ink::Red);
  }
  for (int32_t moon = 0; moon < ascent.amount(kMoon); ++moon) {
    const Point place = units(moon_of(court, ball, moon, now));
    scene.glow(place, 0.9F, Ink::Cyan, 0.6F);
    scene.disc(place, 0.26F, Ink::Cyan, now < ball.moons_wake ? 0.6F : 1);
  }
  if (has_parachute_open(court, ball)) {
    scene.arc(at + Point{0, -0.5F}, 1, 0.82F, 1.18F, 0.26F, Ink::Cyan);
    for (const float x : {-0.85F, 0.85F}) scene.stroke(at, at + Point{x, -0.9F}, 0.05F, Ink::Text);
  }
}

void dress_paddle(const Court& court, Tick now, Scene& scene) {
  const Ascent& ascent = court.ascent;
  const Point top = units({court.paddle.x, paddle_top(court.wall)});
  const float half = units(court.paddle.half);
  const auto guns = static_cast<float>(ascent.amount(kTurret));
  for (int32_t gun = 0; gun < ascent.amount(kTurret); ++gun) {
    const Point foot = top + Point{half / guns * (static_cast<float>(2 * gun + 1) - guns), 0};
    scene.stroke(foot, foot + Point{0, -0.4F}, 0.26F, Ink::Red);
  }
  if (ascent.has(kBullseye)) {
    scene.stroke(top + Point{-half / 3, 0.34F}, top + Point{half / 3, 0.34F}, 0.3F, Ink::Red);
  }
  for (int32_t i = 1; ascent.has(kGravityWell) && i <= 2; ++i) {
    const float strength = 0.12F + 0.6F * activity_of(ascent, kGravityWell, now);
    scene.ring(top, half * (0.7F + 0.4F * static_cast<float>(i)), 0.07F, Ink::Green, strength);
  }
  for (const Capsule& capsule : court.capsules) {
    if (ascent.has(kTractorBeam)) scene.stroke(top, units(capsule.at), 0.3F, Ink::Green, 0.2F);
  }
}

void draw_floor_guards(const Court& court, Tick now, Scene& scene) {
  const Point extent = units(court.wall.extent());
  const float y = extent.y + 0.12F;
  if (now < court.ascent.field_ends) {
    // It thins over its last two seconds.
    const float left = 1 - progress(now, court.ascent.field_ends - 2 * kSecond, 2 * kSecond);
    scene.haze({0, y - 0.5F, extent.x, 1}, 1, Ink::Green, 0.6F * left);
    scene.stroke({0, y}, {extent.x, y}, 0.06F + 0.2F * left, Ink::Green);
  }
  if (const Paddle escort = escort_of(court, now); escort.half > 0) {
    const Point centre{units(escort.x), y};
    scene.sprite(box_around(centre, 2 * units(escort.half), 0.3F), 0.3F, Ink::Green);
    scene.disc(centre, 0.3F, Ink::Green);
  }
}

// The player chooses in the app's dialog. This is for whoever watches, and it shows the pick.
void draw_offer(const Court& court, Scene& scene) {
  constexpr float kStep = 3.2F;
  const Ascent& ascent = court.ascent;
  const Point extent = units(court.wall.extent());
  Point at{extent.x / 2, extent.y / 2 - 1.5F * kStep};
  for (int32_t place = 0; place < ascent.offer.size(); ++place, at.y += kStep) {
    const Perk perk = ascent.offer[place];
    const bool taken = place == ascent.taken;
    const float alpha = taken || ascent.is_choosing() ? 1 : 0.25F;
    scene.text(at + Point{1.1F, 0}, 1, kPerks[perk].title, Ink::Text, alpha);
    const LocalFrame frame(scene, {.at = at, .alpha = alpha});
    scene.add({Form::Sprite, Ink::Panel, box_around({}, 16, 2.8F), 0.6F, 1,
               taken ? ink_of(perk) : Ink::Line, taken ? 0.2F : 0.08F});
    paint_emblem(scene, box_around({-6.5F, 0}, 2, 2), perk);
  }
}

}  // namespace

void draw_ascent(const State& state, Tick now, Scene& scene) {
  const Court& court = state.court;
  draw_shelf(state, now, scene);
  draw_floor_guards(court, now, scene);
  dress_paddle(court, now, scene);
  for (const Ball& ball : court.balls) dress_ball(court, ball, now, scene);
  for (const Dart& dart : court.ascent.darts) {
    scene.glow(units(dart.at), 0.9F, Ink::Orange, 0.7F);
    scene.stroke(units(dart.at), units(dart.at - dart.velocity * 70), 0.22F, Ink::Orange);
  }
  if (!court.ascent.offer.empty()) draw_offer(court, scene);
}

}  // namespace cellcade::bricks
