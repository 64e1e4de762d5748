#include "app/ui/language_pack.h"

#include <cstdlib>

#include "core/text.h"
#include "core/units.h"

namespace cellcade {
namespace {

// Every plural rule gives 1,234 the same form as 134, so a table of 200 counts covers them all.
constexpr int64_t kCountsListed = 200;

}  // namespace

LanguagePack::LanguagePack(std::string bytes) : bytes_(std::move(bytes)) {
  // A zero byte ends the text, so a pack without one has been cut short.
  if (bytes_.find('\0') == std::string::npos) return;
  std::string_view font_data = bytes_;
  std::string_view lines = take_until(font_data, '\0');
  if (take_until(lines, '\n') != "cellcade-language 2") return;
  std::string_view tag;
  while (!lines.empty()) {
    std::string_view value = take_until(lines, '\n');
    const std::string_view key = take_until(value, '\t');
    if (key == "@font") {
      if (!read_font(value, font_data)) return;
    } else if (key == "@tag") {
      tag = value;
    } else if (key == "@thousands") {
      thousands_ = value;
    } else if (key == "@decimal") {
      decimal_ = value;
    } else if (key == "@plurals") {
      plural_forms_ = value;
    } else {
      translations_[key] = value;
    }
  }
  if (size_of(plural_forms_) == kCountsListed) tag_ = tag;
}

// The description is "WEIGHT LINE_HEIGHT BYTES", and those bytes are taken from the front of
// `data`.
bool LanguagePack::read_font(std::string_view description, std::string_view& data) {
  const auto number = [&](int32_t n) {
    return parse_integer(nth_part(description, ' ', n)).value_or(0);
  };
  if (number(1) <= 0 || number(2) <= 0 || number(2) > size_of(data)) return false;
  fonts_.push_back(
      {number(0) > 500, static_cast<float>(number(1)) / 1000, data.substr(0, number(2))});
  data.remove_prefix(number(2));
  return true;
}

std::string_view LanguagePack::translate(std::string_view english) const {
  const auto found = translations_.find(english);
  return found != translations_.end() ? found->second : english;
}

std::string_view LanguagePack::translate(std::string_view english, std::string_view plural,
                                         int64_t count) const {
  const auto found = translations_.find(english);
  if (found == translations_.end()) return Language::translate(english, plural, count);
  const int64_t size = std::abs(count);
  const int64_t listed = size < kCountsListed ? size : 100 + size % 100;
  return nth_part(found->second, '\t', plural_forms_[listed] - '0');
}

}  // namespace cellcade
