// Where everything goes during play. A few arrangements are tried (figures in columns beside the
// field or in a bar above it; buttons below or beside, in several sizes) and the one with the
// largest field wins. Nothing ever lies over the field.
#pragma once

#include <span>

#include "app/screens/pad_layout.h"
#include "game/scene.h"

namespace cellcade {

// The margin between a pane's cells and its frame, and the room for a side pane's label.
constexpr float kPaneMargin = 4;
constexpr float kPaneLabel = 26;

struct PaneSlot {
  Box frame;
  Box cells;
  float unit = 0;  // 0 for a pane that is left out
  bool labelled = false;
  bool worded = true;
};

// The pane, as large as fits, in the middle of `room`. `scale` is device pixels in a logical one.
PaneSlot fit_pane(const Pane& pane, Box room, float scale);

struct PlayLayout {
  FixedVector<PaneSlot, 8> panes;  // in the scene's order
  PadLayout pad;
  Box stage;  // the part of the screen that the touch buttons leave free

  bool fits = false;        // else it is only the least bad
  bool coached = false;     // the figures have room for Undo and Hint
  bool in_columns = false;  // else the figures form a bar, with the best score among them
  Box figures;
  Box spare;  // for more figures, under the side panes
  Box best;
  Box speed;  // a slider if it is wide enough, else a button that opens one
  Box pause;
  Box games;  // empty where there is no room; the pause menu also leaves
};

constexpr float kNarrowestSlider = 96;

// In the order of the setting.
enum class ButtonSize : uint8_t { Small, Medium, Large };

struct PlayParts {
  std::span<const Pane> panes;
  Bindings buttons;      // empty without touch buttons
  bool coached = false;  // the figures need room for two more buttons
  ButtonSize button_size = ButtonSize::Medium;
  bool left_handed = false;
};

PlayLayout lay_out_play(const PlayParts& parts, Box safe, float scale);

}  // namespace cellcade
