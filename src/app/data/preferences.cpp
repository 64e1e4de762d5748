#include "app/data/preferences.h"

namespace cellcade {

std::string Preference::text_of(int32_t value) const {
  return choices.empty() ? concat(value) : std::string(choices[value].id);
}

Result<int32_t> Preference::parse(std::string_view text) const {
  if (choices.empty()) {
    const int64_t value = parse_integer(text).value_or(-1);
    if (value >= min && value <= max) return static_cast<int32_t>(value);
    return fail(tr("%1 is not a whole number from %2 to %3", quote(text), min, max));
  }
  if (const int32_t language = id == "lang" ? language_of(text) : 0) return language;
  if (const int32_t value = find_id(choices, text); value >= 0) return value;
  return fail(tr("%1 is not %2 or %3", quote(text), list_ids(choices.first(choices.size() - 1)),
                 choices.back().id));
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
