// The rules of Five, with the defence of its puzzles.
#include "game/seats.h"
#include "games/five/five.h"
#include "games/five/layout.h"

namespace cellcade::five {
namespace {

// A puzzle's defence tries one reply in each step, and answers no sooner than this.
constexpr Tick kDefenceStepMs = 32;
constexpr Tick kDefenceMs = 400;
constexpr int32_t kQuietReplies = 8;

void place_stone(State& state, Spot spot, Tick now, Events& events) {
  const uint8_t seat = state.turn;
  // A puzzle has only one seat, so there an event's own seat cannot tell whose stone it is.
  const uint8_t actor = state.is_puzzle() ? 0 : seat;
  const Prospect made = prospect_at(state.board, spot, seat);
  events.push_back(
      {now, actor, kPlaced, static_cast<int32_t>(made.threat), cell_of(spot), made.fork});
  state.board[spot] = stone_of(seat);
  state.last = spot;
  state.placed_at[seat] = now;
  ++state.placed[seat];
  state.turn = other_seat(seat);

  const std::pair<Cell, Cell> line = longest_line(state.board, cell_of(spot));
  if (length_of_line(line) >= kWinningLength) {
    std::tie(state.line_from, state.line_to) = line;
    state.outcome = seat == 0 ? Outcome::Won : Outcome::Lost;
    events.push_back({now, actor, kLined, length_of_line(line), cell_of(spot)});
  } else if (std::ranges::count(state.board, Stone::None) == 0) {
    state.outcome = state.is_puzzle() ? Outcome::Lost : Outcome::Drawn;
  } else if (state.is_puzzle() && state.stones_left() == 0) {
    state.outcome = Outcome::Lost;
  } else if (state.is_puzzle() && seat == 0) {
    state.defence = {.next_try_at = now + kDefenceStepMs};
  }
}

// It takes the first reply that leaves no forced win, or else the one that holds out longest.
void try_next_reply(State& state) {
  Defence& defence = state.defence;
  Position position(state.board);
  const Moves replies = candidates(position, 1, kQuietReplies);
  const Spot reply = replies[defence.tried++];
  int32_t holds_for = state.stones_left() + 1;
  if (replies.size() > 1 && position.threat(reply, 1) != Threat::Five) {
    position.put(reply, 1);
    if (const auto win = find_forced_win(position, 0, 0, state.stones_left()))
      holds_for = win->stones;
  }
  if (holds_for > defence.holds_for) {
    defence.holds_for = holds_for;
    defence.best = reply;
  }
  defence.decided = defence.tried == replies.size() || holds_for > state.stones_left();
}

}  // namespace

MaybeError Five::check(const Setup& setup) {
  State unused;
  return lay_out(setup, unused);
}

State Five::start(const Setup& setup) {
  State state;
  lay_out(setup, state);
  return state;
}

void Five::input(State& state, Input input, Events& events) {
  if (input.seat != state.turn) return;
  const auto spot = static_cast<Spot>(input.value);
  if (state.board[spot] == Stone::None) return place_stone(state, spot, input.at, events);
  events.push_back({.at = input.at, .seat = input.seat, .kind = kRefused, .place = cell_of(spot)});
}

void Five::tick(State& state, Tick now, Events& events) {
  if (now != state.defence.next_try_at) return;
  state.defence.next_try_at += kDefenceStepMs;
  if (!state.defence.decided) return try_next_reply(state);
  if (now - state.placed_at[0] < kDefenceMs) return;
  state.defence.next_try_at = kNever;
  place_stone(state, state.defence.best, now, events);
}

}  // namespace cellcade::five
