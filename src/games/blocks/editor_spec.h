// How a position of Blocks is painted in the editor.
#pragma once

#include "game/editor_spec.h"

namespace cellcade::blocks {

extern const EditorSpec kPositionEditor;

}  // namespace cellcade::blocks
