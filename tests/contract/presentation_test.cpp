// What every mode owes the page: its declaration, figures, events and the view from each seat.
#include <functional>
#include <set>

#include "contract/contract.h"
#include "run/report.h"

namespace cellcade::testing {
namespace {

// The mode as it is shipped, and for two people if it has two seats.
std::vector<Plan> seatings(const Plan& plan) {
  std::vector<Plan> plans = {plan};
  if (const Option* players = plan.mode->option(OptionRole::Players)) {
    plans.push_back(plan);
    plans.back().setup.rules[players->rule] = 2;
  }
  return plans;
}

// Plays random input, then none until the end or a limit, and shows `look` many moments on the way.
void sample(const Plan& plan, const std::function<void(const World&)>& look) {
  cellcade::Run run(plan);
  look(run.world());
  int32_t count = 0;
  for (const Input& input : random_inputs(plan, plan.setup.seed, 10 * kSecond)) {
    run.submit(input);
    if (++count % 16 == 0) look(run.world());
  }
  while (!run.over() && run.time() < 2 * kMinute) {
    run.advance_to(run.time() + 5 * kSecond);
    look(run.world());
  }
  look(run.world());
}

bool uses_kind(const Plan& plan, ControlKind kind) {
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(plan.mode->used_controls(), control) && plan.kind_of(control) == kind)
      return true;
  }
  return false;
}

void expect_sound_figures(const Status& status) {
  std::set<std::string_view> ids;
  for (const Figure& figure : status.figures) {
    EXPECT_TRUE(!figure.id.empty() && ids.insert(figure.id).second) << figure.id;
    EXPECT_EQ(status.figure(figure.id), &figure);
    const std::string_view label = figure.label.english;
    EXPECT_FALSE(label.empty()) << figure.id;
    EXPECT_EQ(figure.id == "level", label == "Level");
    EXPECT_EQ(figure.id == "time", label == "Time");
  }
  EXPECT_EQ(status.figures[0].use, FigureUse::Overlay);
  EXPECT_LE(std::ranges::count(status.figures, FigureUse::Overlay, &Figure::use), 3);
}

TEST_P(Contract, StatesItsSeatsAndHowToPlay) {
  const Plan& plan = GetParam();
  const Mode& mode = *plan.mode;
  EXPECT_FALSE(mode.title.empty() || mode.summary.empty() || mode.touch_help.empty());
  EXPECT_EQ(plan.seats(), mode.seats);
  EXPECT_EQ(mode.option(OptionRole::Players) != nullptr, mode.seats == 2);
  EXPECT_EQ(mode.option(OptionRole::Strength) != nullptr, mode.seats == 2);
  EXPECT_EQ(mode.duo_bindings.empty(), mode.seats == 1 || mode.turn_based);
  EXPECT_EQ(World(plan).status().turn.has_value(), mode.seats == 2 && mode.turn_based);
  EXPECT_EQ(mode.touch == TouchScheme::Aim, uses_kind(plan, ControlKind::Axis));
  EXPECT_EQ(mode.touch == TouchScheme::Cells, uses_kind(plan, ControlKind::Cell));
  EXPECT_TRUE(!mode.hints || plan.game->make_bot != nullptr);
  for (const Option& option : mode.options) {
    EXPECT_TRUE(option.names.empty() || size_of(option.names) == option.max - option.min + 1)
        << option.id;
  }
}

TEST_P(Contract, GivesEachSeatAFewEssentialHintsAndEachGestureOneMeaning) {
  for (const Plan& plan : seatings(GetParam())) {
    std::array<std::set<std::string_view>, kMaxSeats> lines;
    std::array<std::set<Gesture>, kMaxSeats> gestures;
    for (const Binding& binding : plan.bindings()) {
      if (binding.essential) lines[binding.seat].insert(binding.hint.english);
      EXPECT_TRUE(binding.gesture == Gesture::None ||
                  gestures[binding.seat].insert(binding.gesture).second)
          << binding.label.english;
    }
    for (int32_t seat = 0; seat < (plan.has_two_sets_of_controls() ? 2 : 1); ++seat) {
      EXPECT_TRUE(!lines[seat].empty() && lines[seat].size() <= 3 && !lines[seat].contains(""));
    }
  }
}

TEST_P(Contract, FiguresHaveUniqueIdsAndAtMostThreeAreInTheOverlay) {
  for (const Plan& plan : seatings(GetParam())) {
    sample(plan, [](const World& world) {
      for (const uint8_t seat : {0, 1}) expect_sound_figures(world.status(seat));
    });
  }
}

TEST_P(Contract, EventsAreStampedWithTheirTickAndSeat) {
  for (const Plan& plan : seatings(GetParam())) {
    cellcade::Run run(plan);
    Scene scene;
    run.world().draw(scene);
    const auto expect_stamps = [&](Tick now) {
      for (const Event& event : run.events()) {
        EXPECT_EQ(event.at, now) << "kind " << int{event.kind};
        EXPECT_LT(event.seat, plan.seats()) << "kind " << int{event.kind};
      }
      for (const Reaction& reaction : run.world().react(run.events())) {
        EXPECT_LT(reaction.pane, size_of(scene.panes()));
      }
      run.events().clear();
    };
    for (const Input& input : random_inputs(plan, 1, kLength)) {
      for (Tick now = run.time() + 1; now < input.at && !run.over(); ++now) {
        run.advance_to(now);
        expect_stamps(now);
      }
      run.submit(input);
      expect_stamps(input.at);
    }
  }
}

