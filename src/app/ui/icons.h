// Line icons, drawn into the current ImGui window.
#pragma once

#include "app/face.h"
#include "game/info.h"
#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

void draw_icon(Face face, Point centre, float size, Colour colour);

}  // namespace cellcade
