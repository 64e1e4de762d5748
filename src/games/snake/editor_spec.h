// What the level editor paints for this game.
#pragma once

#include "game/editor_spec.h"

namespace cellcade::snake {

extern const EditorSpec kMazeEditor;

}  // namespace cellcade::snake
