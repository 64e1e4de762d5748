// What a run is to be, before anything is pressed.
#pragma once

#include <cstdint>
#include <vector>

#include "game/game.h"

namespace cellcade {

// A game, one of its modes, and a setup that the game has checked.
struct Plan {
  const Entry* game = nullptr;
  const Mode* mode = nullptr;
  Setup setup;

  // The mode as it is shipped.
  static Plan of(const Entry& game, const Mode& mode, uint32_t seed);

  const Info& info() const { return *game->info; }
  // The value of one of the mode's options, or 0 if it has no such option.
  int32_t option(std::string_view id) const;
  int32_t seats() const { return option("players") > 0 ? 2 : 1; }
  bool has_handling() const { return !info().handling.empty() && !mode->classic; }
  bool two_players() const { return option("players") == 2; }
  std::span<const Binding> bindings() const {
    return two_players() ? mode->duo_bindings : mode->bindings;
  }
  // Takes a number or a value's name. The error is a cause alone.
  MaybeError choose(const Option& option, std::string_view value);
  // The options that are not at the mode's default.
  std::vector<const Option*> changed_options() const;
  // Whether the rule is a correction that this plan does without.
  bool predates(int32_t rule) const;
  // Whether the rules are the mode's own, but for options within their ranges.
  bool standard() const;
  // Whether the input names a seat and a control of this game, with a value in range.
  bool allows(Input input) const;
  bool is_button(uint8_t control) const;

  friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace cellcade
