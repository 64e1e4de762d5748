// How the events of Mines look and sound.
#include "games/mines/mines.h"
#include "games/mines/soundtrack.h"

namespace cellcade::mines {
namespace {

// So many cells at once are a flood.
constexpr int32_t kFlood = 8;

// A single cell sounds higher for a higher number.
void react_to_opening(const State& state, const Event& event, Reactions& reactions) {
  const Box cell = box_of(event.place);
  if (event.value >= kFlood) {
    reactions.push_back({Effect::Ring, cell.inset(-2.5F), Ink::Text, {&kWave, 294, 220}});
    return;
  }
  const int32_t number = state.mines.count_around(event.place);
  reactions.push_back(heard(raised({&kSpade, 294, 30}, number), cell));
}

}  // namespace

void Mines::react(const State& state, const Event& event, View /*view*/, Reactions& reactions) {
  const Box cell = box_of(event.place);
  switch (event.kind) {
    case kOpened: react_to_opening(state, event, reactions); break;
    case kFlagged:
      // The ring reaches out from under the finger that holds the cell.
      reactions.push_back({Effect::Ring,
                           cell.inset(-1.2F),
                           event.value != 0 ? Ink::Red : Ink::Text,
                           {&kPeg, static_cast<int16_t>(event.value != 0 ? 587 : 330), 35}});
      break;
    case kRefused: reactions.push_back(heard({&kSpade, 130, 30}, cell)); break;
    case kExploded:
      reactions.push_back({Effect::Shake, cell, Ink::Text, {&kBlast, 110, 260}});
      reactions.push_back({Effect::Shards, cell.inset(-0.6F), Ink::Orange});
      reactions.push_back({Effect::Ring, cell.inset(-4), Ink::Red});
      break;
    case kCleared:
      reactions.push_back({Effect::Stars, cell.inset(-2.5F), Ink::Text,
                           state.board > 0 ? Sound{&kBloom, 392, 320} : Sound()});
      break;
    case kWarned: reactions.push_back(heard({&kPeg, 880, 45})); break;
    default: break;
  }
}

}  // namespace cellcade::mines
