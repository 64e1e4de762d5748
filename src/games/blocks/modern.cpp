#include "games/blocks/modern.h"

#include <utility>

#include "games/blocks/drill.h"
#include "games/blocks/events.h"
#include "games/blocks/locking.h"
#include "games/blocks/moves.h"
#include "games/blocks/rounds.h"

namespace cellcade::blocks::modern {
namespace {

constexpr int64_t kNsPerMs = 1'000'000;
// Kicks could keep a piece in the air for ever. Far past anything that play needs, they stop
// lifting.
constexpr int32_t kMostLifts = 32;

constexpr int32_t quarters_of(uint8_t turn) {
  if (turn == kFlip) return 2;
  return turn == kCw ? 1 : -1;
}

// One seat during one millisecond.
class Seat {
 public:
  Seat(State& state, uint8_t seat, Tick now, Events& events)
      : state_(state),
        player_(state.players[seat]),
        flight_(player_.flight),
        seat_(seat),
        now_(now),
        events_(events) {}

  // Once the dealer has run out, the piece in the hold is the last.
  void bring_next_piece() {
    if (state_.is_drill()) return spawn(state_.drill.target.kind);
    Kind kind = player_.dealer.deal();
    if (kind == Kind::None) kind = std::exchange(player_.hold, Kind::None);
    if (kind == Kind::None) return run_out_of_pieces(state_);
    const bool holds_at_once = player_.handling[kInitialHold] != 0 && is_held(kHold) && may_hold();
    spawn(holds_at_once ? swap_with_hold(kind) : kind);
  }

  // Between rounds a press moves nothing, but a held key is ready for the next piece.
  void press(uint8_t control) {
    note_press(control);
    if (!playing()) return;
    ++player_.tally.keys;
    if (control != kSoft && control != kHard && control != kHold) ++flight_.presses;
    switch (control) {
      case kLeft:
      case kRight: shift(); break;
      case kSoft: fall(1, 1); break;
      case kHard: hard_drop(); break;
      case kHold: hold(); break;
      default: turn(quarters_of(control));
    }
  }

  void release(uint8_t control) {
    player_.held &= ~controls_of(control);
    if (control == kSoft) player_.next_soft_step = kNever;
    if (control != kLeft && control != kRight) return;
    if (control != player_.repeating) return;
    player_.repeating = 1 - control;
    player_.charged = false;
    player_.next_repeat = is_held(player_.repeating) ? now_ + player_.handling[kDas] : kNever;
  }

  void pass_time() {
    if (now_ >= player_.next_repeat) {
      player_.charged = true;
      player_.next_repeat = now_ + std::max(1, player_.handling[kArr]);
      shift();
      apply_instant_handling();
    }
    const int64_t gravity = gravity_ns(player_.level);
    const bool has_gravity = state_.rules[kGravity] != 0;
    // While `soft` is held, whichever of the two clocks is faster moves the piece.
    const bool soft_leads =
        soft_held() && (!has_gravity || player_.handling[kSoftDrop] * kNsPerMs <= gravity);
    if (now_ >= player_.next_soft_step) {
      player_.next_soft_step = now_ + std::max(1, player_.handling[kSoftDrop]);
      if (soft_leads) fall(1, 1);
    }
    if (has_gravity && now_ * kNsPerMs >= flight_.next_fall_ns) {
      const int64_t rows = (now_ * kNsPerMs - flight_.next_fall_ns) / gravity + 1;
      flight_.next_fall_ns += rows * gravity;
      if (!soft_leads) fall(static_cast<int32_t>(rows), soft_held() ? 1 : 0);
    }
    if (flight_.resting && now_ >= flight_.lock_at) lock();
  }

  // Ends every input and every tick that was not idle.
  void finish() {
    if (!playing()) return;
    apply_instant_handling();
    const auto next_fall = static_cast<Tick>((flight_.next_fall_ns + kNsPerMs - 1) / kNsPerMs);
    player_.next_step = std::min({player_.next_repeat, player_.next_soft_step,
                                  state_.rules[kGravity] != 0 ? next_fall : kNever,
                                  flight_.resting ? flight_.lock_at : kNever});
  }

