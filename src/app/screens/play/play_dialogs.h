// The dialogs that lie over a run.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class LocalSession;
class PlayScreen;

// These two follow from the run's phase, so they are part of the play screen and not on the stack.
void draw_pause_dialog(Ui& ui, Context& app, PlayScreen& screen);
void draw_result_dialog(Ui& ui, Context& app, PlayScreen& screen);

// The speed's slider, for where the overlay has only a chip. A run goes on when it is closed.
void open_speed(Context& app, LocalSession& session);
// The options of a run that has not begun.
void open_options(Context& app, PlayScreen& screen);

// The list of the controls, for the device that is in use.
void draw_controls(Ui& ui, const Context& app, const Plan& plan);
// Why the run sets no record. It is empty for a ranked run.
Message practice_reason(const Context& app, const LocalSession& session);

}  // namespace cellcade
