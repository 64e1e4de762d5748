// One cell of a piece, in each of the looks that the player can choose.
#pragma once

#include "game/scene.h"

namespace cellcade::blocks {

void draw_tile(Scene& scene, Box box, Ink ink, float alpha = 1);

}  // namespace cellcade::blocks
