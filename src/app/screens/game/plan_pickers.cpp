#include "app/screens/game/plan_pickers.h"

#include "app/screens/game/option_section.h"
#include "app/screens/picker_screen.h"

namespace cellcade {

const Mode& mode_for_friends(const Info& info) {
  const auto found = std::ranges::find(info.modes, kMaxSeats, &Mode::seats);
  return found != info.modes.end() ? *found : info.modes[0];
}

void draw_plan_pickers(Ui& ui, Context& app, const Plan& plan, bool for_room,
                       const std::function<void(const Plan&)>& on_choice) {
  const auto pick = [&](Picker picker, std::function<void(int32_t)> on_place) {
    ui.label_next(picker.label);
    picker_button(ui, app, std::move(picker), std::move(on_place));
  };
  Picker games{tr("Game"), {}, app.site.place_of(plan.game)};
  for (const Entry& game : app.site.games()) games.items.push_back({game.info->title});
  pick(games, [&site = app.site, for_room, on_choice](int32_t place) {
    const Entry& game = site.games()[place];
    on_choice(Plan::of(game, for_room ? mode_for_friends(*game.info) : game.info->modes[0], 0));
  });
  Picker modes{tr("Mode"), {}, static_cast<int32_t>(plan.mode - plan.info().modes.data())};
  for (const Mode& mode : plan.info().modes) {
    modes.items.push_back({.label = mode.title, .enabled = !for_room || !mode.sandbox});
  }
  pick(modes, [game = plan.game, on_choice](int32_t place) {
    on_choice(Plan::of(*game, game->info->modes[place], 0));
  });
  // Each list or dialog keeps its own copy, which gathers the choices that are made in it.
  auto choose = [chosen = plan, on_choice](const Option& option, int32_t value) mutable {
    chosen.setup.rules[option.rule] = value;
    on_choice(chosen);
  };
  Options folded;
  for (const Option& option : plan.mode->options) {
    const bool about_rival =
        option.role == OptionRole::Players || option.role == OptionRole::Strength;
    if (for_room && (about_rival || option.unranked)) continue;
    if (!option.section.empty()) {
      folded.push_back(&option);
      continue;
    }
    Picker values{option.label, {}, option.place_of(plan.setup.rules[option.rule])};
    for (const Message& name : value_names(option)) values.items.push_back({name});
    pick(values,
         [choose, &option](int32_t place) mutable { choose(option, option.value_at(place)); });
  }
  section_button(ui, app, plan, folded, choose);
}

}  // namespace cellcade
