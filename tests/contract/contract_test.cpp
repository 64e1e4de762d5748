// The tests that every mode of every game inherits. Native against wasm is in tests/browser.
#include <cmath>

#include "contract/contract.h"
#include "run/report.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

// Plays in frames of up to `longest_frame` milliseconds.
cellcade::Run play_random(const Plan& plan, Tick until, Tick longest_frame = kNever) {
  Rng frames(1, Stream::Effects);
  cellcade::Run run(plan);
  for (const Input& input : random_inputs(plan, plan.setup.seed, until)) {
    while (longest_frame != kNever && run.time() + longest_frame < input.at && !run.over()) {
      run.advance_to(run.time() + 1 + frames.below(longest_frame));
    }
    run.submit(input);
  }
  run.advance_to(until);
  return run;
}

std::string summary(const Plan& plan, const World& world) {
  return concat(state_json({.plan = plan}, world), world.checksum());
}

void expect_drawable(const World& world) {
  Scene scene;
  world.draw(scene);
  ASSERT_FALSE(scene.panes().empty());
  EXPECT_EQ(scene.panes()[0].place, Place::Field);
  for (const Pane& pane : scene.panes()) EXPECT_GT(pane.width * pane.height, 0);
  for (const Shape& shape : scene.shapes()) {
    ASSERT_TRUE(std::isfinite(shape.box.right() + shape.box.bottom() + shape.size + shape.alpha));
  }
  const Status status = world.status();
  EXPECT_FALSE(status.figures.empty());
  EXPECT_TRUE(world.outcome() == Outcome::Playing || !status.verdict.empty());
}

void expect_replay_agrees(const cellcade::Run& run) {
  const Result<Replay> replay = decode_replay(catalog_with_examples(), encode_replay(run.replay()));
  ASSERT_TRUE(replay) << replay.error().message();
  EXPECT_TRUE(*replay == run.replay());
  Timeline timeline(*replay);
  EXPECT_EQ(timeline.verify().value_or(Error{}).message(), "");
  EXPECT_EQ(summary(replay->plan, timeline.world()), summary(run.plan(), run.world()));
}

TEST_P(Contract, IsDeclaredWithinItsOwnRanges) {
  const Plan& plan = GetParam();
  const Info& info = plan.info();
  EXPECT_LE(size_of(info.controls), kMaxControls);
  for (int32_t rule = 0; rule < size_of(info.rules); ++rule) {
    EXPECT_TRUE(info.rules[rule].allows(plan.setup.rules[rule])) << info.rules[rule].id;
    EXPECT_TRUE(info.rules[rule].allows(info.rules[rule].usual)) << info.rules[rule].id;
  }
  for (const Option& option : plan.mode->options) {
    // A slider's range is too long to go through.
    for (int32_t place = 0; place < option.count(); place += option.step) {
      const int32_t value = option.value_at(place);
      Plan chosen = plan;
      chosen.setup.rules[option.rule] = value;
      EXPECT_TRUE(info.rules[option.rule].allows(value)) << option.id;
      EXPECT_EQ(chosen.standard(), !plan.mode->sandbox && (!option.unranked || chosen == plan))
          << option.id;
      EXPECT_FALSE(plan.game->check(chosen.setup)) << option.id << " " << value;
    }
  }
  EXPECT_FALSE(plan.game->check(plan.setup));
  EXPECT_NE(cellcade::Run(plan).ranked(), plan.mode->sandbox);
}

TEST_P(Contract, LivePlayEqualsItsReplay) {
  for (uint32_t seed = 0; seed < seed_count(4); ++seed) {
    SCOPED_TRACE(seed);
    expect_replay_agrees(play_random(varied(GetParam(), seed), kLength));
  }
}

TEST_P(Contract, AnySlicingIntoFramesGivesTheSameRun) {
  for (uint32_t seed = 0; seed < seed_count(2); ++seed) {
    const Plan plan = varied(GetParam(), seed);
    const Replay whole = play_random(plan, kLength).replay();
    for (const Tick longest_frame : {1, 40}) {
      EXPECT_TRUE(play_random(plan, kLength, longest_frame).replay() == whole) << seed;
    }
  }
}

