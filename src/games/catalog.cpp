#include "games/catalog.h"

#include "games/blocks/blocks.h"
#include "games/bricks/bricks.h"
#include "games/snake/snake.h"
#include "games/tag/tag.h"

namespace cellcade {

Catalog catalog() {
  static constexpr std::array kGames = {
      entry_for<blocks::Blocks>(),
      entry_for<snake::Snake>(),
      entry_for<bricks::Bricks>(),
      entry_for<tag::Tag>(),
  };
  return kGames;
}

}  // namespace cellcade
