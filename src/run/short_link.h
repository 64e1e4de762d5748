// A short link names a run that the site's server keeps, where a long link holds the run itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cellcade {

// A short link ends in "#run=ID".
constexpr std::string_view kRunField = "run";

// The id in a short link, in any letter case and with any punctuation after it. It is empty if the
// link has been cut off before it. There is none in any other text.
std::optional<std::string> read_run_id(std::string_view text);

}  // namespace cellcade
