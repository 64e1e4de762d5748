#include "app/screens/share/embed_screen.h"

#include "app/host/share_item.h"
#include "app/screens/game/options.h"
#include "app/screens/launch.h"
#include "app/screens/picker_screen.h"

namespace cellcade {

EmbedScreen::EmbedScreen(Context& app) : DialogScreen(app), plan_(plan_at_hand(app)) {}

void EmbedScreen::on_shared(msg::ShareOutcome outcome) { outcome_ = describe(outcome); }

std::string EmbedScreen::snippet() const {
  msg::TextPairs parameters = parameters_of(plan_);
  if (!with_menu_) parameters.emplace_back("menu", "off");
  if (with_demo_) parameters.emplace_back("demo", "on");
  std::string written;
  for (const auto& [name, value] : parameters) {
    written += as_element_ ? concat(" ", name, "=\"", value, "\"")
                           : concat(written.empty() ? "?" : "&amp;", name, "=", value);
  }
  const std::string_view address = app_.host.address;
  if (as_element_) {
    return concat("<script src=\"", address.substr(0, address.rfind('/') + 1),
                  "embed.js\" defer></script>\n<cellcade-game", written, "></cellcade-game>");
  }
  return concat("<iframe src=\"", address, written, "\" title=\"", plan_.info().title.english,
                "\" width=\"390\" height=\"640\" style=\"border:0;max-width:100%\" "
                "allow=\"fullscreen; gamepad\" loading=\"lazy\"></iframe>");
}

void EmbedScreen::draw_dialog(Ui& ui) {
  Dialog dialog(ui, {name(), 600});
  if (dialog.title(name())) close();
  dialog.begin_body();
  if (app_.host.address.starts_with("file:")) {
    ui.text(tr("This copy is a file on your device, which other people's browsers cannot load. Put "
               "it on a website, and open Embed there."),
            kBody);
    return;
  }
  draw_choices(ui);
  const std::string text = snippet();
  ui.output(tr("Snippet"), text, 400);

  dialog.begin_footer();
  if (text == copied_) ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
  if (ui.button({tr("Copy"), Ink::Cyan})) {
    copied_ = text;
    outcome_ = {};
    app_.outbox.send(msg::Share{msg::ShareWay::Copy, text});
  }
}

void EmbedScreen::draw_choices(Ui& ui) {
  const auto pick = [&](Picker picker, std::function<void(int32_t)> on_choice) {
    ui.label_next(picker.label);
    picker_button(ui, app_, std::move(picker), std::move(on_choice));
  };
  Picker games{tr("Game"), {}, static_cast<int32_t>(plan_.game - app_.catalog.data())};
  for (const Entry& game : app_.catalog) games.items.push_back({game.info->title});
  pick(games, [this](int32_t place) {
    plan_ = Plan::of(app_.catalog[place], app_.catalog[place].info->modes[0], 0);
  });
  Picker modes{tr("Mode"), {}, static_cast<int32_t>(plan_.mode - plan_.info().modes.data())};
  for (const Mode& mode : plan_.info().modes) modes.items.push_back({mode.title});
  pick(modes,
       [this](int32_t place) { plan_ = Plan::of(*plan_.game, plan_.info().modes[place], 0); });
  for (const Option& option : plan_.mode->options) {
    Picker values{option.label, {}, plan_.setup.rules[option.rule] - option.min};
    for (const Message& name : value_names(option)) values.items.push_back({name});
    pick(values,
         [this, &option](int32_t place) { plan_.setup.rules[option.rule] = option.min + place; });
  }

  const std::array<Message, 2> kinds = {tr("Iframe"), tr("Element")};
  if (const auto kind = ui.choices(tr("Markup"), kinds, as_element_ ? 1 : 0)) {
    as_element_ = *kind == 1;
  }
  const Row row(ui, "switches", 20);
  ui.checkbox(tr("Other games"), with_menu_);
  ui.checkbox(tr("Demo"), with_demo_);
}

}  // namespace cellcade
