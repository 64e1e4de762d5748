// A game of free play that a test can arrange and then tick by itself.
#pragma once

#include "games/bricks/bricks.h"
#include "support/support.h"

namespace cellcade::bricks {

// A scenario's `setup` field: these rows, then empty ones down to `height`.
inline std::string board(std::initializer_list<std::string_view> rows, int32_t height = 16) {
  std::string text;
  for (const std::string_view row : rows) text += concat("'", row, "',");
  for (int32_t y = size_of(rows) + 1; y < height; ++y) text += "'.',";
  return concat("'setup':{'board':[", text, "'.']}");
}

inline Plan plan_of(std::string_view fields) {
  const Result<Scenario> scenario =
      testing::scenario_from(concat("{'game':'bricks',", fields, "}"));
  EXPECT_TRUE(scenario) << scenario.error().message();
  return scenario->plan;
}

struct Table {
  State state;
  Court& court = state.court;
  Tick now = 0;

  // No capsule drops by chance, so a test sees only those that it has placed.
  explicit Table(std::string_view fields, std::initializer_list<RuleValue> rules = {}) {
    Setup setup = plan_of(fields).setup;
    for (const RuleValue& row : rules) setup.rules[row.rule] = row.value;
    state = Bricks::start(setup);
    court.dropping = {};
  }

  Table(const Table& other) : state(other.state), now(other.now) {}

  Ball& ball() { return court.balls[0]; }

  // Makes this the only ball, in flight.
  void put(Cell at, Cell heading) {
    court.serving = false;
    court.balls.clear();
    court.balls.push_back({at, heading, 0, now, now});
  }

  // Sends a ball up into a brick from just below it, and waits for the hit.
  void shoot(Cell cell) {
    put(court.wall.centre_of(cell) + Cell{0, 850'000}, heading_of(0, -1));
    run(10);
  }

  // Drops a ball onto the paddle, this far from its centre.
  void drop(int32_t offset) {
    put({court.paddle.x + offset, paddle_top(court.wall) - kBallReach - 1}, heading_of(0, 1));
    run(1);
  }

  // Lets time pass with the ball waiting to be served.
  void rest(Tick length) {
    put({}, {});
    court.serving = true;
    run(length);
  }

  void collect(Power power) {
    court.capsules.push_back({{court.paddle.x, paddle_top(court.wall)}, power});
    run(1);
  }

  void send(uint8_t control, int32_t value) {
    Bricks::input(state, {now + 1, 0, control, static_cast<int16_t>(value)}, events_);
  }

  void run(Tick length) {
    for (const Tick end = now + length; now < end && state.outcome == Outcome::Playing;) {
      Bricks::tick(state, ++now, events_);
    }
  }

  // Lets the bot think once, and plays on until its next thought.
  void follow(Bot& bot) {
    Pad pad(0, 0, now + 1);
    const Tick wait = bot.think(state, now + 1, pad);
    for (const Input& input : pad.inputs()) send(input.control, input.value);
    run(wait);
  }

  // The events since the last call.
  Events take_events() { return std::exchange(events_, {}); }

  std::string row(int32_t y) const {
    std::string text;
    for (int32_t x = 0; x < court.wall.columns(); ++x) text += court.wall.at({x, y});
    return text;
  }

 private:
  Events events_;
};

}  // namespace cellcade::bricks
