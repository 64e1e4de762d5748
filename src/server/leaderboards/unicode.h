// What names and groups need to know of Unicode, from utf8proc.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cellcade::server {

bool is_utf8(std::string_view text);
// One spelling for all that differ only in case or in how they were typed. It must be UTF-8.
std::string fold_case(std::string_view text);
// Writes whatever a terminal would obey or hide, such as an escape or a change of direction, as
// <U+001B>.
std::string printable(std::string_view text);
// How many columns a printable text takes in a terminal.
int32_t width_of(std::string_view text);

}  // namespace cellcade::server
