// Whole pages in a room, over a simulated network.
#include "app/tidiness.h"
#include "support/network.h"

namespace cellcade::testing {
namespace {

constexpr std::string_view kServer = ",'server':'ws://example.org/'";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

class Friends : public ::testing::Test {
 protected:
  struct Visitor {
    Disk disk;
    Network::Line* line = nullptr;
    std::unique_ptr<Page> page;
  };

  Page& visit(Visit visit = {}) {
    Visitor& visitor = visitors.emplace_back();
    visitor.line = &network.add_line();
    visitor.line->delay_ms = 40;
    return load(visitor, std::move(visit));
  }

  static Page& load(Visitor& visitor, Visit visit) {
    visit.boot += kServer;
    visit.disk = &visitor.disk;
    // The bots on the home cards would take most of the time.
    visitor.disk["settings/motion"] = R"({"id":"motion","version":1,"value":"reduced"})";
    visitor.page = std::make_unique<Page>(visit);
    Page& page = *visitor.page;
    Network::Line& line = *visitor.line;
    line.on_news = [&page](std::string_view event, const std::string& text) {
      page.socket_news(event, text);
    };
    page.on_socket = [&line](std::string_view action, std::string_view text) {
      if (action == "open") line.open(text.substr(text.rfind('/') + 1));
      if (action == "send") line.send(std::string(text));
      if (action == "close") line.close();
    };
    // A link opens its room while the page boots.
    if (const std::string asked = page.heard("socket"); has(asked, "/rooms/")) {
      line.open(asked.substr(asked.find("/rooms/") + 7, 8));
    }
    return page;
  }

  // Only the last step draws a frame, which is much quicker.
  void wait(int32_t ms) {
    constexpr int32_t kStep = 50;
    for (; ms > 0; ms -= kStep) {
      for (Visitor& visitor : visitors) visitor.page->idle(kStep);
      network.pass(kStep);
      for (Visitor& visitor : visitors) visitor.page->socket_news("pulse");
    }
    for (Visitor& visitor : visitors) visitor.page->frame(0);
  }

  Page& host(std::string_view fields, const Visit& from = {}) {
    Page& page = visit(from);
    page.command(concat("{'command':'host',", fields, "}"));
    wait(500);
    link = page.link().substr(page.link().find('#'));
    return page;
  }

  Page& join(Visit from = {}) {
    from.fragment = link;
    Page& page = visit(from);
    wait(500);
    return page;
  }

  void start() {
    for (Visitor& visitor : visitors) {
      if (!has(visitor.page->state(), R"("seat":null)")) visitor.page->click("Ready");
    }
    wait(3500);
  }

  // The first seat's well fills.
  void lose_at_blocks(Page& page) {
    while (!page.app.session()->world().over()) {
      page.tap("Space");
      wait(100);
    }
    wait(1500);
  }

