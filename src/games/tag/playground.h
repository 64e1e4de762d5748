// The world of Tag: a painted playground in a paved yard. Each chapter has other paint.
#pragma once

#include "game/scene.h"
#include "games/tag/field.h"

namespace cellcade::tag {

void paint_yard(Scene& scene, Box area, int32_t chapter);
void paint_playground(Scene& scene, Box area, int32_t chapter);
// The playground as one flat colour.
Paint ground_of(int32_t chapter);

// One soft block. `colour` is any number, and picks one of a few paints.
void draw_block(Scene& scene, Box box, int32_t colour);
// The field's walls, gathered into as few blocks as is easy.
void draw_blocks(Scene& scene, const Field& field);

}  // namespace cellcade::tag
