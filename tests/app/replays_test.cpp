// Watching, sharing, racing and rewinding.
#include "app/page.h"
#include "core/rng.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

std::string replay_of(std::string_view scenario) {
  return encode_replay(play(*scenario_from(scenario)).replay());
}

const std::string& snake_replay() {
  static const std::string text = replay_of(
      "{'game':'snake','mode':'console','seed':5,'inputs':[[1000,'left'],[3000,'down']],'until':"
      "99000}");
  return text;
}

Visit link_to(std::string_view text) { return {.fragment = concat("#replay=", text)}; }

TEST(Viewer, ALinkPlaysPausesStepsAndSeeks) {
  Page page(link_to(snake_replay()));
  page.send("{'type':'release','pause':true}");
  page.wait(500);
  EXPECT_TRUE(
      state_has(page.state(), "{'time':500,'watching':true,'paused':false,'ranked':false}"));
  page.click("Speed", 400);
  page.wait(100);
  page.click("Pause");
  page.wait(300);
  EXPECT_FALSE(page.app.wants_frame());
  page.click("Step forward");
  page.tap("Comma");
  EXPECT_TRUE(state_has(page.state(), "{'time':990,'paused':true}"));
  page.click("Position", 99'000);
  EXPECT_TRUE(state_has(page.state(), "{'status':'lost'}"));
  page.click("Position", 1200);
  EXPECT_TRUE(
      state_has(page.state(), "{'time':1200,'status':'playing','body':[[13,6],[14,6],[15,6]]}"));
  EXPECT_EQ(page.command("{'command':'replay'}"), concat("\"", snake_replay(), "\""));
  EXPECT_EQ(page.command("{'command':'input','control':'up'}"),
            "input: a replay is on screen; start a run first");
  page.click("Close");
  EXPECT_EQ(page.stored, "");
  EXPECT_EQ(page.state(), "null");
}

TEST(Viewer, TakingOverIsPracticeFromThatMoment) {
  Page page(link_to(snake_replay()));
  page.click("Position", 1200);
  page.click("Take over");
  page.wait(1000);
  page.tap("ArrowUp");
  page.wait(200);
  EXPECT_TRUE(state_has(
      page.state(), "{'watching':false,'ranked':false,'time':1400,'body':[[13,5],[13,6],[14,6]]}"));
  page.command(concat("{'command':'replay','load':", page.command("{'command':'replay'}"), "}"));
  page.click("Position", 1400);
  EXPECT_TRUE(state_has(page.state(), "{'watching':true,'body':[[13,5],[13,6],[14,6]]}"));
}

TEST(Viewer, BeatThisIsARankedRaceOnTheSameSeedUntilItIsLeft) {
  Page page(link_to(replay_of("{'game':'tag','mode':'cga','seed':9,'inputs':[[2000,'end']]}")));
  page.click("Beat this");
  EXPECT_TRUE(page.shows("Race the ghost and beat 1."));
  page.tap("KeyR");
  page.wait(1500);
  EXPECT_TRUE(page.shows("Ghost 1"));
  page.wait(1500);
  page.tap("KeyQ");
  page.wait(400);
  EXPECT_TRUE(state_has(page.state(), "{'seed':9,'ranked':true,'score':3}"));
  EXPECT_TRUE(page.shows("New best! You beat the ghost: 1."));
  for (const char* button : {"Games", "Tag modes", "CGA", "Play", "Race best"}) page.click(button);
  EXPECT_TRUE(page.shows("Race the ghost and beat 3."));
}

TEST(Viewer, AForgedResultIsRefused) {
  Replay forged = *decode_replay(catalog(), snake_replay());
  forged.inputs[0].at -= 400;
  Page page(link_to(encode_replay(forged)));
  EXPECT_TRUE(page.shows("This replay cannot be opened: its checksum at"));
  EXPECT_EQ(page.state(), "null");
}

TEST(Viewer, AMangledLinkOpensOrSaysThatItIsIncomplete) {
  const std::string link = "#replay=" + snake_replay();
  Page page(Cell{320, 400});
  for (const std::string& mangled :
       {link + ").", link + "%E2%80%8B", link.substr(0, 30) + "%0D%0A%3E%20" + link.substr(30),
        "#Replay=" + snake_replay(), link + "_"}) {
    page.send_text("fragment", mangled);
    EXPECT_TRUE(state_has(page.state(), "{'watching':true,'seed':5}")) << mangled;
    page.click("Close");
  }
  for (size_t length = 2; length < link.size(); ++length) {
    page.send_text("fragment", link.substr(0, length) + (length > 8 ? "." : ""));
    EXPECT_TRUE(page.shows("This replay cannot be opened: it is incomplete")) << length;
    page.click("Dismiss");
  }
}

TEST(Viewer, ALongReplayOpensInSlicesWithItsProgress) {
  Page page;
  page.works = false;
  page.send_text("open", replay_of("{'game':'blocks','mode':'zen','until':2400000}"));
  page.work(20);
  page.frame(0);
  ASSERT_TRUE(page.shows("Progress"));
  EXPECT_EQ(page.find("Progress")->value, 49);
  page.click("Cancel");
  page.work();
  EXPECT_EQ(page.state(), "null");
}

TEST(Share, ASprintOf400UnevenPressesFitsIn2000Characters) {
  Page page({320, 400}, "{'game':'blocks','mode':'sprint','seed':'1'}");
  page.command("{'command':'resume'}");
  Rng rng(1, Stream::Bots);
  const auto keys =
      std::to_array<const char*>({"ArrowLeft", "ArrowRight", "KeyX", "KeyZ", "KeyA", "KeyC"});
  for (int32_t press = 0; press < 400; ++press) {
    const char* key = keys[rng.below(size_of(keys))];
    page.idle(20 + rng.below(230));
    page.key(key, true);
    page.idle(20 + rng.below(215));
    page.key(key, false);
  }
  page.tap("Escape");
  page.click("Share");
  page.click("Copy link");
  const Result<Replay> replay = decode_replay(catalog(), page.handed);
  ASSERT_TRUE(replay);
  EXPECT_GE(replay->end, 98'000);
  EXPECT_GE(replay->inputs.size(), 800U);
  EXPECT_EQ(page.link(), page.handed);
  EXPECT_TRUE(page.handed.starts_with("https://example.org/arcade/#replay=cc1."));
  EXPECT_LE(page.handed.size(), 2000U);
}

TEST(Share, ARunTooLongForALinkGoesAsAFile) {
  std::string inputs = "[0,'cw']";
  for (int32_t i = 1; i < 6000; ++i) inputs += concat(",[", i * 97, ",'cw']");
  Page page;
  page.send_text("open",
                 replay_of(concat("{'game':'blocks','mode':'zen','inputs':[", inputs, "]}")));
  page.click("Share");
  EXPECT_TRUE(page.shows("It is too long for a link") && !page.shows("Copy link"));
  page.click("Save file");
  EXPECT_EQ(decode_replay(catalog(), page.handed)->inputs.size(), 12'000U);
}

TEST(Rewind, GoesBackThreeSecondsAndTheRivalPlaysOn) {
  Page page({320, 400}, "{'game':'blocks','mode':'versus','strength':'5','seed':'1'}");
  page.command("{'command':'resume'}");
  page.wait(9000);
  const std::string earlier = page.state();
  page.wait(3000);
  page.tap("Backspace");
  EXPECT_TRUE(state_has(page.state(), earlier.substr(0, earlier.find(",\"marks\"")) + "}"));
  EXPECT_TRUE(state_has(page.state(), "{'paused':true,'ranked':false}"));
  page.wait(4000);
  const std::string text = page.command("{'command':'replay'}");
  Timeline timeline(*decode_replay(catalog(), text.substr(1)));
  EXPECT_FALSE(timeline.verify());
  EXPECT_EQ(timeline.replay().inputs.back().seat, 1);
  EXPECT_GT(timeline.replay().inputs.back().at, 10'000);
}

}  // namespace
}  // namespace cellcade::testing
