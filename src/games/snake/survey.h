// What the bot works out about the field: when each cell clears, and how soon a head gets there.
#pragma once

#include "games/snake/body.h"

namespace cellcade::snake {

// A number of steps for each cell, by Field::index_of.
using Steps = std::array<int16_t, kMostCells>;
constexpr int16_t kUnreached = INT16_MAX;

// The first step on which each cell can be entered: 0 if it is free, kUnreached if it is closed.
class Traffic {
 public:
  void reset(const Field& field);
  // Adds a body whose tail waits `delay` steps first, without its `unseen` newest cells.
  void add(const Field& field, const Body& body, int32_t delay, int32_t unseen = 0);
  int32_t clears_at(int32_t index) const { return clears_[index]; }

 private:
  Steps clears_{};
};

// The cells that a head can reach, by breadth-first search.
class Flood {
 public:
  // The head is at `from` after `steps` steps, and cannot turn back against `heading`.
  void spread(const Field& field, const Traffic& traffic, Cell from, Cell heading, int32_t steps);

  int32_t steps_to(int32_t index) const { return steps_[index]; }
  // The heading of the last step on a shortest way to a reached cell.
  Cell arrival(int32_t index) const { return kDirections[arrivals_[index]]; }
  int32_t room() const { return room_; }
  // Whether it gets onto a cell that a body leaves after this many steps, and so can follow that
  // body's tail.
  bool finds_trail(int32_t after) const { return freshest_trail_ > after; }

 private:
  Steps steps_{};
  Steps queue_{};
  std::array<uint8_t, kMostCells> arrivals_{};
  int32_t room_ = 0;
  int32_t freshest_trail_ = 0;
};

// Working memory, kept so that a thought need not clear it.
struct Survey {
  Traffic traffic;
  Flood own;
  Flood other;
  std::array<Flood, 3> replies;  // In a duel, these follow each step that is open to the rival.
};

}  // namespace cellcade::snake
