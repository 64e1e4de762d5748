// The screens. Each only reads the arcade and draws; what its widgets do is an Action.
#pragma once

#include "app/arcade.h"
#include "app/input/keymap.h"
#include "app/screens/play_layout.h"
#include "app/ui/widgets.h"

namespace cellcade {

// The scenes are scratch space that keeps its memory between frames.
struct Screen {
  Ui& ui;
  const Arcade& arcade;
  Scene& scene;
  Scene& second_scene;
  Box area;  // the safe area, less any notice
};

// Draws whatever the arcade's state calls for.
void draw_screen(Ui& ui, const Arcade& arcade, std::array<Scene, 2>& scenes);

void draw_home(const Screen& screen);
void draw_play(const Screen& screen);
// The card that waits for the first press.
constexpr float kHintWidth = 320;
void draw_hint(const Screen& screen, Box stage);
void draw_pause_menu(const Screen& screen);
void draw_result(const Screen& screen);
void draw_modes(const Screen& screen);
void draw_settings(const Screen& screen);
void draw_choices(const Screen& screen);
void draw_keys(const Screen& screen);
void draw_key(const Screen& screen);
void draw_embed(const Screen& screen);
void draw_handling(const Screen& screen);
void draw_records(const Screen& screen);
void draw_record(const Screen& screen);
void draw_share(const Screen& screen);
void draw_viewer(const Screen& screen);
void draw_opening(const Screen& screen);
void draw_importing(const Screen& screen, int32_t percent);
void draw_levels(const Screen& screen);
void draw_new_level(const Screen& screen);
void draw_editor(const Screen& screen);
void draw_level_details(const Screen& screen);

// Parts that several screens use.
void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot);
// At the right of the row, and takes its room.
void draw_cap(Ui& ui, Box& row, const Cap& cap, Ink outline = Ink::None);
// The scene's panes in their frames; only the frames if `hidden`.
void draw_panes(const Screen& screen, const Plan& plan, const PlayLayout& layout,
                bool hidden = false);
// The slider, or where there is no room for one, a button.
void draw_speed(Ui& ui, Box box, const Slider& slider, Action press);
void draw_speed_button(Ui& ui, Box box, const Slider& slider, Action press);
void draw_pad_button(Ui& ui, const Session& session, int32_t binding_index, Box box);
Slider speed_slider(const Arcade& arcade);
// "Snake · Garden · Large"
std::string full_title_of(const Plan& plan);
// Whether the editor could have painted its field.
inline bool is_own_level(const Plan& plan) {
  return plan.mode->editor != nullptr && !plan.setup.board.empty();
}
// The way back to the home screen, unless the page keeps to one game.
Button leave_button(const Arcade& arcade, std::string_view label);
// A row's label, at its left. Takes its room.
void draw_row_label(Ui& ui, Box& row, std::string_view label);
// The names, which have | between them, as radio buttons. `action.b` becomes the one pressed.
void draw_radios(Ui& ui, Box row, std::string_view label, std::string_view names, Action action,
                 int32_t chosen);
// The value of a mode's option, between buttons with this verb.
void draw_option(Ui& ui, Box row, const Plan& plan, int32_t index, int32_t highest, Verb verb);
Button choice(std::string_view label, std::string_view name, Action action, bool chosen);

constexpr float kListPitch = kTouchTarget + 6;
struct ListItem {
  int32_t index = 0;
  Box box;
};
// Places a page of a list's items, in two columns if the box is wide, and draws the page's buttons.
std::vector<ListItem> lay_out_list(const Screen& screen, Box box, int32_t count);

// "Best 1,200", or nothing.
std::string best_text(const Arcade& arcade, const Plan& plan);

}  // namespace cellcade
