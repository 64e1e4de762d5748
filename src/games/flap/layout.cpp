#include "games/flap/layout.h"

#include "core/text.h"
#include "games/flap/levels.h"

namespace cellcade::flap {
namespace {

// The bird has this many columns of open sky before the first wall.
constexpr int32_t kRunUp = 5;
constexpr int32_t kColumnsToAGate = 4;
constexpr int32_t kColumnsAhead = 8;
constexpr int8_t kCourseSway = 4;

// A wall is every mark of the column but one run of sky, which may hold a berry.
Result<Column> read_column(const Picture& picture, int32_t x) {
  std::string marks;
  for (int32_t y = 0; y < kSkyRows; ++y) marks += picture.at({x, y});
  Column column{.berry = static_cast<int8_t>(marks.find('O'))};
  if (marks.find_first_not_of(".O") == std::string::npos) return column;
  const size_t top = marks.find_first_of(".O");
  const size_t bottom = marks.find_last_of(".O") + 1;
  if (top == std::string::npos || marks.find_first_not_of(".O", top) < bottom) {
    return board_error(tr("the wall in column %1 must have exactly one gap", x + 1));
  }
  column.top = static_cast<int8_t>(top);
  column.gap = static_cast<int8_t>(bottom - top);
  if (marks.find('V') != std::string::npos) column.sway = kCourseSway;
  if (marks.find('^') != std::string::npos) column.sway = -kCourseSway;
  return column;
}

MaybeError lay_picture(const Picture& picture, State& state) {
  if (MaybeError error = picture.check(".#V^O", {kMostColumns - kRunUp, kSkyRows})) return error;
  if (picture.height() != kSkyRows)
    return board_error(tr("the picture must have %1 rows", kSkyRows));
  state.is_course = true;
  state.sky.length = kRunUp + picture.width();
  for (int32_t x = 0; x < picture.width(); ++x) {
    const Result<Column> column = read_column(picture, x);
    if (!column) return column.error();
    state.sky[kRunUp + x] = *column;
    state.gates_laid += column->is_wall() ? 1 : 0;
    state.berries_laid += column->berry >= 0 ? 1 : 0;
  }
  return std::nullopt;
}

// The gaps get narrower, further apart in height, and more often moving. No gap is more than four
// rows from the last, which a player who taps five times a second can climb with room to spare.
Column next_gate(State& state) {
  const int32_t number = state.gates_laid++ + state.rules[kHeadStart];
  const int32_t gap = number < 10 ? 5 : 4;
  const bool moves = number >= 15 && state.rng.below(100) < std::min(number, 60);
  const int32_t sway = moves ? std::min(1 + number / 15, 4) : 0;
  const int32_t step = std::min(2 + number / 8, moves ? 3 : 4);
  const int32_t margin = moves ? 2 : 1;
  const int32_t highest = std::max(margin, state.last_top - step);
  const int32_t lowest = std::min(kSkyRows - gap - margin, state.last_top + step);
  state.last_top = highest + state.rng.below(lowest - highest + 1);
  return {static_cast<int8_t>(state.last_top), static_cast<int8_t>(gap),
          static_cast<int8_t>(state.rng.below(2) == 0 ? sway : -sway)};
}

}  // namespace

MaybeError lay_course(const Setup& setup, State& state) {
  if (!setup.board.empty()) return lay_picture(setup.board, state);
  if (setup.rules[kLevel] == 0) return std::nullopt;
  const Result<Level> level = find_level(kLevels, setup.rules[kLevel], setup.rules[kLevelRevision]);
  if (!level) return level.error();
  for (const char letter : level->property("name")) state.name.push_back(letter);
  return lay_picture(level->picture, state);
}

void lay_flight(State& state) {
  Sky& sky = state.sky;
  for (; sky.length < state.next_column + kColumnsAhead; ++sky.length) {
    const bool is_gate = sky.length >= kRunUp && (sky.length - kRunUp) % kColumnsToAGate == 0;
    sky[sky.length] = is_gate ? next_gate(state) : Column();
  }
}

}  // namespace cellcade::flap
