// Holds a run against the goals that its game has declared. A live run and a stored record are
// judged by the same code.
#pragma once

#include "run/world.h"

namespace cellcade {

// What a run has come to so far.
struct Performance {
  int32_t score = 0;
  Tick time = 0;
  Outcome outcome = Outcome::Playing;
  Figures figures{};

  static Performance of(const World& world);
  // The value of the figure with this English label, or 0.
  int32_t figure(std::string_view label) const;
};

// The goals of the plan's twist, or else those of its mode. It is null if there are none, as for
// two people at one screen or for somebody's own field.
const Medals* medals_of(const Plan& plan);
// The medal must not be None.
const Goal& goal_of(const Medals& medals, Medal medal);
// The one after this medal, or None after platinum.
Medal next_medal(Medal medal);

bool meets(const Plan& plan, const Performance& performance, const Goal& goal);
Medal medal_for(const Plan& plan, const Performance& performance);
// The medal of a score or a winning time, as the mode's records compare them.
Medal medal_for_result(const Plan& plan, int32_t result);

// Whether the plan's levels have stars to earn. A twist and somebody's own field have none.
bool has_stars(const Plan& plan);
// The stars of the plan's level that have a goal, and that this run meets.
StarSet stars_for(const Plan& plan, const Performance& performance);

}  // namespace cellcade
