// What the level editor paints for this game.
#pragma once

#include "game/editor_spec.h"

namespace cellcade::tag {

extern const EditorSpec kArenaEditor;
extern const EditorSpec kCgaEditor;

}  // namespace cellcade::tag
