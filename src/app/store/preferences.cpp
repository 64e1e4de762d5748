#include "app/store/preferences.h"

namespace cellcade {

int32_t Preference::count() const {
  int32_t count = 0;
  while (!nth_part(values, ' ', count).empty()) ++count;
  return count;
}

std::string Preference::text_of(int32_t value) const {
  return values.empty() ? concat(value) : std::string(nth_part(values, ' ', value));
}

Result<int32_t> Preference::parse(std::string_view text) const {
  if (values.empty()) {
    const int64_t value = parse_integer(text).value_or(-1);
    if (value >= min && value <= max) return static_cast<int32_t>(value);
    return fail(quote(text), " is not a whole number from ", min, " to ", max);
  }
  if (const int32_t language = id == "lang" ? language_of(text) : 0) return language;
  std::string listed;
  for (int32_t value = 0; value < count(); ++value) {
    if (same_id(text_of(value), text)) return value;
    if (value > 0) listed += value + 1 == count() ? " or " : ", ";
    listed += text_of(value);
  }
  return fail(quote(text), " is not ", listed);
}

int32_t language_of(std::string_view tag) {
  std::string parts(trim(tag));
  for (char& c : parts) c = c == '-' || c == '_' ? ' ' : c;
  const std::string_view language = nth_part(parts, ' ', 0);
  if (same_id(language, "en")) return 1;
  if (same_id(language, "ru")) return 4;
  if (!same_id(language, "zh")) return 0;
  // A script, if there is one, comes before the region and outranks it.
  return lists_id("Hant TW HK MO", nth_part(parts, ' ', 1)) ? 3 : 2;
}

}  // namespace cellcade
