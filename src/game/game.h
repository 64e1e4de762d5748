// A game as the catalog lists it. A game's own header includes this one, and meets contract.h.
#pragma once

#include <memory>
#include <span>

#include "game/machine.h"

namespace cellcade {

// One game of the catalog.
struct Entry {
  const Info* info = nullptr;
  MaybeError (*check)(const Setup&) = nullptr;
  std::unique_ptr<Machine> (*start)(const Setup&) = nullptr;
  void (*cover)(Scene&) = nullptr;
  std::unique_ptr<Bot> (*make_bot)(const BotRole&) = nullptr;  // null if it has none
};

using Catalog = std::span<const Entry>;

template <Game G>
constexpr Entry entry_for() {
  const auto start = [](const Setup& setup) -> std::unique_ptr<Machine> {
    return std::make_unique<MachineOf<G>>(setup);
  };
  Entry entry{&G::info, &G::check, start, &G::cover};
  if constexpr (HasBot<G>) {
    entry.make_bot = [](const BotRole& role) -> std::unique_ptr<Bot> {
      return std::make_unique<BotOf<G>>(role);
    };
  }
  return entry;
}

}  // namespace cellcade
