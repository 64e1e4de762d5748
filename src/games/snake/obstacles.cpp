#include "games/snake/obstacles.h"

#include "games/snake/events.h"
#include "games/snake/food.h"

namespace cellcade::snake {
namespace {

constexpr int32_t kFirstToadstools = 3;
constexpr int32_t kCellsPerToadstool = 25;
// Each of these takes up so many of the spare cells.
constexpr int32_t kSparePerStone = 3;
constexpr int32_t kSparePerToadstool = 8;
constexpr int32_t kNearestSteps = 4;

// It is out of the head's row and column and not near it. The eight cells around it are free, so
// any way that led through it now leads round it, and it makes no dead end.
bool is_fair(const State& state, Cell cell) {
  const Cell span = state.field.apart(state.seats[0].body.head(), cell);
  if (span.x == 0 || span.y == 0 || span.x + span.y < kNearestSteps) return false;
  for (int32_t i = 0; i < 9; ++i) {
    const Cell beside = state.field.wrapped(cell + Cell{i % 3 - 1, i / 3 - 1});
    if (!state.is_free(beside) || state.has_poison(beside)) return false;
  }
  return true;
}

// How many cells the snake can still grow before it covers three quarters of the ground.
int32_t spare_cells(const State& state) {
  int32_t ground = state.stones.size();
  for (int32_t i = 0; i < state.field.area(); ++i) {
    ground += state.field.is_open(state.field.cell_at(i)) ? 1 : 0;
  }
  return ground * 3 / 4 - state.seats[0].body.length();
}

// Adds one, after the oldest have gone to keep the list within `most`.
void renew(State& state, Obstacles& list, int32_t most, EventKind kind, Tick now, Events& events) {
  most = std::min(most, kMostObstacles);
  while (!list.empty() && list.size() >= most) {
    const Cell cell = list.remove(0).cell;
    state.field.closed.remove(cell);
    events.push_back({now, 0, kObstacleWent, 0, cell});
  }
  if (most <= 0) return;
  const std::optional<Cell> cell = empty_cell(state, state.obstacle_rng, is_fair);
  if (!cell) return;
  list.push_back({*cell, now});
  if (kind == kStoneCame) state.field.closed.add(*cell);
  events.push_back({now, 0, kind, 0, *cell});
}

}  // namespace

void tend_obstacles(State& state, Tick now, Events& events) {
  if (state.has(kPoison)) {
    const int32_t most =
        std::min(state.field.area() / kCellsPerToadstool, spare_cells(state) / kSparePerToadstool);
    for (int32_t count = state.eaten == 0 ? kFirstToadstools : 1; count > 0; --count) {
      renew(state, state.poison, most, kPoisonCame, now, events);
    }
  }
  if (state.has(kWalls) && state.eaten > 0) {
    renew(state, state.stones, spare_cells(state) / kSparePerStone, kStoneCame, now, events);
  }
}

}  // namespace cellcade::snake
