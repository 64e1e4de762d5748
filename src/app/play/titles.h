// The words by which a run and its end are known, on screen and to a screen reader.
#pragma once

#include "run/world.h"

namespace cellcade {

// "Snake · Garden"
Message title_of(const Plan& plan);
// The twist, or the options that are not at their defaults, such as "Large" or "Level 5". It may be
// empty.
Message options_of(const Plan& plan);
// "Snake · Garden · Large"
Message full_title_of(const Plan& plan);
// "Large", or "5" where the option's values have no names.
Message value_name(const Option& option, int32_t value);
// The value in words that can stand alone: "Large", "Level 5" or "Darkness".
Message setting_name(const Option& option, int32_t value);
// "You win", "Game over", or the game's own words.
Phrase headline_of(const Plan& plan, const World& world, Viewer viewer = {});
// The figure that says most about a run, which is its score if it has no other.
Figure main_figure(const Status& status);
// A figure's label. Where each seat has that figure, the label says whose it is.
Message label_of(const Figure& figure);

}  // namespace cellcade
