// Mines as figures, as words for a screen reader, as state JSON and as a checksum.
#include "games/mines/mines.h"

namespace cellcade::mines {
namespace {

// The cell as the player sees it.
char mark_of(const State& state, Cell cell) {
  if (state.outcome != Outcome::Playing && state.mines.has(cell)) return '*';
  if (!state.open.has(cell)) return state.flags.has(cell) ? 'F' : '#';
  const int32_t number = state.mines.count_around(cell);
  return number == 0 ? '.' : static_cast<char>('0' + number);
}

void add_figures(const State& state, Tick now, Status& status) {
  const int32_t unflagged = state.is_cleared() ? 0 : state.plot.mines - state.flags.count();
  const Figure mines = Figure{"mines", tr("Mines"), unflagged}.marked(Ink::Red);
  const Figure moves = Figure{"moves", tr("Moves"), state.moves}.only_for(FigureUse::Result);
  const Figure opened{"opened", tr("Opened"), state.score, Notation::Count,
                      state.plot.area() - state.plot.mines};
  if (state.board == 0 && state.outcome == Outcome::Lost) {
    // After a loss, how far the player came matters more than the time.
    for (const Figure& figure : {opened, time_figure(now)}) status.figures.push_back(figure);
  } else if (state.board == 0) {
    const bool over = state.outcome == Outcome::Won;
    status.figures.push_back(time_figure(now, over ? Notation::Stopwatch : Notation::Clock));
    status.figures.push_back(mines);
    status.figures.push_back(opened.only_for(FigureUse::Training));
  } else {
    // A clock that counts down shows 0:00 only when the time is up.
    const Tick left = (state.deadline - now + kSecond - 1) / kSecond * kSecond;
    status.figures.push_back({"score", tr("Score"), state.score});
    status.figures.push_back({"left", tr("Time left"), left, Notation::Clock});
    status.figures.push_back(mines);
    status.figures.push_back(Figure{"board", tr("Board"), state.board}.only_for(FigureUse::Result));
    status.vital_figures = 3;
  }
  status.figures.push_back(moves);
}

// The music grows as the field opens.
int32_t intensity_of(const State& state, Tick now) {
  if (state.deadline - now <= 15 * kSecond) return kHighestIntensity;
  const int32_t percent = 100 * state.open.count() / (state.plot.area() - state.plot.mines);
  if (state.board > 0) return std::min(2, state.board / 3);
  return percent >= 90 ? kHighestIntensity : percent >= 65 ? 2 : percent >= 35 ? 1 : 0;
}

}  // namespace

Status Mines::status(const State& state, View view) {
  Status status{.score = state.score,
                .intensity = intensity_of(state, view.now),
                .verdict = state.has_exploded() ? tr("You opened a mine") : tr("The time is up"),
                .headway = state.score,
                .grid = state.plot.size,
                .still_from = state.still_from};
  if (state.outcome == Outcome::Won) status.verdict = tr("Every safe cell is open");
  // A chain that has run out of time goes back by seconds, as any game against the clock does.
  if (state.moves > 0 && (state.board == 0 || state.has_exploded())) {
    status.undo_to = state.moved_at - 1;
  }
  add_figures(state, view.now, status);
  return status;
}

Message Mines::describe(const State& state, Cell cell) {
  switch (const char mark = mark_of(state, cell)) {
    case '*': return tr("Mine");
    case 'F': return tr("Flagged");
    case '.': return tr("Empty");
    case '#': return cell == state.marked_start() ? tr("Start here") : tr("Hidden");
    default: return mark - '0';
  }
}

Message Mines::narrate(const State& /*state*/, const Event& event, View /*view*/) {
  switch (event.kind) {
    case kOpened:
      if (event.value == 1 && event.detail == 0) return {};
      return tr_n("%1 cell opened", "%1 cells opened", event.value);
    case kRefused: return tr("The flags beside it do not match its number");
    case kNextBoard: return tr("Board %1", event.value);
    case kWarned: return event.value == kWarningSeconds ? tr("Five seconds are left") : Phrase();
    default: return {};
  }
}

void Mines::report(const State& state, JsonWriter& json) {
  const Cell size = state.plot.size;
  json.field("width", size.x).field("height", size.y).field("mines", state.plot.mines);
  json.key("board").begin_array();
  for (int32_t y = 0; y < size.y; ++y) {
    std::string row;
    for (int32_t x = 0; x < size.x; ++x) row += mark_of(state, {x, y});
    json.value(row);
  }
  json.end_array().key("start");
  const std::optional<Cell> start = state.marked_start();
  start ? json.value(*start) : json.null();
  json.field("level", state.board).key("deadline");
  state.board > 0 ? json.value(state.deadline) : json.null();
}

void Mines::digest(const State& state, Digest& digest) {
  for (const Cells* cells : {&state.mines, &state.open, &state.flags}) {
    digest.add(cells->count());
    cells->each([&](Cell cell) { digest.add(cell); });
  }
  for (const int32_t value : {state.score, state.board, state.deadline}) digest.add(value);
}

}  // namespace cellcade::mines
