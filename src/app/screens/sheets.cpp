// The menus that open over another screen: a game's modes, and sharing.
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
                  .name = mode.title.english,
                  .first = chosen});
  if (chosen) ui.panel(box, 12, Ink::None, entry.info->accent);

  const bool summarised = box.h > 70;
  box = box.inset(summarised ? 12 : 7);
  Box line = summarised ? cut_top(box, 20, 4) : cut_top(box, box.h * 0.55F);
  const Type title{16, Ink::Text, true};
  ui.lettering(cut_left(line, std::min(line.w, ui.width_of(mode.title.english, title)), kGap),
               mode.title.english, title);
  const Plan plan = arcade.settings.plan(entry, mode);
  const std::string best =
      arcade.records.saved(plan, false) != nullptr ? "Unfinished" : best_text(arcade, plan);
  const std::string_view aside = best.empty() && mode.classic ? "Classic" : std::string_view(best);
  ui.label(summarised ? line : box, aside, {kCaption.size, entry.info->accent},
           summarised ? Align::Right : Align::Left);
  if (summarised) ui.paragraph(box, mode.summary.english, kNote);
}

}  // namespace

void draw_modes(const Screen& screen) {
  const Info& info = *screen.arcade.catalog[screen.arcade.selected_game].info;
  const std::string title = concat(info.title.english, " modes");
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
