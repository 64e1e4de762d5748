#include "games/snake/layout.h"

#include "games/snake/levels.h"

namespace cellcade::snake {
namespace {

constexpr std::array<Cell, 4> kSizes = {{{12, 10}, {16, 14}, {22, 18}, {12, 17}}};
constexpr std::string_view kArrows = "^V<>";  // by Control

using StartMarks = FixedVector<Cell, kMaxSeats + 1>;

MaybeError build_field(const Picture& board, State& state) {
  const Rules& rules = state.rules;
  const char* alphabet = rules[kMarks] == kAllMarks ? ".#@^V<>1234" : ".#@";
  if (MaybeError error = board.check(alphabet, {kLargest, kLargest})) return error;
  Cell size = rules[kSize] > 0 ? kSizes[rules[kSize] - 1] : Cell{rules[kWidth], rules[kHeight]};
  if (!board.empty()) size = {board.width(), board.height()};
  Field& field = state.field = {size.x, size.y, rules[kWraps] != 0, {}, {}};
  for (const Cell cell : board.find('#')) field.closed.add(cell);
  for (int32_t number = 1; number <= kMostPortals; ++number) {
    const std::vector<Cell> ends = board.find(static_cast<char>('0' + number));
    if (ends.empty()) continue;
    if (ends.size() != 2) {
      return board_error(tr("portal %1 needs two ends and has %2", number, size_of(ends)));
    }
    field.portals.push_back({{ends[0], ends[1]}, number});
    for (const Cell end : ends) field.closed.add(end);
  }
  return std::nullopt;
}

// Whether the snake and the cell of its first step are all open and not taken.
bool fits(const Field& field, const Cells& taken, Start start) {
  for (int32_t i = -1; i < kFirstLength; ++i) {
    const Cell cell = start.head - start.heading * i;
    if (!field.is_open(cell) || taken.has(cell)) return false;
  }
  return true;
}

// The start nearest to the wanted one, with its heading if it can.
std::optional<Start> start_near(const Field& field, const Cells& taken, Start wanted) {
  std::optional<Start> best;
  for (int32_t i = 0; i < field.area(); ++i) {
    const Cell head = field.cell_at(i);
    if (best && squared_length(head - wanted.head) >= squared_length(best->head - wanted.head)) {
      continue;
    }
    for (const Cell heading : {wanted.heading, -wanted.heading, Cell{-1, 0}, Cell{1, 0}}) {
      if (!fits(field, taken, {head, heading})) continue;
      best = {head, heading};
      break;
    }
  }
  return best;
}

std::optional<Start> start_at(const Field& field, const Cells& taken, Cell head, char mark) {
  for (int32_t i = 0; i < size_of(kDirections); ++i) {
    const Start start{head, kDirections[i]};
    if ((mark == '@' || mark == kArrows[i]) && fits(field, taken, start)) return start;
  }
  return std::nullopt;
}

Start usual_start(const State& state, int32_t seat) {
  const Field& field = state.field;
  const Cell head{field.width / (state.is_duel() ? 4 : 2),
                  state.rules[kStartRow] == kLowRow ? field.height - 4 : field.height / 2};
  if (seat == 0) return {head, kDirections[kUp]};
  return {Cell{field.width - 1, field.height - 1} - state.starts[0].head, kDirections[kDown]};
}

StartMarks start_marks(const Picture& board) {
  StartMarks marks;
  for (int32_t i = 0; i < board.width() * board.height(); ++i) {
    const Cell cell{i % board.width(), i / board.width()};
    const char mark = board.at(cell);
    if (mark == '@' || kArrows.find(mark) != std::string_view::npos) marks.push_back(cell);
  }
  return marks;
}

Message too_many_starts(const State& state) {
  if (state.rules[kMarks] == kPlainMarks) {
    return state.is_duel() ? tr("has more than two %1", "@") : tr("has more than one %1", "@");
  }
  constexpr std::string_view kStarts = "@^V<>";
  return state.is_duel() ? tr("has more than two of %1", kStarts)
                         : tr("has more than one of %1", kStarts);
}

// The second snake keeps clear of the first one's start, and of `setup.body` too.
MaybeError choose_starts(const Picture& board, std::span<const Cell> body, State& state) {
  const StartMarks marks = start_marks(board);
  const int32_t count = size_of(state.players());
  if (marks.size() > count) {
    return board_error(too_many_starts(state));
  }
  Cells taken;
  for (int32_t seat = 0; seat < count; ++seat) {
    const std::optional<Start> start =
        seat < marks.size() ? start_at(state.field, taken, marks[seat], board.at(marks[seat]))
                            : start_near(state.field, taken, usual_start(state, seat));
    if (!start) {
      return board_error(seat == 0
                             ? tr("the snake needs four open cells in a line to start")
                             : tr("the second snake needs four open cells in a line to start"));
    }
    state.starts[seat] = *start;
    for (int32_t i = -1; i < kFirstLength; ++i) taken.add(start->head - start->heading * i);
    for (const Cell cell : body) taken.add(cell);
  }
  return std::nullopt;
}

void place_at_start(State& state, int32_t seat) {
  const auto [head, heading] = state.starts[seat];
  Player& player = state.seats[seat] = {};
  for (int32_t i = kFirstLength - 1; i >= 0; --i) player.body.push_head(head - heading * i);
  player.heading = heading;
}

Error item_error(std::string_view list, int32_t index, std::string_view cause) {
  return fail(cause).about(concat(list, "[", index, "]"));
}

MaybeError place_body(std::span<const Cell> cells, State& state) {
  const Field& field = state.field;
  Player& player = state.seats[0];
  player.heading = kDirections[kUp];
  for (int32_t i = size_of(cells) - 1; i >= 0; --i) {
    if (!field.is_open(cells[i]))
      return item_error("setup.body", i, "is on a wall or off the field");
    if (player.body.covers(cells[i])) return item_error("setup.body", i, "is in the body twice");
    if (i > 0) player.heading = field.heading_between(cells[i], cells[i - 1]);
    if (player.heading == Cell{}) {
      return item_error("setup.body", i, "is not next to the cell before it");
    }
    player.body.push_head(cells[i]);
  }
  return std::nullopt;
}

MaybeError lay_out_picture(const Picture& board, std::span<const Cell> body, State& state) {
  if (MaybeError error = build_field(board, state)) return error;
  if (!body.empty()) {
    if (MaybeError error = place_body(body, state)) return error;
    // Only a duel's later rounds would need a start.
    if (!state.is_duel()) return std::nullopt;
  }
  if (MaybeError error = choose_starts(board, body, state)) return error;
  if (body.empty()) place_at_start(state, 0);
  if (state.is_duel()) place_at_start(state, 1);
  return std::nullopt;
}

MaybeError lay_out_level(std::span<const Cell> body, State& state) {
  const Result<Level> level = find_level(kLevels, state.level, state.rules[kLevelRevision]);
  if (!level) return level.error();
  state.goal_length = static_cast<int32_t>(parse_integer(level->property("goal")).value_or(0));
  state.level_name.clear();
  for (const char c : level->property("name")) state.level_name.push_back(c);
  return lay_out_picture(level->picture, body, state);
}

// Every level of the run must exist now, because none can be refused later.
MaybeError check_levels(const State& state) {
  if (state.is_duel()) return fail("a duel has no levels").about("level");
  if (state.rules[kMarks] != kAllMarks) return fail("the levels need all of them").about("marks");
  const Result<Level> last = find_level(kLevels, state.last_level, state.rules[kLevelRevision]);
  return last ? MaybeError() : last.error();
}

MaybeError name_food(std::span<const Cell> food, State& state) {
  if (size_of(food) > kMostNamedFood) {
    return fail("has more than ", kMostNamedFood, " cells").about("setup.food");
  }
  for (int32_t i = size_of(food) - 1; i >= 0; --i) {
    if (!inside(food[i], state.field.width, state.field.height)) {
      return item_error("setup.food", i, "is off the field");
    }
    state.named_food.push_back(Spot::of(food[i]));
  }
  return std::nullopt;
}

}  // namespace

MaybeError lay_out(const Setup& setup, State& state) {
  state.rules = setup.rules;
  state.goal_length = setup.rules[kGoalLength];
  state.level = state.last_level = setup.rules[kLevel];
  if (count_twists(state.rules) > 0 &&
      (state.is_duel() || state.level > 0 || state.rules[kLook] == kConsole)) {
    return fail("only a garden can have them").about("twists");
  }
  const bool built_in = state.level > 0 && setup.board.empty();
  if (built_in) state.last_level = std::max(state.level, setup.rules[kLastLevel]);
  if (MaybeError error = state.level > 0 ? check_levels(state) : std::nullopt) return error;
  const std::vector<Cell>& body = setup.extras[kBody].cells;
  if (MaybeError error =
          built_in ? lay_out_level(body, state) : lay_out_picture(setup.board, body, state)) {
    return error;
  }
  return name_food(setup.extras[kFood].cells, state);
}

void lay_out_again(State& state) {
  if (state.is_duel()) {
    for (int32_t seat = 0; seat < kMaxSeats; ++seat) place_at_start(state, seat);
  } else {
    lay_out_level({}, state);
  }
}

}  // namespace cellcade::snake
