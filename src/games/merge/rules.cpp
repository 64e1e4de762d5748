// The rules of Merge.
#include "games/merge/merge.h"

namespace cellcade::merge {
namespace {

constexpr std::string_view kMarks = ".ABCDEFGHIJKLMNOPQ";

int32_t side_of(const Setup& setup) {
  return setup.board.empty() ? setup.rules[kSize] : setup.board.width();
}

const std::vector<Cell>& spawn_cells(const Setup& setup) { return setup.extras[0].cells; }

// The next free place among those that the setup has named.
std::optional<uint8_t> take_spawn(State& state) {
  while (state.spawns_used < state.spawns.size()) {
    const uint8_t place = state.spawns[state.spawns_used++];
    if (state.board.ranks[place] == kEmpty) return place;
  }
  return std::nullopt;
}

uint8_t random_free_place(State& state) {
  int32_t skipped = state.rng.below(state.board.free_cells());
  uint8_t place = 0;
  while (state.board.ranks[place] != kEmpty || skipped-- > 0) ++place;
  return place;
}

void add_tiles(State& state, int32_t count) {
  state.fresh.clear();
  for (; count > 0 && state.board.free_cells() > 0; --count) {
    const std::optional<uint8_t> named = take_spawn(state);
    const uint8_t place = named ? *named : random_free_place(state);
    const bool is_four = !named && state.rng.below(100) < state.rules[kFourPercent];
    state.board.ranks[place] = is_four ? 2 : 1;
    state.fresh.push_back(place);
  }
}

// A set-up board with no tiles has no move either, but nobody has lost it.
bool is_stuck(const Board& board) { return board.highest() != kEmpty && !board.has_move(); }

Outcome outcome_of(const State& state) {
  const int32_t goal = state.rules[kGoalRank];
  if (goal > 0 && state.board.highest() >= goal) return Outcome::Won;
  return is_stuck(state.board) ? Outcome::Lost : Outcome::Playing;
}

void score_merges(State& state, Rank highest, Tick now, Events& events) {
  Event slid{.at = now, .kind = kSlid};
  for (const Slide& slide : state.slides) {
    if (!slide.merges) continue;
    const auto made = static_cast<Rank>(slide.rank + 1);
    slid.value += number_of(made);
    ++slid.detail;
    events.push_back(
        {now, 0, kMerged, made, state.board.cell_at(slide.to), made > highest ? 1 : 0});
    if (made > highest && made >= kFamousRank) state.cheered_at = now;
    highest = std::max(highest, made);
  }
  state.score += slid.value;
  events.push_back(slid);
}

}  // namespace

MaybeError Merge::check(const Setup& setup) {
  const Picture& board = setup.board;
  if (MaybeError error = board.check(kMarks, {kLargestSide, kLargestSide})) return error;
  if (!board.empty() && (board.width() != board.height() || board.width() < kSmallestSide)) {
    return board_error(tr("the picture is %1 by %2, and must be a square of at least %3",
                          board.width(), board.height(), kSmallestSide));
  }
  if (size_of(spawn_cells(setup)) > kMostSpawns) {
    return Error{"setup.spawn", Message::verbatim(concat("has more than ", kMostSpawns, " cells"))};
  }
  for (const Cell cell : spawn_cells(setup)) {
    if (inside(cell, side_of(setup), side_of(setup))) continue;
    return Error{"setup.spawn",
                 Message::verbatim(concat("[", cell.x, ", ", cell.y, "] is off the board"))};
  }
  return std::nullopt;
}

State Merge::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.rng = Rng(setup.seed, Stream::Pieces);
  Board& board = state.board;
  board.side = side_of(setup);
  for (const Cell cell : spawn_cells(setup)) {
    state.spawns.push_back(static_cast<uint8_t>(cell_number(cell, board.side)));
  }
  if (setup.board.empty()) {
    const int32_t middle = cell_number({board.side / 2, board.side / 2}, board.side);
    if (setup.rules[kHasRock] != 0) board.ranks[middle] = kRock;
    add_tiles(state, 2);
    return state;
  }
  for (int32_t place = 0; place < board.area(); ++place) {
    board.ranks[place] = static_cast<Rank>(kMarks.find(setup.board.at(board.cell_at(place))));
  }
  if (is_stuck(board)) state.outcome = Outcome::Lost;
  return state;
}

void Merge::input(State& state, Input input, Events& events) {
  if (input.value == 0) return;
  const Rank highest = state.board.highest();
  FixedVector<Slide, kMostCells> slides;
  if (!state.board.slide(input.control, [&](Slide slide) { slides.push_back(slide); })) {
    state.blocked_at = input.at;
    state.blocked_control = input.control;
    events.push_back({.at = input.at, .kind = kBlocked});
    return;
  }
  state.slides = slides;
  state.moved_at = input.at;
  state.moved_control = input.control;
  ++state.moves;
  score_merges(state, highest, input.at, events);
  add_tiles(state, state.rules[kNewTiles]);
  for (const uint8_t place : state.fresh) {
    events.push_back(
        {input.at, 0, kAppeared, state.board.ranks[place], state.board.cell_at(place)});
  }
  state.outcome = outcome_of(state);
}

}  // namespace cellcade::merge
