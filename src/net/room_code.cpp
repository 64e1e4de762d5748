#include "net/room_code.h"

#include <random>

#include "core/text.h"

namespace cellcade::net {
namespace {

// It leaves out 0, O, 1, I and L, which are easy to mistake for each other.
constexpr std::string_view kAlphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

std::string random_text(size_t length) {
  std::random_device source;
  std::string text(length, ' ');
  for (char& c : text) c = kAlphabet[source() % kAlphabet.size()];
  return text;
}

}  // namespace

std::string new_room_code() { return random_text(kCodeLength); }

std::string new_secret() { return random_text(26); }

std::optional<std::string> read_room_code(std::string_view text) {
  std::string code;
  for (const char c : text) {
    if (!is_space(c) && c != '-') code += to_upper(c);
  }
  // Whatever follows the code in a link, such as a full stop, is not part of it.
  constexpr std::string_view kKey = "ROOM=";
  if (const size_t key = code.find(kKey); key != std::string::npos) {
    code = code.substr(key + kKey.size(), kCodeLength);
  }
  if (code.size() != kCodeLength || code.find_first_not_of(kAlphabet) != std::string::npos) {
    return std::nullopt;
  }
  return code;
}

}  // namespace cellcade::net
