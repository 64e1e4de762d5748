// How the events of Tag look and sound.
#include "games/tag/events.h"
#include "games/tag/look.h"
#include "games/tag/soundtrack.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr Sound kDashSound{&kWhoosh, 392, 50};
constexpr Sound kDashIsReady{&kSqueak, 988, 15};
constexpr Sound kGotAway{&kTease, 784, 380};
constexpr Sound kCaught{&kBoing, 165, 160};
constexpr Sound kClock{&kPeaWhistle, 2093, 60};
constexpr Sound kWake{&kGrowl, 98, 140};
constexpr Sound kSparkSound{&kToyBell, 698, 70};

void react_smoothly(const Event& event, View view, Reactions& reactions) {
  // Adds a reaction in a square of this many cells around the event.
  const auto add = [&](Effect effect, float cells, Ink ink, Sound sound = {}, int32_t points = 0) {
    reactions.push_back(
        {effect, box_around(point_at(event.place), cells, cells), ink, sound, points});
  };
  const Ink ink = ink_of(static_cast<Side>(event.seat));
  switch (event.kind) {
    case kDashed: add(Effect::Dust, 1, Ink::Text, kDashSound); break;
    case kDashReady: add(Effect::Ring, 2, ink, kDashIsReady); break;
    case kTagged:
      add(Effect::Stars, 4, ink, event.seat == view.seat ? kCaught : kGotAway);
      add(Effect::Ring, 7, Ink::Text);
      add(Effect::Bloom, 4, Ink::Yellow);
      reactions.push_back({Effect::Shake});
      break;
    case kSecondPassed: reactions.push_back(heard(kClock)); break;
    case kChaserWoke: add(Effect::Ring, 4, kChaserInk, kWake); break;
    case kSparkCollected:
      add(Effect::Sparks, 0.6F, kSparkInk, raised(kSparkSound, event.value));
      add(Effect::Popup, 1, kSparkInk, {}, event.value);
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
  const Sound beep =
      event.kind == kTagged ? Sound{&voices::kBeep, 247, 160} : Sound{&voices::kBeep, 988, 110};
  reactions.push_back({Effect::Ring, box_of(event.place).inset(-3), Ink::White, beep});
}

}  // namespace cellcade::tag
