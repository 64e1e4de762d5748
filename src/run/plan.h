// What a run is to be, before anything is pressed.
#pragma once

#include <cstdint>
#include <optional>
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

  // The mode as it is shipped, on this seed, with the twist's rules.
  Plan with(const Twist& twist) const;

  // The plan for people on several devices.
  Plan for_online() const;
  // The plan with this many people, if its mode has two seats.
  Plan with_players(int32_t people) const;

  // The plan in which the other seat moves first, if the mode has a Starter option.
  Plan for_rematch() const;

  const Info& info() const { return *game->info; }
  // The value of one of the mode's options, or 0 if it has no such option.
  int32_t option(std::string_view id) const;
  int32_t option(OptionRole role) const;
  // The mode's seats. A replay can set the number of players to 0, which leaves only the first.
  int32_t seats() const { return option(OptionRole::Players) > 0 ? mode->seats : 1; }
  bool has_handling() const { return !info().handling.empty() && !mode->classic; }
  bool two_players() const { return option(OptionRole::Players) == 2; }
  std::span<const Binding> bindings() const {
    return has_two_sets_of_controls() ? mode->duo_bindings : mode->bindings;
  }
  bool has_two_sets_of_controls() const { return two_players() && !mode->turn_based; }
  // Sets an option from a number or from a value's English name. The error has no subject.
  MaybeError choose(const Option& option, std::string_view value);
  // The twist of the mode whose rules these are, or null.
  const Twist* twist() const;
  // The options that are not at the mode's default. A twist leaves none to choose.
  std::vector<const Option*> changed_options() const;
  // Whether the rule mends a fault, and this plan is from before that mend.
  bool predates(int32_t rule) const;
  // Whether it is the mode as shipped, apart from a twist, ranked options or the rules for
  // playing online. A sandbox never is.
  bool standard() const;
  // Whether the input names a seat and a control of this game, with a value in range.
  bool allows(Input input) const;
  // Whether a run takes the input from a seat that holds these buttons down. It takes none that the
  // mode does not use, and none that changes nothing.
  bool accepts(Input input, Controls held) const;
  // The kind of one of the game's own controls. There is none for a reserved or unknown number.
  std::optional<ControlKind> kind_of(uint8_t control) const;
  bool is_button(uint8_t control) const { return kind_of(control) == ControlKind::Button; }

  friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace cellcade
