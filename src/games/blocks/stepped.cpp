#include "games/blocks/stepped.h"

#include <algorithm>

#include "games/blocks/events.h"
#include "games/blocks/moves.h"

namespace cellcade::blocks::stepped {
namespace {

void lose(State& state) {
  state.players[0].topped_out = true;
  state.outcome = Outcome::Lost;
}

constexpr Cell kDown{0, 1};

Tick step_ms(const State& state) {
  return std::max(1, state.rules[kStepMs] - state.rules[kStepMsPerLevel] * state.players[0].level);
}

int32_t top_of(const Piece& piece) { return piece.bounds().corner.y; }

bool try_move(Player& player, Cell by) {
  if (!player.well.fits(player.piece.moved(by))) return false;
  player.piece = player.piece.moved(by);
  return true;
}

void spawn(State& state) {
  Player& player = state.players[0];
  Piece& piece = player.piece;
  piece = {player.dealer.deal(), static_cast<Turning>(state.rules[kTurning])};
  if (state.rules[kEntry] == kAboveWell) {
    const Bounds box = piece.bounds();
    piece.at = Cell{(player.well.width() - box.size.x) / 2, -box.size.y} - box.corner;
    return;
  }
  piece.at = {player.well.width() / 2, -1};
  if (!player.well.fits(piece)) lose(state);
}

void turn(Player& player, int32_t quarters, Tick now, Events& events) {
  const std::optional<Turn> turn = try_turn(player.well, player.piece, quarters);
  if (!turn) return;
  player.piece = turn->piece;
  events.push_back({now, 0, kTurned});
}

void score_rows(State& state, int32_t rows, Tick now, Events& events) {
  constexpr std::array kPoints = {0, 10, 15, 20, 30};
  constexpr int32_t kScoreStops = 799;
  constexpr int32_t kPointsPerLevel = 80;
  constexpr int32_t kTopLevel = 9;
  Player& player = state.players[0];
  player.lines += rows;
  if (state.rules[kScoring] == kPointPerLine) {
    player.score = player.lines;
    return;
  }
  if (player.score < kScoreStops) player.score += kPoints[std::min(rows, 4)];
  const int32_t level = std::min(player.score / kPointsPerLevel, kTopLevel);
  if (level == player.level) return;
  player.level = level;
  player.next_step = now + step_ms(state);
  events.push_back({now, 0, kLevelRose, level});
}

void step(State& state, Tick now, Events& events) {
  Player& player = state.players[0];
  if (state.outcome != Outcome::Playing || try_move(player, kDown)) return;
  const bool from_above = state.rules[kEntry] == kAboveWell;
  if (from_above && top_of(player.piece) <= 0) lose(state);
  player.well.place(player.piece);
  ++player.tally.pieces;
  const Well::Rows cleared = player.well.clear_full_rows();
  events.push_back(piece_event(now, 0, kLocked, cleared.size(), player.piece));
  for (const int8_t y : cleared) events.push_back({now, 0, kRowCleared, 0, {0, y}});
  score_rows(state, cleared.size(), now, events);
  spawn(state);
  if (from_above) player.piece = player.piece.moved(kDown);
}

void act(State& state, uint8_t control, Tick now, Events& events) {
  if (control == kSoft) {
    step(state, now, events);
  } else if (sliding_in(state)) {
    return;
  } else if (control == kLeft || control == kRight) {
    try_move(state.players[0], {control == kLeft ? -1 : 1, 0});
  } else if (control == kCw || control == kCcw) {
    turn(state.players[0], control == kCw ? 1 : -1, now, events);
  }
}

}  // namespace

bool sliding_in(const State& state) {
  return state.rules[kEntry] == kAboveWell && top_of(state.players[0].piece) < 0;
}

void start(State& state) {
  state.players[0].next_step = step_ms(state);
  spawn(state);
}

void input(State& state, Input input, Events& events) {
  Player& player = state.players[0];
  const bool pressed = input.value != 0;
  if (input.control == kSoft && state.rules[kSoftStepMs] != 0) {
    player.next_soft_step = pressed ? input.at + state.rules[kSoftStepMs] : kNever;
  } else if (pressed && input.control <= kSoft) {
    player.repeating = input.control;
    player.next_repeat = input.at + state.rules[kRepeatAfterMs];
  } else if (input.control == player.repeating) {
    player.next_repeat = kNever;
  }
  if (pressed) act(state, input.control, input.at, events);
}

void tick(State& state, Tick now, Events& events) {
  Player& player = state.players[0];
  if (now >= player.next_repeat) {
    player.next_repeat = now + state.rules[kRepeatEveryMs];
    act(state, player.repeating, now, events);
  }
  if (now >= player.next_soft_step) {
    player.next_soft_step = now + state.rules[kSoftStepMs];
    step(state, now, events);
  }
  if (now >= player.next_step) {
    player.next_step = now + step_ms(state);
    if (player.next_soft_step == kNever) step(state, now, events);
  }
}

}  // namespace cellcade::blocks::stepped
