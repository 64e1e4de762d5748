// What each seat of the two-seat modes is shown.
#include "games/blocks/state.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

using Texts = std::vector<std::string>;

Run played(std::string_view fields) { return play(*scenario_from(concat("{", fields, "}"))); }

// The words of the picture that name a player, in the order in which they are drawn.
Texts names_in(const World& world, uint8_t seat) {
  Scene scene;
  world.draw(scene, seat);
  Texts names;
  for (const Words& words : scene.words()) {
    const std::string text = words.text.english();
    if (text == "You" || text == "Rival" || text.starts_with("Player")) names.push_back(text);
  }
  return names;
}

TEST(Seats, WellsAndSnakesAreNamedBeforeAndAfterTheStart) {
  for (const Tick until : {0, 700}) {
    const auto names = [&](std::string_view game, int32_t players, uint8_t seat) {
      return names_in(
          played(concat(game, ",'options':{'players':", players, "},'until':", until)).world(),
          seat);
    };
    constexpr std::string_view kVersus = "'game':'blocks','mode':'versus'";
    EXPECT_EQ(names(kVersus, 1, 0), (Texts{"You", "Rival"}));
    EXPECT_EQ(names(kVersus, 1, 1), (Texts{"You", "Rival"}));
    EXPECT_EQ(names(kVersus, 2, 0), (Texts{"Player 1", "Player 2"}));
    EXPECT_EQ(names(kVersus, 2, 1), (Texts{"Player 2", "Player 1"}));
    // The second seat's snake is drawn first.
    constexpr std::string_view kDuel = "'game':'snake','mode':'duel'";
    EXPECT_EQ(names(kDuel, 1, 0), (Texts{"Rival", "You"}));
    EXPECT_EQ(names(kDuel, 1, 1), (Texts{"You", "Rival"}));
    EXPECT_EQ(names(kDuel, 2, 0), (Texts{"Player 2", "Player 1"}));
  }
}

TEST(Seats, AFullWellIsReportedFromTheViewersSide) {
  const auto verdict = [](int32_t players, uint8_t seat) {
    cellcade::Run run =
        played(concat("'game':'blocks','mode':'versus','options':{'players':", players, "}"));
    for (Tick at = 1; !run.over(); ++at)
      run.submit({at, 0, blocks::kHard, static_cast<int16_t>(at % 2)});
    EXPECT_EQ(run.world().winner(), 1);
    return std::string(run.world().status(seat).verdict.english);
  };
  EXPECT_EQ(verdict(1, 0), "Your well filled first");
  EXPECT_EQ(verdict(1, 1), "Your rival's well filled first");
  EXPECT_EQ(verdict(2, 0), "Player 1's well filled first");
}

TEST(Seats, EffectsLandInTheWellOfTheSeatThatCausedThem) {
  cellcade::Run run =
      played("'game':'blocks','mode':'versus','inputs':[[1,'2:left'],[2,'2:hard']]");
  const Reactions rivals = run.world().react(run.events(), 0);
  const Reactions own = run.world().react(run.events(), 1);
  // A trail, dust, a thump and four flashes; only the seat that moved also hears the move.
  EXPECT_EQ(std::ranges::count(rivals, 1, &Reaction::pane), 7);
  EXPECT_EQ(rivals.size(), 7);
  EXPECT_EQ(std::ranges::count(own, 0, &Reaction::pane), 8);
}

TEST(Seats, WellsThatFillTogetherAreADrawForBoth) {
  const cellcade::Run run =
      played("'game':'blocks','mode':'versus','options':{'players':2},'until':3600000");
  EXPECT_EQ(run.world().outcome(0), Outcome::Drawn);
  EXPECT_EQ(run.world().outcome(1), Outcome::Drawn);
  EXPECT_EQ(run.world().winner(), std::nullopt);
}

}  // namespace
}  // namespace cellcade::testing
