// What every mode with two seats inherits: over any network, both players get the same run.
#include <bit>
#include <map>

#include "net/device.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

class Match : public ::testing::TestWithParam<Plan> {};

std::vector<Plan> two_seat_modes() {
  std::vector<Plan> plans = every_mode();
  std::erase_if(plans, [](const Plan& plan) { return !net::is_match(plan); });
  return plans;
}

// The run that one device would make of both seats' inputs, merged by tick and then by seat.
Replay straight_run(const Replay& first, const Replay& second) {
  std::vector<Input> inputs;
  for (const uint8_t seat : {0, 1}) {
    std::ranges::copy_if((seat == 0 ? first : second).inputs, std::back_inserter(inputs),
                         [seat](Input input) { return input.seat == seat; });
  }
  std::multimap<Tick, Input> merged;
  for (const Input& input : inputs) merged.emplace(input.at, input);
  cellcade::Run run(first.plan);
  for (const auto& [at, input] : merged) run.submit(input);
  run.advance_to(kLongestRun);
  return run.replay();
}

std::vector<Event> true_events(const Replay& replay) {
  Timeline timeline(replay);
  std::vector<Event> events;
  for (Tick to = 0; to < replay.end; to += 50) {
    timeline.seek(to + 50);
    net::move_events(timeline.events(), events);
  }
  return events;
}

std::vector<Event> decisive_among(const Info& info, std::vector<Event> events) {
  std::erase_if(
      events, [&](const Event& event) { return ((info.decisive_events >> event.kind) & 1U) == 0; });
  return events;
}

// The bots play for a while, and then stop, so that every match comes to an end soon. A match of
// turns would wait for ever, so there they play on.
void play_to_the_end(Party& party, Rng& rng, int32_t troubles) {
  for (int32_t trouble = 0; trouble < 4; ++trouble) {
    party.wait(1000 + rng.below(4000));
    Device& victim = rng.below(2) == 0 ? party.devices.front() : *std::next(party.devices.begin());
    if (trouble >= troubles) continue;
    if (trouble == 1) {
      victim.reload();
      continue;
    }
    const int32_t ms = trouble == 0 ? 200 + rng.below(2500) : 5000 + rng.below(25'001);
    victim.line.cut(ms);
    party.wait(ms + 8000);
  }
  for (Device& device : party.devices) {
    if (!device.game().plan().mode->turn_based) device.role.reset();
  }
  ASSERT_TRUE(party.wait_for_all(net::Phase::Over, 20 * kMinute));
  party.wait(1000);
}

void seat_two_bots(Party& party, const Plan& plan, uint32_t seed) {
  party.add(plan, 0.002).role = BotRole{.strength = 2, .seed = seed};
  party.add(std::nullopt, -0.002).role = BotRole{.strength = 1, .seed = seed + 1};
}

TEST_P(Match, BothPlayersAndAWatcherKeepTheReplayOfTheMergedLog) {
  const uint32_t seeds = seed_count(3);
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Party party(seed);
    seat_two_bots(party, GetParam(), seed);
    Device& watcher = party.add();
    Device& first = party.devices.front();
    Device& second = *std::next(party.devices.begin());
    // From one player to the other, the delay goes from 0 to 400 ms over the seeds.
    Rng rng(seed, Stream::Seeds);
    const auto delay = static_cast<int32_t>(400 * seed / (seeds - 1));
    first.line.delay_ms = rng.below(delay + 1);
    second.line.delay_ms = delay - first.line.delay_ms;
    for (Device& device : party.devices) device.line.jitter_ms = rng.below(60);
    ASSERT_TRUE(party.start());
    play_to_the_end(party, rng, 3);

    const Replay replay = first.own().confirmed().replay();
    EXPECT_EQ(first.client().game_state()->ending, net::Ending::Finished);
    EXPECT_TRUE(first.own().confirmed().world().over());
    EXPECT_TRUE(replay.ranked());
    for (const uint8_t seat : {0, 1}) {
      EXPECT_GT(std::ranges::count(replay.inputs, seat, &Input::seat), 0);
      const bool won = first.own().confirmed().world().winner() == seat;
      EXPECT_EQ(watcher.client().room().members[seat].wins, won ? 1 : 0);
    }
    EXPECT_TRUE(second.own().confirmed().replay() == replay);
    EXPECT_TRUE(watcher.game().run_of(0).replay() == replay);
    EXPECT_TRUE(straight_run(replay, second.own().confirmed().replay()) == replay);
    EXPECT_FALSE(first.showed_false_end || second.showed_false_end);
  }
}

