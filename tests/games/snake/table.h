// A game of Snake played a step at a time, with its state in view.
#pragma once

#include <deque>

#include "games/snake/events.h"
#include "games/snake/snake.h"
#include "support/support.h"

namespace cellcade::testing {

inline std::string in_mode(std::string_view mode, std::string_view rest) {
  return concat("{'game':'snake','mode':'", mode, "',", rest, "}");
}

inline Setup setup_of(std::string_view mode, std::string_view rest) {
  const Result<Scenario> scenario = scenario_from(in_mode(mode, rest));
  EXPECT_TRUE(scenario) << scenario.error().message();
  return scenario->plan.setup;
}

struct Table {
  explicit Table(const Setup& setup, std::initializer_list<BotRole> roles = {})
      : state(snake::Snake::start(setup)) {
    for (BotRole role : roles) {
      role.seed = setup.seed;
      bots.emplace_back(role);
    }
  }

  bool playing() const { return state.outcome == Outcome::Playing && now < 2 * kHour; }
  const snake::Body& body(int32_t seat = 0) const { return state.seats[seat].body; }
  void press(uint8_t control, uint8_t seat = 0) {
    snake::Snake::input(state, {now + 1, seat, control, 1}, events);
  }

  // Plays the next step, or to the end of a pause between bouts.
  void step() {
    now = state.next_step;
    events.clear();
    std::vector<Input> inputs;
    for (snake::Bot& bot : bots) {
      Pad pad(bot.role.seat, 0, now);
      snake::Snake::think(bot, state, now, pad);
      inputs.insert(inputs.end(), pad.inputs().begin(), pad.inputs().end());
    }
    for (const Input& input : inputs) snake::Snake::input(state, input, events);
    snake::Snake::tick(state, now, events);
  }

  // Returns how many steps it took.
  int32_t finish() {
    int32_t steps = 0;
    for (; playing(); ++steps) step();
    return steps;
  }

  snake::State state;
  std::deque<snake::Bot> bots;
  Events events;
  Tick now = 0;
};

// What must hold after every step of every mode.
inline ::testing::AssertionResult is_sound(const snake::State& state) {
  snake::Cells taken;
  const auto lie_apart = [&](const auto& things) {
    return std::ranges::all_of(things, [&](const auto& thing) {
      if (!state.is_free(thing.cell) || taken.has(thing.cell)) return false;
      taken.add(thing.cell);
      return true;
    });
  };
  if (!lie_apart(state.food)) return ::testing::AssertionFailure() << "food on something";
  if (!lie_apart(state.bonus)) return ::testing::AssertionFailure() << "a star on something";
  if (!lie_apart(state.poison)) return ::testing::AssertionFailure() << "poison on something";
  if (state.food.empty() && state.outcome == Outcome::Playing &&
      state.phase == snake::Phase::Moving) {
    return ::testing::AssertionFailure() << "no food";
  }
  const Cell head = state.seats[0].body.head();
  if (!state.field.is_open(head) || state.seats[1].body.covers(head)) {
    return ::testing::AssertionFailure() << "the head is in something";
  }
  return ::testing::AssertionSuccess();
}

}  // namespace cellcade::testing
