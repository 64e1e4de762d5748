// The bot hops along a line that leads to the next gap or berry. Before each step it flies that way
// in its mind, and if that ends badly, it searches for other flaps that do not.
#include "games/flap/flap.h"

namespace cellcade::flap {
namespace {

constexpr Tick kStepMs = 25;
// The bot never flaps sooner than this after its last flap, so what it can fly, a person can too.
constexpr Tick kFastestFlapsMs = 200;
// It looks no further than this, which is well within what the field shows.
constexpr Tick kHorizonMs = 900;
constexpr int32_t kMostNodes = 1500;

class Planner {
 public:
  Planner(const State& state, int32_t radius) : state_(state), radius_(radius) {}

  // Whether to flap now. There is no answer if it has found no safe way.
  std::optional<bool> plan(const Bird& bird, Tick since_flap, Tick left = kHorizonMs) {
    const bool usual = wants_to_flap(bird, since_flap);
    for (const bool flaps : {usual, !usual}) {
      if ((flaps && since_flap < kFastestFlapsMs) || --nodes_ < 0) continue;
      const Bird next =
          flown({bird.x, bird.y, flaps ? -state_.rules[kLift] : bird.fall}, state_.rules, kStepMs);
      if (next.y + radius_ >= kSkyRows * kMicro || state_.sky.touches(next, radius_)) continue;
      if (left == 0 || plan(next, (flaps ? 0 : since_flap) + kStepMs, left - kStepMs)) return flaps;
    }
    return std::nullopt;
  }

  bool wants_to_flap(const Bird& bird, Tick since_flap) const {
    return since_flap >= kFastestFlapsMs &&
           flown(bird, state_.rules, kStepMs).y > lowest_wanted(bird.x);
  }

 private:
  // The line that its hops should stand on, so that their middle is that of the next gap or berry.
  int32_t lowest_wanted(int64_t x) const {
    const Sky& sky = state_.sky;
    const int32_t hop = state_.rules[kLift] * state_.rules[kLift] / (2 * state_.rules[kGravity]);
    const auto first = static_cast<int32_t>((x - kBirdRadius) / kColumnWidth);
    for (int32_t index = first; index < first + 5; ++index) {
      const Column column = sky[index];
      if (column.is_wall()) {
        const int64_t when = std::max(x + kMicro, middle_of_column(index) - kMicro / 2);
        return sky.top_of_gap(index, when) + (column.gap * kMicro + hop) / 2;
      }
      if (column.berry >= 0 && x < middle_of_column(index)) {
        return middle_of_row(column.berry) + hop / 2;
      }
    }
    return (kSkyRows * kMicro + hop) / 2;
  }

  const State& state_;
  int32_t radius_;
  int32_t nodes_ = kMostNodes;
};

// It keeps clear of a graze if it can, and else only of a crash.
bool should_flap(const State& state, Tick since_flap) {
  constexpr int32_t kMargin = 60'000;
  for (const int32_t radius : {kGrazeRadius + kMargin, kBirdRadius + kMargin, kBirdRadius}) {
    if (const auto flaps = Planner(state, radius).plan(state.bird, since_flap)) return *flaps;
  }
  return Planner(state, kBirdRadius).wants_to_flap(state.bird, since_flap);
}

}  // namespace

Tick Flap::think(Bot& bot, const State& state, Tick now, Pad& pad) {
  if (!should_flap(state, now - state.flapped_at)) return kStepMs;
  // A handicapped bot is sometimes late.
  if (bot.rng.below(100) < bot.role.error_percent)
    return 1 + bot.rng.below(bot.role.reaction_ms + 1);
  pad.tap(kFlap);
  return kStepMs;
}

}  // namespace cellcade::flap