 private:
  bool playing() const {
    return state_.outcome == Outcome::Playing && !player_.topped_out && !state_.between_rounds();
  }
  bool is_held(uint8_t control) const { return has_control(player_.held, control); }
  bool soft_held() const { return player_.next_soft_step != kNever; }

  void spawn(Kind kind) {
    player_.piece = spawn_pose(kind, player_.well, state_.modern_turning());
    flight_ = {.next_fall_ns = now_ * kNsPerMs + gravity_ns(player_.level)};
    turn_at_spawn();
    if (playing() && !player_.well.fits(player_.piece)) top_out(state_, seat_, now_, events_);
    if (!playing()) return;
    cut_repeat();
    fall(1, 0);
    note_place();
  }

  // It comes before the test for room, so it can save a piece that would not fit unturned.
  void turn_at_spawn() {
    if (player_.handling[kInitialTurn] == 0) return;
    for (const Control control : {kCw, kCcw, kFlip}) {
      if (!is_held(control)) continue;
      const std::optional<Turn> turn = try_turn(player_.well, player_.piece, quarters_of(control));
      if (!turn) continue;
      player_.piece = turn->piece;
      ++flight_.presses;
      events_.push_back({now_, seat_, kTurned});
      return;
    }
  }

  // Makes a held direction wait, so that it does not carry the piece off at once.
  void cut_repeat() {
    if (player_.handling[kDasCut] == 0) return;
    player_.charged = false;
    player_.next_repeat = std::max(player_.next_repeat, now_ + player_.handling[kDasCut]);
  }

  // Keeps the lock delay in step with where the piece now is.
  void note_place() {
    const Bounds bounds = player_.piece.bounds();
    const int32_t row = bounds.corner.y + bounds.size.y - 1;
    if (row > flight_.lowest_row) {
      flight_.lowest_row = row;
      flight_.lock_at = kNever;
      flight_.resets = 0;
      flight_.lifts = 0;
    }
    const bool was_resting =
        std::exchange(flight_.resting, !player_.well.fits(player_.piece.moved({0, 1})));
    // Coming down again to a row that it has been on buys time only while resets are left.
    const bool lands =
        flight_.lock_at == kNever || (!was_resting && flight_.resets < state_.rules[kLockResets]);
    if (flight_.resting && lands) flight_.lock_at = now_ + state_.rules[kLockMs];
  }

  void move_to(const Piece& piece, int32_t kick) {
    player_.piece = piece;
    flight_.last_kick = kick;
    if (flight_.lock_at != kNever && flight_.resets < state_.rules[kLockResets]) {
      ++flight_.resets;
      flight_.lock_at = now_ + state_.rules[kLockMs];
    }
    note_place();
  }

  bool shift() {
    const Piece moved = player_.piece.moved({player_.repeating == kLeft ? -1 : 1, 0});
    if (!player_.well.fits(moved)) return false;
    move_to(moved, -1);
    events_.push_back({now_, seat_, kShifted});
    return true;
  }

  int32_t fall(int32_t most_rows, int32_t points_a_row) {
    if (flight_.resting) return 0;
    const int32_t rows = std::min(most_rows, player_.well.room_below(player_.piece));
    if (rows == 0) return 0;
    player_.piece = player_.piece.moved({0, rows});
    player_.score = std::min(player_.score + rows * points_a_row, kMostPoints);
    flight_.last_kick = -1;
    note_place();
    return rows;
  }

  // An `arr` or `softDrop` of 0 acts at once, and again whenever the piece has more room.
  void apply_instant_handling() {
    const bool slides = player_.charged && player_.handling[kArr] == 0;
    const bool sinks = soft_held() && player_.handling[kSoftDrop] == 0;
    do {
      while (slides && shift()) {
      }
    } while (sinks && fall(kMostRows, 1) > 0);
  }

  void note_press(uint8_t control) {
    player_.held |= controls_of(control);
    if (control == kSoft) player_.next_soft_step = now_ + std::max(1, player_.handling[kSoftDrop]);
    if (control != kLeft && control != kRight) return;
    player_.repeating = control;
    player_.charged = false;
    player_.next_repeat =
        now_ + std::max(0, player_.handling[kDas] - std::exchange(player_.held_before, 0));
  }

