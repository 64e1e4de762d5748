#include "server/leaderboards/unicode.h"

#include <utf8proc.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace cellcade::server {
namespace {

constexpr int32_t kNoCharacter = -1;

const uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const uint8_t*>(text.data());
}

// Removes and returns the first character. A byte that starts none gives kNoCharacter.
int32_t take_character(std::string_view& text) {
  int32_t character = kNoCharacter;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return character;
}

bool is_unprintable(int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == kNoCharacter) return false;
  }
  return true;
}

std::string fold_case(std::string_view text) {
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                           UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  uint8_t* folded = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &folded, kOptions);
  const std::unique_ptr<uint8_t, decltype(&std::free)> owner(folded, std::free);
  if (length < 0) throw std::runtime_error(utf8proc_errmsg(length));
  return {folded, folded + length};
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const int32_t character = take_character(text);
    if (character == kNoCharacter) {
      shown += "\uFFFD";
    } else if (is_unprintable(character)) {
      std::array<char, 16> code{};
      std::snprintf(code.data(), code.size(), "<U+%04X>", character);
      shown += code.data();
    } else {
      shown += before.substr(0, before.size() - text.size());
    }
  }
  return shown;
}

int32_t width_of(std::string_view text) {
  int32_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(take_character(text));
  return width;
}

}  // namespace cellcade::server
