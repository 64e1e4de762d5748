// Small text helpers. None depends on the locale, and those that ignore case do so for ASCII only.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cellcade {

constexpr size_t kLargestText = size_t{8} * 1024 * 1024;  // of any file, link or command

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);
// The text in upper case and without any white space, as a list of letters is kept.
std::string as_letters(std::string_view text);
// Undoes the escapes of a URL, such as %2F. A % that begins none stays as it is.
std::string percent_decoded(std::string_view text);
// Whether two ids match, without regard to case or surrounding spaces.
bool same_id(std::string_view a, std::string_view b);
// Whether a list of words with single spaces between them holds this id.
bool lists_id(std::string_view words, std::string_view id);
// Removes and returns what stands before the first separator, or everything.
std::string_view take_until(std::string_view& text, char separator);
// The part with index `n`, from 0, of a text that the separator divides into parts.
std::string_view nth_part(std::string_view text, char separator, int32_t n);
// The line, from 1, on which `part` of the text begins.
int32_t line_of(std::string_view text, std::string_view part);
// The value of a text that holds one whole decimal number, with nothing but spaces around it.
std::optional<int64_t> parse_integer(std::string_view text);
// The number with commas between its thousands, such as "48,350".
std::string group_digits(int64_t number);
// The start of the text, at most `length` bytes long, with no UTF-8 sequence cut in two.
std::string_view shortened(std::string_view text, size_t length);
// Makes untrusted text fit for a one-line message: quoted, shortened and free of control codes.
std::string quote(std::string_view text);
// A file's bytes as UTF-8 with LF line ends, from UTF-8 or UTF-16 with or without a byte order
// mark.
std::string decode_text_file(std::string_view bytes);

void append(std::string& out, std::string_view text);
void append(std::string& out, int64_t number);
template <std::same_as<char> Char>
void append(std::string& out, Char) = delete;  // it would be written as a number

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string out;
  (append(out, parts), ...);
  return out;
}

// "a, b, c" from the `id` of each item.
template <class Items>
std::string list_ids(const Items& items) {
  std::string out;
  for (const auto& item : items) out += concat(out.empty() ? "" : ", ", item.id);
  return out.empty() ? "none" : out;
}

// The index of the item whose `id` matches, or -1.
template <class Items>
int32_t find_id(const Items& items, std::string_view id) {
  int32_t index = 0;
  for (const auto& item : items) {
    if (same_id(item.id, id)) return index;
    ++index;
  }
  return -1;
}

}  // namespace cellcade
