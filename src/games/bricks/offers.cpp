#include "games/bricks/offers.h"

#include <algorithm>

namespace cellcade::bricks {
namespace {

// Each of a pair makes more of the other.
constexpr auto kPartners = std::to_array<std::array<Perk, 2>>({
    {kShockWave, kPowderKeg},   {kShockWave, kWarhead},    {kDrill, kReentry},
    {kIronCore, kSplinters},    {kMoon, kStarCluster},     {kMoon, kFission},
    {kFission, kForceField},    {kStarCluster, kEscort},   {kTractorBeam, kSupplyDrop},
    {kTractorBeam, kGoldVein},  {kMomentum, kLuckyStreak}, {kMomentum, kMeteorShower},
    {kTightrope, kGravityWell}, {kTightrope, kWingspan},   {kHangTime, kDomino},
    {kHangTime, kStaticCharge}, {kBullseye, kParachute},   {kTurret, kSeeker},
    {kSalvage, kFinale},
});

int32_t weight_of(const Ascent& ascent, Perk perk) {
  if (ascent.ranks[perk] == kPerks[perk].top_rank()) return 0;
  if (std::ranges::count(ascent.offer, perk) > 0) return 0;
  if (ascent.has(perk)) return 4;
  const auto is_with_held = [&](const std::array<Perk, 2>& pair) {
    return (pair[0] == perk && ascent.has(pair[1])) || (pair[1] == perk && ascent.has(pair[0]));
  };
  return std::ranges::any_of(kPartners, is_with_held) ? 3 : 1;
}

}  // namespace

void offer_perks(Ascent& ascent, int32_t count) {
  ascent.offer.clear();
  ascent.taken = -1;
  while (ascent.offer.size() < count) {
    FixedVector<Perk, 4 * kPerkCount> lots;
    for (int32_t number = 0; number < kPerkCount; ++number) {
      const auto perk = static_cast<Perk>(number);
      for (int32_t i = weight_of(ascent, perk); i > 0; --i) lots.push_back(perk);
    }
    ascent.offer.push_back(lots[ascent.offers.below(lots.size())]);
  }
}

int32_t raised_rank(const Ascent& ascent, Perk perk, int32_t ranks) {
  return std::min(ascent.ranks[perk] + ranks, kPerks[perk].top_rank());
}

void take_perk(Ascent& ascent, Perk perk, int32_t ranks) {
  if (!ascent.has(perk)) ascent.build.push_back(perk);
  ascent.ranks[perk] = static_cast<uint8_t>(raised_rank(ascent, perk, ranks));
}

}  // namespace cellcade::bricks
