#include "games/bricks/rows.h"

#include <algorithm>

#include "games/bricks/events.h"

namespace cellcade::bricks {
namespace {

constexpr int32_t kRowsALevel = 8;
constexpr int32_t kHighestLevel = 99;
constexpr int32_t kSlideSpeed = 4'000;
// Longer than a slide, so that one ends before the next begins.
constexpr Tick kShortestInterval = 600;

// Bit n fills the nth column from the middle, to both sides; each repeats after 12.
constexpr auto kPatterns = std::to_array<uint16_t>(
    {0xFFF, 0xFFF, 0x555, 0xAAA, 0x6DB, 0xDB6, 0xB6D, 0x777, 0xEEE, 0xF3F, 0xFFC, 0xF9F});

char draw_brick(Court& court, char plain) {
  const int32_t lot = court.rows.below(100);
  const int32_t tough = std::min(40, 4 * (court.level - 1));
  if (lot < tough) return lot < tough - 20 ? '3' : '2';
  if (lot >= 93) return kExplosive;
  return lot >= 90 && court.level >= 4 ? kSolid : plain;
}

// The colours run through the rainbow by the row's number.
void fill_top_row(Court& court, int32_t number) {
  const uint16_t pattern = kPatterns[court.rows.below(size_of(kPatterns))];
  const int32_t colours = size_of(kColourMarks);
  const char plain = kColourMarks[(colours - number % colours) % colours];
  const int32_t columns = court.wall.columns();
  for (int32_t x = columns / 2; x < columns; ++x) {
    if ((pattern >> (x - columns / 2) % 12 & 1) == 0) continue;
    const char brick = draw_brick(court, plain);
    court.wall.set({x, 0}, brick);
    court.wall.set({columns - 1 - x, 0}, brick);
  }
}

void sweep_from(Wall& wall, int32_t row, Tick now, Events& events) {
  for (int32_t i = wall.cell_count() - 1; i >= row * wall.columns(); --i) {
    const Cell cell = wall.cell(i);
    if (wall.at(cell) == kEmpty) continue;
    events.push_back(brick_event(now, kSwept, wall, cell));
    wall.set(cell, kEmpty);
  }
}

// A ball that the wall runs into goes with it, and so stays as clear of every brick as it was.
void slide(Court& court) {
  const int32_t moved = court.wall.lower(kSlideSpeed);
  for (Ball& ball : court.balls) {
    if (court.wall.touched(ball.at)) ball.at.y += moved;
  }
}

// A good player is not kept waiting for more.
bool runs_short(const Court& court) {
  return court.wall.breakable() < 2 * court.wall.columns() &&
         court.wall.lowest().y < court.wall.rows() / 2;
}

}  // namespace

void build_first_rows(State& state) {
  Court& court = state.court;
  court.wall = Wall({state.rules[kWidth], state.court_rows(state.rules[kHeight])});
  for (int32_t row = std::min(state.rules[kBrickRows], court.line_row()) - 1; row >= 0; --row) {
    court.wall.open_row();
    court.wall.lower(kBrickSize.y);
    fill_top_row(court, -row);
  }
}

Tick row_interval(const State& state) {
  return std::max(kShortestInterval, state.rules[kRowMs] * 8 / (7 + state.court.level));
}

bool tick_rows(State& state, Tick now, Events& events) {
  Court& court = state.court;
  if (court.wall.lift() > 0) {
    slide(court);
    return false;
  }
  const bool due = now >= court.next_row || (now % kShortestInterval == 0 && runs_short(court));
  if (!due || court.serving) return false;
  court.next_row = now + row_interval(state);
  const bool overrun = court.wall.lowest().y >= court.line_row() - 1;
  // Solid bricks cannot be broken, so they crumble at the line and cost nothing.
  sweep_from(court.wall, overrun ? court.line_row() / 2 : court.line_row() - 1, now, events);
  court.wall.open_row();
  fill_top_row(court, ++court.rows_added);
  events.push_back({now, 0, kRowAdded});
  if (court.rows_added % kRowsALevel == 0 && court.level < kHighestLevel) {
    ++court.level;
    court.level_began = now;
  }
  return overrun;
}

}  // namespace cellcade::bricks
