#include "app/screens/game/options.h"

#include <cmath>

#include "app/play/titles.h"
#include "present/format.h"

namespace cellcade {
namespace {

bool is_offered(const Context& app, const Plan& plan, const Option& option) {
  if (option.role == OptionRole::Players) {
    return app.host.has_controls_for_two() || plan.two_players();
  }
  if (option.role == OptionRole::Strength) return !plan.two_players();
  // The other options shape the field, which somebody's own level has done already.
  return plan.setup.board.empty();
}

// Returns whether the tile was pressed.
bool draw_level(Ui& ui, const Context& app, const Plan& plan, const Option& option, int32_t level,
                Previews& previews) {
  Plan shown = plan;
  shown.setup.rules[option.rule] = level;
  const bool open = level <= app.data.settings.highest(plan, option);
  const Message name = value_name(option, level);
  const float picture_height = std::floor(ui.width() * 0.7F);
  const bool pressed =
      ui.tile({.name = option.names.empty() ? tr("Level %1", level) : name,
               .height = picture_height + 26,
               .outline = level == plan.setup.rules[option.rule] ? plan.info().accent : Ink::None,
               .role = Role::Radio,
               .enabled = open});
  Box caption = ui.last_box().inset(6);
  const Box picture = cut_top(caption, picture_height - 6);
  previews.draw_start(ui, shown, picture);
  if (!open) {
    ui.draw_panel(picture, 8, Ink::Panel, Ink::None, 0.6F);
    ui.draw_icon(Icon::Lock, picture.centre(), 20, Ink::Text);
  }
  caption.y += 3;
  const RecordList best = app.data.records.best(shown, 1);
  if (!best.empty() && option.names.empty()) {
    const Message result = format_result(*plan.mode, best[0]->result(*plan.mode).value_or(0));
    ui.draw_text(cut_right(caption, caption.w - 24), result, kCaption, Align::Right);
  }
  ui.draw_text(caption, name, {kNote.size, open ? Ink::Text : Ink::Dim, true});
  return pressed;
}

std::optional<int32_t> draw_levels(Ui& ui, const Context& app, const Plan& plan,
                                   const Option& option, Previews& previews) {
  std::optional<int32_t> pressed;
  ui.text(option.label);
  const Group group(ui, Role::RadioGroup, option.label);
  Grid grid(ui, "levels", Grid::columns_for(ui, option.names.empty() ? 92 : 124));
  for (int32_t level = option.min; level <= option.max; ++level) {
    grid.next();
    if (draw_level(ui, app, plan, option, level, previews)) pressed = level;
  }
  return pressed;
}

}  // namespace

std::vector<Message> value_names(const Option& option) {
  std::vector<Message> names;
  for (int32_t value = option.min; value <= option.max; ++value) {
    names.push_back(value_name(option, value));
  }
  return names;
}

bool has_options(const Context& app, const Plan& plan) {
  return std::ranges::any_of(plan.mode->options,
                             [&](const Option& option) { return is_offered(app, plan, option); });
}

void draw_options(Ui& ui, Context& app, Plan& plan, Previews& previews) {
  const auto choose = [&](const Option& option, int32_t value) {
    plan.setup.rules[option.rule] = value;
    if (!plan.setup.custom()) app.data.settings.keep_option(plan, option);
  };
  for (const Option& option : plan.mode->options) {
    if (option.role == OptionRole::Level || !is_offered(app, plan, option)) continue;
    const int32_t chosen = plan.setup.rules[option.rule] - option.min;
    if (const auto place =
            ui.choices(option.label, value_names(option), chosen, plan.info().accent)) {
      choose(option, option.min + *place);
    }
  }
  if (plan.mode->seats > 1 && !app.host.has_controls_for_two()) {
    ui.text(tr("Two players need a keyboard or a gamepad."));
  }
  // The grid of levels is long, so it comes after the other options.
  const Option* levels = plan.mode->option(OptionRole::Level);
  if (levels == nullptr || !is_offered(app, plan, *levels)) return;
  if (const auto level = draw_levels(ui, app, plan, *levels, previews)) choose(*levels, *level);
}

}  // namespace cellcade
