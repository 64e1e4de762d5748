// The menus about the player's own levels: the shelf, a new one, and one's details.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

void draw_level_row(const Screen& screen, Box box, int32_t index) {
  Ui& ui = screen.ui;
  const CustomLevel& level = screen.arcade.shelf.all()[index].level;
  const Box play = cut_right(box, kTouchTarget, 4);
  const Box edit = cut_right(box, kTouchTarget, kGap);
  const Ink accent = level.game->info->accent;
  const bool draft = level.problem().has_value();
  ui.user_text(cut_top(box, 26), level.name);
  ui.lettering(box,
               concat(level.mode->editor->noun.english, " · ", level.picture.width(), "×",
                      level.picture.height(), draft ? " · Draft" : ""),
               {kCaption.size, accent});
  ui.button(edit, {"Edit level " + level.name, {Verb::EditLevel, index}, Ink::None, Face::Pencil});
  ui.button(play, {"Play level " + level.name, Action(Verb::PlayLevel, index).only_if(!draft),
                   draft ? Ink::None : accent, Face::Play});
}

}  // namespace

void draw_levels(const Screen& screen) {
  const int32_t count = size_of(screen.arcade.shelf.all());
  Dialog::show(screen.ui, screen.area, 420, "Your levels", [&](Dialog& dialog) {
    dialog.title("Your levels", Ink::Text, true);
    if (count == 0) {
      dialog.note("Paint a maze, a wall or an arena, play it, and send it to a friend as a link.");
    } else {
      const float whole = static_cast<float>(count) * kListPitch - 6;
      const Box body = dialog.rest(std::min(whole, 200.0F), std::min(whole, 444.0F), 1);
      for (const auto& [index, box] : lay_out_list(screen, body, dialog.drawing() ? count : 0)) {
        draw_level_row(screen, box, index);
      }
    }
    dialog.buttons({{"New level", {Verb::ShowSheet, Sheet::NewLevel}, Ink::Cyan},
                    {"Open a file", Verb::Import}});
  });
}

void draw_new_level(const Screen& screen) {
  Dialog::show(screen.ui, screen.area, 340, "New level", [&](Dialog& dialog) {
    dialog.title("New level", Ink::Text, true);
    for (const Entry& game : screen.arcade.catalog) {
      for (const Mode& mode : game.info->modes) {
        if (mode.editor == nullptr) continue;
        const Action action{Verb::NewLevel, &game - screen.arcade.catalog.data(),
                            &mode - game.info->modes.data()};
        dialog.buttons({{mode.editor->noun.english, action}});
      }
    }
  });
}

void draw_level_details(const Screen& screen) {
  const Editor& editor = *screen.arcade.editor;
  const Cell size = editor.size();
  const auto resize = [&](Cell by) {
    const Cell to = size + by;
    const EditorSpec& canvas = editor.canvas();
    const bool shrinks = by.x + by.y < 0;
    const Cell spare = shrinks ? to - canvas.smallest : canvas.largest - to;
    return Action(Verb::Resize, to.x, to.y).only_if((by.x != 0 ? spare.x : spare.y) >= 0);
  };
  Dialog::show(screen.ui, screen.area, 360, "Details", [&](Dialog& dialog) {
    dialog.title("Details", Ink::Text, true);
    dialog.field("Name", editor.level().name, Verb::Rename);
    dialog.stepper("Width", concat(size.x), resize({-1, 0}), resize({1, 0}));
    dialog.stepper("Height", concat(size.y), resize({0, -1}), resize({0, 1}));
    if (!dialog.cramped()) dialog.note("Every change is kept as you make it.");
    dialog.buttons({{"Clear", Verb::ClearLevel},
                    {.label = editor.asks_to_delete ? "Delete for good" : "Delete",
                     .action = Verb::DeleteLevel,
                     .accent = editor.asks_to_delete ? Ink::Red : Ink::None,
                     .key = "delete"}});
  });
}

}  // namespace cellcade
