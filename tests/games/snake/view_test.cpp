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

TEST(SnakeView, AJumpingHeadSinksAtOneFoodAndRisesAtTheOther) {
  Table table(setup_of("garden", "'options':{'portals':1},'setup':{'food':[[8,9],[2,5]]}"));
  table.step();
  table.step();
  EXPECT_LT(length_of(head_at(table.state, table.now + 40) - Point{8.5F, 9.5F}), 0.05F);
  EXPECT_LT(length_of(head_at(table.state, table.now + 150) - Point{2.5F, 5.5F}), 0.05F);
}

// The opacity of the night in the middle of the veil that covers a point of the field.
float night_at(const State& state, Tick now, Point at, bool turned) {
  Scene scene;
  scene.clear(turned);
  Snake::draw(state, {now}, scene);
  float night = 0;
  for (const Shape& shape : scene.shapes()) {
    const Box dot = scene.on_screen(box_around(at + Point{0.05F, 0.05F}, 0.01F, 0.01F));
    if (shape.form != Form::Veil || !overlaps(shape.box, dot)) continue;
    const auto [a, b, c, d] = shape.opacities;
    const float middle = (a + b + c + d) / 4;
    night += shape.alpha * middle * middle * (3 - 2 * middle);
  }
  return night;
}

TEST(SnakeView, TheNightHidesAllButTheLanternsPoolAndTheFood) {
  Table table(setup_of("wrap", "'options':{'darkness':1},'setup':{'food':[[1,6]]}"));
  EXPECT_EQ(night_at(table.state, 0, {13.5F, 6.5F}, false), 0);
  while (table.body().head().y > 0) table.step();
  for (const bool turned : {false, true}) {
    const auto night = [&](Point at) { return night_at(table.state, table.now + 199, at, turned); };
    EXPECT_LT(night({8.5F, 2.5F}), 0.02F);
    EXPECT_LT(night({8.5F, 12.5F}), 0.02F);
    EXPECT_LT(night({1.5F, 6.5F}), 0.2F);
    EXPECT_EQ(night({13.5F, 6.5F}), 1);
  }
}

TEST(SnakeView, TheNightTakesFewShapes) {
  const Table table(setup_of("wrap", "'options':{'darkness':1,'feast':1}"));
  Scene scene;
  Snake::draw(table.state, {2 * kSecond}, scene);
  EXPECT_LT(std::ranges::count(scene.shapes(), Form::Veil, &Shape::form), 700);
}

TEST(SnakeView, EveryEventOfATwistMakesASound) {
  const Table table(setup_of("garden", "'options':{'darkness':1}"));
  for (uint8_t kind = kJumped; kind <= kLanternLow; ++kind) {
    Reactions reactions;
    Snake::react(table.state, {.kind = kind, .value = 1}, {}, reactions);
    EXPECT_TRUE(!reactions.empty() && reactions[0].sound.voice != nullptr) << int{kind};
  }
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
