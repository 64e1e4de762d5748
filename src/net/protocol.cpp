#include "net/protocol.h"

#include "run/json_fields.h"

namespace cellcade::net {
namespace {

template <class Kinds>
Result<Kinds> decode(std::string_view text) {
  Kinds message;
  if (MaybeError error = read_message(text, message)) return *error;
  return message;
}

}  // namespace

std::string encode_to_server(const ToServer& message) { return json_of(message); }

std::string encode_from_server(const FromServer& message) { return json_of(message); }

Result<ToServer> decode_to_server(std::string_view text) { return decode<ToServer>(text); }

Result<FromServer> decode_from_server(std::string_view text) { return decode<FromServer>(text); }

int32_t host_of(const RoomState& room) {
  for (const Member& member : room.members) {
    if (!member.away || member.seat > 0) return member.id;
  }
  return 0;
}

bool follows(const Step& step, Tick after) {
  const std::vector<int32_t>& numbers = step.inputs;
  if (step.through < after || step.through > kLongestRun) return false;
  if (numbers.size() % kNumbersPerInput != 0) return false;
  Tick earliest = after + 1;
  for (size_t i = 0; i < numbers.size(); i += kNumbersPerInput) {
    const auto [at, control, value] = std::array{numbers[i], numbers[i + 1], numbers[i + 2]};
    if (at < earliest || at > step.through) return false;
    if (control < 0 || control > UINT8_MAX || value < 0 || value > INT16_MAX) return false;
    earliest = at;
  }
  return true;
}

}  // namespace cellcade::net
