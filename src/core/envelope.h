// The text form of whatever travels in a link: a prefix with the version, the body's length, a seal
// over it, and the body in base64url. The length tells a link that was cut short from a whole one
// with punctuation after it.
#pragma once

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
  // The body, found in whatever a mail or chat program made of the text or its link.
  Result<std::string> unwrap(std::string_view wrapped) const;
};

}  // namespace cellcade
