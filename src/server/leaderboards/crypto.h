// Hashes and random ids, from libcrypto.
#pragma once

#include <string>
#include <string_view>

namespace cellcade::server {

constexpr size_t kRunIdLength = 12;

// In lower-case hexadecimal digits.
std::string sha256(std::string_view text);
// Lower-case letters and digits that nobody can guess.
std::string new_run_id();
bool is_run_id(std::string_view text);

}  // namespace cellcade::server
