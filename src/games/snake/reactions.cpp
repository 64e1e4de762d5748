// How the events of Snake look and sound.
#include "games/snake/events.h"
#include "games/snake/look.h"
#include "games/snake/snake.h"
#include "games/snake/soundtrack.h"

namespace cellcade::snake {
namespace {

constexpr Sound kTurn{&kRustle, 196, 12};
constexpr Sound kMeal{&kBite, 392, 60};
constexpr Sound kBonusEaten{&kMarimbaRun, 784, 200};
constexpr Sound kBonusAppears{&kChirp, 1760, 160};
constexpr Sound kBonusLost{&kDroop, 494, 90};
constexpr Sound kWarp{&kWhoop, 294, 70};
constexpr Sound kCrash{&kBonk, 165, 220};
constexpr Sound kGo{&kWhoop, 523, 110};
constexpr Sound kTriumph{&kMarimbaRun, 523, 360};
constexpr Sound kAlarm{&kBonk, 110, 300};
constexpr Sound kSwapping{&kTumble, 392, 180};
constexpr Sound kBump{&kBonk, 262, 40};
constexpr Sound kStoneLands{&kThud, 110, 90};
constexpr Sound kSprouting{&kWhoop, 147, 40};
constexpr Sound kCrumbling{&kRustle, 98, 50};
constexpr Sound kSickness{&kQueasy, 330, 420};
constexpr Sound kGuttering{&kDroop, 247, 260};

// The square that reaches this many cells to each side of the event's place.
Box reaching(const Event& event, float cells) { return box_of(event.place).inset(-cells); }

// The events that the console look leaves plain or silent.
void react_smoothly(const State& state, const Event& event, View view, Reactions& reactions) {
  switch (event.kind) {
    case kTurned:
      if (event.seat != view.seat && !view.is_shared(state.two_people())) break;
      reactions.push_back(heard(kTurn, box_of(state.seats[event.seat].body.head())));
      break;
    case kAte:
      // Each food sounds a note higher, up to the one that brings a bonus fruit.
      reactions.push_back(
          {Effect::Shards, reaching(event, 0), Ink::Red, raised(kMeal, event.value % 5)});
      reactions.push_back({Effect::Ring, reaching(event, 1)});
      break;
    case kCrashed:
      reactions.push_back({Effect::Shake, reaching(event, 0), Ink::Text, kCrash});
      reactions.push_back({Effect::Dust, reaching(event, 0.5F)});
      reactions.push_back({Effect::Ring, reaching(event, 2), Ink::Red});
      break;
    case kBoutWon:
      reactions.push_back({Effect::Stars, reaching(event, 4), ink_of(event.seat), kTriumph});
      reactions.push_back({Effect::Ring, reaching(event, 4)});
      break;
    default: break;
  }
}

// In the dark an obstacle is only heard, because an effect would show where it is.
void react_to_twist(const State& state, const Event& event, Reactions& reactions) {
  const Effect dust = state.has(kDarkness) ? Effect::None : Effect::Dust;
  switch (event.kind) {
    case kSwapped:
      reactions.push_back({Effect::Ring, reaching(event, 2), Ink::Text, kSwapping});
      break;
    case kStopped: reactions.push_back({Effect::Dust, reaching(event, 0), Ink::Text, kBump}); break;
    case kStoneCame:
      reactions.push_back({dust, reaching(event, 0.5F), Ink::Text, kStoneLands});
      break;
    case kPoisonCame:
      reactions.push_back({dust, reaching(event, 0), Ink::Green, kSprouting});
      break;
    case kObstacleWent:
      reactions.push_back({dust, reaching(event, 0), Ink::Slate, kCrumbling});
      break;
    case kPoisoned:
      reactions.push_back({Effect::Shards, reaching(event, 0), Ink::Green, kSickness});
      reactions.push_back({Effect::Thump, reaching(event, 0)});
      break;
    case kLanternLow: reactions.push_back(heard(kGuttering)); break;
    default: break;
  }
}

}  // namespace

void Snake::react(const State& state, const Event& event, View view, Reactions& reactions) {
  if (state.rules[kLook] == kSmooth) {
    react_smoothly(state, event, view, reactions);
  } else if (event.kind == kAte) {
    reactions.push_back({Effect::Flash, reaching(event, 0), Ink::White, {&voices::kBeep, 880, 60}});
  }
  switch (event.kind) {
    case kAteBonus:
      reactions.push_back(
          {Effect::Popup, reaching(event, 0.4F), Ink::Text, kBonusEaten, event.value});
      reactions.push_back({Effect::Stars, reaching(event, 1.5F), Ink::Orange});
      break;
    case kBonusCame:
      reactions.push_back({Effect::Ring, reaching(event, 2), Ink::Text, kBonusAppears});
      break;
    case kBonusWent:
      reactions.push_back({Effect::Dust, reaching(event, 0), Ink::Text, kBonusLost});
      break;
    case kWarped:
    case kJumped:
      reactions.push_back({Effect::Ring, reaching(event, 2), ink_of_portal(event.value), kWarp});
      break;
    case kBoutBegan: reactions.push_back(heard(kGo)); break;
    case kSuddenDeath: reactions.push_back({.effect = Effect::Shake, .sound = kAlarm}); break;
    default: react_to_twist(state, event, reactions);
  }
}

}  // namespace cellcade::snake
