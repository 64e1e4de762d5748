// The course of a run: steps, then levels and lives or rounds, then its end.
#include "game/seats.h"
#include "games/snake/events.h"
#include "games/snake/food.h"
#include "games/snake/layout.h"
#include "games/snake/leap.h"
#include "games/snake/obstacles.h"
#include "games/snake/snake.h"
#include "games/snake/step.h"

namespace cellcade::snake {
namespace {

constexpr Tick kAftermathMs = 1100;
constexpr Tick kReadyMs = 1500;
// The step after a jump or a swap comes this much later.
constexpr Tick kPauseMs = 300;

void enter(State& state, Phase phase, Tick now, Tick lasts) {
  state.phase = phase;
  state.phase_since = now;
  state.next_step = now + lasts;
}

void announce_win(const State& state, int32_t seat, Tick now, Events& events) {
  events.push_back({now, static_cast<uint8_t>(seat), kBoutWon, 0, state.seats[seat].body.head()});
}

void finish_level(State& state, Tick now, Events& events) {
  announce_win(state, 0, now, events);
  state.bonus.clear();
  if (state.level == state.last_level) {
    state.outcome = Outcome::Won;
    return;
  }
  state.lives = std::min(state.lives + 1, state.rules[kMostLives]);
  state.score_before_level = state.score;
  enter(state, Phase::Aftermath, now, kAftermathMs);
}

void lose_life(State& state, Tick now) {
  if (--state.lives == 0) {
    state.outcome = Outcome::Lost;
  } else {
    enter(state, Phase::Aftermath, now, kAftermathMs);
  }
}

int32_t winner_of_round(const State& state) {
  const auto& [first, second] = state.seats;
  if (first.crash == Crash::None) return 0;
  if (second.crash == Crash::None) return 1;
  if (first.body.length() == second.body.length()) return -1;
  return first.body.length() > second.body.length() ? 0 : 1;
}

void finish_round(State& state, Tick now, Events& events) {
  state.round_winner = winner_of_round(state);
  if (state.round_winner >= 0) {
    ++state.wins[state.round_winner];
    announce_win(state, state.round_winner, now, events);
  }
  state.outcome = outcome_of_match(state.wins, state.rules[kRoundsToWin], state.round);
  if (state.outcome == Outcome::Playing) enter(state, Phase::Aftermath, now, kAftermathMs);
}

// Only a crash ends a duel's round.
void feed_or_finish(State& state, Tick now, Events& events) {
  if (state.is_duel() || state.seats[0].body.length() < state.goal_length) {
    serve_food(state, now);
    tend_obstacles(state, now, events);
  } else {
    state.food.clear();
  }
  if (state.food.empty() && !state.is_duel()) finish_level(state, now, events);
}

void open_bout(State& state, Tick now, Events& events) {
  state.round += state.is_duel() ? 1 : 0;
  state.eaten = 0;
  state.sudden_death = false;
  state.food.clear();
  state.bonus.clear();
  for (Player& player : state.players()) player.old_tail = player.body.tail();
  state.step_ms = step_ms_of(state);
  feed_or_finish(state, now, events);
}

void next_bout(State& state, Tick now, Events& events) {
  if (!state.is_duel()) {
    state.level += state.seats[0].crash == Crash::None ? 1 : 0;
    state.score = state.score_before_level;
  }
  lay_out_again(state);
  enter(state, Phase::Ready, now, kReadyMs);
  open_bout(state, now, events);
}

// A meal is a bite, then any jump, then any swap. What it brings comes last, when it is known where
// the head is.
void continue_meal(State& state, Tick now, Events& events) {
  const Player& player = state.seats[0];
  if (state.phase == Phase::Moving && state.has_food(state.exit) &&
      can_jump(state.field, player.body, player.heading, state.exit)) {
    state.phase = Phase::Jumping;
  } else if (state.phase != Phase::Swapping && state.has(kSwap) &&
             heading_after_swap(state.field, player.body)) {
    state.phase = Phase::Swapping;
  } else {
    state.phase = Phase::Moving;
    feed_or_finish(state, now, events);
    if (!state.food.empty()) offer_bonus(state, now, events);
  }
}

void leap(State& state, Tick now, Events& events) {
  state.phase == Phase::Jumping ? jump(state, now, events) : swap_ends(state, now, events);
  state.step_ms = step_ms_of(state);
  continue_meal(state, now, events);
  state.next_step = now + state.step_ms + (state.phase == Phase::Moving ? kPauseMs : 0);
}

void stand_peacefully(State& state, Tick now, Events& events) {
  back_out_if_boxed_in(state, now, events);
  if (now >= state.bedtime()) state.outcome = Outcome::Lost;
}

void move_snakes(State& state, Tick now, Events& events) {
  const StepResult result = step(state, now, events);
  if (result == StepResult::Crashed) {
    state.is_duel() ? finish_round(state, now, events) : lose_life(state, now);
    return;
  }
  state.step_ms = step_ms_of(state);
  state.next_step = now + state.step_ms;
  expire_bonus(state, now, events);
  if (result == StepResult::Ate) continue_meal(state, now, events);
  if (result == StepResult::Stood && state.has(kPeaceful)) stand_peacefully(state, now, events);
  if (state.is_duel() && !state.sudden_death &&
      now - state.phase_since >= state.rules[kSuddenDeathMs]) {
    state.sudden_death = true;
    events.push_back({now, 0, kSuddenDeath});
  }
}

}  // namespace

MaybeError Snake::check(const Setup& setup) {
  State state;
  return lay_out(setup, state);
}

State Snake::start(const Setup& setup) {
  State state;
  state.food_rng = Rng(setup.seed, Stream::Food);
  state.bonus_rng = Rng(setup.seed, Stream::Pieces);
  state.obstacle_rng = Rng(setup.seed, Stream::Field);
  lay_out(setup, state);
  state.lantern = state.old_lantern = state.has(kDarkness) ? kFullLantern : 0;
  state.score = state.score_before_level = state.seats[0].body.length();
  state.next_step = step_ms_of(state);
  Events unseen;
  open_bout(state, kLongAgo, unseen);
  // A body that is long enough already has finished its level.
  if (state.phase == Phase::Aftermath) enter(state, Phase::Aftermath, 0, kAftermathMs);
  return state;
}

void Snake::input(State& state, Input input, Events& events) {
  if (input.value == 0 || input.seat >= size_of(state.players())) return;
  if (state.phase == Phase::Aftermath) return;
  Player& player = state.seats[input.seat];
  const Cell wanted = kDirections[input.control];
  const Cell last = player.turns.empty() ? player.heading : player.turns.back();
  if (wanted == last || wanted == -last || player.turns.full()) return;
  if (player.turns.empty()) {
    player.old_facing = player.heading;
    player.turned_at = input.at;
  }
  player.turns.push_back(wanted);
  events.push_back({input.at, input.seat, kTurned});
}

void Snake::tick(State& state, Tick now, Events& events) {
  if (now < state.next_step) return;
  if (state.phase == Phase::Aftermath) {
    next_bout(state, now, events);
    return;
  }
  if (state.phase == Phase::Jumping || state.phase == Phase::Swapping) {
    leap(state, now, events);
    return;
  }
  if (state.phase == Phase::Ready) {
    enter(state, Phase::Moving, now, 0);
    events.push_back({now, 0, kBoutBegan});
  }
  move_snakes(state, now, events);
}

}  // namespace cellcade::snake
