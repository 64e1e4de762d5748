// A player's name, in a room and on the leaderboards.
#pragma once

#include <string>

#include "net/protocol.h"

namespace cellcade::server {

constexpr bool is_control(char c) { return static_cast<uint8_t>(c) < ' ' || c == '\x7F'; }

// A name is one line of text, and is otherwise whatever was typed.
inline std::string tidy_name(std::string name) {
  std::erase_if(name, is_control);
  return std::string(trim(shortened(trim(name), net::kLongestName)));
}

}  // namespace cellcade::server
