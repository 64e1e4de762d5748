// How the events of Blocks look and sound.
#include "games/blocks/blocks.h"
#include "games/blocks/events.h"
#include "games/blocks/look.h"

namespace cellcade::blocks {
namespace {

constexpr Cue kShiftCue{Effect::None, 330, 6};
constexpr Cue kTurnCue{Effect::None, 523, 15};
constexpr Cue kHoldCue{Effect::None, 392, 25};
constexpr Cue kDropCue{Effect::Trail, 220, 40};
constexpr Cue kClassicLockCue{Effect::None, 147, 40};
constexpr Cue kLockCue{Effect::Flash, 147, 40};
constexpr Cue kRowCue{Effect::Flash, 523, 120};
constexpr Cue kFeatCue{Effect::Burst, 1175, 160};
constexpr Cue kLevelCue{Effect::None, 1047, 200};
constexpr Cue kGarbageCue{Effect::Shake, 98, 130};

void react_in_classic(const State& state, const Event& event, Reactions& reactions) {
  const Ink flash = state.rules[kLook] == kGrid ? Ink::Black : Ink::White;
  switch (event.kind) {
    case kTurned: reactions.push_back({kTurnCue}); break;
    case kLocked: reactions.push_back({kClassicLockCue}); break;
    case kRowCleared:
      reactions.push_back({kRowCue, event.place, {state.rules[kWidth], 1}, flash});
      break;
    case kLevelRose: reactions.push_back({kLevelCue}); break;
    default: break;
  }
}

// Only the viewer's own moves are heard, so that a fast rival does not drown them.
void react_to_own_move(const Event& event, Reactions& reactions) {
  if (event.kind == kShifted) reactions.push_back({kShiftCue});
  if (event.kind == kTurned) reactions.push_back({kTurnCue});
  if (event.kind == kHeld) reactions.push_back({kHoldCue});
}

void react_in_well(const State& state, const Event& event, PaneNumber pane, Reactions& reactions) {
  const auto add = [&](Cue cue, Cell at = {}, Cell size = {1, 1}, Ink ink = Ink::Text) {
    reactions.push_back({.cue = cue, .at = at, .size = size, .ink = ink, .pane = pane});
  };
  const Cell row{state.rules[kWidth], 1};
  switch (event.kind) {
    case kHardDropped: {
      const Piece piece = piece_in(event, Turning::Super);
      const Bounds from = bounds_of(piece.cells());
      if (event.value > 0)
        add(kDropCue, from.corner, {from.size.x, event.value}, ink_of(piece.kind));
      break;
    }
    case kLocked:
      if (event.value > 0) break;
      for (const Cell cell : piece_in(event, Turning::Super).cells()) add(kLockCue, cell);
      break;
    case kRowCleared: add(raised(kRowCue, event.value), event.place, row); break;
    case kRowClearedByFeat:
      add(raised(kRowCue, event.value), event.place, row);
      add(kFeatCue, event.place, row, ink_of(static_cast<Kind>(event.detail)));
      break;
    case kLevelRose: reactions.push_back({kLevelCue}); break;
    case kGarbageRose: add(kGarbageCue); break;
    case kWellEmptied: add(kRowCue, {}, {row.x, state.rules[kVisibleRows]}, Ink::Slate); break;
    default: break;
  }
}

}  // namespace

void Blocks::react(const State& state, const Event& event, View view, Reactions& reactions) {
  if (!state.modern()) {
    react_in_classic(state, event, reactions);
    return;
  }
  const bool own = event.seat == state.seat_of(view);
  if (own) react_to_own_move(event, reactions);
  react_in_well(state, event, own ? kOwnWell : kRivalWell, reactions);
}

}  // namespace cellcade::blocks
