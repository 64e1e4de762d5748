// What the leaderboards show, and what they ask the server for.
#include "app/leaderboard_page.h"
#include "run/daily.h"
#include "run/table.h"

namespace cellcade::testing {
namespace {

constexpr const char* kGardenQuery = "{'table':'snake/garden','period':'all','limit':10}";

struct OnGamePage : LeaderboardPage {
  explicit OnGamePage(std::string parameters = "{}")
      : LeaderboardPage({.parameters = std::move(parameters)}) {
    click("Snake modes");
  }
};

TEST(Leaderboard, ASiteWithoutAServerHasNone) {
  Page page;
  page.click("Snake modes");
  EXPECT_FALSE(page.find("Leaderboard"));
  page.tour({"Games", "Settings"});
  EXPECT_FALSE(page.find("Leaderboards"));
  EXPECT_TRUE(Page({1280, 720}, "{'group':'7b'}").find("group: this site has no server."));
}

TEST(Leaderboard, NothingIsAskedUntilThePlayerOpensOne) {
  OnGamePage page;
  expect_tidy_at_every_size(page, "game page", false);
  page.tell("{'type':'askAgain'}");
  EXPECT_EQ(page.heard("askLeaderboard"), "");
  page.click("Leaderboard");
  EXPECT_TRUE(page.find("Asking the server"));
  EXPECT_EQ(page.answer(standings(0)), kGardenQuery);
  EXPECT_TRUE(page.shows("Nobody is here yet"));
}

TEST(Leaderboard, ThePanelHasThePlayerBetweenTheirNeighbours) {
  for (const auto& [own, first] : {std::pair{0, 1}, {1, 1}, {2, 1}, {57, 56}, {120, 118}}) {
    OnGamePage page;
    page.be_member();
    const Box before = page.find("Leaderboard")->box;
    page.answer(standings(120, own));
    EXPECT_EQ(page.find("Leaderboard")->box, before);
    EXPECT_TRUE(page.find(own > 0 ? concat("Place ", own, " of 120") : "120 players"));
    for (int32_t rank = first - 1; rank <= first + 3; ++rank) {
      EXPECT_EQ(page.find(concat("<b>%1 ", rank)) != nullptr, rank >= first && rank < first + 3);
    }
  }
}

TEST(Leaderboard, TheDialogHasTheTopTenThePlayersPlaceAndTheTopHundred) {
  OnGamePage page;
  page.be_member();
  page.click("Leaderboard");
  page.answer(standings(100'000, 99'998));
  EXPECT_TRUE(page.find("Place 10, <b>%1 10, 1,999,990") && !page.shows("Place 11,"));
  EXPECT_TRUE(page.find("Place 99,998, <b>%1 99998, 1,900,002, You") &&
              page.shows("Place 100,000,"));
  expect_tidy_at_every_size(page, "leaderboard", false);

  page.answer(standings(100'000, 99'998));
  page.click("Top 100");
  EXPECT_TRUE(page.shows("Place 10,"));
  EXPECT_EQ(page.answer(standings(100'000, 99'998, 100)),
            "{'table':'snake/garden','period':'all','limit':100}");
  EXPECT_TRUE(page.shows("Place 100, ") && !page.find("Top 100"));
}

TEST(Leaderboard, ThePeriodIsRememberedAndATimedModeShowsTimes) {
  OnGamePage page;
  page.tour({"Leaderboard", "This week", "Close", "Games", "Blocks modes", "Sprint"});
  const std::string queries = page.answer(standings(1));
  EXPECT_TRUE(queries.ends_with("{'table':'blocks/sprint','period':'week','limit':10}")) << queries;
  EXPECT_TRUE(page.shows("Place 1, 1:01"));
}

TEST(Leaderboard, ADailyIsListedUnderItsOwnDay) {
  const uint32_t day = kFirstTwistDay;
  LeaderboardPage page({.parameters = concat("{'daily':'", daily_number(day), "'}"),
                        .date = (day + 9.5) * kDay,
                        .games = catalog()});
  const std::string table = table_of(page.app.session()->plan());
  page.be_member();
  page.finish_with(1);
  EXPECT_EQ(page.answer(standings(3)),
            concat("{'table':'", table, "','period':'day','day':", day, ",'limit':10}"));
  page.tour({"Calendar", "Leaderboard"});
  EXPECT_TRUE(page.find("That day") && page.find("That week"));
}

TEST(Leaderboard, OneQuestionIsOpenAtATimeAndOldEntriesOutlastAFailure) {
  OnGamePage page;
  page.click("Leaderboard");
  page.tell("{'type':'askAgain'}");
  page.wait(kSecond);
  EXPECT_EQ(page.answer(standings(3)), kGardenQuery);
  // The answer was asked for before the news came, so it is asked for once more.
  EXPECT_EQ(page.answer(standings(0) + "," + refusal_field("unreachable")), kGardenQuery);
  EXPECT_TRUE(page.find("The server does not answer.") && page.shows("Place 3,"));
  page.wait(kSecond);
  EXPECT_EQ(page.heard("askLeaderboard"), "");
  EXPECT_FALSE(page.app.wants_frame());

  page.click("Try again");
  page.answer(standings(4));
  EXPECT_TRUE(!page.find("The server does not answer.") && page.shows("Place 4,"));
}

TEST(Leaderboard, AModeThatTheServerLacksIsNotCalledARemovedRun) {
  OnGamePage page;
  page.click("Leaderboard");
  page.answer(standings(0) + "," + refusal_field("notFound"));
  EXPECT_TRUE(page.find("The server is older than this page."));
}

TEST(Leaderboard, AGroupIsNamedAndGoesIntoTheEmbedSnippet) {
  OnGamePage page("{'GROUP':' R&D <7> #1 '}");
  page.click("Leaderboard");
  EXPECT_NE(page.heard("askLeaderboard").find("'group':'R&D <7> #1'"), std::string::npos);
  EXPECT_EQ(page.find("R&D <7> #1")->role, Role::UserText);
  page.tour({"Close", "Games", "Settings", "Embed"});
  EXPECT_NE(page.find("Snippet")->text.find("&amp;group=R%26D%20%3C7%3E%20%231\""),
            std::string::npos);
  page.type("Group", "\"a\" & б");
  page.click("Markup: Element");
  EXPECT_NE(page.find("Snippet")->text.find(" group=\"&#x22;a&#x22; &#x26; б\">"),
            std::string::npos);
  expect_tidy_at_every_size(page, "embed");
}

TEST(Leaderboard, AGroupWithABadNameDoesNotFallBackOnThePublic) {
  LeaderboardPage page(
      {.parameters = concat("{'game':'snake','group':'", std::string(65, 'x'), "'}")});
  EXPECT_TRUE(page.shows("group: "));
  page.be_member();
  page.finish_with(5);
  EXPECT_TRUE(page.posted().empty() && !page.find("Leaderboard"));
}

// Fetching runs

std::string some_replay() {
  LeaderboardPage page;
  page.finish_with(5);
  return encode_replay(page.app.session()->replay());
}

void deliver(LeaderboardPage& page, std::string_view id, std::string_view replay) {
  EXPECT_EQ(page.heard("downloadRun"), concat("{'type':'downloadRun','id':'", id, "'}"));
  page.tell(concat("{'type':'runDownloaded','id':'", id, "','replay':'", replay, "'}"));
}

TEST(Leaderboard, AnEntryIsARunToWatchOrAGhostToRace) {
  OnGamePage page;
  page.be_member();
  page.click("Leaderboard");
  page.answer(standings(3));
  page.click("Place 2,");
  expect_tidy_at_every_size(page, "entry");
  page.click("Watch");
  deliver(page, "run2", some_replay());
  EXPECT_TRUE(state_has(page.state(), "{'watching':true,'seed':1}"));
  page.click("Share");
  EXPECT_EQ(page.handed, "https://example.org/arcade/#run=run2");
  EXPECT_TRUE(page.posted().empty());

  page.tour({"Close", "Close", "Race"});
  deliver(page, "run2", some_replay());
  EXPECT_TRUE(page.find("Ghost 3") && state_has(page.state(), "{'watching':false,'ranked':true}"));
}

TEST(ShortLink, OpensAsPeoplePassItOn) {
  const std::string replay = some_replay();
  for (const char* fragment : {"#run=abc123", "#RUN=ABC123.", "#utm=x&run=abc%0A123)"}) {
    LeaderboardPage page({.fragment = fragment});
    deliver(page, "abc123", replay);
    EXPECT_TRUE(state_has(page.state(), "{'watching':true}")) << fragment;
  }
  LeaderboardPage page({});
  page.send_text("open", "Can you beat it?\nhttps://example.org/#run=abc123&challenge=1");
  deliver(page, "abc123", replay);
  EXPECT_TRUE(page.shows("Score to beat"));
}

TEST(ShortLink, SaysWhyItCannotBeOpened) {
  EXPECT_TRUE(Page({.fragment = "#run=abc123"})
                  .find("This replay cannot be opened: this site has no server."));
  for (const char* fragment : {"#ru", "#run", "#run="}) {
    EXPECT_TRUE(LeaderboardPage({.fragment = fragment})
                    .find("This replay cannot be opened: its link is incomplete or mistyped."));
  }
  LeaderboardPage page({.fragment = "#run=abc123"});
  deliver(page, "abc123", "<html>");
  EXPECT_TRUE(page.shows("This replay cannot be opened: "));
  EXPECT_NE(decode_replay(catalog(), "https://example.org/#run=abc123")
                .error()
                .message()
                .find("short link"),
            std::string::npos);
}

TEST(ShortLink, WaitsForAServerThatIsAwayButNotForARunThatIsGone) {
  for (const bool is_gone : {false, true}) {
    LeaderboardPage page({.fragment = "#run=abc123"});
    page.wait(kSecond);
    EXPECT_TRUE(page.find("Fetching the run") && page.find("Cancel"));
    EXPECT_NE(page.heard("downloadRun"), "");
    page.tell(concat("{'type':'runDownloaded','id':'abc123','replay':'',",
                     refusal_field(is_gone ? "notFound" : "failed"), "}"));
    EXPECT_EQ(page.find("Try again") == nullptr, is_gone);
    expect_tidy_at_every_size(page, "download");
    page.tell("{'type':'askAgain'}");
    EXPECT_EQ(page.heard("downloadRun").empty(), is_gone);
  }
}

TEST(ShortLink, ARunThatComesAfterCancelIsIgnored) {
  LeaderboardPage page({.fragment = "#run=abc123"});
  page.wait(kSecond);
  page.click("Cancel");
  deliver(page, "abc123", some_replay());
  EXPECT_EQ(page.app.session(), nullptr);
}

}  // namespace
}  // namespace cellcade::testing
