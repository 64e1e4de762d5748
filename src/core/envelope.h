// The text form of a replay, a level or a claim in a link. It has four parts: a prefix with the
// version, the body's length, a checksum of the body (the seal), and the body in base64url. Thanks
// to the length, a link that was cut short can be told from a whole one with punctuation after it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"

namespace cellcade {

struct Envelope {
  std::string_view prefix;  // two letters, the version and a dot
  std::string_view key;     // what the text is called in a link's fragment, as in #replay=

  std::string wrap(std::string_view body) const;
  // The fragment, with its #, of a link that carries this wrapped text.
  std::string fragment(std::string_view wrapped) const;
  // Whether the text holds such a link, in any of the forms that `unwrap` understands.
  bool is_linked_in(std::string_view text) const;
  // Finds the body in the text or its link, even after a mail or chat program has rewrapped it.
  Result<std::string> unwrap(std::string_view wrapped) const;
};

// Everything after "KEY=" in the fragment of a link that the text holds.
std::optional<std::string> link_field(std::string_view text, std::string_view key);
// Whether the text holds a link whose fragment has the field "KEY=".
bool has_link_field(std::string_view text, std::string_view key);

}  // namespace cellcade
