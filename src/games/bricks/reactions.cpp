// How the events of Bricks look and sound.
#include "games/bricks/bricks.h"
#include "games/bricks/events.h"
#include "games/bricks/look.h"

namespace cellcade::bricks {
namespace {

constexpr Cue kConsoleBrickCue{Effect::Flash, 880, 45};
constexpr Cue kConsolePaddleCue{Effect::None, 440, 45};
constexpr Cue kConsoleEdgeCue{Effect::None, 330, 25};

constexpr Cue kBreakCue{Effect::Burst, 523, 45};
constexpr Cue kEdgeCue{Effect::None, 262, 20};
constexpr Cue kPaddleCue{Effect::Ring, 330, 45};
constexpr Cue kLaunchCue{Effect::Ring, 392, 60};
constexpr Cue kSolidCue{Effect::Flash, 196, 35};
constexpr Cue kCrackCue{Effect::Flash, 440, 35};
constexpr Cue kBlastCue{Effect::Ring, 98, 160};
constexpr Cue kCollectCue{Effect::Ring, 1319, 120};
constexpr Cue kExpiryCue{Effect::Ring, 220, 90};
constexpr Cue kShotCue{Effect::None, 1568, 15};
constexpr Cue kLostBallCue{Effect::Burst, 165, 90};
constexpr Cue kLostLifeCue{Effect::Shake, 110, 280};
constexpr Cue kRowCue{Effect::None, 131, 70};
constexpr Cue kLevelCue{Effect::Ring, 1047, 280};
constexpr Cue kSparksCue{Effect::Burst};
constexpr Cue kFlashCue{Effect::Flash};
constexpr Cue kPointsCue{Effect::Popup};
constexpr Cue kShakeCue{Effect::Shake};

constexpr Cell kRingSize{2 * kMicro, 2 * kMicro};

constexpr Reaction centred(Cue cue, Cell centre, Cell size, Ink ink, int32_t points = 0) {
  return {cue, centre - Cell{size.x / 2, size.y / 2}, size, ink, kMicro, points};
}

void react_in_console(const Event& event, Reactions& reactions) {
  switch (event.kind) {
    case kBroke: reactions.push_back({kConsoleBrickCue, event.place, {1, 1}, Ink::White}); break;
    case kLaunched:
    case kHitPaddle: reactions.push_back({kConsolePaddleCue}); break;
    case kHitEdge: reactions.push_back({kConsoleEdgeCue}); break;
    default: break;
  }
}

void react_to_brick(const Event& event, Reactions& reactions) {
  const auto add = [&](Cue cue, Ink ink, int32_t points = 0) {
    reactions.push_back(centred(cue, event.place, kBrickSize, ink, points));
  };
  const Ink ink = ink_of(brick_in(event), row_in(event));
  switch (event.kind) {
    case kHitSolid: add(kSolidCue, Ink::Dim); break;
    case kCracked: add(kCrackCue, Ink::Text); break;
    case kBroke:
      add(raised(kBreakCue, event.value / 5), ink);
      add(kFlashCue, ink);
      break;
    case kExploded:
      reactions.push_back(centred(kBlastCue, event.place, kBrickSize * 3, Ink::Orange));
      reactions.push_back({kShakeCue});
      break;
    case kScored:
      if (event.value > kHitPoints) add(kPointsCue, Ink::Text, event.value);
      break;
    case kSwept: add(kSparksCue, ink); break;
    default: break;
  }
}

void react_in_court(const Court& court, const Event& event, Reactions& reactions) {
  const auto add = [&](Cue cue, Cell size, Ink ink) {
    reactions.push_back(centred(cue, event.place, size, ink));
  };
  const Cell extent = court.wall.extent();
  switch (event.kind) {
    case kLaunched: add(kLaunchCue, kRingSize, Ink::Cyan); break;
    case kHitEdge: reactions.push_back({kEdgeCue}); break;
    case kHitPaddle: add(kPaddleCue, kRingSize, Ink::Cyan); break;
    case kCollected: add(kCollectCue, kBrickSize * 3, kPowerInks[event.value]); break;
    case kPowerEnded: add(kExpiryCue, kBrickSize * 2, kPowerInks[event.value]); break;
    case kFired: reactions.push_back({kShotCue}); break;
    case kBallRemoved: add(kSparksCue, kRingSize, Ink::Text); break;
    case kBallReturned: add(kPaddleCue, kRingSize * 2, Ink::Text); break;
    case kBallLost: add(kLostBallCue, kBrickSize, Ink::Red); break;
    case kLifeLost:
      reactions.push_back({kLostLifeCue});
      reactions.push_back(
          {kFlashCue, {0, extent.y - kMicro}, {extent.x, kMicro}, Ink::Red, kMicro});
      break;
    case kRowAdded: reactions.push_back({kRowCue}); break;
    case kLevelCleared: reactions.push_back({kLevelCue, {}, extent, Ink::Yellow, kMicro}); break;
    default: react_to_brick(event, reactions);
  }
}

}  // namespace

void Bricks::react(const State& state, const Event& event, View /*view*/, Reactions& reactions) {
  if (state.free_ball()) {
    react_in_court(state.court, event, reactions);
  } else {
    react_in_console(event, reactions);
  }
}

}  // namespace cellcade::bricks
