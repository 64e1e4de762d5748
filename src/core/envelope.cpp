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

// Mail adds white space, quote marks and invisible characters, Markdown puts a backslash before _
// and -, and a browser then escapes all of them.
std::string rejoin(std::string_view wrapped) {
  std::string joined;
  for (const char c : percent_decoded(wrapped)) {
    if (!is_space(c) && c != '>' && c != '\\' && static_cast<uint8_t>(c) < 0x80) joined += c;
  }
  return joined;
}

// What follows "KEY=" in a link. The key may follow other fields, as in #utm_source=x&replay=.
std::optional<std::string_view> value_of(std::string_view key, std::string_view link) {
  for (size_t at = link.find('#'); at != std::string_view::npos;
       at = link.find_first_of("#&?", at + 1)) {
    const std::string_view field = link.substr(at + 1);
    if (same_id(field.substr(0, key.size() + 1), concat(key, "="))) {
      return field.substr(key.size() + 1);
    }
  }
  return std::nullopt;
}

// Chat programs take a last - or _ for punctuation, and leave it out of the link. Only those two
// characters are lost that way, so the few possible endings are tried against the seal.
std::optional<std::string> restore_ending(std::string_view start, size_t length, uint32_t seal) {
  constexpr size_t kMostLost = 4;
  const size_t lost = length - start.size();
  if (lost > kMostLost) return std::nullopt;
  for (uint32_t choice = 0; choice < (1U << lost); ++choice) {
    std::string body(start);
    for (size_t i = 0; i < lost; ++i) body += ((choice >> i) & 1U) != 0 ? '-' : '_';
    if (seal_of(body) == seal) return body;
  }
  return std::nullopt;
}

}  // namespace

std::string Envelope::wrap(std::string_view body) const {
  BitWriter head;
  head.bits(size_of(body), 6 * kLengthChars);
  head.bits(seal_of(body), 6 * kSealChars);
  return concat(prefix, head.finish(), body);
}

std::string Envelope::fragment(std::string_view wrapped) const {
  // Readers ignore what follows the body, so a letter can shield an ending that looks like
  // punctuation.
  const bool exposed = wrapped.ends_with('-') || wrapped.ends_with('_');
  return concat("#", key, "=", wrapped, exposed ? "A" : "");
}

std::optional<std::string> link_field(std::string_view text, std::string_view key) {
  const std::string joined = rejoin(text);
  return std::optional<std::string>(value_of(key, joined));
}

bool has_link_field(std::string_view text, std::string_view key) {
  return link_field(text, key).has_value();
}

bool Envelope::is_linked_in(std::string_view text) const { return has_link_field(text, key); }

Result<std::string> Envelope::unwrap(std::string_view wrapped) const {
  if (wrapped.size() > kLargestText) return fail(tr("it is larger than 8 MB"));
  const std::string joined = rejoin(wrapped);
  const std::optional<std::string_view> linked = value_of(key, joined);
  std::string_view text = linked.value_or(joined);
  const Error incomplete = fail(tr("it is incomplete; the end has been cut off"));
  if (!text.starts_with(prefix)) {
    if (trim(wrapped).empty()) return fail(tr("it is empty"));
    const std::string_view word = leading_sextets(text);
    if (prefix.starts_with(word) && (linked || !word.empty())) return incomplete;
    if (text.starts_with(prefix.substr(0, 2)) &&
        parse_integer(text.substr(2, text.find('.') - 2)) > 1) {
      return Error{.cause = tr("its version needs a newer Cellcade"), .code = ErrorCode::TooNew};
    }
    return fail(tr("%1 does not start with %2", quote(text), quote(prefix)));
  }
  text = leading_sextets(text.substr(prefix.size()));
  BitReader head(text);
  const size_t length = head.bits(6 * kLengthChars);
  const uint32_t seal = head.bits(6 * kSealChars);
  if (!head.ok()) return incomplete;
  const std::string_view body = text.substr(kLengthChars + kSealChars, length);
  if (std::optional<std::string> whole = restore_ending(body, length, seal)) return *whole;
  if (body.size() < length) return incomplete;
  return Error{.cause = tr("its checksum does not match; the text is incomplete or was changed"),
               .code = ErrorCode::ChecksumMismatch};
}

}  // namespace cellcade
