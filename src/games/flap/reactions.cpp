// How the events of Flap look and sound.
#include "games/flap/flap.h"
#include "games/flap/soundtrack.h"

namespace cellcade::flap {

void Flap::react(const State& state, const Event& event, View /*view*/, Reactions& reactions) {
  const Box bird = box_around({kBirdColumn, static_cast<float>(state.bird.y) / kMicro}, 1, 1);
  switch (event.kind) {
    case kFlapped:
      reactions.push_back(
          {Effect::Dust, bird.inset(0.3F).moved({-0.7F, 0.4F}), Ink::Text, {&kWing, 196, 35}});
      break;
    case kPassed:
      // The bell climbs with each gate, and every tenth is a small feast.
      reactions.push_back(heard(raised({&kBell, 587, 90}, (event.value - 1) % 5), bird));
      if (event.detail != 0) reactions.push_back({Effect::Sparks, bird.inset(0.3F), Ink::Yellow});
      if (event.value % 10 == 0) reactions.push_back({Effect::Stars, bird.inset(-1.5F)});
      break;
    case kAte:
      reactions.push_back({Effect::Ring, bird.inset(-0.8F), Ink::Purple,
                           raised({&kTweet, 1175, 70}, event.value % 4)});
      break;
    case kCrashed:
      reactions.push_back({Effect::Shake, bird, Ink::Text, {&kThud, 147, 110}});
      reactions.push_back({Effect::Shards, bird, Ink::Yellow});
      break;
    default: reactions.push_back({Effect::Stars, bird.inset(-3)}); break;
  }
}

}  // namespace cellcade::flap
