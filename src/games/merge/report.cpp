// Merge as figures, as words for a screen reader, as state JSON and as a checksum.
#include "games/merge/merge.h"

namespace cellcade::merge {
namespace {

void add_figures(const State& state, Tick now, Status& status) {
  const Figure score{"score", tr("Score"), state.score};
  const Figure moves{"moves", tr("Moves"), state.moves};
  const Figure tile{"tile", tr("Best tile"), number_of(state.board.highest()), Notation::Count,
                    number_of(static_cast<Rank>(state.rules[kGoalRank]))};
  Figure time = time_figure(now);
  if (state.rules[kGoalRank] > 0) {
    if (state.outcome != Outcome::Playing) time.notation = Notation::Stopwatch;
    for (const Figure& figure :
         {time, tile, moves.only_for(FigureUse::Result), score.only_for(FigureUse::Result)}) {
      status.figures.push_back(figure);
    }
    return;
  }
  for (const Figure& figure :
       {score, moves.only_for(FigureUse::Result), tile.only_for(FigureUse::Result),
        time.only_for(FigureUse::Result)}) {
    status.figures.push_back(figure);
  }
}

// The music grows with the tiles, and is at its fullest when the board is nearly full.
int32_t intensity_of(const Board& board) {
  if (board.free_cells() <= 1) return kHighestIntensity;
  return board.highest() >= 9 ? 2 : board.highest() >= 6 ? 1 : 0;
}

}  // namespace

Status Merge::status(const State& state, View view) {
  const Board& board = state.board;
  Status status{.score = state.score,
                .intensity = intensity_of(board),
                .verdict = tr("No move is left"),
                .headway = state.score,
                .grid = {board.side, board.side},
                .still_from = std::max({state.moved_at + kSlideMs + kPopMs,
                                        state.blocked_at + kPopMs, state.cheered_at + kCheerMs})};
  add_figures(state, view.now, status);
  if (state.moves > 0) status.undo_to = state.moved_at - 1;
  if (state.outcome == Outcome::Won) status.verdict = tr("You made the tile");
  return status;
}

Message Merge::describe(const State& state, Cell cell) {
  const Rank rank = state.board.ranks[cell_number(cell, state.board.side)];
  if (is_tile(rank)) return number_of(rank);
  return rank == kRock ? tr("Rock") : tr("Empty");
}

Message Merge::narrate(const State& /*state*/, const Event& event, View /*view*/) {
  const int32_t number = number_of(static_cast<Rank>(event.kind == kSlid ? 0 : event.value));
  switch (event.kind) {
    case kMerged: return tr("Merged %1, %2", number, place_of(event.place));
    case kAppeared: return tr("New %1, %2", number, place_of(event.place));
    case kBlocked: return tr("Nothing moves that way");
    default: return {};
  }
}

void Merge::report(const State& state, JsonWriter& json) {
  const Board& board = state.board;
  json.key("tiles").begin_array();
  for (int32_t row = 0; row < board.side; ++row) {
    json.begin_array();
    for (const Rank rank : board.cells().subspan(row * board.side, board.side)) {
      json.value(number_of(rank));
    }
    json.end_array();
  }
  json.end_array().field("moves", state.moves);
}

void Merge::digest(const State& state, Digest& digest) {
  for (const Rank rank : state.board.cells()) digest.add(rank);
  digest.add(state.score);
  digest.add(state.moves);
}

}  // namespace cellcade::merge