TEST_P(Contract, SeekingEqualsStraightPlay) {
  for (uint32_t seed = 0; seed < seed_count(2, 30); ++seed) {
    const Plan plan = varied(GetParam(), seed);
    const Replay replay = play_random(plan, kLength).replay();
    Timeline timeline(replay);
    for (const Tick to : {replay.end, 0, 20000, replay.end / 2, 9999, 10001, replay.end - 1, 1}) {
      timeline.seek(to);
      EXPECT_EQ(summary(plan, timeline.world()),
                summary(plan, play_random(plan, std::max(to, 0)).world()))
          << "seed " << seed << " at " << to;
    }
  }
}

TEST_P(Contract, RandomInputIsCleanAndCanBeDrawn) {
  for (uint32_t seed = 100; seed < 100 + seed_count(4); ++seed) {
    const Plan plan = varied(GetParam(), seed);
    Timeline timeline(play_random(plan, kLength).replay());
    for (Tick at = 0; at <= kLength && !timeline.world().over(); at += 331) {
      timeline.seek(at);
      expect_drawable(timeline.world());
    }
    timeline.seek(kLength);
    expect_drawable(timeline.world());
  }
}

// The bot may change between releases, but within one it is as repeatable as the rules.
TEST_P(Contract, BotsPlayTheSameInAnyFramesAndTheirReplayNeedsNoBot) {
  if (GetParam().game->make_bot == nullptr) GTEST_SKIP();
  const auto with_bots = [](const Plan& plan, Tick frame) {
    cellcade::Run run(plan);
    for (const uint8_t seat : {0, 1})
      run.seat_bot({seat, seat * plan.option(OptionRole::Strength), plan.setup.seed});
    for (Tick until = frame; until <= 12 * kSecond; until += frame) run.advance_to(until);
    return run;
  };
  for (uint32_t seed = 0; seed < seed_count(1, 10); ++seed) {
    const Plan plan = varied(GetParam(), seed);
    const cellcade::Run run = with_bots(plan, 12 * kSecond);
    EXPECT_FALSE(run.replay().inputs.empty());
    EXPECT_TRUE(with_bots(plan, 16).replay() == run.replay());
    expect_replay_agrees(run);
  }
}

// A link can carry any rule values within their ranges, in any combination.
TEST_P(Contract, AnyRulesThatPassTheCheckAreSafe) {
  int32_t played = 0;
  for (uint32_t seed = 0; seed < seed_count(24, 400); ++seed) {
    Plan plan = varied(GetParam(), seed);
    Rng rng(seed, Stream::Garbage);
    const int32_t one_in = seed % 2 == 0 ? 1 : 6;
    for (int32_t rule = 0; rule < size_of(plan.info().rules); ++rule) {
      const Range& range = plan.info().rules[rule];
      const std::array choices = {range.min, range.max,
                                  range.min + rng.below(range.max - range.min + 1)};
      if (rng.below(one_in) == 0) plan.setup.rules[rule] = choices[rng.below(3)];
    }
    if (plan.game->check(plan.setup)) continue;
    SCOPED_TRACE(seed);
    const cellcade::Run run = play_random(plan, 6 * kSecond);
    expect_drawable(run.world());
    expect_replay_agrees(run);
    ++played;
  }
  EXPECT_GT(played, 0);
}

// These files stand for what players have stored. They are never made again: if one fails, the
// rules have changed under it, and the change needs a rule of its own.
TEST_P(Contract, ItsStoredReplayStillPlays) {
  const Plan& plan = GetParam();
  if (is_example(plan)) GTEST_SKIP() << "nobody has stored one";
  const std::string stored =
      read_test_file(concat("replays/", plan.info().id, "-", plan.mode->id, ".json"));
  std::string_view rest = stored;
  JsonDocument document(rest);
  const std::string_view text = document.root()["replay"].text();
  const Result<Replay> replay = decode_replay(catalog_with_examples(), text);
  ASSERT_TRUE(replay) << replay.error().message();
  EXPECT_EQ(replay->plan.mode, plan.mode);
  Timeline timeline(*replay);
  EXPECT_EQ(timeline.verify().value_or(Error{}).message(), "");
  JsonWriter state;
  RunState::of(*replay, timeline.world()).write_fields(state.begin_object());
  EXPECT_TRUE(state_has(state.field("replay", text).end_object().text(), stored));
}

INSTANTIATE_TEST_SUITE_P(EveryMode, Contract, ::testing::ValuesIn(every_mode()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace cellcade::testing
