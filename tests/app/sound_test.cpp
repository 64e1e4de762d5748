// What the engine asks the page to play. tests/browser/sound.spec.js renders it.
#include <set>

#include "app/page.h"
#include "app/play/local_session.h"

namespace cellcade::testing {
namespace {

using ::testing::IsSubstring;

TEST(Sound, ClassicModesBeepAndHaveNoMusic) {
  Page page;
  page.command("{'command':'start','game':'bricks','mode':'console','inputs':[[1,'launch']]}");
  page.wait(6000);
  const std::string notes = page.heard("note");
  EXPECT_PRED_FORMAT2(IsSubstring, "'id':'beep'", notes);
  EXPECT_EQ(notes.find("'id':'bricks."), std::string::npos);
  EXPECT_EQ((page.heard("song") + page.heard("audio")).find("intensity"), std::string::npos);
}

TEST(Sound, ASongIsSentOnceAndWaitsInAPause) {
  Page page;
  for (const Entry& game : catalog()) {
    page.command(concat("{'command':'start','game':'", game.info->id, "'}"));
    EXPECT_PRED_FORMAT2(IsSubstring, concat("'id':'", game.info->id, "."), page.heard("song"));
    EXPECT_PRED_FORMAT2(IsSubstring, "'intensity':0", page.heard("audio"));
    page.tap("Escape");
    EXPECT_EQ(page.heard("audio"), "{'type':'audio','effects':70,'music':40}");
    page.tap("Escape");
    EXPECT_EQ(page.heard("song"), "");
    page.tap("Escape");
  }
}

TEST(Sound, TheMusicIsAtItsFullestWhenTheWellIsNearlyFull) {
  Page page;
  page.command("{'command':'start','game':'blocks','setup':{'queue':'OOOOOOOOO'}}");
  page.heard("audio");
  for (int32_t piece = 0; piece < 8; ++piece) page.tap("Space");
  page.wait(10);
  EXPECT_PRED_FORMAT2(IsSubstring, "'intensity':3", page.heard("audio"));
}

TEST(Sound, ComesFromWhereItIsSeen) {
  // A turned field has its top at the screen's left.
  const auto pan_of_bite = [](Cell size, const char* body, const char* food) {
    Page page(size);
    page.command(concat("{'command':'start','game':'snake','options':{'size':3},'setup':{'body':",
                        body, ",'food':[", food, "]}}"));
    page.wait(200);
    const std::string notes = page.heard("note");
    return std::stod(notes.substr(notes.find("'pan':") + 6));
  };
  EXPECT_LT(pan_of_bite({1280, 720}, "[[1,16],[2,16]]", "[0,16]"), -0.6);
  EXPECT_GT(pan_of_bite({1280, 720}, "[[20,1],[19,1]]", "[21,1]"), 0.6);
  EXPECT_GT(pan_of_bite({390, 844}, "[[1,16],[2,16]]", "[0,16]"), 0.5);
  EXPECT_LT(pan_of_bite({390, 844}, "[[20,1],[19,1]]", "[21,1]"), -0.5);
}

TEST(Sound, EachGameHasVoicesOfItsOwnAndItsMusicGrowsWithThePlay) {
  for (const Entry& game : catalog()) {
    SCOPED_TRACE(game.info->id);
    std::set<std::string_view> voices;
    std::set<int32_t> intensities;
    cellcade::Run run = run_of_bots(Plan::of(game, game.info->modes[0], 1));
    for (Tick played = 0; played < 85 * kSecond; played += 50) {
      if (run.over()) run = run_of_bots(Plan::of(game, game.info->modes[0], played));
      intensities.insert(run.world().status().intensity);
      run.advance_to(run.time() + 50);
      for (const Reaction& reaction : run.world().react(run.events())) {
        if (reaction.sound.voice != nullptr) voices.insert(reaction.sound.voice->id);
      }
      run.events().clear();
    }
    for (const Sound end : {game.info->soundtrack.won, game.info->soundtrack.lost}) {
      voices.insert(end.voice->id);
    }
    EXPECT_GE(voices.size(), 4U);
    for (const std::string_view id : voices) EXPECT_TRUE(id.starts_with(game.info->id)) << id;
    EXPECT_GE(intensities.size(), 3U);
    EXPECT_TRUE(*intensities.begin() == 0 && *intensities.rbegin() <= kHighestIntensity);
  }
}

TEST(Sound, EverySongIsWellFormed) {
  for (const Entry& game : catalog()) {
    const Song& song = *game.info->soundtrack.song;
    const auto bars =
        static_cast<int32_t>(song.chords.size() - std::ranges::count(song.chords, ' '));
    std::set<int32_t> layers;
    for (const Part& part : song.parts) {
      SCOPED_TRACE(part.voice->id);
      layers.insert(part.intensity);
      int32_t count = 0;
      for (std::string_view rest = part.bars; !rest.empty(); ++count) {
        const std::string_view bar = take_until(rest, ' ');
        ASSERT_FALSE(bar.empty());
        EXPECT_TRUE(16 % bar.size() == 0 && bar[0] != '-') << bar;
        EXPECT_EQ(bar.find_first_not_of("ABCDEFG1234567abcdefg-."), std::string_view::npos) << bar;
      }
      EXPECT_EQ(bars % count, 0) << "the part would be out of step when the song repeats";
    }
    EXPECT_EQ(layers, (std::set{0, 1, 2, kHighestIntensity}));
  }
}

}  // namespace
}  // namespace cellcade::testing
