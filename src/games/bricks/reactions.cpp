// How the events of Bricks look and sound.
#include "games/bricks/bricks.h"
#include "games/bricks/events.h"
#include "games/bricks/look.h"
#include "games/bricks/perk_art.h"
#include "games/bricks/soundtrack.h"

namespace cellcade::bricks {
namespace {

constexpr Sound kBreak{&kCrystal, 587, 45};
constexpr Sound kEdge{&kPing, 440, 20};
constexpr Sound kBounce{&kSpring, 196, 50};
constexpr Sound kServe{&kSpring, 294, 70};
constexpr Sound kClank{&kMetal, 220, 35};
constexpr Sound kCrack{&kMetal, 494, 30};
constexpr Sound kExplosion{&kBlast, 110, 160};
constexpr Sound kCollect{&kPowerUp, 587, 170};
constexpr Sound kExpiry{&kFall, 587, 90};
constexpr Sound kShot{&kZap, 1760, 15};
constexpr Sound kLostBall{&kFall, 294, 100};
constexpr Sound kLostLife{&kBlast, 73, 280};
constexpr Sound kNewRow{&kMetal, 110, 80};
constexpr Sound kLevelDone{&kWarp, 294, 420};
constexpr Sound kOffer{&kPowerUp, 392, 240};
constexpr Sound kPerkChosen{&kWarp, 440, 300};

// The box of this many units around a place in the court.
Box around_place(Cell place, float width, float height) {
  return box_around(point_of(place) * (1.0F / kMicro), width, height);
}

void react_in_console(const Event& event, Reactions& reactions) {
  switch (event.kind) {
    case kBroke:
      reactions.push_back(
          {Effect::Flash, box_of(event.place), Ink::White, {&voices::kBeep, 880, 45}});
      break;
    case kLaunched:
    case kHitPaddle: reactions.push_back(heard({&voices::kBeep, 440, 45})); break;
    case kHitEdge: reactions.push_back(heard({&voices::kBeep, 330, 25})); break;
    default: break;
  }
}

// The last brick of a wall goes out with a shock wave across the whole court.
void mark_last_brick(const Event& event, Ink ink, Reactions& reactions) {
  for (const float size : {14.0F, 30.0F}) {
    reactions.push_back({Effect::Ring, around_place(event.place, size, size), Ink::Yellow});
  }
  reactions.push_back({Effect::Stars, around_place(event.place, 12, 12), ink});
  reactions.push_back({Effect::Shake});
}

void react_to_brick(const State& state, const Event& event, Reactions& reactions) {
  const Box brick = around_place(event.place, 2, 1);
  const Ink ink = ink_of(brick_in(event), row_in(event));
  switch (event.kind) {
    case kHitSolid: reactions.push_back({Effect::Flash, brick, Ink::Dim, kClank}); break;
    case kCracked:
      reactions.push_back({Effect::Flash, brick, Ink::Text, kCrack});
      reactions.push_back({Effect::Dust, brick, Ink::Dim});
      break;
    case kBroke:
      reactions.push_back({Effect::Shards, brick, ink, raised(kBreak, event.value / 5)});
      reactions.push_back({Effect::Ring, brick.inset(-0.8F), ink});
      reactions.push_back({Effect::Flash, brick, ink});
      if (state.court.wall.breakable() == 0 && !state.rows_come())
        mark_last_brick(event, ink, reactions);
      break;
    case kExploded:
      reactions.push_back({Effect::Ring, brick.inset(-3.5F), Ink::Orange, kExplosion});
      reactions.push_back({Effect::Bloom, brick.inset(-3), Ink::Orange});
      reactions.push_back({Effect::Sparks, brick.inset(-1), Ink::Yellow});
      reactions.push_back({Effect::Shake});
      break;
    case kScored:
      if (event.value > kHitPoints)
        reactions.push_back({Effect::Popup, brick, Ink::Yellow, {}, event.value});
      break;
    case kSwept: reactions.push_back({Effect::Shards, brick, ink}); break;
    default: break;
  }
}

void react_in_court(const State& state, const Event& event, Reactions& reactions) {
  const auto add = [&](Effect effect, float size, Ink ink, Sound sound = {}) {
    reactions.push_back({effect, around_place(event.place, size, size), ink, sound});
  };
  const Box court = box_of({}, state.court.wall.extent()).scaled(1.0F / kMicro);
  switch (event.kind) {
    case kLaunched: add(Effect::Ring, 3, Ink::Cyan, kServe); break;
    case kHitEdge: add(Effect::Ring, 1.8F, Ink::Blue, kEdge); break;
    case kHitPaddle: add(Effect::Sparks, 0.5F, Ink::Cyan, kBounce); break;
    case kCollected:
      add(Effect::Stars, 6, kPowerInks[event.value], kCollect);
      add(Effect::Bloom, 6, kPowerInks[event.value]);
      break;
    case kPowerEnded: add(Effect::Ring, 4, kPowerInks[event.value], kExpiry); break;
    case kFired:
      reactions.push_back(heard(kShot, around_place({state.court.paddle.x, 0}, 1, 1)));
      break;
    case kBallRemoved: add(Effect::Sparks, 1, Ink::Text); break;
    case kBallReturned: add(Effect::Ring, 4, Ink::Text, kBounce); break;
    case kBallLost: add(Effect::Sparks, 1.5F, Ink::Red, kLostBall); break;
    case kLifeLost:
      reactions.push_back({.effect = Effect::Shake, .sound = kLostLife});
      reactions.push_back({Effect::Flash, {0, court.h - 1, court.w, 1}, Ink::Red});
      break;
    case kRowAdded: reactions.push_back({.effect = Effect::Thump, .sound = kNewRow}); break;
    case kLevelCleared: reactions.push_back({Effect::Stars, court, Ink::Cyan, kLevelDone}); break;
    case kPerksOffered: reactions.push_back(heard(kOffer)); break;
    case kPerkTaken:
      reactions.push_back(
          {Effect::Stars, court, ink_of(static_cast<Perk>(event.value)), kPerkChosen});
      break;
    case kPerkWorked: {
      const auto perk = static_cast<Perk>(event.value);
      const PerkArt& art = art_of(perk);
      add(art.effect, art.size, ink_of(perk), art.sound);
      break;
    }
    default: react_to_brick(state, event, reactions);
  }
}

}  // namespace

void Bricks::react(const State& state, const Event& event, View /*view*/, Reactions& reactions) {
  if (state.free_ball()) {
    react_in_court(state, event, reactions);
  } else {
    react_in_console(event, reactions);
  }
}

}  // namespace cellcade::bricks
