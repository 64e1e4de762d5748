// One option as a widget, and the dialog that holds the options of a section, such as Snake's
// twists.
#pragma once

#include <functional>

#include "app/screens/context.h"

namespace cellcade {

using Options = std::vector<const Option*>;
using OnOption = std::function<void(const Option& option, int32_t value)>;

std::vector<Message> value_names(const Option& option);

// A checkbox, a slider or a row of choices. Returns the value that the player has just set.
std::optional<int32_t> draw_option(Ui& ui, const Plan& plan, const Option& option);

// A line of explanation, close under the checkbox or the slider that has just been drawn.
void draw_note(Ui& ui, const Message& note, bool under_checkbox);

// A button that counts which of these options have been changed, and opens them in a dialog. They
// share one section. `on_choice` may refer to the calling screen, which stays under the dialog.
void section_button(Ui& ui, Context& app, const Plan& plan, const Options& options,
                    OnOption on_choice);

}  // namespace cellcade
