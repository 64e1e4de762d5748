// How the snake moves on screen, read from the whites of its eyes in the scene.
#include <cmath>

#include "table.h"

namespace cellcade::testing {
namespace {

using namespace snake;

std::vector<Point> eyes_at(const State& state, Tick now) {
  Scene scene;
  Snake::draw(state, {now}, scene);
  std::vector<Point> eyes;
  for (const Shape& shape : scene.shapes()) {
    if (shape.fill.ink == Ink::White && shape.alpha == 1) eyes.push_back(shape.box.centre());
  }
  return eyes;
}

Point head_at(const State& state, Tick now) {
  const std::vector<Point> eyes = eyes_at(state, now);
  EXPECT_EQ(eyes.size(), 2U);
  return {(eyes.at(0).x + eyes.at(1).x) / 2, (eyes.at(0).y + eyes.at(1).y) / 2};
}

TEST(SnakeView, TheHeadGlidesEvenlyThroughTurnsAndMeals) {
  Table table(setup_of("garden", "'seed':4"), {{}});
  table.step();
  Point before = head_at(table.state, table.now);
  for (; table.state.eaten < 4; table.step()) {
    for (Tick now = table.now; now < table.state.next_step; now += 10) {
      const Point head = head_at(table.state, now);
      ASSERT_LT(std::hypot(head.x - before.x, head.y - before.y), 0.1F) << now;
      before = head;
    }
  }
}

TEST(SnakeView, ATurnShowsInTheMillisecondOfItsPress) {
  Table table(setup_of("garden", "'setup':{'food':[[0,0]]}"));
  table.step();
  const auto tilt = [&table](Tick after) {
    const std::vector<Point> eyes = eyes_at(table.state, table.now + after);
    return std::abs(eyes.at(0).y - eyes.at(1).y);
  };
  EXPECT_NEAR(tilt(1), 0, 0.001);
  table.press(kLeft);
  EXPECT_GT(tilt(1), 0.2);
  EXPECT_NEAR(tilt(61), 0.5, 0.001);
}

TEST(SnakeView, AHeadCrossingAnEdgeIsAtBothSides) {
  Table table(setup_of("wrap", "'setup':{'body':[[0,3],[1,3]],'food':[[9,9]]}"));
  table.step();
  const std::vector<Point> eyes = eyes_at(table.state, 300);
  ASSERT_EQ(eyes.size(), 4U);
  EXPECT_NEAR(eyes[0].x, 16, 0.05);
  EXPECT_NEAR(eyes[2].x, 0, 0.05);
}

TEST(SnakeView, TurningEatingAndCrashingEachMakeASound) {
  Table table(setup_of("garden", "'setup':{'body':[[1,1],[1,2]],'food':[[0,1]]}"));
  const auto heard = [&table] {
    Reactions reactions;
    for (const Event& event : table.events)
      Snake::react(table.state, event, {table.now}, reactions);
    return std::ranges::any_of(reactions,
                               [](const Reaction& it) { return it.sound.voice != nullptr; });
  };
  table.press(kDown);
  EXPECT_FALSE(heard());
  table.press(kLeft);
  EXPECT_TRUE(heard());
  for (const Outcome outcome : {Outcome::Playing, Outcome::Lost}) {
    table.step();
    EXPECT_EQ(table.state.outcome, outcome);
    EXPECT_TRUE(heard());
  }
}

}  // namespace
}  // namespace cellcade::testing
