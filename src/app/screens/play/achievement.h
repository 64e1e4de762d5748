// The part of a result that says what the run has achieved, and what to aim for next.
#pragma once

#include "app/play/local_session.h"
#include "app/screens/context.h"

namespace cellcade {

bool is_new_best(const LocalSession& session);
// The medal that this run has won. Practice wins none.
Medal medal_of(const LocalSession& session);
// On a `low` screen, it takes fewer lines.
void draw_achievement(Ui& ui, const Context& app, const LocalSession& session, bool low);

}  // namespace cellcade
