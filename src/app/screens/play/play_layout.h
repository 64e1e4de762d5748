// Where everything goes during play. A few arrangements are tried (figures in columns beside the
// field or in a bar above it; buttons below or beside, in several sizes) and the one with the
// largest field wins. Nothing ever lies over the field.
#pragma once

#include <span>

#include "app/screens/pictures.h"
#include "app/screens/play/pad_layout.h"

namespace cellcade {

struct PlayLayout {
  FixedVector<PaneSlot, 8> panes;  // in the scene's order
  PadLayout pad;
  Box stage;  // The part of the screen that the on-screen buttons leave free.

  bool fits = false;        // If this is false, the arrangement is only the least bad one.
  bool in_columns = false;  // If this is false, the figures form a bar, with the best among them.
  bool minimal = false;     // The overlay has only the vital figures, and no speed.
  Box figures;
  Box spare;  // Room for more figures, under the side panes.
  Box best;
  Box speed;  // It is a slider if it is wide enough, and else a chip that opens one.
  Box pause;
  Box games;                  // It is empty if there is no room. The pause menu leads there too.
  FixedVector<Box, 4> tools;  // For Undo, Hint and the like. There are none if there is no room.
};

constexpr float kNarrowestSlider = 96;

// In the order of the setting.
enum class ButtonSize : uint8_t { Small, Medium, Large };

struct PlayParts {
  std::span<const Pane> panes;
  PadSpec pad{};
  int32_t tools = 0;   // How many buttons such as Undo and Hint the mode has.
  bool games = false;  // There is to be a button that leads to the other games.
  ButtonSize button_size = ButtonSize::Medium;
  bool prompt = false;   // A start prompt will want room, if the field can spare it.
  bool minimal = false;  // The site has asked for the minimal overlay.
};

PlayLayout lay_out_play(const PlayParts& parts, Box safe, float scale);
// Arranges the rest anew, to leave a strip of this height free at the bottom of the stage. The
// on-screen buttons stay where `whole` has them, since a thumb may be waiting over one.
PlayLayout lay_out_above_strip(const PlayParts& parts, Box safe, float scale,
                               const PlayLayout& whole, float strip);

}  // namespace cellcade
