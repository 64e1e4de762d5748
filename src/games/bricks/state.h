// The state of a game of Bricks, and the numbers of its controls and rules. Replays store those
// numbers, so both lists only grow at the end.
#pragma once

#include <array>

#include "core/cell_set.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/bricks/court.h"

namespace cellcade::bricks {

enum Control : uint8_t { kLeft, kRight, kLaunch, kAim, kPick };
enum Rule : uint8_t {
  kWidth,
  kHeight,
  kBrickRows,
  kPaddleWidth,
  kStepMs,
  kFreeBall,
  kLevel,
  kLevelRevision,
  kLives,
  kBallSpeed,
  kSpeedPerLevel,
  kSpeedPerReturn,
  kTopSpeed,
  kShrinkPerLevel,
  kDropOneIn,
  kRowMs,
  kCourt,
  kAscent,
  kFirstPerks,
  kPickRanks,
};

enum CourtShape : uint8_t { kSquare = 1, kTall };
// A tall court has this many more empty rows under a built-in wall, to fill a phone's screen.
constexpr int32_t kTallCourtRows = 12;

constexpr int32_t kLargest = 64;

struct State {
  Rules rules{};
  Outcome outcome = Outcome::Playing;
  int32_t score = 0;
  std::array<bool, 2> held{};  // by kLeft and kRight
  int32_t steer = 0;           // the held direction; the later press wins
  int32_t nudge = 0;           // a press that may be too short to have moved the paddle yet

  Court court;  // with the rule kFreeBall; without it, everything below

  int32_t width = 0;
  int32_t height = 0;
  CellSet<kLargest, kLargest> bricks;
  int32_t bricks_left = 0;
  int32_t paddle = 0;        // the column of its centre
  int32_t paddle_reach = 0;  // cells on each side of the centre
  Cell ball;
  Cell velocity;  // zero while the ball waits on the paddle
  Tick next_step = 0;

  bool free_ball() const { return rules[kFreeBall] != 0; }
  bool rows_come() const { return rules[kRowMs] != 0; }
  bool ascends() const { return rules[kAscent] != 0 && !rows_come(); }
  // The rows of a court whose square form has so many.
  int32_t court_rows(int32_t rows) const {
    return rules[kCourt] == kTall ? std::min(rows + kTallCourtRows, kLargestWall.y) : rows;
  }
  int32_t bounce_row() const { return height - 2; }
  bool waiting() const { return velocity == Cell{}; }
};

}  // namespace cellcade::bricks
