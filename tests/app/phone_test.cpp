// Phones: how much of the screen the field gets, turned fields, the stick and the thumb zone.
#include <cstring>
#include <functional>

#include "app/page.h"

namespace cellcade::testing {
namespace {

constexpr Cell kUpright{390, 844};
constexpr Cell kSideways{844, 390};

Visit phone(std::string parameters = "{}", Disk* disk = nullptr) {
  return {.size = kUpright,
          .parameters = std::move(parameters),
          .disk = disk,
          .games = catalog(),
          .touch = true};
}

Box field_of(const Page& page) { return page.find(Role::Playfield)->box; }

float share_of_screen(const Page& page) {
  return field_of(page).w * field_of(page).h / static_cast<float>(kUpright.x * kUpright.y);
}

// A pair of numbers from the state, such as the first cell of "body".
Point first_of(Page& page, const char* list) {
  const std::string state = page.state();
  const size_t first = state.find(concat("\"", list, "\":[[")) + std::strlen(list) + 5;
  return {std::stof(state.substr(first)), std::stof(state.substr(state.find(',', first) + 1))};
}

// Which way the snake's head or the runner goes in the run, as signs, while time passes.
Cell moves(Page& page, const char* list, int32_t ms = 200) {
  const Point before = first_of(page, list);
  page.wait(ms);
  const Point by = first_of(page, list) - before;
  return {sign(static_cast<int32_t>(by.x * 100)), sign(static_cast<int32_t>(by.y * 100))};
}

void swipe(Page& page, Point by) {
  const Point from = field_of(page).centre();
  page.pointer("down", from);
  page.pointer("move", from + by);
  page.pointer("up", from + by);
}

TEST(Phone, TheFieldFillsTheScreenAfterJustPressingPlay) {
  for (const auto& [game, least] :
       {std::pair{"Blocks", 0.5F}, {"Snake", 0.55F}, {"Bricks", 0.55F}, {"Tag", 0.55F}}) {
    SCOPED_TRACE(game);
    Page page(phone());
    page.click(concat("Play ", game));
    ASSERT_NE(page.find(Role::GameButton), nullptr);
    EXPECT_GE(share_of_screen(page), least) << "before the first press";
    const Box waiting = field_of(page);
    page.command("{'command':'resume'}");
    EXPECT_GE(share_of_screen(page), least) << "in play";
    // Only Blocks, which counts down first, has to give the prompt some of its room.
    EXPECT_TRUE(field_of(page) == waiting || game == std::string_view("Blocks"));
  }
}

TEST(Phone, TheFieldIsAsLargeWhenThereIsABestToRace) {
  Page page(phone());
  page.tour({"Play Blocks", "Start"});
  page.wait(1000);
  for (int32_t piece = 0; piece < 20; ++piece) page.tap("Space");
  page.wait(1000);
  page.tour({"Games", "Play Blocks"});
  EXPECT_TRUE(page.shows("Race best"));
  EXPECT_GE(share_of_screen(page), 0.5F);
  // The lowest edge of Options is close to a game button.
  page.press(page.find("Options")->box.at(0.5F, 0.95F));
  EXPECT_TRUE(page.shows("Level: 20"));
}

TEST(Phone, PicksATallFieldUnlessASizeOrASeedIsChosen) {
  EXPECT_TRUE(state_has(Page(phone("{'game':'snake'}")).state(), "{'width':12,'height':17}"));
  EXPECT_TRUE(state_has(Page(phone("{'game':'bricks'}")).state(), "{'width':13,'height':36}"));
  EXPECT_TRUE(
      state_has(Page(phone("{'game':'bricks','mode':'endless'}")).state(), "{'height':36}"));
  for (const char* usual : {"{'game':'snake','seed':'7'}", "{'game':'snake','size':'2'}"}) {
    EXPECT_TRUE(state_has(Page(phone(usual)).state(), "{'width':16,'height':14}")) << usual;
  }
  EXPECT_TRUE(state_has(Page(kUpright, "{'game':'snake'}").state(), "{'width':16}"))
      << "a narrow window is no phone";

  Disk disk;
  Page page(phone("{}", &disk));
  EXPECT_TRUE(state_has(page.command("{'command':'start','game':'snake'}", true), "{'width':16}"));
  page.tour({"Games", "Snake modes", "Size: Medium"});
  Page later(phone("{}", &disk));
  later.click("Play Snake");
  EXPECT_TRUE(state_has(later.state(), "{'width':16,'height':14}"));
}

TEST(Phone, TheTallFieldsCanBeWonAndTheirReplaysKeepTheirSize) {
  for (const auto& [id, option] : {std::pair{"snake", "size"}, {"bricks", "court"}}) {
    const Entry& game =
        *std::ranges::find(catalog(), id, [](const Entry& it) { return it.info->id; });
    Plan plan = Plan::of(game, game.info->modes[0], 1);
    const Option& shape = plan.mode->options[find_id(plan.mode->options, option)];
    plan.setup.rules[shape.rule] = shape.tall;
    if (const Option* level = plan.mode->option(OptionRole::Level)) {
      plan.setup.rules[level->rule] = level->max;
    }
    cellcade::Run run(plan);
    run.seat_bot({});
    run.advance_to(kHour);
    EXPECT_EQ(run.world().outcome(), Outcome::Won) << id;
    EXPECT_TRUE(plan.standard() &&
                decode_replay(catalog(), encode_replay(run.replay()))->plan == plan)
        << id;
  }
}

// The field's right is the screen's up, and its down is the screen's right.
TEST(TurnedField, KeysButtonsAndSwipesAllGoTheWayThatIsSeen) {
  const std::vector<std::function<void(Page&, Cell)>> ways = {
      [](Page& page, Cell way) {
        page.tap(way.x > 0   ? "ArrowRight"
                 : way.x < 0 ? "KeyA"
                 : way.y < 0 ? "ArrowUp"
                             : "ArrowDown");
      },
      [](Page& page, Cell way) {
        page.press(page.find(way.x > 0   ? "Right"
                             : way.x < 0 ? "Left"
                             : way.y < 0 ? "Up"
                                         : "Down")
                       ->box.centre());
      },
      [](Page& page, Cell way) { swipe(page, point_of(way) * 40); }};
  for (const auto& steer : ways) {
    Page page(phone("{'game':'snake','size':'3','seed':'1'}"));
    ASSERT_NEAR(field_of(page).h / field_of(page).w, 22.0 / 18, 0.001);
    for (const auto& [seen, in_run] : {std::pair{Cell{0, -1}, Cell{1, 0}},
                                       {{1, 0}, {0, 1}},
                                       {{0, 1}, {-1, 0}},
                                       {{-1, 0}, {0, -1}}}) {
      steer(page, seen);
      EXPECT_EQ(moves(page, "body"), in_run);
    }
  }
}

TEST(TurnedField, IsDrawnAsItIsSteeredWithItsButtonsNamedForTheRunsControls) {
  Page page(phone("{'game':'snake','mode':'console'}"));
  const auto head = [&page] {
    const std::vector<Quad> shapes = page.app.ui().all_shapes();
    return std::ranges::find(shapes, colour_of(0xFFFFFF), &Quad::fill)->geometry.centre();
  };
  const Point before = head();
  page.tap("ArrowUp");
  page.wait(200);
  EXPECT_TRUE(head().x == before.x && head().y < before.y);
  EXPECT_EQ(page.app.ui().twins().find(page.find("Up")->id)->control, "right");
}

TEST(TurnedField, TurningThePhoneInMidRunTurnsTheControlsAndKeepsTheRun) {
  Page page(phone("{'game':'tag','mode':'survival','seed':'1'}"));
  page.command("{'command':'resume'}");
  page.key("ArrowLeft", true);
  EXPECT_EQ(moves(page, "runners"), (Cell{0, -1}));
  page.resize(kSideways);
  EXPECT_GT(field_of(page).w, field_of(page).h);
  EXPECT_EQ(moves(page, "runners"), (Cell{-1, 0})) << "a held key still means left on screen";
  page.key("ArrowLeft", false);
  EXPECT_EQ(moves(page, "runners"), Cell{});
  page.resize(kUpright);
  page.key("ArrowRight", true);
  EXPECT_EQ(moves(page, "runners"), (Cell{0, 1}));
  EXPECT_TRUE(state_has(page.state(), "{'ranked':true,'paused':false}"));
}

TEST(TurnedField, ATallFieldLiesOnItsSideOnAPhoneButNotOnADesk) {
  Page page(phone("{'game':'snake'}"));
  page.resize(kSideways);
  EXPECT_GT(field_of(page).w, field_of(page).h);
  page.resize({1280, 720});
  EXPECT_LT(field_of(page).w, field_of(page).h);
}

TEST(TurnedField, AProgramsInputsAreNotTurned) {
  Page page(phone("{'game':'snake','size':'3'}"));
  page.command("{'command':'input','control':'left'}");
  EXPECT_EQ(moves(page, "body"), (Cell{-1, 0}));
}

TEST(Stick, HasEightDirectionsAndADeadCentreAndKeepsAThumbThatLeavesIt) {
  Page page(phone("{'game':'tag','mode':'survival','seed':'1'}"));
  page.resize(kSideways);
  page.command("{'command':'resume'}");
  const Point centre{page.find("Up")->box.centre().x, page.find("Left")->box.centre().y};
  page.pointer("down", centre + Point{4, 4});
  EXPECT_EQ(moves(page, "runners", 50), Cell{});
  for (int32_t eighth = 0; eighth < 8; ++eighth) {
    const Point way = around(static_cast<float>(eighth) / 8);
    page.pointer("move", centre + way * (eighth % 2 == 0 ? 150.0F : 25.0F));
    EXPECT_EQ(moves(page, "runners", 50), (Cell{static_cast<int32_t>(std::lrint(way.x)),
                                                static_cast<int32_t>(std::lrint(way.y))}));
  }
  page.pointer("up", centre);
  EXPECT_EQ(moves(page, "runners", 50), Cell{});
}

TEST(ThumbZone, LiesUnderTheCourtAndMovesThePaddle) {
  Page page(phone("{'game':'bricks'}"));
  const Point zone = page.find("Drag here")->box.centre();
  EXPECT_GT(zone.y, field_of(page).bottom());
  const float before = first_of(page, "balls").x;
  page.pointer("down", zone);
  page.pointer("move", zone + Point{56, 0});
  page.wait(20);
  EXPECT_NEAR(first_of(page, "balls").x - before, 2.6, 0.05);
}

TEST(Phone, BlocksHidesFlipUntilItIsWantedAndTakesGesturesBesideItsButtons) {
  Page page(phone("{'game':'blocks','mode':'zen'}"));
  page.click("Start");
  EXPECT_EQ(page.find("Flip"), nullptr);
  const std::string still = page.state();
  const Box drop = page.find("Turn left")->box;
  page.press({drop.centre().x, drop.y - 20});
  EXPECT_EQ(page.state(), still) << "a thumb that has missed a button does nothing";
  swipe(page, {0, 120});
  page.wait(20);
  EXPECT_TRUE(state_has(page.state(), "{'pieces':1}"));
  page.tour({"Pause", "Show the Flip button", "Resume"});
  EXPECT_NE(page.find("Flip"), nullptr);
}

TEST(Phone, TheFirstRunOffersSwipesInPlaceOfButtons) {
  for (const char* game : {"blocks", "snake", "bricks", "tag"}) {
    Page page(phone(concat("{'game':'", game, "'}")));
    page.click("Use swipes");
    EXPECT_EQ(page.find(Role::GameButton), nullptr) << game;
    page.click("Use buttons");
    EXPECT_NE(page.find(Role::GameButton), nullptr) << game;
  }
  Page page(phone("{'game':'snake'}"));
  page.tap("ArrowUp");
  page.wait(6000);
  page.click("Again");
  EXPECT_FALSE(page.shows("Use swipes"));
}

}  // namespace
}  // namespace cellcade::testing
