// How the events of Merge look and sound.
#include "games/merge/merge.h"
#include "games/merge/soundtrack.h"

namespace cellcade::merge {
namespace {

// Each rank sounds a note higher. It is longer too, because the longest sounds of a move are heard.
Sound merge_sound(int32_t rank) {
  return raised({&kBubble, 262, static_cast<int16_t>(30 + 4 * rank)}, rank - 2);
}

void react_to_merge(const Event& event, Reactions& reactions) {
  const Box tile = box_of(event.place);
  const int32_t rank = event.value;
  reactions.push_back(heard(merge_sound(rank), tile));
  if (rank >= 6) reactions.push_back({Effect::Ring, tile.inset(-0.25F), Ink::Yellow});
  if (event.detail == 0 || rank < 7) return;
  const Sound fanfare{&kChimes, 523, static_cast<int16_t>(rank >= kFamousRank ? 600 : 220)};
  reactions.push_back({Effect::Stars, tile.inset(-0.6F), Ink::Text, fanfare});
  if (rank < kFamousRank) return;
  reactions.push_back({Effect::Stars, tile.inset(-2.2F), Ink::Purple});
  reactions.push_back({Effect::Ring, tile.inset(-3), Ink::Yellow});
}

}  // namespace

void Merge::react(const State& /*state*/, const Event& event, View /*view*/, Reactions& reactions) {
  switch (event.kind) {
    case kSlid: reactions.push_back(heard({&kSwish, 200, 25})); break;
    case kMerged: react_to_merge(event, reactions); break;
    case kBlocked: reactions.push_back(heard({&kKnock, 130, 30})); break;
    default: break;
  }
}

}  // namespace cellcade::merge
