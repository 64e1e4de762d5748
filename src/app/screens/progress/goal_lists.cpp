#include "app/screens/progress/goal_lists.h"

#include "app/play/goal_words.h"
#include "app/play/titles.h"

namespace cellcade {
namespace {

// A goal that is not a plain score or time cannot be nearly met.
std::optional<float> share_of(const Goal& goal, const Performance& performance) {
  if (goal.score > 1 && goal.figure.empty()) return progress(performance.score, 0, goal.score);
  if (goal.within == 0 || performance.outcome != Outcome::Won) return std::nullopt;
  return progress(goal.within, 0, performance.time);
}

std::optional<BadgeRow> next_star(const Progress& held, const Plan& plan) {
  if (!has_stars(plan)) return std::nullopt;
  const Option& levels = *plan.mode->option(OptionRole::Level);
  for (int32_t level = levels.min; level <= levels.max; ++level) {
    for (int32_t star = 0; star < kStarsPerLevel; ++star) {
      if (has_star(held.stars(*plan.mode, level), star)) continue;
      const Message place = join(" ", levels.label, value_name(levels, level));
      return BadgeRow{{Badge::Kind::Star, Medal::None, false},
                      tr("Next goal: %1", place),
                      words_for_star(plan, level, star)};
    }
  }
  return std::nullopt;
}

}  // namespace

void draw_medal_goals(Ui& ui, const Plan& plan, Medal held) {
  const Medals* medals = medals_of(plan);
  if (medals == nullptr) return;
  Grid grid(ui, "medals", std::min(2, Grid::columns_for(ui, 230)), 6);
  for (Medal medal = Medal::Bronze; medal != Medal::None; medal = next_medal(medal)) {
    grid.next();
    draw_goal_line(ui, Badge::of(medal, medal <= held),
                   join(" · ", name_of(medal), words_for(plan, goal_of(*medals, medal))));
  }
}

void draw_star_goals(Ui& ui, const Context& app, const Plan& plan, int32_t level) {
  if (!has_stars(plan)) return;
  const StarSet held = app.data.progress.stars(*plan.mode, level);
  Grid grid(ui, "stars", Grid::columns_for(ui, 200) >= kStarsPerLevel ? kStarsPerLevel : 1, 6);
  for (int32_t star = 0; star < kStarsPerLevel; ++star) {
    grid.next();
    draw_goal_line(ui, {Badge::Kind::Star, Medal::None, has_star(held, star)},
                   words_for_star(plan, level, star));
  }
}

int32_t level_in_play(const Plan& plan, const World& world) {
  const Option* levels = plan.mode->option(OptionRole::Level);
  if (levels == nullptr) return 0;
  return std::clamp(world.status().reached, plan.option(OptionRole::Level), levels->max);
}

std::optional<BadgeRow> next_goal(const Context& app, const Plan& plan, Medal held,
                                  const Performance* performance) {
  const Progress& earned = app.data.progress;
  const Medals* medals = medals_of(plan);
  if (const Medal medal = next_medal(held); medals != nullptr && medal != Medal::None) {
    const Goal& goal = goal_of(*medals, medal);
    return BadgeRow{Badge::of(medal, false), tr("Next goal: %1", name_of(medal)),
                    words_for(plan, goal),
                    performance != nullptr ? share_of(goal, *performance) : std::nullopt};
  }
  if (std::optional<BadgeRow> star = next_star(earned, plan)) return star;
  for (int32_t award = 0; award < size_of(plan.info().awards); ++award) {
    if (earned.has_award(plan.info(), award)) continue;
    const Award& wanted = plan.info().awards[award];
    return BadgeRow{
        {Badge::Kind::Award, Medal::None, false}, tr("Next goal: %1", wanted.title), wanted.goal};
  }
  return std::nullopt;
}

}  // namespace cellcade
