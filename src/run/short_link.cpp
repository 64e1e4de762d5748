#include "run/short_link.h"

#include <algorithm>

#include "core/envelope.h"

namespace cellcade {

std::optional<std::string> read_run_id(std::string_view text) {
  // The server's ids are shorter, so whatever is longer than this is simply not found.
  constexpr size_t kLongestId = 32;
  const std::optional<std::string> field = link_field(text, kRunField);
  if (!field) return std::nullopt;
  std::string id = field->substr(0, kLongestId);
  std::ranges::transform(id, id.begin(), to_lower);
  return id.substr(0, id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789"));
}

}  // namespace cellcade
