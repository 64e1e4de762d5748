// The Blocks lab: its editor, fumen, folded options, the expert handling and the replay viewer.
#include "app/page.h"
#include "app/play/moments.h"
#include "run/report.h"

namespace cellcade::testing {
namespace {

constexpr Cell kWell{10, 20};

void paint_position(Page& page) {
  page.tour({"Levels", "New level", "Blocks position"});
  page.drag({0, 19}, {5, 19}, kWell);
  page.type("Queue", "[s] i o");
  page.tour({"Rules", "The queue ends", "Task: All clear"});
  page.click("Lock delay", 2000);
  page.click("OK");
}

// Three pieces, of which the second is a fault and the third clears a row.
std::string short_replay() {
  return encode_replay(play(*scenario_from("{'game':'blocks','mode':'zen','setup':{'queue':'OOI','"
                                           "board':['###....###']},'until':4000,'inputs':["
                                           "[100,'+left'],[600,'-left'],[1000,'hard'],[1200,'right'"
                                           "],[1300,'right'],[1400,'right'],[1500,'right'],"
                                           "[2000,'hard'],[3000,'hard']]}"))
                           .replay());
}

std::string fumen_of_short_replay(Page& page) {
  page.send_text("open", short_replay());
  page.tour({"Share", "Run as fumen"});
  return page.handed;
}

TEST(Lab, APositionKeepsItsBoardQueueAndRulesInALinkAFileAndStorage) {
  Disk disk;
  Page page({.disk = &disk});
  paint_position(page);
  page.click("Share");
  const std::string link = page.handed;
  page.click("Save file");
  const std::string file = page.handed;
  EXPECT_NE(file.find("queue: [S]IO\nlock: 2000\nqueueends: 1\ntask: 1\n"), std::string::npos)
      << file;
  EXPECT_TRUE(*read_level(catalog(), link) == *read_level(catalog(), file));

  Page reloaded({.disk = &disk});
  reloaded.tour({"Levels", "Play level"});
  Page stranger({.fragment = link.substr(link.find('#'))});
  for (Page* it : {&reloaded, &stranger}) {
    EXPECT_TRUE(state_has(it->state(),
                          "{'mode':'custom','hold':'S','next':'O','board':['######....'],"
                          "'table':'blocks/custom/lock=2000/queueends=1/task=1','ranked':false}"));
  }
}

// Each piece on the floor of the trial's well adds to the shapes on screen.
TEST(Lab, TheDropGuardCanBeTriedWhileItIsSet) {
  Page page;
  page.tour({"Settings", "Handling"});
  page.click("Drop guard", 200);
  const auto drops = [&page](const std::function<void()>& press) {
    const size_t before = page.shapes();
    press();
    page.frame(17);
    return page.shapes() > before;
  };
  const auto press_space = [&page] { page.tap("Space"); };
  page.wait(1000);
  EXPECT_FALSE(drops([&page] {
    EXPECT_EQ(page.send("{'type':'key','code':'Space','down':true,'forWidget':true}"), "false");
    page.key("Space", false);
  })) << "Space stays with the focused button";
  EXPECT_TRUE(drops(press_space));
  EXPECT_FALSE(drops(press_space));
  page.wait(200);
  EXPECT_TRUE(drops(press_space));
}

TEST(Lab, TheHandlingsTrialHasButtonsToTurnAndDropWhereTheyFit) {
  for (const auto& [size, fit] : {std::pair{Cell{390, 844}, true}, {Cell{320, 400}, false}}) {
    Page page(size);
    page.tour({"Settings", "Handling"});
    for (const char* name : {"Left", "Right", "Soft drop"}) EXPECT_NE(page.find(name), nullptr);
    for (const char* name : {"Turn left", "Turn right", "Drop"})
      EXPECT_EQ(page.find(name) != nullptr, fit) << name;
  }
}

TEST(Lab, OneKeyRetriesThePositionAtOnce) {
  Page page;
  paint_position(page);
  page.click("Try");
  for (const char* key : {"Enter", "Space", "KeyR"}) page.tap(key);
  EXPECT_TRUE(state_has(page.state(), "{'pieces':0,'paused':false,'next':'O'}"));
  for (const char* key : {"ArrowRight", "ArrowRight", "ArrowRight", "Space"}) page.tap(key);
  EXPECT_TRUE(state_has(page.state(), "{'status':'won','board':[]}"));
}

TEST(Lab, ABadQueueIsNamedAndKeptAndTheWellGrowsAtTheTop) {
  Page page({.size = {320, 400}});
  page.tour({"Levels", "New level", "Blocks position"});
  page.drag({2, 19}, {3, 19}, kWell);
  page.click("Details");
  page.type("Queue", "TIX");
  page.tour({"Height: more", "Close"});
  EXPECT_TRUE(page.shows("Cannot be played yet: \"X\" does not start with a piece"));
  page.click("Details");
  page.type("Queue", "TI");
  page.tour({"Close", "Share", "Save file"});
  const Result<CustomLevel> level = read_level(catalog(), page.handed);
  EXPECT_EQ(level->picture.find('#'), (std::vector<Cell>{{2, 20}, {3, 20}}));
}

TEST(Lab, ALevelFileMayShowOnlyTheStackAndAnUnknownRuleIsNamed) {
  const Result<CustomLevel> level =
      read_level(catalog(), "cellcade-level 1 Blocks\nQUEUE: t i\nGravity: on\n\n##.#\n");
  ASSERT_TRUE(level) << level.error().message();
  EXPECT_EQ(level->picture.find('#'), (std::vector<Cell>{{0, 19}, {1, 19}, {3, 19}}));
  EXPECT_EQ(table_of(level->plan(0)), "blocks/custom/gravity=1");
  EXPECT_EQ(level->queue, "TI");
  EXPECT_EQ(read_level(catalog(), "cellcade-level 1 blocks\ngravty: 1\n#").error().message(),
            "level: \"gravty\" is not a rule that this Cellcade knows");
  EXPECT_EQ(read_level(catalog(), "cellcade-level 1 blocks\npreviews: 9\n#").error().message(),
            "level: previews: \"9\" is not a whole number from 0 to 5");
}

// These two files stand for what players have stored, and are never made again.
TEST(Lab, AStoredPositionStillOpens) {
  for (const char* name : {"stored/position-1.txt", "stored/position-link-1.txt"}) {
    const Result<CustomLevel> level = read_level(catalog(), read_test_file(name));
    ASSERT_TRUE(level) << level.error().message();
    EXPECT_EQ(level->name, "Спин 龙");
    EXPECT_EQ(level->queue, "[T]OI");
    EXPECT_EQ(table_of(level->plan(0)), "blocks/custom/lock=2000/symmetric=1/task=4/rows=12");
    EXPECT_EQ(level->plan(0).setup.board.rows(),
              (std::vector<std::string>{"LLLL......", "###...####", "####.#####"}));
  }
}

TEST(Lab, FumenOpensWithItsPagesAndPlaysFromAnyOfThem) {
  Page source;
  const std::string fumen = fumen_of_short_replay(source);
  Page page({.fragment = "#fumen=" + fumen});
  EXPECT_EQ(page.find("Page")->text, "1 / 4");
  page.click("Next page");
  page.tap("ArrowRight");
  page.click("Play from here");
  page.tap("Space");
  EXPECT_TRUE(state_has(page.state(), "{'mode':'custom','lines':1}"));
  page.tap("Escape");
  page.click("Leave");
  EXPECT_EQ(page.find("Page")->text, "3 / 4");
}

TEST(Lab, ALonePageIsReadyToPlayAndADamagedOneIsNamed) {
  Page page;
  page.send_text("open", "\xEF\xBB\xBF v115@bhAtSeAgH\r\n");
  EXPECT_TRUE(state_has(page.state(), "{'mode':'custom','board':['#.........']}"));
  page.send_text("open", "v115@bhAtSe");
  EXPECT_TRUE(page.shows("This position cannot be opened: page 1: it is incomplete"));
  EXPECT_TRUE(state_has(page.state(), "{'mode':'custom'}"));

  Page phone({.size = {390, 844}, .touch = true});
  phone.tour({"Blocks modes", "Custom", "Open fumen"});
  phone.type("Text", "v110@7eEfE3");
  phone.click("Open");
  EXPECT_TRUE(phone.shows("This position cannot be opened: it is of the old version v110"));
}

TEST(Viewer, StepsByPieceAndShowsThatPiecesKeys) {
  Page page;
  page.send_text("open", short_replay());
  page.click("Step forward");
  EXPECT_TRUE(state_has(page.state(), "{'time':1000,'pieces':1}"));
  EXPECT_NE(page.find("Piece 1, Left, Drop"), nullptr);
  page.tap("BracketRight");
  EXPECT_NE(page.find("Piece 2 · Fault, Right, Right, Right, Right, Drop"), nullptr);
  page.tour({"Step forward", "Step forward"});
  EXPECT_TRUE(state_has(page.state(), "{'time':4000}"));
  page.tour({"Step back", "Step back"});
  EXPECT_TRUE(state_has(page.state(), "{'time':2000}"));
}

TEST(Viewer, FindsTheClearsAndFaults) {
  const Moments moments(*decode_replay(catalog(), short_replay()));
  ASSERT_EQ(moments.marks().size(), 2U);
  EXPECT_TRUE(moments.marks()[0].at == 2000 && moments.marks()[0].kind == Moment::Fault);
  EXPECT_TRUE(moments.marks()[1].at == 3000 && moments.marks()[1].kind == Moment::Clear);
}

TEST(Viewer, FindsEveryPieceOfALongRunInSlices) {
  cellcade::Run run(plan_at("blocks/marathon", 1));
  run.seat_bot({0, 2});
  run.advance_to(65 * kSecond + 7);
  Moments moments(run.replay());
  EXPECT_FALSE(moments.complete());
  while (!moments.complete()) moments.work();
  EXPECT_TRUE(state_has(state_json(run.replay(), run.world()),
                        concat("{'pieces':", moments.moves_through(run.time()), "}")));
}

TEST(ExpertHandling, ATurnHeldThroughTheCountdownActsOnlyWhenItIsOn) {
  for (const bool on : {false, true}) {
    Page page({.parameters = "{'game':'blocks','mode':'sprint'}"});
    if (on) {
      page.tap("KeyP");
      page.tour({"Handling", "Turn at spawn (IRS)", "Close", "Resume"});
    }
    page.tap("Enter");
    page.key("KeyX", true);
    page.wait(1100);
    EXPECT_TRUE(state_has(page.state(), on ? "{'keys':1}" : "{'keys':0}"));
    // A run that leaves the new values off has only the three that every release knows.
    const auto is_new = [](Input it) {
      return it.control >= kFirstHandling + 3 && it.control < kHeldBeforeControl;
    };
    EXPECT_EQ(std::ranges::count_if(page.app.session()->replay().inputs, is_new), on ? 1 : 0);
  }
}

TEST(FoldedOptions, AreCountedOnTheirButtonKeptAndReset) {
  Disk disk;
  Page page({.disk = &disk});
  page.tour({"Blocks modes", "Custom"});
  EXPECT_EQ(page.find("Gravity"), nullptr);
  page.tour({"Rules", "Gravity", "No hold", "No bags", "OK"});
  EXPECT_NE(page.find("Rules: Gravity, No hold +1"), nullptr);
  page.click("Play Custom");
  EXPECT_TRUE(state_has(page.state(), "{'table':'blocks/custom/gravity=1/nohold=1/nobags=1'}"));
  Page later({.disk = &disk});
  later.tour({"Blocks modes", "Rules", "Reset", "OK", "Play Custom"});
  EXPECT_TRUE(state_has(later.state(), "{'table':'blocks/custom'}"));
}

}  // namespace
}  // namespace cellcade::testing
