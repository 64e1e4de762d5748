// What the level editor needs to know of a mode whose field players may paint.
#pragma once

#include <span>
#include <string_view>

#include "core/result.h"
#include "game/scene.h"
#include "game/setup.h"

namespace cellcade {

struct Brush {
  char mark = '.';  // the character that it writes into the picture
  Phrase label{};
  // Painting with it first erases these marks. That is how a level keeps to one start, for example.
  std::string_view replaces{};
};

struct EditorSpec {
  Phrase noun{};  // what such a level is called, such as "Snake maze"
  Cell usual;     // the size of a new level
  Cell smallest;
  Cell largest;
  float cell_width = 1;            // a cell is one unit high
  std::span<const Brush> brushes;  // the first is selected at the start
  Paint ground = Ink::Field;
  // Draws any mark but '.' in the box of a cell that lies in this row.
  void (*draw)(Scene& scene, char mark, int32_t row, Box box) = nullptr;
  // Finds what makes a level pointless although the game accepts it, such as food that cannot be
  // reached. The error has no subject.
  MaybeError (*review)(const Setup& setup) = nullptr;

  // The rest is for a sandbox mode, whose levels also hold its options and a queue. The queue is
  // the letters of the game's first extra field.

  Phrase queue_help{};
  // The picture is the whole field, so its size sets these two rules. It rests on the floor, and
  // gains or loses rows at the top.
  uint8_t width_rule = 0;
  uint8_t height_rule = 0;
};

}  // namespace cellcade