TEST_P(Match, NothingDecisiveIsShownUnlessItHappensAndNoEventIsShownTwice) {
  for (uint32_t seed = 0; seed < seed_count(2, 30); ++seed) {
    SCOPED_TRACE(seed);
    Party party(seed);
    seat_two_bots(party, GetParam(), seed);
    for (Device& device : party.devices) device.line.delay_ms = 100;
    ASSERT_TRUE(party.start());
    Rng rng(seed, Stream::Seeds);
    play_to_the_end(party, rng, 0);
    for (Device& device : party.devices) {
      const std::vector<Event> truth = true_events(device.own().confirmed().replay());
      const Info& info = GetParam().info();
      EXPECT_TRUE(decisive_among(info, device.events) == decisive_among(info, truth));
      for (const Event& event : device.events) {
        ASSERT_LE(std::ranges::count(device.events, event),
                  std::max<int64_t>(1, std::ranges::count(truth, event)));
      }
      EXPECT_NEAR(size_of(device.events), size_of(truth), size_of(truth) * 0.1 + 2);
    }
  }
}

TEST_P(Match, AnOwnPressChangesThePictureBeforeAnyTimePasses) {
  Party party;
  party.add(GetParam()).line.delay_ms = 200;
  party.add();
  ASSERT_TRUE(party.start());
  party.wait(200);
  for (Device& device : party.devices) {
    const auto picture = [&] {
      Scene scene;
      World world = device.own().world();
      Events unseen;
      world.advance(world.time() + kFrameMs, unseen);
      world.draw(scene, {device.own().seat(), true});
      std::vector<Box> boxes;
      for (const Shape& shape : scene.shapes()) boxes.push_back(shape.box);
      return boxes;
    };
    const std::vector<Box> before = picture();
    if (GetParam().mode->turn_based) {
      const bool moves = device.own().world().status().turn == device.own().seat();
      device.own().submit(0, 0);
      EXPECT_EQ(picture() != before, moves);
      continue;
    }
    const Binding& left =
        *std::ranges::find(GetParam().mode->bindings, kArrowLeft, &Binding::direction);
    device.own().submit(static_cast<uint8_t>(std::countr_zero(left.controls)), 1);
    EXPECT_FALSE(picture() == before);
  }
}

TEST_P(Match, EachPlayerIsYouOnTheirOwnScreen) {
  const World world(GetParam().for_online());
  for (const uint8_t seat : {0, 1}) {
    Scene scene;
    world.draw(scene, {seat, true});
    std::string words;
    for (const Words& it : scene.words()) words += it.text.english() + "|";
    for (const Figure& figure : world.status({seat, true}).figures) words += figure.label.english;
    EXPECT_TRUE(words.find("You") != std::string::npos) << words;
    for (const char* stranger : {"Player", "P1", "P2", "Computer"}) {
      EXPECT_EQ(words.find(stranger), std::string::npos) << words;
    }
  }
}

TEST(Rounds, AMatchOfBlocksStaysInStepThroughItsBreaks) {
  Party party;
  seat_two_bots(party, plan_at("blocks/versus/wins=3"), 1);
  for (Device& device : party.devices) device.line.delay_ms = 100;
  ASSERT_TRUE(party.start());
  party.wait(5000);
  // Two wells that nobody plays would fill alike, and draw every round.
  party.devices.back().role.reset();
  ASSERT_TRUE(party.wait_for_all(net::Phase::Over, 10 * kMinute));
  party.wait(1000);
  const cellcade::Run& first = party.devices.front().own().confirmed();
  EXPECT_TRUE(party.devices.back().own().confirmed().replay() == first.replay());
  EXPECT_EQ(first.world().status(first.world().winner().value_or(0)).figure("wins")->value, 3);
}

INSTANTIATE_TEST_SUITE_P(EveryTwoSeatMode, Match, ::testing::ValuesIn(two_seat_modes()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace cellcade::testing
