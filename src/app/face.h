// The pictures on buttons.
#pragma once

#include <array>

#include "game/controls.h"

namespace cellcade {

// The face of a touch button, which also decides where it goes: arrows form the direction pad.
enum class Face : uint8_t {
  Label,  // the binding's label as text
  Menu,   // no button: an entry in the pause menu
  Aim,    // no button: an axis that the mouse or a dragging finger moves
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
  // For the page's own buttons
  Pause,
  Play,
  List,
  Close,
  Chart,
  Pencil,
  Sliders,
  Calendar,
  Share,
  Erase,
  Rewind,
  StepBack,
  StepOn,
  Expand,
  Outward,
};

constexpr bool is_arrow(Face face) { return face >= Face::Left && face <= Face::DownRight; }

constexpr bool has_button(Face face) { return face != Face::Menu && face != Face::Aim; }

// Where an arrow points; zero for any other face.
constexpr Cell direction_of(Face face) {
  constexpr std::array<Cell, 8> kArrows = {
      {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  return is_arrow(face) ? kArrows[static_cast<int>(face) - static_cast<int>(Face::Left)] : Cell{};
}

constexpr Face face_of(const Binding& binding) {
  if (binding.offer != Offer::Button)
    return binding.offer == Offer::Pointer ? Face::Aim : Face::Menu;
  for (auto face = static_cast<int>(Face::Left); is_arrow(static_cast<Face>(face)); ++face) {
    if (direction_of(static_cast<Face>(face)) == binding.direction) return static_cast<Face>(face);
  }
  constexpr std::array kIcons = {Face::Label, Face::Stop, Face::Clockwise, Face::Anticlockwise};
  return kIcons[static_cast<size_t>(binding.icon)];
}

}  // namespace cellcade
