#include "games/blocks/puzzles.h"

#include "games/blocks/levels.h"

namespace cellcade::blocks {
namespace {

struct Words {
  std::string_view id;  // as a level file names it
  Phrase text{};
};

// In the order of Task.
constexpr auto kTasks = std::to_array<Words>({
    {"none"},
    {"empty", tr("Empty the well")},
    {"dig", tr("Clear every grey row")},
    {"single", tr("Make a T-spin single")},
    {"double", tr("Make a T-spin double")},
    {"triple", tr("Make a T-spin triple")},
});

constexpr auto kTips = std::to_array<Words>({
    {"fit", tr("Turn the piece until it fits the gap.")},
    {"ahead", tr("Look at the next pieces before you drop the first.")},
    {"hold", tr("Hold changes the order of the pieces.")},
    {"tuck", tr("A soft drop lets you slide a piece under a ledge.")},
    {"uncover", tr("Clear the top row without covering the holes below.")},
    {"spin", tr("Lower the T on its side into the slot, and then turn it.")},
    {"roof", tr("The slot needs a roof over one corner.")},
    {"build", tr("Build the slot first, and keep the T for last.")},
    {"kick", tr("Slide the T under the ledge. A turn then kicks it down.")},
    {"split", tr("When a row clears, what was above it comes down.")},
    {"spare", tr("One piece is spare, and can stay in the hold.")},
});

Result<Level> find_puzzle(const Rules& rules) {
  return find_level(kLevels, rules[kPuzzle], rules[kPuzzleRevision]);
}

void take_task(const Level& level, Rules& rules) {
  rules[kTask] = find_id(kTasks, level.property("task"));
  rules[kTaskCount] = static_cast<int32_t>(parse_integer(level.property("times")).value_or(1));
}

}  // namespace

MaybeError load_puzzle(Setup& setup) {
  Result<Level> level = find_puzzle(setup.rules);
  if (!level) return level.error();
  setup.board = std::move(level->picture);
  setup.extras[kQueue].letters = level->property("queue");
  setup.rules[kQueueEnds] = 1;
  take_task(*level, setup.rules);
  return std::nullopt;
}

Phrase name_of(Task task) { return kTasks[task].text; }

Message puzzle_summary(const Rules& rules) {
  const Result<Level> level = find_puzzle(rules);
  if (!level) return {};
  Rules own = rules;
  take_task(*level, own);
  const int32_t tip = find_id(kTips, level->property("tip"));
  const Message times = own[kTaskCount] > 1 ? join("", "×", own[kTaskCount]) : Message();
  return join(" · ", join(" ", kTasks[own[kTask]].text, times),
              tip >= 0 ? kTips[tip].text : Phrase());
}

}  // namespace cellcade::blocks
