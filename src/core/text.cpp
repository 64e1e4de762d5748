#include "core/text.h"

#include <algorithm>
#include <array>

namespace cellcade {
namespace {

void append_utf8(std::string& out, uint32_t code) {
  const int tails = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  constexpr std::array<uint32_t, 4> kLead = {0x00, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(kLead[tails] | (code >> (6 * tails)));
  for (int i = tails - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](size_t at) -> uint32_t {
    const auto first = static_cast<uint8_t>(bytes[at]);
    const auto second = static_cast<uint8_t>(bytes[at + 1]);
    return big_endian ? first * 256 + second : second * 256 + first;
  };
  std::string out;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    uint32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    append_utf8(out, code);
  }
  return out;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.size() >= 2) {
    // Every format here starts with ASCII, so a zero byte gives away unmarked UTF-16.
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return from_utf16(bytes, true);
  }
  return std::string(bytes);
}

}  // namespace

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string as_letters(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (!is_space(c)) letters += to_upper(c);
  }
  return letters;
}

std::string percent_decoded(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    char c = text[at];
    if (c == '%' && at + 2 < text.size()) {
      const size_t high = kHex.find(to_upper(text[at + 1]));
      const size_t low = kHex.find(to_upper(text[at + 2]));
      if (high < kHex.size() && low < kHex.size()) {
        c = static_cast<char>(high * 16 + low);
        at += 2;
      }
    }
    decoded += c;
  }
  return decoded;
}

bool same_id(std::string_view a, std::string_view b) {
  return std::ranges::equal(trim(a), trim(b), {}, to_upper, to_upper);
}

bool lists_id(std::string_view words, std::string_view id) {
  while (!words.empty()) {
    if (same_id(take_until(words, ' '), id)) return true;
  }
  return false;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  return head;
}

std::string_view nth_part(std::string_view text, char separator, int32_t n) {
  for (; n > 0; --n) take_until(text, separator);
  return take_until(text, separator);
}

int32_t line_of(std::string_view text, std::string_view part) {
  return 1 +
         static_cast<int32_t>(std::ranges::count(text.substr(0, part.data() - text.data()), '\n'));
}

std::optional<int64_t> parse_integer(std::string_view text) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || text.size() > 18) return std::nullopt;
  int64_t value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return std::nullopt;
    value = value * 10 + (c - '0');
  }
  return negative ? -value : value;
}

std::string group_digits(int64_t number) {
  std::string digits = concat(number);
  const size_t first = number < 0 ? 1 : 0;
  for (size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string_view shortened(std::string_view text, size_t length) {
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return text.substr(0, length);
}

std::string quote(std::string_view text) {
  const std::string_view kept = shortened(text, 32);
  std::string out = "\"";
  for (const char c : kept) out += static_cast<uint8_t>(c) < ' ' ? ' ' : c;
  return out + (kept.size() < text.size() ? "...\"" : "\"");
}

std::string decode_text_file(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  std::string out;
  out.reserve(text.size());
  for (size_t at = 0; at < text.size(); ++at) {
    // Files joined end to end have a mark at the start of each part.
    if ((out.empty() || out.back() == '\n') && text.compare(at, 3, "\xEF\xBB\xBF") == 0) {
      at += 2;
    } else if (text[at] != '\r') {
      out += text[at];
    } else if (text[at + 1] != '\n') {
      out += '\n';
    }
  }
  return out;
}

void append(std::string& out, std::string_view text) { out += text; }

void append(std::string& out, int64_t number) {
  if (number < 0) out += '-';
  const size_t first = out.size();
  do {
    const auto digit = static_cast<int>(number % 10);
    out += static_cast<char>('0' + (digit < 0 ? -digit : digit));
    number /= 10;
  } while (number != 0);
  std::reverse(out.begin() + static_cast<std::ptrdiff_t>(first), out.end());
}

}  // namespace cellcade
