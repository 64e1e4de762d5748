// What a room plays, between the plan that a page understands and the text that the server keeps.
#pragma once

#include "net/protocol.h"
#include "run/plan.h"

namespace cellcade::net {

// A mode with two seats is played as a match, and any other as a race.
inline bool is_match(const Plan& plan) { return plan.mode->seats > 1; }
// A race stops here for whoever is still playing, so that nobody waits for ever.
inline Tick race_length(const Plan& plan) { return (plan.mode->endless ? 5 : 20) * kMinute; }

Choice choice_of(const Plan& plan, int32_t speed);
// The plan, with seed 0. There is none unless this build has the same game, rules and field. It
// need not be the same build.
std::optional<Plan> plan_of(Catalog catalog, const Choice& choice);

}  // namespace cellcade::net
