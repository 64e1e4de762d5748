// The rules of Flap, its courses and its bot.
#include "games/flap/flap.h"

#include "support/support.h"

namespace cellcade::testing {
namespace {

const flap::State& state(const cellcade::Run& run) {
  return state_of<flap::Flap>(run.world().machine());
}

cellcade::Run flown_by_bot(const Plan& plan, int32_t gates) {
  cellcade::Run run(plan);
  run.seat_bot({});
  while (!run.over() && state(run).gates < gates) run.advance_to(run.time() + kSecond);
  return run;
}

// A course of one wall, from its marks top down.
std::string with_wall(std::string_view marks) {
  std::string rows;
  for (const char mark : marks)
    rows += concat(rows.empty() ? "" : ",", "'", std::string(1, mark), "'");
  return concat("{'game':'flap','setup':{'board':[", rows, "]}}");
}

TEST(Flap, TheBirdRisesAtTheStartAndThenFallsToTheGround) {
  EXPECT_TRUE(plays_to("{'game':'flap','until':250}", "{'bird':{'x':3,'y':5.88,'vy':-1.5}}"));
  EXPECT_TRUE(plays_to("{'game':'flap','until':5000}", "{'status':'lost','time':950,'score':0}"));
}

TEST(Flap, AFlapSetsTheSpeedAndHoldingDoesNoMore) {
  EXPECT_TRUE(plays_to("{'game':'flap','inputs':[[501,'+flap']],'until':750}",
                       "{'bird':{'x':3,'y':5.14,'vy':-1.5}}"));
}

TEST(Flap, TheTopDoesNoHarmAndNoWallCanBeFlownOver) {
  cellcade::Run run(plan_at("flap/flight"));
  for (Tick at = 0; !run.over(); at += 50)
    run.submit({at, 0, flap::kFlap, static_cast<int16_t>(at / 50 % 2)});
  EXPECT_EQ(run.world().status().verdict.english, std::string("You hit the wall"));
  EXPECT_EQ(state(run).gates, 0);
}

TEST(Flap, TheHitBoxIsKinderThanThePicture) {
  flap::Sky sky;
  sky.length = 1;
  sky[0] = {.top = 5, .gap = 4};
  const auto crashes_at = [&](int32_t y) {
    return sky.touches({flap::middle_of_column(0), y}, flap::kBirdRadius);
  };
  // The body is drawn half a cell round the centre.
  EXPECT_FALSE(crashes_at(5'400'000) || crashes_at(8'600'000));
  EXPECT_TRUE(crashes_at(5'350'000) && crashes_at(8'650'000));
  EXPECT_FALSE(sky.touches({flap::kColumnWidth + 300'000, 5'300'000}, flap::kBirdRadius))
      << "a corner is missed as a circle misses it";
}

TEST(Flap, AFlightAddsMovingGapsSlowlyAndKeepsThemInTheSky) {
  cellcade::Run run(plan_at("flap/flight", 3));
  run.seat_bot({});
  std::array<int32_t, 8> moving{};
  while (state(run).gates < 120) {
    run.advance_to(run.time() + 100);
    ASSERT_FALSE(run.over());
    for (const Event& event : run.events()) {
      if (event.kind != flap::kPassed) continue;
      const flap::Column gate = state(run).sky[event.place.x];
      moving[(event.value - 1) / 15] += gate.sway != 0 ? 1 : 0;
      EXPECT_GE(4 * gate.top - std::abs(gate.sway), 4);
      EXPECT_LE(4 * (gate.top + gate.gap) + std::abs(gate.sway), 4 * (flap::kSkyRows - 1));
    }
    run.events().clear();
  }
  EXPECT_EQ(moving[0], 0);
  EXPECT_GT(moving[6] + moving[7], moving[1] + moving[2]);
}

TEST(Flap, ABadCourseIsRefusedWithItsCause) {
  EXPECT_EQ(refusal(with_wall("#####....######")), "accepted");
  for (const auto& [marks, cause] : {std::pair{"###############", "exactly one gap"},
                                     {"##...##....####", "exactly one gap"},
                                     {"##....##", "15 rows"},
                                     {"#####..X.######", "is not one of"}}) {
    EXPECT_NE(refusal(with_wall(marks)).find(cause), std::string::npos) << marks;
  }
}

TEST(FlapBot, FliesAThousandGatesWithAtMostFiveFlapsASecond) {
  for (uint32_t seed = 0; seed < seed_count(1); ++seed) {
    const cellcade::Run run = flown_by_bot(plan_at("flap/flight", seed), 1000);
    ASSERT_GE(state(run).gates, 1000) << seed;
    Tick last = -kSecond;
    for (const Input& input : run.log().inputs) {
      if (input.value != 0) ASSERT_GE(input.at - std::exchange(last, input.at), 200);
    }
  }
}

TEST(FlapBot, FinishesEveryCourseAndEachLeadsToTheNext) {
  for (int32_t level = 1; level <= flap::kCourses; ++level) {
    const cellcade::Run run = flown_by_bot(plan_at(concat("flap/course/level=", level)), INT32_MAX);
    EXPECT_EQ(run.world().outcome(), Outcome::Won) << level;
    EXPECT_EQ(state(run).gates, state(run).gates_laid) << level;
    EXPECT_GE(state(run).berries_laid, 3) << level;
    EXPECT_EQ(run.world().status().next_level, level < flap::kCourses ? level + 1 : 0);
  }
}

}  // namespace
}  // namespace cellcade::testing
