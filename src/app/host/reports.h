// Trouble crosses the bridge as a code. These put the page's codes into words, and give the
// engine's errors their codes.
#pragma once

#include "app/host/messages.h"
#include "core/result.h"

namespace cellcade {

msg::Fault fault_of(const Error& error);

// The text is empty for Trouble::None.
Phrase describe(msg::Trouble trouble);
Message describe(const msg::Problem& problem);
Message describe(const msg::SettingsMistake& mistake);
Message describe(const msg::Imported& imported);
Message describe(const msg::Refusal& refusal);
// For a change of name, or a removal of the player's entries, that has failed.
Message describe_unchanged(const msg::Refusal& refusal);

// "This level cannot be opened: ...", by the error's subject.
Message describe_unopened(const Error& error);

}  // namespace cellcade
