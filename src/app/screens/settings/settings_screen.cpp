#include "app/screens/settings/settings_screen.h"

#include "app/screens/address.h"
#include "app/screens/leaderboard/membership_screen.h"
#include "app/screens/picker_screen.h"
#include "app/screens/settings/handling_screen.h"
#include "app/screens/settings/keys_screen.h"
#include "app/screens/share/embed_screen.h"

namespace cellcade {
namespace {

// More choices than this go into a list of their own.
constexpr int32_t kMostInARow = 4;

Phrase name_of(Section section) {
  constexpr std::array kNames = {tr("Game"), tr("Touch"), tr("Sound"), tr("Look")};
  return kNames[static_cast<size_t>(section)];
}

Button item_of(const Choice& choice) {
  if (choice.own_name.empty()) return {choice.name};
  return {.label = Message::verbatim(choice.own_name), .verbatim = true};
}

}  // namespace

SettingsScreen::SettingsScreen(Context& app) : DialogScreen(app) {
  if (app.host.device == Device::Touchscreen) std::ranges::rotate(sections_, sections_.end() - 1);
}

void SettingsScreen::draw_dialog(Ui& ui) {
  // A fixed height keeps the tabs in their place when the page under them changes.
  Dialog dialog(ui, {name(), 520, ui.viewport().safe.w < 480 ? 600.0F : 480});
  if (dialog.title(name())) close();
  std::array<Phrase, 4> names;
  std::ranges::transform(sections_, names.begin(), name_of);
  tab_ = ui.tabs(names, tab_).value_or(tab_);

  dialog.begin_body(tab_);
  const Section section = sections_[tab_];
  for (int32_t i = 0; i < size_of(kPreferences); ++i) {
    const auto pref = static_cast<Pref>(i);
    const bool useless = pref == Pref::Haptics && !app_.host.can_vibrate;
    if (info_of(pref).section == section && !useless) draw_preference(ui, pref);
  }
  if (section == Section::Game) draw_game_buttons(ui);
  if (section == Section::Look && app_.host.can_fill_screen && ui.button({tr("Fullscreen")})) {
    app_.outbox.send(msg::ToggleFullscreen());
  }
}

void SettingsScreen::draw_preference(Ui& ui, Pref pref) {
  const Preference& info = info_of(pref);
  const int32_t value = app_.data.settings.get(pref);
  std::optional<int32_t> chosen;
  if (info.choices.empty()) {
    chosen = ui.slider({info.label, join("", value, "%"), value, info.min, info.max, info.step});
  } else if (size_of(info.choices) <= kMostInARow) {
    std::vector<Message> names;
    for (const Choice& choice : info.choices) names.emplace_back(choice.name);
    chosen = ui.choices(info.label, names, value);
  } else {
    Picker picker{info.label, {}, value};
    for (const Choice& choice : info.choices) picker.items.push_back(item_of(choice));
    ui.label_next(info.label);
    picker_button(ui, app_, picker, [this, pref](int32_t place) { choose(pref, place); });
  }
  if (chosen) choose(pref, *chosen);
}

void SettingsScreen::choose(Pref pref, int32_t value) {
  app_.data.settings.keep(pref, value);
  if (pref == Pref::Language) app_.translator.try_again();
  if (pref == Pref::Effects || pref == Pref::Music) app_.announcer.sample_volume(pref);
}

void SettingsScreen::draw_game_buttons(Ui& ui) {
  {
    const Row row(ui, "controls");
    if (ui.button({tr("Keys")})) app_.open<KeysScreen>();
    const Entry* game = game_with_handling(app_);
    if (game != nullptr && ui.button({tr("Handling")})) app_.open<HandlingScreen>(*game);
  }
  if (app_.data.leaderboards.exist() && ui.button({tr("Leaderboards")}))
    open_membership_screen(app_);
  const Row row(ui, "about");
  if (ui.button({tr("Embed")})) app_.open<EmbedScreen>();
  if (ui.button({tr("Licences")})) app_.outbox.send(msg::ShowLicences());
  if (app_.host.framed && ui.button({tr("Open in a new tab")})) open_in_new_tab(app_);
}

}  // namespace cellcade
