#include "server/leaderboards/crypto.h"

#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>
#include <cstdint>
#include <stdexcept>

namespace cellcade::server {
namespace {

// There are 32, so that a random byte picks each as often. None is easily misread as another.
constexpr std::string_view kIdLetters = "0123456789abcdefghjkmnpqrstvwxyz";

}  // namespace

std::string sha256(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::array<uint8_t, SHA256_DIGEST_LENGTH> digest{};
  if (SHA256(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digest.data()) ==
      nullptr) {
    throw std::runtime_error("libcrypto has no SHA-256");
  }
  std::string hex;
  for (const uint8_t byte : digest) hex += {kDigits[byte / 16], kDigits[byte % 16]};
  return hex;
}

std::string new_run_id() {
  std::array<uint8_t, kRunIdLength> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error("libcrypto has no random numbers");
  }
  std::string id;
  for (const uint8_t byte : bytes) id += kIdLetters[byte % kIdLetters.size()];
  return id;
}

bool is_run_id(std::string_view text) {
  return text.size() == kRunIdLength && text.find_first_not_of(kIdLetters) == text.npos;
}

}  // namespace cellcade::server
