// The state of an ascent: the perks that are held and on offer, and what they keep count of.
#pragma once

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "core/units.h"
#include "game/controls.h"
#include "games/bricks/perks.h"

namespace cellcade::bricks {

constexpr int32_t kAscentWalls = 7;
constexpr int32_t kMostFirstPerks = 3;
constexpr int32_t kMostPicks = kMostFirstPerks + kAscentWalls - 1;

// A splinter or a meteor. It hits the first brick in its way.
struct Dart {
  Cell at;
  Cell velocity;
};

struct Ascent {
  uint32_t seed = 0;
  Rng offers;
  Rng luck;
  std::array<uint8_t, kPerkCount> ranks{};
  FixedVector<Perk, kMostPicks> build;  // in the order in which they were first taken

  FixedVector<Perk, kMostChoices> offer;
  int32_t taken = -1;  // The place in the offer that has been picked, while that is on show.
  int32_t picks_due = 0;
  bool clean = true;  // No life has been lost on this wall.
  int32_t clean_walls = 0;

  // How far each perk that acts on every so many bricks or returns has counted.
  std::array<int16_t, kPerkCount> counts{};
  int32_t flight_bricks = 0;  // Those that have been broken since the last return.
  Tick field_ends = 0;
  FixedVector<Dart, 24> darts;

  // When each perk was last at work, or 0 if it never was. No rule depends on these.
  std::array<Tick, kPerkCount> last_acted_at{};

  bool has(Perk perk) const { return ranks[perk] > 0; }
  // It is 0 for a perk that is not held.
  int32_t amount(Perk perk) const { return has(perk) ? kPerks[perk].amounts[ranks[perk] - 1] : 0; }
  bool is_choosing() const { return !offer.empty() && taken < 0; }
};

}  // namespace cellcade::bricks
