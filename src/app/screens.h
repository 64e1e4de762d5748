// The screens. Each only reads the arcade and draws; what its widgets do is an Action.
#pragma once

#include "app/arcade.h"
#include "app/play_layout.h"
#include "app/widgets.h"

namespace cellcade {

// `scene` is scratch space that keeps its memory between frames.
struct Screen {
  Ui& ui;
  const Arcade& arcade;
  Scene& scene;
  Box area;  // the safe area, less any notice
};

// Draws whatever the arcade's state calls for.
void draw_screen(Ui& ui, const Arcade& arcade, Scene& scene);

void draw_home(const Screen& screen);
void draw_play(const Screen& screen);
// The card that waits for the first press.
constexpr float kHintWidth = 320;
void draw_hint(const Screen& screen, Box stage);
void draw_pause_menu(const Screen& screen);
void draw_result(const Screen& screen);
void draw_modes(const Screen& screen);
void draw_settings(const Screen& screen);
void draw_handling(const Screen& screen);

// Parts that several screens use.
void draw_pane(Ui& ui, const Scene& scene, int32_t index, const PaneSlot& slot);
void draw_pad_button(Ui& ui, const Session& session, int32_t binding_index, Box box);
Slider speed_slider(const Arcade& arcade);
// "Blocks · DOS"
std::string title_of(const Plan& plan);
// "Best 1,200", or nothing.
std::string best_text(const Arcade& arcade, const Plan& plan);

}  // namespace cellcade