  Network network;
  std::list<Visitor> visitors;
  std::string link;
};

constexpr std::string_view kVersus = "'game':'blocks','mode':'versus'";

TEST_F(Friends, AFriendPlaysOneTapAfterOpeningTheLinkAndBothKeepTheReplay) {
  Page& first = visit();
  first.click("Invite");
  wait(500);
  first.type("Your name", "<b>Änn</b> ");
  first.click("Copy link");
  EXPECT_TRUE(first.handed.starts_with("https://example.org/arcade/#room="));
  link = first.handed.substr(first.handed.find('#'));
  Page& second = join();
  Page& watcher = join();
  EXPECT_TRUE(second.shows("<b>Änn</b>") && second.shows("Blocks · Versus"));
  EXPECT_TRUE(has(second.heard("place"), link));
  EXPECT_TRUE(watcher.shows("You are watching"));
  start();
  EXPECT_TRUE(has(second.state(), R"("seat":2,)") && has(second.state(), R"("phase":"playing")"));

  lose_at_blocks(second);
  EXPECT_TRUE(first.shows("You win") && first.shows("Your rival's well filled first"));
  EXPECT_TRUE(second.shows("You lose") && second.shows("Your well filled first"));
  EXPECT_TRUE(watcher.shows("Player 1 wins") && watcher.shows("1 win"));
  EXPECT_EQ(first.events.find("start"), first.events.rfind("start"));
  EXPECT_EQ(first.events.find("end"), first.events.size() - 4);
  const std::string replay = first.command("{'command':'replay'}");
  EXPECT_EQ(second.command("{'command':'replay'}"), replay);
  const char* status = "won";
  for (const Visitor& visitor : visitors) {
    std::string rows;
    for (const auto& [key, row] : visitor.disk) rows += row;
    EXPECT_EQ(has(rows, replay), status != nullptr);
    if (status != nullptr) EXPECT_TRUE(has(rows, concat(R"("status":")", status)));
    status = &visitor == &visitors.front() ? "lost" : nullptr;
  }

  second.click("Rematch");
  first.click("Rematch");
  wait(3500);
  EXPECT_TRUE(first.shows("Games won 1 : 0") && second.shows("Games won 0 : 1"));
}

TEST_F(Friends, EachPlayerHasTheirOwnHandlingAndTheSoloKeys) {
  host(kVersus);
  visitors.emplace_back().line = &network.add_line();
  visitors.back().disk =
      disk_from(R"(settings {"id":"handling.blocks.das","version":1,"value":"70"})");
  Page& second = load(visitors.back(), {.fragment = link});
  wait(500);
  start();
  second.tap("KeyC");
  EXPECT_TRUE(has(second.state().substr(second.state().find("rival")), R"("hold":")"));
  wait(500);
  const std::vector<Input> inputs = visitors.front().page->app.session()->replay().inputs;
  EXPECT_EQ(std::ranges::count(inputs, Input{1, 0, kFirstHandling, 167}), 1);
  EXPECT_EQ(std::ranges::count_if(inputs, [](Input it) { return it.seat == 1 && it.value == 70; }),
            1);
}

TEST_F(Friends, AReloadGetsItsSeatBackAndSavesNothingTwice) {
  Page& first = host(kVersus);
  std::string ticket = join().heard("ticket");
  start();
  const Visit again{.fragment = link, .boot = ",'ticket':" + ticket};
  Page& second = load(visitors.back(), again);
  wait(1000);
  EXPECT_TRUE(has(second.state(), R"("seat":2,)"));
  wait(3500);
  lose_at_blocks(first);
  EXPECT_EQ(second.command("{'command':'replay'}"), first.command("{'command':'replay'}"));
  Page& third = load(visitors.back(), again);
  wait(1000);
  EXPECT_TRUE(third.shows("You win"));
  EXPECT_EQ(rows_in(visitors.back().disk, "records"), 1);
}

TEST_F(Friends, APauseIsForBothAndStrayKeysDoNoHarm) {
  Page& first = host("'game':'tag','mode':'match'");
  Page& second = join();
  second.tap("Escape");
  second.click("Stay");
  start();
  for (const char* key : {"KeyR", "Backspace", "KeyU", "KeyQ"}) second.tap(key);
  second.send("{'type':'release','pause':true}");
  wait(300);
  EXPECT_TRUE(has(first.state(), R"("phase":"playing")") && has(second.state(), R"("marks":[])"));

  first.tap("Escape");
  wait(300);
  EXPECT_TRUE(first.shows("Paused") && second.shows("Your rival has paused"));
  first.click("Settings");
  second.click("Resume");
  wait(3500);
  EXPECT_TRUE(has(first.state(), R"("phase":"playing")") && first.find(Role::Playfield) != nullptr);

  second.send("{'type':'visibility','visible':false}");
  wait(300);
  EXPECT_TRUE(first.shows("Your rival is away") && first.shows("The match waits for 44 s"));
  second.send("{'type':'back','depth':0}");
  wait(1000);
  EXPECT_TRUE(first.shows("Your rival has gone"));
  first.click("Room");
  EXPECT_TRUE(first.shows("Waiting for a friend") && first.link().ends_with(link));
}

TEST_F(Friends, AKeyThatWasMeantForTheGameDoesNotEndTheRivalsPause) {
  Page& first = host(kVersus);
  Page& second = join();
  start();
  // The browser presses the focused button with this key, unless the engine takes it.
  const auto takes_space = [&] {
    second.key("Space", false);
    return second.send("{'type':'key','code':'Space','down':true,'forWidget':true}") == "true";
  };
  first.tap("Escape");
  wait(400);
  for (int32_t taps = 0; taps < 5; ++taps) {
    EXPECT_TRUE(takes_space());
    wait(200);
  }
  EXPECT_TRUE(second.shows("Your rival has paused"));
  wait(700);
  EXPECT_FALSE(takes_space());
}

TEST_F(Friends, AProgramsInputsMakeTheMatchPracticeForBoth) {
  Page& first = host(kVersus);
  Page& second = join();
  for (Page* page : {&first, &second}) page->command("{'command':'ready'}");
  wait(3500);
  second.command("{'command':'input','control':'hard'}");
  wait(500);
  for (Page* page : {&first, &second}) EXPECT_TRUE(has(page->state(), R"("marks":["scripted"])"));
  EXPECT_EQ(second.command("{'command':'leave'}"), "null");
  EXPECT_EQ(second.command("{'command':'ready'}"),
            "ready: there is no room; host or join one first");
}

TEST_F(Friends, ARaceHasLiveStandingsAndWhoeverIsDoneWatchesTheRest) {
  Page& first = host("'game':'blocks','mode':'ultra'");
  Page& second = join({.size = {390, 844}, .touch = true});
  start();
  second.tap("Space");
  wait(800);
  EXPECT_TRUE(first.shows("Place 2 / 2") && second.shows("Place 1 / 2"));
  lose_at_blocks(second);
  EXPECT_TRUE(second.shows("Watch place") && second.find("Rematch") == nullptr);
  EXPECT_TRUE(has(second.state(), R"("status":"lost")"));
  first.tap("KeyP");
  wait(300);
  EXPECT_TRUE(first.shows("The race goes on"));
  first.click("Give up");
  wait(1000);
  EXPECT_TRUE(first.shows("Place 2 of 2") && second.shows("You win"));
  EXPECT_EQ(rows_in(visitors.back().disk, "records"), 1);
}

TEST_F(Friends, TheHostsChoiceReachesTheGuestAndTakesReadyBack) {
  Page& first = host(kVersus);
  Page& second = join();
  second.click("Ready");
  wait(300);
  first.tour({"Game: Blocks", "Tag"});
  wait(300);
  first.tour({"Speed: 1×", "1.5×"});
  wait(300);
  EXPECT_TRUE(second.shows("Tag · Match · 1.5×") && !second.shows("Game: "));
  EXPECT_TRUE(second.shows("It starts when all are ready"));
}

TEST_F(Friends, TroubleHasPlainWordsAndAWayOn) {
  Page& lost = visit({.fragment = "#room=ABCD2345"});
  wait(500);
  EXPECT_TRUE(lost.shows("There is no such room"));
  lost.click("New room");
  wait(500);
  const std::string code = lost.link().substr(lost.link().find('=') + 1);

  Page& typist = visit();
  typist.click("Join");
  typist.type("Room code", "OOOO-0000");
  EXPECT_TRUE(typist.shows("A code has eight"));
  typist.type("Room code", concat(" ", code.substr(0, 4), " ", code.substr(4)));
  wait(500);
  EXPECT_TRUE(has(typist.state(), code));
  EXPECT_TRUE(visit({.fragment = "#room=ABC"}).shows("This room cannot be opened: its link"));

  network.crash_server();
  wait(1000);
  EXPECT_TRUE(lost.shows("Reconnecting"));
  Page& late = *visitors.back().page;
  late.click("Invite");
  wait(500);
  EXPECT_TRUE(late.shows("The server does not answer"));
  network.start_server();
  late.click("Try again");
  wait(2000);
  EXPECT_TRUE(late.shows("Waiting for a friend") && lost.shows("The room is gone"));
}

TEST_F(Friends, EveryScreenOfARoomIsTidyAtEverySize) {
  Page& first = host(kVersus, {.touch = true});
  expect_tidy_at_every_size(first, "alone");
  Page& second = join();
  second.type("Your name", "A name that is much too long for any row");
  expect_tidy_at_every_size(second, "guest");
  for (const char* game : {"Blocks", "Snake", "Bricks", "Tag"}) {
    first.tour({"Game: ", game});
    wait(300);
    start();
    expect_tidy_at_every_size(first, game, false);
    first.click("Pause");
    wait(300);
    expect_tidy_at_every_size(first, "pause");
    const bool races = first.find("Give up") != nullptr;
    if (races) first.click("Give up");
    second.command("{'command':'leave'}");
    wait(1500);
    expect_tidy_at_every_size(first, "result");
    first.click("Room");
    second.command(concat("{'command':'join','room':'", link, "'}"));
    wait(500);
  }
}

TEST(WithNoServer, PlayAFriendOffersOneScreenAndAChallengeLink) {
  Page page;
  EXPECT_EQ(page.find("Invite"), nullptr);
  EXPECT_EQ(page.command("{'command':'host','game':'tag'}"), "host: this site has no server");
  page.click("Play a friend");
  EXPECT_EQ(page.find("Invite"), nullptr);
  expect_tidy_at_every_size(page, "friend");
  page.click("Set a score in Snake");
  page.play_as_expert([](const World& world) { return world.status().score >= 5; });
  page.wait(8000);
  page.tour({"Games", "Play a friend", "Send Snake"});
  EXPECT_TRUE(has(page.handed, "#replay=") && page.handed.ends_with("&challenge=1"));
  EXPECT_EQ(page.heard("socket"), "");
  EXPECT_TRUE(Page({.fragment = "#room=ABCD2345"}).shows("This room cannot be opened: this site"));
}

TEST(WithNoServer, TwoPlayersOnOneTouchScreenEachHaveTheirOwnButtons) {
  for (const char* game : {"Blocks", "Snake", "Tag"}) {
    Page page({.size = {844, 390}, .touch = true});
    page.tour({"Play a friend", concat(game, " for two"), "Start"});
    page.wait(1100);
    page.pointer("down", page.find("Left")->box.centre(), "finger", 1);
    page.pointer("down", page.find("P2 · Right")->box.centre(), "finger", 2);
    page.frame(20);
    const Replay replay = page.app.session()->replay();
    std::string pressed;
    for (const Input& input : replay.inputs) {
      if (input.control >= kMaxControls || input.value == 0) continue;
      pressed += concat(input.seat + 1, ":", replay.plan.info().controls[input.control].id, " ");
    }
    EXPECT_EQ(pressed, "1:left 2:right ") << game;
    // On a small screen, two players' buttons have to be smaller than one player's are.
    for (const Cell size : kSizes) {
      SCOPED_TRACE(concat(game, " at ", size.x, "x", size.y));
      page.resize(size);
      const bool small = std::min(size.x, size.y) < 390;
      expect_tidy(page, box_of({}, size), false, small ? kTouchTarget : kSmallestPadButton);
    }
  }
}

TEST_F(Friends, AMatchOfTurnsDrawsNothingWhileItWaitsAndTheOtherBeginsTheRematch) {
  Page& first = host("'game':'five','mode':'match'");
  Page& second = join();
  start();
  const auto place = [&](Page& page, Cell cell) {
    page.press(page.middle_of(cell, {15, 15}), "mouse");
    wait(800);
  };
  place(second, {9, 9});
  place(first, {0, 0});
  for (int32_t step = 0; step < 40; ++step) {
    for (Page* page : {&first, &second}) page->idle(50);
    network.pass(50);
    for (Page* page : {&first, &second}) page->send("{'type':'alarm'}");
    ASSERT_FALSE(first.app.wants_frame() || second.app.wants_frame()) << step;
  }
  for (int32_t x = 1; x < 5; ++x) {
    place(second, {x, 5});
    place(first, {x, 0});
  }
  wait(2000);
  EXPECT_TRUE(first.shows("You win") && second.shows("You lose"));
  for (Page* page : {&first, &second}) page->click("Rematch");
  wait(3500);
  EXPECT_TRUE(has(first.state(), R"("turn":2)") && has(second.state(), R"("turn":2)"));
}

TEST_F(Friends, RacersInMinesGetOneBoardAndKeepTheirFlagSwitch) {
  Page& first = host("'game':'mines','mode':'clear','options':{'size':2}");
  Page& second = join({.size = {390, 844}, .touch = true});
  start();
  first.press(first.middle_of({0, 0}, {16, 16}), "mouse");
  second.press(second.middle_of({15, 15}, {16, 16}));
  wait(500);
  const auto board_of = [](Page& page) {
    const std::string state = page.state();
    return state.substr(state.find("\"board\""), 16 * 19);
  };
  EXPECT_EQ(board_of(first), board_of(second));
  EXPECT_TRUE(has(board_of(first), "1") && has(second.state(), R"("ranked":true)"));
  EXPECT_TRUE(second.shows("Flag") && second.shows("Zoom") && !second.shows("Hint"));
}

}  // namespace
}  // namespace cellcade::testing
