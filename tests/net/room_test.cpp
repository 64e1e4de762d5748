// A page's side of a room, against the server's rooms over a simulated network.
#include "games/blocks/blocks.h"
#include "games/snake/state.h"
#include "games/tag/state.h"
#include "net/device.h"

namespace cellcade::testing {
namespace {

using net::Failure;
using net::Phase;

// Two devices in a match of Tag, which lasts for 90 seconds whatever is pressed.
struct TagMatch : Party {
  explicit TagMatch(int32_t delay_ms = 0, double drift = 0)
      : first(add(plan_at("tag/match"), drift)), second(add()) {
    first.line.delay_ms = delay_ms;
    EXPECT_TRUE(start());
  }

  Device& first;
  Device& second;
};

TEST(RoomCode, IsReadAsPeopleTypeOrPasteIt) {
  for (const char* text : {"ABCD2345", " abcd-2345\r\n", "ab cd 23 45",
                           "https://a.example/x-y/#room=ABCD2345.", "#ROOM=abcd2345&more=1"}) {
    EXPECT_EQ(net::read_room_code(text), "ABCD2345") << text;
  }
  for (const char* text : {"", "ABCD234", "ABCD23456", "ABCD234O", "#room=ABCD", "#room="}) {
    EXPECT_EQ(net::read_room_code(text), std::nullopt) << text;
  }
  const std::string code = net::new_room_code();
  EXPECT_EQ(net::read_room_code(code), code);
  EXPECT_NE(net::new_room_code(), code);
}

TEST(ServerClock, TrustsTheQuickestAnswer) {
  net::ServerClock clock;
  clock.add_sample(1000, 50'090, 1100);
  clock.add_sample(2000, 51'010, 2020);
  clock.add_sample(3000, 52'010, 3400);
  EXPECT_EQ(clock.round_trip_ms(), 20);
  EXPECT_EQ(clock.server_time(4000), 53'000);
}

TEST(MergedRun, OrdersOneTicksInputsBySeatWhicheverCameFirst) {
  net::MergedRun merged(plan_at("blocks/versus").for_online(), kFullSpeed);
  ASSERT_TRUE(merged.add(1, {.through = 9, .inputs = {5, blocks::kHard, 1}}));
  ASSERT_TRUE(merged.add(0, {.through = 7, .inputs = {5, blocks::kCw, 1, 5, blocks::kHard, 1}}));
  std::vector<Event> events;
  merged.confirm(100, events);
  EXPECT_EQ(merged.run().time(), 7);
  EXPECT_EQ(merged.run().log().inputs,
            (std::vector<Input>{
                {5, 0, blocks::kCw, 1}, {5, 0, blocks::kHard, 1}, {5, 1, blocks::kHard, 1}}));
  EXPECT_FALSE(merged.add(0, {.through = 20, .inputs = {10, blocks::kHard, 1}}));
  EXPECT_FALSE(merged.add(0, {.through = 20, .inputs = {10, kSpeedControl, 50}}));
}

TEST(EventFilter, ShowsAMovedEventOnceAndForgetsOneThatNeverHappened) {
  net::EventFilter filter;
  const auto shown = [&](std::vector<Event> confirmed, Tick time, std::vector<Event> predicted) {
    Events events;
    filter.pass(confirmed, time, predicted, events);
    return events.size();
  };
  EXPECT_EQ(shown({}, 0, {{100, 0, 1}}), 1);
  EXPECT_EQ(shown({}, 50, {{130, 0, 1}}), 0);
  EXPECT_EQ(shown({{140, 0, 1}}, 150, {{200, 0, 1}, {200, 1, 1}}), 2);
  EXPECT_EQ(shown({}, 600, {}), 0);
  EXPECT_EQ(shown({}, 650, {{700, 0, 1}}), 1);
}

TEST(Rollback, WaitsBeforeACrashThatTheRivalHasAvoided) {
  const Plan plan = plan_at("snake/duel").for_online();
  cellcade::Run unsteered(plan);
  while (std::ranges::none_of(unsteered.events(), [](const Event& it) { return it.seat == 1; })) {
    unsteered.advance_to(unsteered.time() + 1);
  }
  const Tick crash = unsteered.time();

  net::Rollback own(plan, 0, kFullSpeed);
  ASSERT_TRUE(own.receive_rivals({.through = crash - 100}));
  own.advance(crash - 60, 250);
  own.submit(snake::kRight, 1);
  for (int32_t frame = 0; frame < 20; ++frame) own.advance(kFrameMs, 250);
  EXPECT_EQ(own.world().time(), crash - 1);
  ASSERT_TRUE(own.receive_rivals({.through = crash + 50, .inputs = {crash - 50, snake::kLeft, 1}}));
  own.advance(100, 250);
  EXPECT_GT(own.world().time(), crash);
  for (const Event& event : own.events()) {
    EXPECT_EQ((plan.info().decisive_events >> event.kind) & 1U, 0U);
  }
}

TEST(Rollback, GlidesTheRivalToACorrectedPlace) {
  net::Rollback own(plan_at("tag/match").for_online(), 0, kFullSpeed);
  own.advance(200, 250);
  const Cell before = own.world().machine().place_of(1);
  ASSERT_TRUE(own.receive_rivals({.through = 60, .inputs = {50, tag::kLeft, 1}}));
  EXPECT_NE(own.world().machine().place_of(1), before);
  EXPECT_EQ(own.world().shifted(1, own.rival_offset()).machine().place_of(1), before);
  const int32_t whole = std::abs(own.rival_offset().x);
  for (int32_t frame = 0; frame < 6; ++frame) own.advance(kFrameMs, 250);
  EXPECT_GT(std::abs(own.rival_offset().x), 0);
  EXPECT_LT(std::abs(own.rival_offset().x), whole / 3);
}

TEST(Online, GarbageLandsHalfASecondAfterItIsSent) {
  // Each seat's first piece would clear one row and empty the well, which sends ten.
  const Plan local = scenario_from(
                         "{'game':'blocks','mode':'versus','options':{'players':2},"
                         "'setup':{'board':['###....###'],'queue':'I'}}")
                         ->plan;
  const auto second_seat_after = [](const Plan& plan, uint8_t first_press, Tick at) {
    cellcade::Run run(plan);
    run.submit({10, 0, blocks::kHard, 1});
    run.submit({at, 1, first_press, 1});
    run.submit({at, 1, blocks::kHard, 1});
    const blocks::Player& player = state_of<blocks::Blocks>(run.world().machine()).players[1];
    return player.incoming_rows();
  };
  for (const uint8_t press : {blocks::kLeft, blocks::kSoft}) {
    // Moved aside, the piece clears nothing and the garbage rises. Otherwise it cancels the
    // garbage.
    EXPECT_EQ(second_seat_after(local, press, 11), 0);
    EXPECT_EQ(second_seat_after(local.for_online(), press, 509), 10);
    EXPECT_EQ(second_seat_after(local.for_online(), press, 510), 0);
  }
}

TEST(Online, AMatchStallsAfterAQuarterSecondWithoutNews) {
  TagMatch match;
  match.wait(1000);
  match.second.line.cut(2000);
  match.wait(1500);
  EXPECT_EQ(match.first.own().time(), match.first.own().rivals_time() + 250);
}

TEST(Online, ALongDelayDoesNotSlowTheGameAndDriftDoesNotPartTheSides) {
  TagMatch match(300, 0.01);
  match.wait(60 * kSecond);
  EXPECT_GT(match.second.own().time(), 57 * kSecond);
  EXPECT_NEAR(match.first.own().time(), match.second.own().time(), 60);
}

TEST(Online, EitherPlayerPausesAndResumesForBoth) {
  TagMatch match(50);
  match.wait(1000);
  match.first.client().set_paused(true);
  ASSERT_TRUE(match.wait_for_all(Phase::Interrupted));
  const Tick paused_at = match.second.own().time();
  match.wait(2 * kMinute);
  match.second.client().set_paused(false);
  ASSERT_TRUE(match.wait_for_all(Phase::Countdown));
  EXPECT_EQ(match.second.own().time(), paused_at);
  ASSERT_TRUE(match.wait_for_all(Phase::Playing));
  match.wait(1000);
  EXPECT_NEAR(match.second.own().time(), paused_at + 1000, 150);
}

TEST(Online, AHiddenPlayerIsWaitedForAndThenLoses) {
  TagMatch match;
  match.wait(1000);
  match.second.client().set_hidden(true);
  match.wait(30 * kSecond);
  EXPECT_EQ(match.first.client().phase(), Phase::Interrupted);
  match.second.client().set_hidden(false);
  ASSERT_TRUE(match.wait_for_all(Phase::Playing));
  match.second.client().set_hidden(true);
  ASSERT_TRUE(match.wait_for_all(Phase::Over, kMinute));
  EXPECT_EQ(match.first.client().game_state()->ending, net::Ending::Forfeit);
  EXPECT_EQ(match.first.client().room().members[0].wins, 1);
}

TEST(Online, AHostWhoIsGoneForMinutesToSendTheLinkGetsTheFirstSeatBack) {
  Party party;
  Device& host = party.add(plan_at("snake/duel"));
  host.client().set_hidden(true);
  party.wait(100);
  host.line.cut(5 * kMinute);
  party.wait(4 * kMinute);
  party.add();
  party.wait(kMinute);
  host.client().set_hidden(false);
  party.wait(3 * kSecond);
  EXPECT_TRUE(host.client().is_host());
  EXPECT_EQ(host.client().seat(), 1);
  EXPECT_TRUE(party.start());
}

TEST(Online, ADesyncIsNoticedWithinSecondsAndCountsForNobody) {
  TagMatch match;
  // One device is told that the other has pressed Up, where it has pressed Left.
  match.first.line.tamper = [](std::string& text) {
    if (const size_t at = text.find(",2,1]"); at != std::string::npos) text[at + 1] = '0';
  };
  match.second.own().submit(tag::kLeft, 1);
  ASSERT_TRUE(match.wait_for_all(Phase::Over, 3 * kSecond));
  EXPECT_EQ(match.second.client().game_state()->ending, net::Ending::Desync);
  for (const net::Member& member : match.first.client().room().members) EXPECT_EQ(member.wins, 0);
}

TEST(Online, EachFailureHasItsOwnCause) {
  server::Limits limits;
  limits.watchers = 0;
  Party party(0, limits);
  const auto failure_of = [](Device& device) { return device.client().connection().failure(); };
  EXPECT_EQ(failure_of(party.add()), Failure::NoSuchRoom);
  Device& host = party.add(plan_at("snake/duel"));
  EXPECT_EQ(failure_of(party.add(std::nullopt, 0.0, catalog_with_examples().first(1))),
            Failure::OtherRules);
  Device& guest = party.add();
  EXPECT_EQ(guest.client().seat(), 2);
  EXPECT_EQ(failure_of(party.add()), Failure::Full);

  party.network.crash_server();
  party.wait(5 * kSecond);
  EXPECT_EQ(failure_of(host), std::nullopt);
  EXPECT_EQ(failure_of(party.add()), Failure::Unreachable);
  guest.line.cut(2 * kMinute);
  party.network.start_server();
  party.wait(70 * kSecond);
  EXPECT_EQ(failure_of(host), Failure::RoomLost);
  EXPECT_EQ(failure_of(guest), Failure::Unreachable);

  Device& again = party.add(plan_at("snake/duel"));
  party.network.stop_server();
  party.wait(100);
  EXPECT_EQ(failure_of(again), Failure::ServerStopped);
}

TEST(Online, OddRulesAreRefusedAndAnOlderBuildsAreNot) {
  Plan plan = plan_at("blocks/versus");
  const auto accepted = [&] {
    return net::plan_of(catalog(), net::choice_of(plan, kFullSpeed)).has_value();
  };
  EXPECT_TRUE(accepted());
  plan.setup.rules[blocks::kDraws] = 0;
  EXPECT_TRUE(accepted());
  plan.setup.rules[blocks::kLockMs] = 1;
  EXPECT_FALSE(accepted());
}

TEST(Online, ARoomsSpeedIsInBothReplaysAndSlowPlayIsPractice) {
  Party party;
  Device& host = party.add(plan_at("tag/match"));
  Device& guest = party.add();
  host.client().choose(plan_at("tag/match/arena=3"), 50);
  party.wait(100);
  ASSERT_TRUE(party.start());
  party.wait(4000);
  EXPECT_NEAR(guest.own().time(), 2000, 50);
  EXPECT_EQ(guest.game().plan().option("arena"), 3);
  EXPECT_EQ(guest.own().confirmed().log().marks, kSlowed);
  EXPECT_EQ(guest.own().confirmed().log().inputs.at(0), (Input{0, 0, kSpeedControl, 50}));
}

class Race : public ::testing::TestWithParam<Plan> {};

TEST_P(Race, EverybodyHasEveryRacersRunThroughACutAndAReload) {
  Party party;
  party.add(GetParam());
  for (int32_t more = 0; more < 2; ++more) party.add().line.delay_ms = 75;
  uint32_t seed = 0;
  for (Device& device : party.devices) device.role = BotRole{.strength = 1, .seed = ++seed};
  ASSERT_TRUE(party.start());
  party.devices.front().line.cut(6000);
  party.wait(2000);
  party.devices.back().reload();
  party.wait(7000);
  for (Device& device : party.devices) device.game().stop();
  ASSERT_TRUE(party.wait_for_all(Phase::Over));
  party.wait(100);
  int32_t seat = 0;
  for (Device& racer : party.devices) {
    const Replay replay = racer.own().confirmed().replay();
    EXPECT_GT(replay.end, 0);
    EXPECT_EQ(replay.plan, party.devices.front().game().plan());
    for (Device& other : party.devices) EXPECT_TRUE(other.game().run_of(seat).replay() == replay);
    ++seat;
  }
}

std::vector<Plan> solo_modes() {
  std::vector<Plan> plans = every_mode();
  std::erase_if(plans, [](const Plan& plan) {
    return net::is_match(plan) || !plan.standard() || plan.game->make_bot == nullptr;
  });
  return plans;
}

INSTANTIATE_TEST_SUITE_P(EverySoloMode, Race, ::testing::ValuesIn(solo_modes()),
                         ::testing::PrintToStringParamName());

TEST(Online, ARaceHasEightSeatsAndAModeWithNoEndStopsAtItsLimit) {
  Party party;
  Device& host = party.add(plan_at("blocks/zen"));
  for (int32_t more = 0; more < 8; ++more) party.add();
  EXPECT_EQ(party.devices.back().client().seat(), 0);
  ASSERT_TRUE(party.start());
  EXPECT_EQ(host.client().game_state()->players.size(), 8U);
  host.own().submit(blocks::kHard, 1);
  for (Device& device : party.devices) {
    if (&device != &host) device.client().leave();
  }
  ASSERT_TRUE(party.wait_for([&] { return host.client().phase() == Phase::Over; }, 6 * kMinute));
  EXPECT_EQ(host.own().confirmed().time(), 5 * kMinute);
  EXPECT_EQ(host.client().room().members[0].wins, 1);
}

}  // namespace
}  // namespace cellcade::testing
