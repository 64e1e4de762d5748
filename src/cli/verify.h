// Checks a replay by playing it. Nothing here reads a file.
#pragma once

#include <string>
#include <string_view>

#include "run/replay.h"

namespace cellcade {

// The final state as JSON, if every checksum matches.
Result<std::string> verified_state(const Replay& replay);

// The answer for the npm package's verify(), as JSON. It has either the `state`, or an `error` and
// its `code`. The bytes hold a replay's text, a link, or what `cellcade bot` printed.
std::string verdict_json(Catalog catalog, std::string_view bytes);

}  // namespace cellcade
