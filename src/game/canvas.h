// What the level editor needs to know of a mode whose field players may paint.
#pragma once

#include <span>
#include <string_view>

#include "core/result.h"
#include "game/scene.h"
#include "game/setup.h"

namespace cellcade {

struct Brush {
  char mark = '.';
  const char* label = "";
  std::string_view
      replaces{};  // marks that vanish when it is used, as a level has only one of them
};

struct Canvas {
  const char* noun = "";  // "Snake maze"
  Cell usual;
  Cell smallest;
  Cell largest;
  float cell_width = 1;            // a cell is one unit high
  std::span<const Brush> brushes;  // the first is in hand at the start
  // Draws any mark but '.', in the box of a cell in that row.
  void (*draw)(Scene& scene, char mark, int32_t row, Box box) = nullptr;
  // Why a setup that the game accepts would be no game, as a cause alone.
  MaybeError (*review)(const Setup& setup) = nullptr;
};

}  // namespace cellcade
