// How the events of Blocks look and sound.
#include "games/blocks/blocks.h"
#include "games/blocks/events.h"
#include "games/blocks/look.h"
#include "games/blocks/soundtrack.h"

namespace cellcade::blocks {
namespace {

constexpr Sound kShift{&kTick, 880, 6};
constexpr Sound kTurn{&kTwist, 523, 15};
constexpr Sound kHoldSound{&kSwap, 587, 25};
constexpr Sound kLock{&kSettle, 147, 40};
constexpr Sound kDrop{&kSlam, 130, 50};
constexpr Sound kRow{&kGlass, 523, 120};
constexpr Sound kFeat{&kCascade, 440, 240};
constexpr Sound kLevelUp{&kCascade, 659, 360};
constexpr Sound kGarbage{&kRumble, 73, 130};
constexpr Sound kRoundLost{&kPowerDown, 330, 400};
constexpr Sound kFault{&kRumble, 98, 90};

Box box_of_piece(const Piece& piece) {
  const Bounds bounds = piece.bounds();
  return box_of(bounds.corner, bounds.size);
}

void react_in_classic(const State& state, const Event& event, Reactions& reactions) {
  const Ink flash = state.rules[kLook] == kGrid ? Ink::Black : Ink::White;
  switch (event.kind) {
    case kTurned: reactions.push_back(heard(kTurn)); break;
    case kLocked: reactions.push_back(heard(kLock)); break;
    case kRowCleared:
      reactions.push_back(
          {Effect::Flash, box_of(event.place, {state.rules[kWidth], 1}), flash, kRow});
      break;
    case kLevelRose: reactions.push_back(heard({&voices::kBeep, 1047, 200})); break;
    default: break;
  }
}

// Only the viewer's own moves are heard, so that a fast rival does not drown them.
void react_to_own_move(const Player& player, const Event& event, Reactions& reactions) {
  if (player.piece.kind == Kind::None) return;
  const Box piece = box_of_piece(player.piece);
  if (event.kind == kShifted) reactions.push_back(heard(kShift, piece));
  if (event.kind == kTurned) reactions.push_back(heard(kTurn, piece));
  if (event.kind == kHeld)
    reactions.push_back({Effect::Ring, piece, ink_of(player.piece.kind), kHoldSound});
}

void react_in_well(const State& state, const Event& event, PaneNumber pane, Reactions& reactions) {
  const auto add = [&](Effect effect, Box area = {}, Ink ink = Ink::Text, Sound sound = {}) {
    reactions.push_back({.effect = effect, .area = area, .ink = ink, .sound = sound, .pane = pane});
  };
  const Box well = box_of({}, {state.rules[kWidth], state.rules[kVisibleRows]});
  const Box row = box_of(event.place, {state.rules[kWidth], 1});
  switch (event.kind) {
    case kHardDropped: {
      const Piece piece = piece_in(event, Turning::Super);
      const Box from = box_of_piece(piece);
      const auto fallen = static_cast<float>(event.value);
      add(Effect::Trail, {from.x, from.y, from.w, fallen + from.h / 2}, ink_of(piece.kind), kDrop);
      add(Effect::Dust, {from.x, from.bottom() + fallen - 0.3F, from.w, 0.3F}, ink_of(piece.kind));
      add(Effect::Thump);
      break;
    }
    case kLocked:
      if (state.reached_goal) add(Effect::Stars, well);
      if (state.players[event.seat].topped_out) add(Effect::Shake);
      if (event.value > 0) break;
      for (const Cell cell : piece_in(event, Turning::Super).cells()) {
        add(Effect::Flash, box_of(cell), Ink::Text, kLock);
      }
      break;
    case kRowClearedByFeat: add(Effect::Sparks, row, Ink::Yellow, kFeat); [[fallthrough]];
    case kRowCleared:
      add(Effect::Flash, row, Ink::Text, raised(kRow, event.value));
      add(Effect::Shards, row, ink_of(static_cast<Kind>(event.detail)));
      break;
    case kLevelRose: add(Effect::Stars, {0, 0, well.w, well.w}, Ink::Cyan, kLevelUp); break;
    case kGarbageRose:
      add(Effect::Shake, {}, Ink::Text, kGarbage);
      add(Effect::Dust, {0, well.h - 1, well.w, 1}, Ink::Dim);
      break;
    case kTargetMet: {
      constexpr int32_t kHighestNote = 8;
      const Piece piece = piece_in(event, Turning::Super);
      add(Effect::Shards, box_of_piece(piece), ink_of(piece.kind),
          raised(kRow, event.value % kHighestNote));
      break;
    }
    case kFaulted:
      if (!state.is_drill()) break;
      add(Effect::Ring, box_of_piece(piece_in(event, Turning::Super)), Ink::Red, kFault);
      break;
    case kTaskDone: add(Effect::Stars, {0, 0, well.w, well.w}, Ink::Yellow, kLevelUp); break;
    case kRoundEnded:
      add(Effect::Shards, well, Ink::Slate, pane == kOwnWell ? kRoundLost : kLevelUp);
      break;
    case kRoundBegan: add(Effect::None, {}, Ink::Text, kRow); break;
    case kWellEmptied: add(Effect::Shards, well, Ink::Slate, kRow); break;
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
  if (own) react_to_own_move(state.players[event.seat], event, reactions);
  react_in_well(state, event, own ? kOwnWell : kRivalWell, reactions);
}

}  // namespace cellcade::blocks
