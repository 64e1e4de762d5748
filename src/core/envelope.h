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
  std::string_view marker;  // what stands before the prefix in a link

  std::string wrap(std::string_view body) const;
  // The body, found in whatever a mail or chat program made of the text or its link.
  Result<std::string> unwrap(std::string_view wrapped) const;
};

}  // namespace cellcade
