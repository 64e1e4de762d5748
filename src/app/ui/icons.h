// Line icons, drawn into the current ImGui window.
#pragma once

#include "game/info.h"
#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

enum class Icon : uint8_t {
  None,
  Left,
  Right,
  Up,
  Down,
  UpLeft,
  UpRight,
  DownLeft,
  DownRight,
  Stop,
  Clockwise,
  Anticlockwise,
  Pause,
  Play,
  Games,
  Close,
  Lock,
  Chart,
  Pencil,
  Sliders,
  Share,
  Erase,
  Flag,
  Rewind,
  StepBack,
  StepOn,
  Expand,
  Outward,
  Plus,
  Minus,
  Pan,
  More,
  Trophy,
  Calendar,
  Picture,
};

// Each part of the direction is -1, 0 or 1, and they are not both 0.
Icon arrow_icon(Cell direction);
// The picture on the binding's on-screen button, or None if that shows its label.
Icon icon_of(const Binding& binding);
void draw_icon(Icon icon, Point centre, float size, Colour colour);

}  // namespace cellcade
