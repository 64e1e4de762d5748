#include "games/blocks/tiles.h"

#include "games/blocks/goals.h"

namespace cellcade::blocks {

void draw_tile(Scene& scene, Box box, Ink ink, float alpha) {
  const float side = box.w;
  const Box face = box.inset(0.05F * side);
  switch (scene.skin()) {
    case kSweets:
      scene.add({Form::Rect, ink, face, 0.4F * side, alpha});
      scene.stroke(box.at(0.28F, 0.42F), box.at(0.44F, 0.26F), 0.15F * side, Ink::White,
                   0.7F * alpha);
      break;
    case kNeon:
      scene.add({Form::Rect, ink, face, 0.16F * side, 0.3F * alpha});
      scene.add({Form::Rect, Ink::None, face, 0.16F * side, alpha, ink, 0.15F * side});
      break;
    case kToyBricks:
      scene.add({Form::Rect, ink, box.inset(0.025F * side), 0.06F * side, alpha});
      scene.disc(box.at(0.54F, 0.57F), 0.28F * side, Ink::Black, 0.3F * alpha);
      scene.disc(box.centre(), 0.27F * side, ink, alpha);
      scene.ring(box.centre(), 0.27F * side, 0.05F * side, Ink::White, 0.45F * alpha);
      break;
    default: scene.tile(box, ink, alpha);
  }
}

}  // namespace cellcade::blocks
