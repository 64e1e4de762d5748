// The perks as the app shows them: on offer, in the inventory, and to a screen reader.
#include "games/bricks/bricks.h"
#include "games/bricks/events.h"
#include "games/bricks/look.h"
#include "games/bricks/offers.h"
#include "games/bricks/perk_art.h"

namespace cellcade::bricks {
namespace {

Item item_of(Perk perk, int32_t rank) {
  return {kPerks[perk].title, kPerks[perk].description, ink_of(perk), paint_emblem, perk, rank};
}

}  // namespace

Choices Bricks::choices(const State& state) {
  const Ascent& ascent = state.court.ascent;
  if (!ascent.is_choosing()) return {};
  Choices choices{tr("Choose a perk")};
  if (state.court.wall.breakable() == 0) {
    choices.note = ascent.clean ? tr("No life lost, so you get a fourth choice.")
                                : tr("Lose no life on a wall to get a fourth choice.");
  }
  for (const Perk perk : ascent.offer) {
    choices.items.push_back(item_of(perk, raised_rank(ascent, perk, state.rules[kPickRanks])));
  }
  return choices;
}

Inventory Bricks::inventory(const State& state) {
  const Ascent& ascent = state.court.ascent;
  Inventory inventory{tr("Perks")};
  for (const Perk perk : ascent.build) inventory.items.push_back(item_of(perk, ascent.ranks[perk]));
  return inventory;
}

Message Bricks::narrate(const State& /*state*/, const Event& event, View /*view*/) {
  return event.kind == kPerkTaken ? tr("Perk taken: %1", kPerks[event.value].title) : Message();
}

}  // namespace cellcade::bricks
