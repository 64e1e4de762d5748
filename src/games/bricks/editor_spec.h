// What the level editor paints for this game.
#pragma once

#include "game/editor_spec.h"

namespace cellcade::bricks {

extern const EditorSpec kWallEditor;

}  // namespace cellcade::bricks