  void turn(int32_t quarters) {
    const std::optional<Turn> turn = try_turn(player_.well, player_.piece, quarters);
    if (!turn) return;
    if (turn->piece.at.y < player_.piece.at.y) {
      if (flight_.lifts == kMostLifts) return;
      ++flight_.lifts;
    }
    move_to(turn->piece, turn->kick);
    cut_repeat();
    events_.push_back({now_, seat_, kTurned});
  }

  void hard_drop() {
    if (player_.tally.pieces > 0 && now_ - player_.last_lock_at < player_.handling[kDropGuard])
      return;
    const Piece before = player_.piece;
    const int32_t rows = fall(kMostRows, 2);
    events_.push_back(piece_event(now_, seat_, kHardDropped, rows, before));
    lock();
  }

  bool may_hold() const {
    const bool has_another = player_.hold != Kind::None || player_.dealer.peek(0) != Kind::None;
    return state_.rules[kNoHold] == 0 && !player_.hold_used && has_another;
  }

  // Puts this piece in the hold, and returns the one that is played in its place.
  Kind swap_with_hold(Kind kind) {
    player_.hold_used = true;
    events_.push_back({now_, seat_, kHeld});
    const Kind held = std::exchange(player_.hold, kind);
    return held == Kind::None ? player_.dealer.deal() : held;
  }

  void hold() {
    if (may_hold()) spawn(swap_with_hold(player_.piece.kind));
  }

  void lock() {
    state_.is_drill() ? judge_drill(state_, now_, events_)
                      : lock_piece(state_, seat_, now_, events_);
    player_.hold_used = false;
    if (playing()) bring_next_piece();
  }

  State& state_;
  Player& player_;
  Flight& flight_;
  uint8_t seat_;
  Tick now_;
  Events& events_;
};

void bring_first_pieces(State& state, Tick now, Events& events) {
  for (int32_t index = 0; index < state.seats(); ++index) {
    Seat seat(state, static_cast<uint8_t>(index), now, events);
    seat.bring_next_piece();
    seat.finish();
  }
}

Tick next_deadline(const State& state, Tick now) {
  Tick next = earliest_after(now, {state.next_round_at, state.rules[kGoalMs]});
  for (int32_t seat = 0; seat < state.seats(); ++seat)
    next = std::min(next, state.players[seat].next_step);
  return next;
}

}  // namespace

void start(State& state) {
  Events unseen;
  bring_first_pieces(state, 0, unseen);
  judge_full_wells(state);
}

void input(State& state, Input input, Events& events) {
  if (input.seat >= state.seats()) return;
  Player& player = state.players[input.seat];
  Seat seat(state, input.seat, input.at, events);
  if (input.control == kHeldBeforeControl) {
    player.held_before = input.value;
  } else if (input.control >= kFirstHandling) {
    player.handling[input.control - kFirstHandling] = input.value;
  } else if (input.value != 0) {
    seat.press(input.control);
  } else {
    seat.release(input.control);
  }
  seat.finish();
  state.idle_until = 0;
  // Millisecond 0 has no tick to end it.
  if (input.at == 0) judge_full_wells(state);
}

void tick(State& state, Tick now, Events& events) {
  if (now == state.next_round_at) {
    begin_round(state, now, events);
    bring_first_pieces(state, now, events);
  }
  for (int32_t index = 0; index < state.seats() && !state.between_rounds(); ++index) {
    const Player& player = state.players[index];
    if (now < player.next_step || player.topped_out || state.outcome != Outcome::Playing) continue;
    Seat seat(state, static_cast<uint8_t>(index), now, events);
    seat.pass_time();
    seat.finish();
  }
  state.has_rounds() ? judge_round(state, now, events) : judge_full_wells(state);
  if (now == state.rules[kGoalMs] && state.outcome == Outcome::Playing) {
    state.reached_goal = true;
    state.outcome = Outcome::Won;
  }
  state.idle_until = next_deadline(state, now);
}

}  // namespace cellcade::blocks::modern
