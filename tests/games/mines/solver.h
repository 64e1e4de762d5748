// A solver of Mines that knows only the rows of the state's JSON and the number of mines. It shares
// nothing with the game, and reasons in another way: a cell is safe if supposing a mine there
// leaves no way to satisfy the numbers near it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace cellcade::testing {

class MinesSolver {
 public:
  explicit MinesSolver(int mines) : mines_(mines) {}

  // The hidden cells, as y * width + x, that the board proves safe. It remembers the mines that it
  // has found from one call to the next.
  std::vector<int> safe_cells(const std::vector<std::string>& rows) {
    read(rows);
    for (;;) {
      const auto known = std::ranges::count(values_, kMine);
      // Each way costs more than the one before it.
      for (const int reach : {0, 2, kWholeBoard}) {
        std::vector<int> safe = prove(reach);
        if (!safe.empty()) return safe;
        if (std::ranges::count(values_, kMine) > known) break;
      }
      if (std::ranges::count(values_, kMine) == known) return {};
    }
  }

 private:
  static constexpr int kUnknown = -1;
  static constexpr int kSafe = 0;
  static constexpr int kMine = 1;
  static constexpr int kWholeBoard = 100;

  // So many of these cells are mines.
  struct Sum {
    std::vector<int> cells;
    int mines = 0;
    int at = 0;
  };

  int distance(int a, int b) const {
    return std::max(std::abs(a % width_ - b % width_), std::abs(a / width_ - b / width_));
  }

  void read(const std::vector<std::string>& rows) {
    width_ = static_cast<int>(rows[0].size());
    std::string marks;
    for (const std::string& row : rows) marks += row;
    const int area = static_cast<int>(marks.size());
    values_.resize(area, kUnknown);
    sums_.clear();
    for (int at = 0; at < area; ++at) {
      if (marks[at] == '#') continue;
      values_[at] = kSafe;
      Sum sum{{}, marks[at] == '.' ? 0 : marks[at] - '0', at};
      for (int i = 0; i < 9; ++i) {
        const int x = at % width_ + i % 3 - 1;
        const int near = (at / width_ + i / 3 - 1) * width_ + x;
        if (x >= 0 && x < width_ && near >= 0 && near < area && marks[near] == '#') {
          sum.cells.push_back(near);
        }
      }
      if (std::ranges::any_of(sum.cells, [&](int cell) { return values_[cell] == kUnknown; })) {
        sums_.push_back(sum);
      }
    }
  }

  bool may_hold(const Sum& sum) const {
    int mines = 0;
    int unknown = 0;
    for (const int cell : sum.cells) {
      mines += values_[cell] == kMine ? 1 : 0;
      unknown += values_[cell] == kUnknown ? 1 : 0;
    }
    return mines <= sum.mines && sum.mines <= mines + unknown;
  }

  // Whether the unknown cells of these sums can be filled in so that all of them hold.
  bool can_fill(const std::vector<Sum>& sums) {
    if (!std::ranges::all_of(sums, [this](const Sum& sum) { return may_hold(sum); })) return false;
    for (const Sum& sum : sums) {
      for (const int cell : sum.cells) {
        if (values_[cell] == kUnknown)
          return allows(sums, cell, kSafe) || allows(sums, cell, kMine);
      }
    }
    return true;
  }

  bool allows(const std::vector<Sum>& sums, int cell, int value) {
    values_[cell] = value;
    const bool allowed = can_fill(sums);
    values_[cell] = kUnknown;
    return allowed;
  }

  std::vector<Sum> sums_near(const Sum& first, int reach) const {
    std::vector<Sum> near = {first};
    for (const Sum& other : sums_) {
      if (other.at != first.at && distance(first.at, other.at) <= reach) near.push_back(other);
    }
    return near;
  }

  std::vector<int> prove(int reach) {
    std::vector<int> safe;
    const auto examine = [&](const std::vector<Sum>& sums, const std::vector<int>& cells) {
      for (const int cell : cells) {
        if (values_[cell] != kUnknown) continue;
        if (!allows(sums, cell, kMine)) {
          values_[cell] = kSafe;
          safe.push_back(cell);
        } else if (!allows(sums, cell, kSafe)) {
          values_[cell] = kMine;
        }
      }
    };
    if (reach < kWholeBoard) {
      for (const Sum& sum : sums_) examine(sums_near(sum, reach), sum.cells);
      return safe;
    }
    Sum all{{}, mines_};
    for (int cell = 0; cell < static_cast<int>(values_.size()); ++cell) all.cells.push_back(cell);
    std::vector<Sum> every = sums_;
    every.push_back(all);
    examine(every, all.cells);
    return safe;
  }

  int mines_;
  int width_ = 0;
  std::vector<int> values_;
  std::vector<Sum> sums_;
};

}  // namespace cellcade::testing
