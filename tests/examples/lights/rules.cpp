// The declaration and the rules of Lights.
#include "core/rng.h"
#include "lights.h"

namespace cellcade {
namespace {

using Cells = CellSet<Lights::kSide, Lights::kSide>;

constexpr auto kControls =
    std::to_array<ControlInfo>({{"press", ControlKind::Cell}, {"mark", ControlKind::Cell}});
constexpr auto kRules = std::to_array<Range>({{"scramble", 1, 100, 7}});

// There are no arrows here, because the page moves a cursor over the grid for keys and gamepads.
constexpr auto kKeys = std::to_array<Binding>({
    {.controls = controls_of(Lights::kPress),
     .label = tr("Switch"),
     .keys = "Space Enter PadA",
     .hint = tr("Switch"),
     .offer = Offer::Pointer,
     .gesture = Gesture::Tap,
     .essential = true},
    {.controls = controls_of(Lights::kMark),
     .label = tr("Mark"),
     .keys = "KeyF PadX",
     .hint = tr("Mark"),
     .offer = Offer::Pointer,
     .gesture = Gesture::LongPress,
     .essential = true},
});

constexpr auto kModes = std::to_array<Mode>({
    {.id = "puzzle",
     .title = tr("Puzzle"),
     .summary = tr("Switch every light off. Each one switches its neighbours too."),
     .bindings = kKeys,
     .measure = Measure::FastestWin,
     .touch = TouchScheme::Cells,
     .touch_help = tr("Tap a light to switch it. Hold to mark it."),
     .mouse_help = tr("Click a light to switch it. Right-click to mark it."),
     .turn_based = true},
});

void toggle(Cells& cells, Cell cell) { cells.has(cell) ? cells.remove(cell) : cells.add(cell); }

void switch_around(Cells& lit, Cell cell) {
  for (const Cell step : {Cell{0, 0}, Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
    if (inside(cell + step, Lights::kSide, Lights::kSide)) toggle(lit, cell + step);
  }
}

}  // namespace

constinit const Info Lights::info = {.id = "lights",
                                     .title = tr("Lights"),
                                     .tagline = tr("Switch them all off"),
                                     .accent = Ink::Yellow,
                                     .controls = kControls,
                                     .rules = kRules,
                                     .modes = kModes};

int32_t Lights::lights_on(const State& state) {
  int32_t count = 0;
  for (int32_t i = 0; i < kCells; ++i) count += state.lit.has(numbered_cell(i, kSide)) ? 1 : 0;
  return count;
}

MaybeError Lights::check(const Setup& setup) {
  if (MaybeError error = setup.board.check(".O", {kSide, kSide})) return error;
  if (setup.board.empty() || !setup.board.find('O').empty()) return std::nullopt;
  return board_error(tr("no light is on"));
}

// A press undoes itself, so a puzzle made by pressing a dark board can always be solved.
Lights::State Lights::start(const Setup& setup) {
  State state;
  for (const Cell cell : setup.board.find('O')) state.lit.add(cell);
  if (!setup.board.empty()) return state;
  Rng rng(setup.seed, Stream::Pieces);
  for (int32_t i = 0; i < setup.rules[kScramble] || lights_on(state) == 0; ++i) {
    switch_around(state.lit, numbered_cell(rng.below(kCells), kSide));
  }
  return state;
}

void Lights::input(State& state, Input input, Events& events) {
  const Cell cell = numbered_cell(input.value, kSide);
  if (input.control == kMark) {
    toggle(state.marked, cell);
    events.push_back({.at = input.at, .kind = kMarked, .place = cell});
    return;
  }
  switch_around(state.lit, cell);
  ++state.moves;
  events.push_back({.at = input.at, .kind = kPressed, .place = cell});
  if (lights_on(state) == 0) state.outcome = Outcome::Won;
}

void Lights::report(const State& state, JsonWriter& json) {
  std::vector<std::string> rows(kSide, std::string(kSide, '.'));
  std::vector<Cell> marked;
  for (int32_t i = 0; i < kCells; ++i) {
    const Cell cell = numbered_cell(i, kSide);
    if (state.lit.has(cell)) rows[cell.y][cell.x] = 'O';
    if (state.marked.has(cell)) marked.push_back(cell);
  }
  json.list("board", rows).list("marked", marked).field("moves", state.moves);
}

void Lights::digest(const State& state, Digest& digest) {
  for (int32_t i = 0; i < kCells; ++i) {
    const Cell cell = numbered_cell(i, kSide);
    digest.add((state.lit.has(cell) ? 1 : 0) + (state.marked.has(cell) ? 2 : 0));
  }
  digest.add(state.moves);
}

}  // namespace cellcade
