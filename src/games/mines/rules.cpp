// The rules of Mines.
#include "games/mines/dealer.h"
#include "games/mines/mines.h"

namespace cellcade::mines {
namespace {

// Each board of a chain has random numbers of its own.
Rng rng_of(const State& state, Stream stream) {
  return {seed_of_part(state.seed, state.board), stream};
}

void note_change(State& state, Cell cell, Tick at) {
  state.changed_at[cell_number(cell, state.plot.size.x)] = at;
  state.still_from = std::max(state.still_from, at + kCellMs);
}

// Opens a safe cell, and spreads from every cell that has no mine beside it. A flag stops the
// flood. Returns how many cells have opened.
int32_t flood(State& state, Cell first, Tick now) {
  FixedVector<Cell, kMostCells> queue;
  const auto reach = [&](Cell cell, Tick at) {
    if (state.open.has(cell) || state.flags.has(cell)) return;
    state.open.add(cell);
    note_change(state, cell, at);
    queue.push_back(cell);
  };
  reach(first, now);
  // The queue grows while it is read.
  for (int32_t done = 0; done < queue.size();) {
    const Cell cell = queue[done++];
    if (state.mines.count_around(cell) > 0) continue;
    const Tick at = state.changed_at[cell_number(cell, state.plot.size.x)] + kRippleMs;
    for (const Cell near : block_around(cell, state.plot)) reach(near, at);
  }
  state.score += queue.size();
  return queue.size();
}

void finish_board(State& state, Tick now, Events& events) {
  state.ended_at = now;
  events.push_back({now, 0, kCleared, state.board > 0 ? state.deadline - now : 0, state.last});
  if (state.board == 0) {
    state.outcome = Outcome::Won;
    return;
  }
  state.deadline += chain_bonus(state.board);
  state.next_board_at = now + kBetweenBoardsMs;
  state.hurries = false;
}

// Opens a hidden cell. On a number that has its count of flags, it opens the other neighbours,
// which is known as a chord.
void open(State& state, Cell cell, Tick now, Events& events) {
  FixedVector<Cell, 9> wanted;
  const bool is_chord = state.open.has(cell);
  for (const Cell near : block_around(cell, state.plot)) {
    const bool is_hidden = !state.open.has(near) && !state.flags.has(near);
    if (is_hidden && (is_chord || near == cell)) wanted.push_back(near);
  }
  if (wanted.empty()) return;
  state.last = cell;
  if (is_chord && state.flags.count_around(cell) != state.mines.count_around(cell)) {
    state.refused_at = now;
    state.still_from = std::max(state.still_from, now + kCellMs);
    events.push_back({.at = now, .kind = kRefused, .place = cell});
    return;
  }
  state.moved_at = now;
  ++state.moves;
  Event opened{now, 0, kOpened, 0, cell, is_chord ? wanted.size() : 0};
  for (const Cell target : wanted) {
    if (state.mines.has(target)) {
      state.last = target;
      state.outcome = Outcome::Lost;
    } else {
      opened.value += flood(state, target, now);
    }
  }
  if (state.outcome == Outcome::Lost) {
    state.ended_at = now;
    events.push_back({.at = now, .kind = kExploded, .place = state.last});
    return;
  }
  events.push_back(opened);
  if (state.is_cleared()) finish_board(state, now, events);
}

void open_first(State& state, Cell cell, Tick now, Events& events) {
  state.flags.remove(cell);
  state.mines = deal(state.plot, cell, rng_of(state, Stream::Field));
  state.dealt = true;
  open(state, cell, now, events);
}

void toggle_flag(State& state, Cell cell, Tick now, Events& events) {
  if (state.open.has(cell) || state.rules[kNoFlags] != 0) return;
  state.flags.has(cell) ? state.flags.remove(cell) : state.flags.add(cell);
  note_change(state, cell, now);
  state.last = cell;
  state.moved_at = now;
  ++state.moves;
  events.push_back({now, 0, kFlagged, state.flags.has(cell) ? 1 : 0, cell});
}

// The later boards of a chain begin with their first cell open.
void begin_next_board(State& state, Tick now, Events& events) {
  state.plot = chain_plot(++state.board);
  state.open = state.flags = {};
  state.ended_at = state.next_board_at = kNever;
  events.push_back({.at = now, .kind = kNextBoard, .value = state.board});
  const int32_t moves = state.moves;
  const Tick moved_at = state.moved_at;
  open_first(state, state.seeded_start(), now, events);
  // That was no move of the player's.
  state.moves = moves;
  state.moved_at = moved_at;
}

}  // namespace

// It keeps off the edges, so that the opening is a large one.
Cell State::seeded_start() const {
  const Cell inner = plot.size - Cell{4, 4};
  return numbered_cell(rng_of(*this, Stream::Seeds).below(inner.x * inner.y), inner.x) + Cell{2, 2};
}

MaybeError Mines::check(const Setup& setup) {
  if (MaybeError error = setup.board.check(".*", kLargest)) return error;
  if (!setup.board.empty() && setup.board.find('.').empty()) {
    return board_error(tr("there is no safe cell"));
  }
  return std::nullopt;
}

State Mines::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.seed = setup.seed;
  state.board = setup.rules[kFirstBoard];
  state.plot = state.board > 0 ? chain_plot(state.board) : kPlots[setup.rules[kSize] - 1];
  if (state.board > 0) state.deadline = kChainMs;
  if (setup.board.empty()) return state;
  for (const Cell cell : setup.board.find('*')) state.mines.add(cell);
  state.plot = {{setup.board.width(), setup.board.height()}, state.mines.count()};
  state.dealt = true;
  return state;
}

void Mines::input(State& state, Input input, Events& events) {
  if (state.next_board_at != kNever) return;
  const Cell cell = numbered_cell(input.value, state.plot.size.x);
  if (input.control == kFlag) {
    toggle_flag(state, cell, input.at, events);
  } else if (state.dealt) {
    open(state, cell, input.at, events);
  } else if (state.marked_start() || !state.flags.has(cell)) {
    // Where a cell is marked, the first press opens that one, wherever it falls.
    open_first(state, state.marked_start().value_or(cell), input.at, events);
  }
}

void Mines::tick(State& state, Tick now, Events& events) {
  if (now == state.next_board_at) begin_next_board(state, now, events);
  const Tick left = state.deadline - now;
  if (left > (kWarningSeconds + 1) * kSecond) return;
  state.hurries = true;
  if (left == 0) {
    state.outcome = Outcome::Lost;
    state.ended_at = now;
  }
  if (left % kSecond == 0 && left <= kWarningSeconds * kSecond) {
    events.push_back({.at = now, .kind = kWarned, .value = left / kSecond});
  }
}

}  // namespace cellcade::mines
