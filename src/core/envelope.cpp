#include "core/envelope.h"

#include <algorithm>

#include "core/bits.h"
#include "core/digest.h"
#include "core/units.h"

namespace cellcade {
namespace {

// The length and the seal: 24 and 30 bits.
constexpr size_t kLengthChars = 4;
constexpr size_t kSealChars = 5;

uint32_t seal_of(std::string_view body) {
  Digest digest;
  for (const char c : body) digest.add_byte(static_cast<uint8_t>(c));
  return digest.value() >> 2U;
}

std::string_view leading_sextets(std::string_view text) {
  const auto stray = std::ranges::find_if(text, [](char c) { return sextet_of(c) < 0; });
  return text.substr(0, stray - text.begin());
}

// Wrapping adds white space, quote marks and invisible characters, and a browser then escapes them.
std::string rejoin(std::string_view wrapped) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string joined;
  for (size_t at = 0; at < wrapped.size(); ++at) {
    char c = wrapped[at];
    if (c == '%' && at + 2 < wrapped.size()) {
      const size_t high = kHex.find(to_upper(wrapped[at + 1]));
      const size_t low = kHex.find(to_upper(wrapped[at + 2]));
      if (high < kHex.size() && low < kHex.size()) {
        c = static_cast<char>(high * 16 + low);
        at += 2;
      }
    }
    if (!is_space(c) && c != '>' && static_cast<uint8_t>(c) < 0x80) joined += c;
  }
  return joined;
}

}  // namespace

std::string Envelope::wrap(std::string_view body) const {
  BitWriter head;
  head.bits(size_of(body), 6 * kLengthChars);
  head.bits(seal_of(body), 6 * kSealChars);
  return concat(prefix, head.finish(), body);
}

Result<std::string> Envelope::unwrap(std::string_view wrapped) const {
  if (wrapped.size() > kLargestText) return fail("it is larger than 8 MB");
  const std::string joined = rejoin(wrapped);
  std::string_view text = joined;
  const size_t link = text.find(marker);
  if (link != std::string_view::npos) text.remove_prefix(link + marker.size());
  const Error incomplete = fail("it is incomplete; the end has been cut off");
  if (!text.starts_with(prefix)) {
    if (trim(wrapped).empty()) return fail("it is empty");
    const std::string_view word = leading_sextets(text);
    if (prefix.starts_with(word) && (link != std::string_view::npos || !word.empty()))
      return incomplete;
    if (text.starts_with(prefix.substr(0, 2)) &&
        parse_integer(text.substr(2, text.find('.') - 2)) > 1) {
      return fail("its version needs a newer Cellcade");
    }
    return fail(quote(text), " does not start with ", quote(prefix));
  }
  text = leading_sextets(text.substr(prefix.size()));
  BitReader head(text);
  const size_t length = head.bits(6 * kLengthChars);
  const uint32_t seal = head.bits(6 * kSealChars);
  if (!head.ok() || text.size() < kLengthChars + kSealChars + length) return incomplete;
  const std::string_view body = text.substr(kLengthChars + kSealChars, length);
  if (seal_of(body) == seal) return std::string(body);
  return Error{"its checksum does not match; the text is incomplete or was changed", true};
}

}  // namespace cellcade
