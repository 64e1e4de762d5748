// The settings, on four tabs.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

// A setting, or one or two buttons.
struct Row {
  std::optional<Pref> pref;
  Button left{};
  Button right{};
};

Button handling_button(const Arcade& arcade) {
  for (int32_t game = 0; game < size_of(arcade.catalog); ++game) {
    const Entry& entry = arcade.catalog[game];
    if (entry.info->trial == nullptr) continue;
    if (!arcade.page.own_plan || arcade.page.own_plan->game == &entry) {
      return {"Handling", {Verb::ShowHandling, game}};
    }
  }
  return {};
}

std::vector<Row> rows_of(const Arcade& arcade) {
  const Surroundings& page = arcade.page;
  std::vector<Row> rows;
  const auto add = [&](std::initializer_list<Pref> prefs) {
    for (const Pref pref : prefs) rows.push_back({pref});
  };
  switch (arcade.browsing.settings_tab) {
    case SettingsTab::Play:
      add({Pref::Language, Pref::Speed});
      rows.push_back({{}, {"Keys", Verb::ShowKeys}, handling_button(arcade)});
      rows.push_back({{}, {"Embed", Verb::ShowEmbed}, {"Licences", Verb::ShowLicences}});
      if (page.framed) rows.push_back({{}, {"Open in a new tab", Verb::OpenTab}});
      break;
    case SettingsTab::Touch:
      add({Pref::Controls, Pref::Scheme, Pref::ButtonSize, Pref::Hand});
      if (page.can_vibrate) add({Pref::Haptics});
      break;
    case SettingsTab::Sound: add({Pref::Sound, Pref::Effects, Pref::Music}); break;
    case SettingsTab::Look:
      add({Pref::Theme, Pref::TextSize, Pref::Patterns, Pref::Motion});
      if (page.can_fill_screen) rows.push_back({{}, {"Fullscreen", Verb::FillScreen}});
  }
  return rows;
}

// Every language is named in itself, whichever is in use.
Button named_value(Pref pref, int32_t value, Action action) {
  return {.label = nth_part(info_of(pref).names, '|', value),
          .action = action,
          .verbatim = pref == Pref::Language && value > 0};
}

void draw_pref(const Screen& screen, Box box, Pref pref) {
  Ui& ui = screen.ui;
  const Preference& info = info_of(pref);
  const int32_t value = screen.arcade.settings.get(pref);
  if (info.values.empty()) {
    ui.slider(box, {info.label,
                    {Verb::SetPref, pref, -1},
                    Ink::Cyan,
                    value,
                    info.min,
                    info.max,
                    info.step,
                    "%"});
    return;
  }
  draw_row_label(ui, box, info.label);
  if (info.count() <= 3 || (pref != Pref::Language && box.w >= 280)) {
    draw_radios(ui, box, info.label, info.names, {Verb::SetPref, pref}, value);
    return;
  }
  Button button = named_value(pref, value, {Verb::ShowChoices, pref});
  const std::string name = concat(info.label, ": ", button.label);
  button.name = name;
  button.key = info.id;
  ui.button(box, button);
}

}  // namespace

void draw_settings(const Screen& screen) {
  const std::vector<Row> rows = rows_of(screen.arcade);
  const auto tab = [&](std::string_view label, SettingsTab which) {
    return choice(label, label, {Verb::SetSettingsTab, which},
                  screen.arcade.browsing.settings_tab == which);
  };
  const bool low = screen.area.h < 400 && screen.area.w >= 600;
  Dialog::show(screen.ui, screen.area, low ? 720 : 480, "Settings", [&](Dialog& dialog) {
    dialog.title("Settings", Ink::Text, true);
    dialog.buttons({tab("Game", SettingsTab::Play), tab("Touch", SettingsTab::Touch),
                    tab("Sound", SettingsTab::Sound), tab("Look", SettingsTab::Look)});
    const float height = (low ? 3.0F : 5) * kListPitch - 6;
    const Box body = dialog.rest(height, height);
    for (auto [index, box] : lay_out_list(screen, body, dialog.drawing() ? size_of(rows) : 0)) {
      const Row& row = rows[index];
      if (row.pref) {
        draw_pref(screen, box, *row.pref);
        continue;
      }
      screen.ui.button(cut_share(box, row.right.label.empty() ? 1 : 2, 4), row.left);
      if (!row.right.label.empty()) screen.ui.button(box, row.right);
    }
  });
}

void draw_choices(const Screen& screen) {
  const Pref pref = screen.arcade.browsing.pref;
  const Preference& info = info_of(pref);
  const auto value = [&](int32_t index) {
    Button button = named_value(pref, index, {Verb::SetPref, pref, index});
    button.role = Role::Radio;
    button.accent = index == screen.arcade.settings.get(pref) ? Ink::Cyan : Ink::None;
    return button;
  };
  Dialog::show(screen.ui, screen.area, 340, info.label, [&](Dialog& dialog) {
    dialog.title(info.label, Ink::Text, true);
    if (info.count() % 2 == 1) dialog.buttons({value(0)});
    for (int32_t index = info.count() % 2; index < info.count(); index += 2) {
      dialog.buttons({value(index), value(index + 1)});
    }
  });
}

}  // namespace cellcade
