// How the events of Tag look and sound.
#include "games/tag/events.h"
#include "games/tag/look.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr Cue kDashCue{Effect::Burst, 392, 50};
constexpr Cue kDashReadyCue{Effect::Ring, 784, 15};
constexpr Cue kGotAwayCue{Effect::Ring, 988, 110};
constexpr Cue kCaughtCue{Effect::Ring, 247, 160};
constexpr Cue kClockCue{Effect::None, 660, 40};
constexpr Cue kWakeCue{Effect::Ring, 165, 140};
constexpr Cue kSparkCue{Effect::Burst, 523, 70};

void react_smoothly(const Event& event, View view, Reactions& reactions) {
  // Adds a reaction in a square of this many cells around the event, in thousandths of a cell.
  const auto add = [&](Cue cue, int32_t cells, Ink ink, int32_t points = 0) {
    const Cell centre{event.place.x / 1000, event.place.y / 1000};
    const Cell half{cells * 500, cells * 500};
    reactions.push_back({cue, centre - half, half * 2, ink, 1000, points});
  };
  const Ink ink = ink_of(static_cast<Side>(event.seat));
  switch (event.kind) {
    case kDashed: add(kDashCue, 1, ink); break;
    case kDashReady: add(kDashReadyCue, 2, ink); break;
    case kTagged:
      add(event.seat == view.seat ? kCaughtCue : kGotAwayCue, 6, Ink::Text);
      add({Effect::Burst}, 2, ink);
      reactions.push_back({{Effect::Shake}});
      break;
    case kSecondPassed: reactions.push_back({kClockCue}); break;
    case kChaserWoke: add(kWakeCue, 4, kChaserInk); break;
    case kSparkCollected:
      add(raised(kSparkCue, event.value), 1, kSparkInk);
      add({Effect::Popup}, 1, kSparkInk, event.value);
      break;
    default: break;
  }
}

}  // namespace

void Tag::react(const State& state, const Event& event, View view, Reactions& reactions) {
  if (state.smooth()) {
    react_smoothly(event, view, reactions);
    return;
  }
  const Cue cue = event.kind == kTagged ? kCaughtCue : kGotAwayCue;
  reactions.push_back({cue, event.place - Cell{3, 3}, {7, 7}, Ink::White});
}

}  // namespace cellcade::tag
