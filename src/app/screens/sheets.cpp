// The menus that open over another screen: a game's modes, the settings, and sharing.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

void draw_mode_tile(const Screen& screen, Box box, int32_t index) {
  const Arcade& arcade = screen.arcade;
  const Entry& entry = arcade.catalog[arcade.selected_game];
  const Mode& mode = entry.info->modes[index];
  Ui& ui = screen.ui;
  const bool chosen = &mode == &arcade.settings.mode(*entry.info);
  ui.button(box, {.label = "",
                  .action = {Verb::PlayMode, arcade.selected_game, index},
                  .name = mode.title,
                  .first = chosen});
  if (chosen) Ui::panel(box, 12, Ink::None, entry.info->accent);

  const bool summarised = box.h > 70;
  box = box.inset(summarised ? 12 : 7);
  Box line = summarised ? cut_top(box, 20, 4) : cut_top(box, box.h * 0.55F);
  const Type title{16, Ink::Text, true};
  ui.lettering(cut_left(line, std::min(line.w, ui.width_of(mode.title, title)), kGap), mode.title,
               title);
  const Plan plan = arcade.settings.plan(entry, mode);
  const std::string best =
      arcade.records.saved(plan, false) != nullptr ? "Unfinished" : best_text(arcade, plan);
  const std::string_view aside = best.empty() && mode.classic ? "Classic" : std::string_view(best);
  ui.label(summarised ? line : box, aside, {kCaption.size, entry.info->accent},
           summarised ? Align::Right : Align::Left);
  if (summarised) ui.paragraph(box, mode.summary, kNote);
}

}  // namespace

void draw_modes(const Screen& screen) {
  const Info& info = *screen.arcade.catalog[screen.arcade.selected_game].info;
  const std::string title = concat(info.title, " modes");
  const int32_t count = size_of(info.modes);
  const bool wide = count > 3 && screen.area.w >= 560;
  Dialog::show(screen.ui, screen.area, wide ? 680 : 380, title, [&](Dialog& dialog) {
    dialog.title(title, Ink::Text, true);
    const int32_t columns = wide || dialog.cramped() ? 2 : 1;
    for (int32_t first = 0; first < count; first += columns) {
      Box row = dialog.row(dialog.cramped() ? std::min(56.0F, screen.area.h / 6.4F) : 80);
      for (int32_t i = 0; dialog.drawing() && i < columns && first + i < count; ++i) {
        draw_mode_tile(screen, cut_share(row, columns - i), first + i);
      }
    }
  });
}

void draw_settings(const Screen& screen) {
  const Settings& settings = screen.arcade.settings;
  const auto controls = [&](int32_t index, std::string_view label, std::string_view name) {
    return choice(label, name, {Verb::SetControls, index},
                  settings.controls() == kControlsChoices[index]);
  };
  Dialog::show(screen.ui, screen.area, 360, "Settings", [&](Dialog& dialog) {
    dialog.title("Settings", Ink::Text, true);
    if (!dialog.cramped()) dialog.note("Sound");
    dialog.buttons({choice(dialog.cramped() ? "Sound on" : "On", "Sound on", {Verb::SetSound, 1},
                           settings.sound()),
                    choice(dialog.cramped() ? "Sound off" : "Off", "Sound off", {Verb::SetSound, 0},
                           !settings.sound())});
    dialog.note("On-screen buttons");
    dialog.buttons({controls(0, "Auto", "Buttons auto"), controls(1, "On", "Buttons on"),
                    controls(2, "Off", "Buttons off")});
    Slider speed = speed_slider(screen.arcade);
    speed.accent = Ink::Cyan;
    dialog.slider(speed);
    if (!dialog.cramped()) dialog.note("A run below 100% is practice and sets no record.");
    for (int32_t game = 0; game < size_of(screen.arcade.catalog); ++game) {
      const Info& info = *screen.arcade.catalog[game].info;
      if (info.trial != nullptr)
        dialog.buttons({{concat(info.title, " handling"), {Verb::ShowHandling, game}}});
    }
  });
}

void draw_share(const Screen& screen) {
  const Parcel& parcel = screen.arcade.parcel;
  const bool linked = !parcel.link.empty();
  Dialog::show(screen.ui, screen.area, 440, "Share", [&](Dialog& dialog) {
    dialog.title(parcel.title, Ink::Text, true);
    dialog.note(
        linked ? "The link holds all of it, so nothing is uploaded."
               : "It is too long for a link, so it goes as a file. Import, in Records, opens it.");
    if (linked) {
      const Box box = dialog.row(76);
      if (dialog.drawing()) screen.ui.field(box, "Link", parcel.link, {});
    }
    const Box said = dialog.row(18);
    if (dialog.drawing())
      screen.ui.label(said, parcel.outcome, {kNote.size, Ink::Green}, Align::Left, Role::Alert);
    dialog.buttons({{.label = linked ? "Copy link" : "",
                     .action = {Verb::HandOver, Way::Copy},
                     .accent = Ink::Cyan,
                     .first = true},
                    {screen.arcade.page.can_share ? "Send" : "", {Verb::HandOver, Way::Share}},
                    {"Save file", {Verb::HandOver, Way::Save}, linked ? Ink::None : Ink::Cyan}});
  });
}

}  // namespace cellcade