void expect_mirrored(const Plan& plan, const World& world) {
  const Outcome first = world.outcome(0);
  const Outcome second = world.outcome(1);
  EXPECT_EQ(first == Outcome::Won, second == Outcome::Lost);
  EXPECT_EQ(first == Outcome::Lost, second == Outcome::Won);
  EXPECT_EQ(first == Outcome::Drawn, second == Outcome::Drawn);
  for (const uint8_t seat : {0, 1}) {
    EXPECT_EQ(world.winner() == seat, world.outcome(seat) == Outcome::Won);
    const Figures figures = world.status(seat).figures;
    EXPECT_TRUE(figures[0].seat < 0 || figures[0].seat == static_cast<int8_t>(seat));
    if (!plan.two_players()) continue;
    EXPECT_EQ(figures[1].seat, 1 - seat);
    EXPECT_EQ(figures[1].value, world.status(1 - seat).figures[0].value);
  }
}

TEST_P(Contract, TheSecondSeatSeesTheFirstOnesRunMirrored) {
  for (const Plan& plan : seatings(GetParam())) {
    sample(plan, [&](const World& world) {
      if (plan.seats() == 2) {
        expect_mirrored(plan, world);
      } else {
        EXPECT_EQ(world.outcome(1), world.outcome(0));
        EXPECT_EQ(world.winner().has_value(), world.outcome() == Outcome::Won);
      }
      Scene scene;
      world.draw(scene, 1);
      EXPECT_EQ(scene.panes().at(0).place, Place::Field);
    });
  }
}

TEST_P(Contract, ItsSceneryCanBePaintedInEveryChapterAndItsShowcaseBoardPlayed) {
  Plan plan = GetParam();
  plan.setup.board = *Picture::from_rows(plan.mode->showcase_board);
  ASSERT_FALSE(plan.game->check(plan.setup));
  Scene scene;
  World(plan).draw(scene);
  for (const Painter painter : {scene.backdrop(), scene.panes()[0].floor}) {
    for (int32_t chapter = 0; painter != nullptr && chapter < 30; ++chapter) {
      for (const Box area : {Box{0, 0, 1, 1}, Box{0, 0, 64, 17}, Box{0, 0, 17, 64}}) {
        Scene painted;
        painted.begin({});
        painter(painted, area, chapter);
        ASSERT_FALSE(painted.shapes().empty());
      }
    }
  }
}

TEST_P(Contract, WhileItRestsOnlyItsClockChanges) {
  const auto state_of = [](const World& world) {
    JsonWriter json;
    Digest digest;
    world.machine().report(json.begin_object());
    world.machine().digest(digest);
    return concat(json.text(), digest.value(), outcome_id(world.outcome()));
  };
  sample(GetParam(), [&](const World& world) {
    if (!world.resting()) return;
    World later = world;
    Events events;
    later.advance(world.time() + kSecond, events);
    EXPECT_EQ(state_of(later), state_of(world));
    EXPECT_TRUE(events.empty());
  });
}

// A picture that still moved would freeze half way, because no frames are drawn.
TEST_P(Contract, WhileItRestsItsPictureStandsStill) {
  const auto picture_of = [](const World& world) {
    Scene scene;
    world.draw(scene);
    std::vector<std::pair<Box, Paint>> shapes;
    for (const Shape& shape : scene.shapes()) shapes.emplace_back(shape.box, shape.fill);
    return std::pair(shapes, scene.words().size());
  };
  if (!GetParam().mode->turn_based) GTEST_SKIP();
  cellcade::Run run(GetParam());
  int32_t rests = 0;
  for (Input input : random_inputs(GetParam(), 1, 2 * kSecond)) {
    input.at = 0;
    run.submit(input);
    for (int32_t ms = 0; ms < 3000 && !run.resting(); ms += 10) run.advance_to(run.time() + 10);
    if (run.over() || ++rests > 12) break;
    ASSERT_TRUE(run.resting());
    const auto before = picture_of(run.world());
    run.advance_to(run.time() + 700);
    EXPECT_TRUE(picture_of(run.world()) == before) << "at " << run.time();
  }
  EXPECT_GT(rests, 0);
}

TEST_P(Contract, ACellControlOrATurnBasedGameHasAGridWhoseCellsAreDescribed) {
  const World world(GetParam());
  const Cell grid = world.status().grid;
  EXPECT_EQ(grid.x * grid.y > 0,
            uses_kind(GetParam(), ControlKind::Cell) || GetParam().mode->turn_based);
  EXPECT_LE(grid.x * grid.y, kLastCellNumber + 1);
  for (int32_t number = 0; number < grid.x * grid.y; ++number) {
    EXPECT_FALSE(world.describe(numbered_cell(number, grid.x)).empty()) << number;
  }
  EXPECT_TRUE(world.describe(grid).empty() && world.describe({-1, 0}).empty());
}

}  // namespace
}  // namespace cellcade::testing
