// What can happen in Blocks.
#pragma once

#include "game/events.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

enum EventKind : uint8_t {
  kShifted,
  kTurned,
  kHeld,
  kHardDropped,       // the piece as it was before; the value is the rows that it fell
  kLocked,            // the piece; the value is the rows that it cleared
  kRowCleared,        // the place is the row's left end, and the value the length of the combo
  kRowClearedByFeat,  // the same for a four, a spin or an all clear; the detail is the piece's Kind
  kLevelRose,         // the value is the new level
  kGarbageRose,       // the value is the number of rows
  kWellEmptied,       // a full well starts afresh, under the rule that forbids an end
  kFaulted,           // the piece that is about to lock took more presses than it needed
  kTargetMet,         // the drill's piece; the value is the streak
  kTaskDone,
  kRoundEnded,  // the seat is that of the well which filled
  kRoundBegan,
};

// An event about a piece holds its position as the place, and its kind and turns as the detail.
constexpr Event piece_event(Tick now, uint8_t seat, EventKind kind, int32_t value,
                            const Piece& piece) {
  return {now, seat, kind, value, piece.at, static_cast<int32_t>(piece.kind) * 4 + piece.turns};
}

constexpr Piece piece_in(const Event& event, Turning turning) {
  return {static_cast<Kind>(event.detail / 4), turning, static_cast<uint8_t>(event.detail % 4),
          event.place};
}

}  // namespace cellcade::blocks
