// Sending a result to a friend, and their answer.
#include "app/host/share_item.h"
#include "app/tidiness.h"
#include "run/table.h"

namespace cellcade::testing {
namespace {

constexpr const char* kGarden = "{'game':'snake','seed':'1'}";

void score(Page& page, int32_t points) {
  page.play_as_expert([points](const World& world) { return world.status().score >= points; });
  while (!page.find("Again")) page.wait(kSecond);
}

std::string score_in(Page& page) { return concat(page.app.session()->world().status().score); }

Visit follow(const std::string& link) { return {.fragment = link.substr(link.find('#'))}; }

// The address and the note that a reload would find.
Visit reload(Page& page, Disk& disk) {
  std::string places = page.heard("place");
  places.erase(0, places.rfind("'note':") + 7);
  std::ranges::replace(places, '\'', '"');
  std::string_view rest = places;
  const JsonDocument note(rest);
  JsonWriter quoted;
  quoted.value(places.substr(0, places.size() - rest.size()));
  return {.parameters = "{'game':'snake'}", .disk = &disk, .boot = ",'note':" + quoted.text()};
}

TEST(Challenge, GoesInOneTapAndIsAnsweredInOne) {
  Page sender({.parameters = kGarden});
  score(sender, 12);
  const std::string theirs = score_in(sender);
  sender.click("Share");
  EXPECT_EQ(sender.find("Message")->text,
            concat("Cellcade · Snake · Garden\nScore: ", theirs,
                   " · Bronze medal\nCan you beat it?\n", sender.handed));
  expect_tidy_at_every_size(sender, "share");

  Page friends(follow(sender.handed));
  EXPECT_TRUE(friends.find("Score to beat: " + theirs) && friends.find("Ghost 3"));
  EXPECT_TRUE(state_has(friends.state(), "{'seed':1,'ranked':true,'watching':false}"));
  expect_tidy_at_every_size(friends, "challenge");
  friends.click("Watch");
  EXPECT_TRUE(state_has(friends.state(), "{'watching':true}"));
  friends.click("Close");
  score(friends, 20);
  friends.click("Answer");
  EXPECT_NE(friends.find("Message")->text.find(concat("That beats your ", theirs, ".")),
            std::string::npos);

  // The whole message may be pasted, with its words.
  Page back;
  back.send_text("open", friends.find("Message")->text);
  EXPECT_TRUE(back.find("Score to beat: " + score_in(friends)));
}

TEST(Challenge, TheSameLinkWithoutItsLastFieldOpensInTheViewer) {
  Page sender({.parameters = kGarden});
  score(sender, 5);
  sender.click("Share");
  Page page(follow(sender.handed.substr(0, sender.handed.rfind('&'))));
  EXPECT_TRUE(state_has(page.state(), "{'watching':true}"));
}

ShareItem long_challenge() {
  cellcade::Run run(plan_of_table(catalog(), "blocks/zen").value_or(Plan()));
  Rng rng(1, Stream::Effects);
  for (int32_t edge = 0; edge < 8000; ++edge) {
    run.submit({run.time() + 2 + rng.below(400), 0, 0, static_cast<int16_t>(1 - edge % 2)});
  }
  return ShareItem::challenge(run.replay(), 48'350, "words", Visit().address);
}

TEST(Challenge, ARunTooLongForALinkGoesAsAClaim) {
  const ShareItem item = long_challenge();
  EXPECT_TRUE(item.claimed && item.link.size() < 100 && item.file.size() > 8000);
  Page page(follow(item.link));
  EXPECT_TRUE(page.find("Score to beat: 48,350") && page.shows("Only a claim") &&
              page.find("To beat 48,350"));
  EXPECT_TRUE(state_has(page.state(), "{'mode':'zen','seed':0,'ranked':true}"));
  expect_tidy_at_every_size(page, "claim");
}

// This file stands for the claims that people have been sent, and is never made again.
std::string stored_claim() { return std::string(trim(read_test_file("stored/claim-link-1.txt"))); }

TEST(Challenge, AClaimOutlastsAReloadAndIsAnswered) {
  Disk disk;
  Page first({.fragment = stored_claim(), .disk = &disk});
  EXPECT_TRUE(first.find("Score to beat: 9") && first.find("It was set in practice."));
  first.play_as_expert([](const World& world) { return world.status().score >= 5; });
  first.tap("Escape");

  Page page(reload(first, disk));
  EXPECT_TRUE(page.find("Paused"));
  page.click("Resume");
  while (!page.find("Again")) page.wait(kSecond);
  EXPECT_TRUE(page.find("New best! The claim of 9 stands."));
  page.click("Answer");
  EXPECT_NE(page.find("Message")->text.find("Your 9 still stands."), std::string::npos);
}

TEST(Challenge, ABrokenClaimSaysWhy) {
  const std::string link = stored_claim();
  for (size_t length = 8; length < link.size() - 1; ++length) {
    EXPECT_TRUE(Page({.size = {320, 400},
                      .fragment = link.substr(0, length),
                      .games = catalog().subspan(1, 1)})
                    .shows("This challenge cannot be opened: it is incomplete"));
  }
  EXPECT_TRUE(Page({.fragment = link, .games = catalog().first(1)})
                  .shows("This challenge cannot be opened: this page has no game called"));
  EXPECT_TRUE(Page({.fragment = "#claim=cs2.AAAA"})
                  .find("This challenge cannot be opened: its version needs a newer Cellcade."));
}

TEST(Picture, IsAskedForOnceItStandsStillAndLiesOnScreen) {
  Page page({.parameters = kGarden});
  score(page, 12);
  page.click("Picture");
  EXPECT_EQ(page.heard("picture"), "");
  page.wait(500);
  const std::string request = page.heard("picture");
  const Box card = page.find(Role::Image)->box;
  EXPECT_NE(request.find(concat("'x':", static_cast<int32_t>(card.x),
                                ",'y':", static_cast<int32_t>(card.y),
                                ",'size':", static_cast<int32_t>(card.w))),
            std::string::npos)
      << request;
  EXPECT_NE(request.find("&challenge=1"), std::string::npos);
  expect_tidy_at_every_size(page, "picture");
  EXPECT_EQ(page.heard("picture"), "");
}

}  // namespace
}  // namespace cellcade::testing
