// The perks of the ascent. A seed's offers depend on this list and its amounts, so a change to it
// needs a rule of its own.
#pragma once

#include <array>
#include <cstdint>

#include "core/message.h"

namespace cellcade::bricks {

enum Perk : uint8_t {
  kIronCore,
  kDrill,
  kReentry,
  kStarCluster,
  kFission,
  kWarhead,
  kSeeker,
  kMoon,
  kParachute,
  kWingspan,
  kForceField,
  kEscort,
  kGravityWell,
  kTurret,
  kBullseye,
  kTractorBeam,
  kSalvage,
  kPowderKeg,
  kShockWave,
  kDomino,
  kSplinters,
  kStaticCharge,
  kMeteorShower,
  kFinale,
  kMomentum,
  kGoldVein,
  kTightrope,
  kHangTime,
  kLuckyStreak,
  kSupplyDrop,
  kPerkCount,
};

// What a perk changes. The perks of one family are neighbours in the list.
enum class Family : uint8_t { Ball, Paddle, Bricks, Score };

constexpr Family family_of(Perk perk) {
  if (perk < kWingspan) return Family::Ball;
  if (perk < kPowderKeg) return Family::Paddle;
  return perk < kMomentum ? Family::Bricks : Family::Score;
}

constexpr int32_t kHighestRank = 3;

struct PerkInfo {
  const char* id = "";
  Phrase title{};
  Phrase description{};
  // How much it does at each rank. docs/bricks-ascent.md says what each counts.
  std::array<int16_t, kHighestRank> amounts{};

  constexpr int32_t top_rank() const { return amounts.back() != 0 ? kHighestRank : 2; }
};

inline constexpr std::array<PerkInfo, kPerkCount> kPerks = {{
    {"iron-core", tr("Iron core"), tr("The ball hits tough bricks harder."), {1, 2}},
    {"drill", tr("Drill"), tr("Each return bores through bricks."), {1, 2, 3}},
    {"re-entry", tr("Re-entry"), tr("From the ceiling, the ball burns through bricks."), {2, 4, 6}},
    {"star-cluster", tr("Star cluster"), tr("Each serve sends more balls."), {4, 6, 8}},
    {"fission", tr("Fission"), tr("Some bricks release a new ball."), {14, 10, 7}},
    {"warhead", tr("Warhead"), tr("Returns arm the ball to explode."), {6, 3, 2}},
    {"seeker", tr("Seeker"), tr("A rising ball curves toward bricks."), {60, 120, 200}},
    {"moon", tr("Moon"), tr("A moon circles the ball and hits bricks."), {1, 2, 3}},
    {"parachute", tr("Parachute"), tr("A falling ball slows near the paddle."), {85, 74, 64}},
    {"wingspan", tr("Wingspan"), tr("The paddle is wider."), {18, 36, 54}},
    {"force-field",
     tr("Force field"),
     tr("Broken bricks charge a floor that saves balls."),
     {8000, 12000, 16000}},
    {"escort", tr("Escort"), tr("A drone patrols the floor and returns balls."), {6, 9, 12}},
    {"gravity-well",
     tr("Gravity well"),
     tr("The paddle pulls in a ball that would miss."),
     {35, 65, 100}},
    {"turret", tr("Turret"), tr("The paddle fires at each return."), {1, 2, 3}},
    {"bullseye", tr("Bullseye"), tr("A return off the middle sends lightning."), {1, 2, 3}},
    {"tractor-beam",
     tr("Tractor beam"),
     tr("Capsules come to the paddle, and last longer."),
     {50, 100, 150}},
    {"salvage", tr("Salvage"), tr("Broken bricks add up to extra lives."), {120, 80, 60}},
    {"powder-keg", tr("Powder keg"), tr("Each wall has more explosives."), {6, 12, 18}},
    {"shock-wave", tr("Shock wave"), tr("Explosions reach further."), {5, 9, 13}},
    {"domino", tr("Domino"), tr("A brick topples neighbours of its colour."), {2, 4, 6}},
    {"splinters", tr("Splinters"), tr("Tough bricks burst into splinters."), {2, 3, 4}},
    {"static-charge", tr("Static charge"), tr("Lightning leaps from brick to brick."), {6, 4, 3}},
    {"meteor-shower", tr("Meteor shower"), tr("Meteors rain on the wall."), {3000, 1800, 1100}},
    {"finale", tr("Finale"), tr("The last bricks go off by themselves."), {8, 16, 24}},
    {"momentum", tr("Momentum"), tr("Streaks last longer and multiply more."), {1, 2, 3}},
    {"gold-vein", tr("Gold vein"), tr("Gold bricks give points and capsules."), {4, 8, 12}},
    {"tightrope", tr("Tightrope"), tr("Far more points, but a narrower paddle."), {75, 150, 225}},
    {"hang-time", tr("Hang time"), tr("Each brick of one flight scores more."), {3, 6, 9}},
    {"lucky-streak", tr("Lucky streak"), tr("A streak earns free powers."), {15, 10, 7}},
    {"supply-drop", tr("Supply drop"), tr("Capsules fall more often."), {2, 3, 4}},
}};

}  // namespace cellcade::bricks
