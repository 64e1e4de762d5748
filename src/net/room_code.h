// The code that names a room, and the secret that holds a place in one. A page makes up both, so
// that a proxy can send even a room's first connection to the server that the code belongs to.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cellcade::net {

constexpr size_t kCodeLength = 8;
// A room's link ends in "#room=CODE".
constexpr std::string_view kRoomField = "room";

// Both come from the system's secure random numbers. A code has about 40 bits.
std::string new_room_code();
std::string new_secret();

// The code in what somebody has typed or pasted: the code itself in any letter case and with any
// spaces or dashes, or a link that has it after "room=".
std::optional<std::string> read_room_code(std::string_view text);

}  // namespace cellcade::net
