#include "app/host/branding.h"

#include <charconv>

namespace cellcade {
namespace {

constexpr size_t kDigits = 6;
constexpr int kHex = 16;

}  // namespace

Result<Rgb> parse_colour(std::string_view text) {
  std::string_view digits = trim(text);
  if (digits.starts_with('#')) digits.remove_prefix(1);
  Rgb colour = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() == kDigits && std::from_chars(&digits.front(), end, colour, kHex).ptr == end) {
    return colour;
  }
  return fail(tr("%1 is not a colour of six hex digits, such as ff8800", quote(text)));
}

std::string colour_text(Rgb colour) {
  std::string text(kDigits, '0');
  for (size_t at = kDigits; at-- > 0; colour /= kHex) text[at] = "0123456789abcdef"[colour % kHex];
  return text;
}

MaybeError Branding::set(std::string_view name, std::string_view text) {
  if (name == "hud") {
    if (!lists_id("full minimal", text)) {
      return fail(tr("%1 is not %2 or %3", quote(text), "full", "minimal"));
    }
    minimal_hud = same_id(text, "minimal");
    return std::nullopt;
  }
  const bool is_background = name == "background";
  const bool transparent = is_background && same_id(text, "transparent");
  std::optional<Rgb> colour;
  if (!transparent && !same_id(text, "auto")) {
    const Result<Rgb> parsed = parse_colour(text);
    if (!parsed) return parsed.error();
    colour = *parsed;
  }
  (is_background ? colours.background : colours.accent) = colour;
  if (is_background) colours.transparent = transparent;
  return std::nullopt;
}

msg::TextPairs Branding::parameters() const {
  msg::TextPairs pairs;
  if (colours.accent) pairs.emplace_back("accent", colour_text(*colours.accent));
  if (colours.replace_backdrops()) {
    pairs.emplace_back("background",
                       colours.background ? colour_text(*colours.background) : "transparent");
  }
  if (minimal_hud) pairs.emplace_back("hud", "minimal");
  return pairs;
}

}  // namespace cellcade
