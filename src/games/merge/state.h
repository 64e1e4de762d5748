// The state of a run of Merge, with the names of its rules and events.
#pragma once

#include "core/rng.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/merge/board.h"

namespace cellcade::merge {

enum Rule : uint8_t {
  kSize,
  kGoalRank,     // A tile of this rank wins. With 0 there is no goal.
  kFourPercent,  // How many new tiles in a hundred are 4s.
  kNewTiles,     // How many appear after each move.
  kHasRock,      // A rock stands in the middle.
};

enum EventKind : uint8_t {
  kSlid,      // `value` is the points, and `detail` the number of merges.
  kMerged,    // `value` is the new tile's rank, and `detail` is 1 if the run has had none so high.
  kAppeared,  // `value` is the tile's rank.
  kBlocked,   // The move would have changed nothing.
};

constexpr int32_t kMostSpawns = 1024;
constexpr Rank kFamousRank = 11;

// How long the picture of a move lasts. The rules never wait for it.
constexpr Tick kSlideMs = 95;
constexpr Tick kPopMs = 150;
constexpr Tick kCheerMs = 1600;

struct State {
  Outcome outcome = Outcome::Playing;
  Rules rules{};
  Rng rng;
  Board board;
  int32_t score = 0;
  int32_t moves = 0;
  // The places that the setup has named for new tiles, and how many of them are used up.
  FixedVector<uint8_t, kMostSpawns> spawns;
  int32_t spawns_used = 0;

  // The rest is for the picture.
  Tick moved_at = kLongAgo;
  uint8_t moved_control = 0;
  FixedVector<Slide, kMostCells> slides;
  FixedVector<uint8_t, 4> fresh;  // The places of the tiles that the last move has brought.
  Tick blocked_at = kLongAgo;
  uint8_t blocked_control = 0;
  // When the run's first 2048, or a new highest tile above it, was made.
  Tick cheered_at = kLongAgo;
};

}  // namespace cellcade::merge
