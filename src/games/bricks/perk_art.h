// How each perk looks and sounds.
#pragma once

#include <initializer_list>

#include "game/reactions.h"
#include "games/bricks/art.h"

namespace cellcade::bricks {

struct PerkArt {
  // These three are for each time that it acts. The size is that of the effect, in units.
  Effect effect = Effect::None;
  uint8_t size = 0;
  Sound sound{};
  std::initializer_list<Line> sign{};
};

const PerkArt& art_of(Perk perk);
// The perk's sign on a square in the colour of its family.
void paint_emblem(Scene& scene, Box square, int32_t perk);

}  // namespace cellcade::bricks
