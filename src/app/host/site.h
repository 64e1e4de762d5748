// What a site calls itself, and which games it offers, as its settings file says.
//
// The catalog stays whole. What a player has stored for a game that is taken off the site is
// therefore kept, and the daily challenge is the same on every site.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "run/plan.h"

namespace cellcade {

class Site {
 public:
  using GameRef = std::reference_wrapper<const Entry>;

  static constexpr std::string_view kUsualTitle = "Cellcade";

  explicit Site(Catalog catalog);

  // Offers only the games with these ids, in this order, and returns what is wrong with any id. If
  // none is right, all games stay on offer.
  std::vector<Error> offer(std::span<const std::string> ids);

  // There is always at least one.
  const std::vector<GameRef>& games() const { return games_; }
  bool offers(const Entry* game) const;
  // The game's place among those on offer. That of a game that is not offered is 0.
  int32_t place_of(const Entry* game) const;
  // Says that the game is not offered, if it is not. The error has no subject.
  MaybeError check(const Entry* game) const;

  // The day's challenge, unless its game is not offered.
  std::optional<Plan> daily(uint32_t day) const;
  // Whether the day has a challenge that cannot be played here. Such a day breaks no streak.
  bool skips(uint32_t day) const;

  std::string title{kUsualTitle};

 private:
  Catalog catalog_;
  std::vector<GameRef> games_;
};

}  // namespace cellcade
