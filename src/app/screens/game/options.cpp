#include "app/screens/game/options.h"

#include <bit>
#include <cmath>

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/game/option_section.h"
#include "app/screens/progress/goal_lists.h"

namespace cellcade {
namespace {

bool is_offered(const Plan& plan, const Option& option) {
  if (option.role == OptionRole::Players) return true;
  if (option.role == OptionRole::Strength) return !plan.two_players();
  if (plan.mode->sandbox) return !plan.setup.custom() || is_stored_in_level(*plan.mode, option);
  // The other options shape the field, which somebody's own level has done already.
  return plan.setup.board.empty();
}

// Returns whether the tile was pressed.
bool draw_level(Ui& ui, const Context& app, const Plan& plan, const Option& option, int32_t level,
                Previews& previews) {
  Plan shown = plan;
  shown.setup.rules[option.rule] = level;
  const bool open = level <= app.data.highest(plan, option);
  const Message name = value_name(option, level);
  const float picture_height = std::floor(ui.width() * 0.7F);
  const bool starred = has_stars(plan) && open;
  const StarSet stars = starred ? app.data.progress.stars(*plan.mode, level) : 0;
  const Message title = option.names.empty() ? tr("Level %1", level) : name;
  // A name needs the whole width, so the stars then get a line of their own.
  const float star_line = has_stars(plan) && !option.names.empty() ? 18 : 0;
  const bool pressed = ui.tile(
      {.name = join(", ", title,
                    stars != 0 ? stars_text({std::popcount(stars), kStarsPerLevel}) : Message()),
       .height = picture_height + 26 + star_line,
       .outline = level == plan.setup.rules[option.rule] ? accent_of(plan.info()) : Ink::None,
       .role = Role::Radio,
       .key = title.english(),
       .enabled = open});
  Box caption = ui.last_box().inset(6);
  const Box picture = cut_top(caption, picture_height - 6);
  previews.draw_start(ui, shown, picture);
  if (!open) {
    ui.draw_panel(picture, 8, Ink::Panel, Ink::None, 0.6F);
    ui.draw_icon(Icon::Lock, picture.centre(), 20, Ink::Text);
  }
  caption.y += 3;
  if (starred) {
    const Box place = star_line > 0 ? cut_bottom(caption, star_line) : cut_right(caption, 52);
    draw_stars(ui, {place.x, place.centre().y - 8, 52, 16}, stars);
  }
  ui.draw_text(caption, name, {kNote.size, open ? Ink::Text : Ink::Dim, true});
  return pressed;
}

std::optional<int32_t> draw_levels(Ui& ui, const Context& app, const Plan& plan,
                                   const Option& option, Previews& previews) {
  std::optional<int32_t> pressed;
  const int32_t chosen = plan.setup.rules[option.rule];
  const bool stated = has_stars(plan);
  ui.text(stated ? tr("Stars for %1", join(" ", option.names.empty() ? option.label : Phrase(),
                                           value_name(option, chosen)))
                 : Message(option.label));
  draw_star_goals(ui, app, plan, chosen);
  const Group group(ui, Role::RadioGroup, option.label);
  Grid grid(ui, "levels", Grid::columns_for(ui, option.names.empty() ? 92 : 124));
  for (int32_t level = option.min; level <= option.max; ++level) {
    grid.next();
    if (draw_level(ui, app, plan, option, level, previews)) pressed = level;
  }
  return pressed;
}

}  // namespace

bool has_options(const Plan& plan) {
  return plan.twist() == nullptr &&
         std::ranges::any_of(plan.mode->options,
                             [&](const Option& option) { return is_offered(plan, option); });
}

void draw_options(Ui& ui, Context& app, Plan& plan, Previews& previews) {
  const auto choose = [&app, &plan](const Option& option, int32_t value) {
    plan.setup.rules[option.rule] = value;
    if (!plan.setup.custom()) app.data.settings.keep_option(plan, option);
  };
  Options folded;
  for (const Option& option : plan.mode->options) {
    if (option.role == OptionRole::Level || !is_offered(plan, option)) continue;
    if (!option.section.empty()) {
      folded.push_back(&option);
    } else if (const std::optional<int32_t> value = draw_option(ui, plan, option)) {
      choose(option, *value);
    }
  }
  section_button(ui, app, plan, folded, choose);
  // The grid of levels is long, so it comes after the other options.
  const Option* levels = plan.mode->option(OptionRole::Level);
  if (levels == nullptr || !is_offered(plan, *levels)) return;
  if (const auto level = draw_levels(ui, app, plan, *levels, previews)) choose(*levels, *level);
}

}  // namespace cellcade
