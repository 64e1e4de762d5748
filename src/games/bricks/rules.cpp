// What stepped and free play share, and the choice between them.
#include "games/bricks/bricks.h"
#include "games/bricks/rally.h"
#include "games/bricks/stepped.h"

namespace cellcade::bricks {
namespace {

// Even the shortest press moves the free paddle for this long.
constexpr Tick kTapMs = 30;
constexpr int32_t kFewestEndlessRows = 8;

MaybeError check_board(const Picture& board, std::string_view alphabet, Cell smallest,
                       Cell largest) {
  if (MaybeError error = board.check(alphabet, largest)) return error;
  if (board.width() < smallest.x || board.height() < smallest.y) {
    return board_error(tr("the smallest is %1 by %2", smallest.x, smallest.y));
  }
  for (const int32_t y : {board.height() - 1, board.height() - 2}) {
    if (board.rows()[y].find_first_not_of(kEmpty) == std::string::npos) continue;
    return board_error(y, tr("the picture is the whole field, so its last two rows stay empty for "
                             "the ball and the paddle"));
  }
  return std::nullopt;
}

void steer(State& state, Input input) {
  const int32_t direction = input.control == kLeft ? -1 : 1;
  const bool pressed = input.value != 0;
  state.held[input.control] = pressed;
  if (pressed) {
    state.steer = state.nudge = direction;
    state.court.tap_ends = input.at + kTapMs;
  } else {
    state.steer = state.held[1 - input.control] ? -direction : 0;
  }
}

}  // namespace

MaybeError Bricks::check(const Setup& setup) {
  const Rules& rules = setup.rules;
  const bool free_ball = rules[kFreeBall] != 0;
  const bool rows_come = free_ball && rules[kRowMs] != 0;
  if (!setup.board.empty()) {
    return check_board(setup.board, free_ball ? kAlphabet : ".#",
                       {2, rows_come ? kFewestEndlessRows : 3},
                       free_ball ? kLargestWall : Cell{kLargest, kLargest});
  }
  if (rows_come && (rules[kWidth] > kLargestWall.x || rules[kHeight] > kLargestWall.y ||
                    rules[kHeight] < kFewestEndlessRows)) {
    return fail("rows come down a field from 2 by ", kFewestEndlessRows, " to ", kLargestWall.x,
                " by ", kLargestWall.y)
        .about("rules");
  }
  return std::nullopt;
}

State Bricks::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  if (state.free_ball()) {
    start_rally(state, setup);
  } else {
    start_stepped(state, setup);
  }
  return state;
}

void Bricks::input(State& state, Input input, Events& events) {
  if (input.control == kLeft || input.control == kRight) {
    steer(state, input);
  } else if (input.control == kAim) {
    if (state.free_ball()) aim_paddle(state.court, input.value);
  } else if (input.control == kPick) {
    pick_perk(state, input.value, input.at, events);
  } else if (input.value != 0 && state.free_ball()) {
    launch_balls(state, input.at, events);
  } else if (input.value != 0) {
    launch_stepped(state, input.at, events);
  }
}

void Bricks::tick(State& state, Tick now, Events& events) {
  if (state.free_ball()) {
    tick_rally(state, now, events);
  } else {
    tick_stepped(state, now, events);
  }
}

}  // namespace cellcade::bricks
