#include "games/bricks/layout.h"

#include "games/bricks/ascent_walls.h"
#include "games/bricks/capsules.h"
#include "games/bricks/levels.h"

namespace cellcade::bricks {
namespace {

Caption caption_of(std::string_view text) {
  Caption caption;
  for (const char c : text) caption.push_back(c);
  return caption;
}

}  // namespace

void build_wall(Court& court, const Picture& picture) {
  court.wall = Wall({picture.width(), picture.height()});
  for (int32_t i = 0; i < court.wall.cell_count(); ++i) {
    court.wall.set(court.wall.cell(i), picture.at(court.wall.cell(i)));
  }
}

void load_ascent_wall(State& state) {
  state.court.introducing = true;
  state.court.name = caption_of(build_ascent_wall(state).english);
}

void load_campaign_level(State& state) {
  Court& court = state.court;
  court.introducing = true;
  Result<Level> level = find_level(kLevels, court.level, state.rules[kLevelRevision]);
  level->picture.resize({level->picture.width(), state.court_rows(level->picture.height())});
  build_wall(court, level->picture);
  court.name = caption_of(level->property("name"));
  court.hint = caption_of(level->property("hint"));
  for (int32_t power = 0; power < kPowerCount; ++power) {
    court.dropping[power] =
        level->property("drops").find(kCapsuleMarks[power]) != std::string::npos;
  }
}

}  // namespace cellcade::bricks
