// How the events of Snake look and sound.
#include "games/snake/events.h"
#include "games/snake/look.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr Cue kTurnCue{Effect::None, 196, 12};
constexpr Cue kConsoleBiteCue{Effect::Flash, 880, 60};
constexpr Cue kBiteCue{Effect::Burst, 523, 60};
constexpr Cue kBonusCue{Effect::Popup, 1568, 140};
constexpr Cue kBonusCameCue{Effect::Ring, 1320, 40};
constexpr Cue kBonusWentCue{Effect::Burst, 247, 50};
constexpr Cue kWarpCue{Effect::Ring, 392, 50};
constexpr Cue kCrashCue{Effect::Shake, 98, 220};
constexpr Cue kGoCue{Effect::None, 784, 90};
constexpr Cue kTriumphCue{Effect::Ring, 1047, 260};
constexpr Cue kSuddenDeathCue{Effect::Shake, 147, 260};
constexpr Cue kSparks{Effect::Burst};
constexpr Cue kRipple{Effect::Ring};

// A reaction in the square that reaches this many cells to each side of the event's place.
Reaction around(const Event& event, int32_t reach, Cue cue, Ink ink) {
  const Cell size{2 * reach + 1, 2 * reach + 1};
  return {cue, event.place - Cell{reach, reach}, size, ink};
}

// The events that the console look leaves plain or silent.
void react_smoothly(const State& state, const Event& event, View view, Reactions& reactions) {
  switch (event.kind) {
    case kTurned:
      if (event.seat == view.seat || state.two_people()) reactions.push_back({kTurnCue});
      break;
    case kAte:
      // Each food sounds a note higher, up to the one that brings a bonus fruit.
      reactions.push_back(around(event, 0, raised(kBiteCue, event.value % 5), Ink::Red));
      reactions.push_back(around(event, 1, kRipple, Ink::Red));
      break;
    case kCrashed:
      reactions.push_back({kCrashCue});
      reactions.push_back(around(event, 1, kSparks, ink_of(event.seat)));
      reactions.push_back(around(event, 2, kRipple, Ink::Red));
      break;
    case kBoutWon: reactions.push_back(around(event, 4, kTriumphCue, ink_of(event.seat))); break;
    default: break;
  }
}

}  // namespace

void Snake::react(const State& state, const Event& event, View view, Reactions& reactions) {
  if (state.rules[kLook] == kSmooth) {
    react_smoothly(state, event, view, reactions);
  } else if (event.kind == kAte) {
    reactions.push_back(around(event, 0, kConsoleBiteCue, Ink::White));
  }
  switch (event.kind) {
    case kAteBonus:
      reactions.push_back(
          {.cue = kBonusCue, .at = event.place, .ink = Ink::Yellow, .points = event.value});
      reactions.push_back(around(event, 1, kSparks, Ink::Yellow));
      break;
    case kBonusCame: reactions.push_back(around(event, 2, kBonusCameCue, Ink::Yellow)); break;
    case kBonusWent: reactions.push_back(around(event, 0, kBonusWentCue, Ink::Dim)); break;
    case kWarped:
      reactions.push_back(around(event, 2, kWarpCue, ink_of(Portal{{}, event.value})));
      break;
    case kBoutBegan: reactions.push_back({kGoCue}); break;
    case kSuddenDeath: reactions.push_back({kSuddenDeathCue}); break;
    default: break;
  }
}

}  // namespace cellcade::snake
