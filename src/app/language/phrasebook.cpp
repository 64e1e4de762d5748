#include "app/language/phrasebook.h"

#include <algorithm>

#include "core/text.h"
#include "core/units.h"

namespace cellcade {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Of "1,234", "2.50" or "3:12.045" at the start of the text.
size_t length_of_number(std::string_view text) {
  size_t length = 0;
  while (length < text.size() && is_digit(text[length])) {
    ++length;
    const bool joins = length + 1 < text.size() && is_digit(text[length + 1]);
    if (joins && (text[length] == ',' || text[length] == '.' || text[length] == ':')) ++length;
  }
  return length;
}

// Three forms are Russian's: for 1 and 21, for 2 to 4 and 22 to 24, and for the rest.
std::string_view plural_form(std::string_view forms, int32_t number) {
  if (nth_part(forms, '|', 2).empty()) return nth_part(forms, '|', number == 1 ? 0 : 1);
  const int32_t last = number / 10 % 10 == 1 ? 0 : number % 10;
  if (last == 1) return nth_part(forms, '|', 0);
  return nth_part(forms, '|', last >= 2 && last <= 4 ? 1 : 2);
}

}  // namespace

Phrasebook::Phrasebook(std::string pack) : pack_(std::move(pack)) {
  std::string_view rest = pack_;
  std::string_view lines = take_until(rest, '\0');
  if (take_until(lines, '\n') != "cellcade-language 1") return;
  std::string_view tag;
  while (!lines.empty()) {
    std::string_view said = take_until(lines, '\n');
    const std::string_view english = take_until(said, '\t');
    const auto number = [&](int32_t n) {
      return parse_integer(nth_part(said, ' ', n)).value_or(0);
    };
    if (english == "@font") {
      if (number(1) <= 0 || number(2) <= 0 || number(2) > size_of(rest)) return;
      fonts_.push_back(
          {number(0) > 500, static_cast<float>(number(1)) / 1000, rest.substr(0, number(2))});
      rest.remove_prefix(number(2));
    } else if (english == "@tag") {
      tag = said;
    } else if (english == "@group") {
      group_ = said;
    } else if (english == "@decimal") {
      decimal_ = said;
    } else {
      phrases_.push_back({english, said});
    }
  }
  tag_ = tag;
}

std::string Phrasebook::with_local_numbers(std::string_view text) const {
  std::string out;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool within =
        i > 0 && i + 1 < text.size() && is_digit(text[i - 1]) && is_digit(text[i + 1]);
    if (within && (text[i] == ',' || text[i] == '.')) {
      out += text[i] == ',' ? group_ : decimal_;
    } else {
      out += text[i];
    }
  }
  return out;
}

bool Phrasebook::match(std::string_view pattern, std::string_view text, int32_t& tries,
                       Slots& slots) const {
  const std::string_view fixed = pattern.substr(0, pattern.find('{'));
  if (!text.starts_with(fixed)) return false;
  text.remove_prefix(fixed.size());
  if (pattern.size() < fixed.size() + 3) return text.empty();
  const char kind = pattern[fixed.size() + 1];
  pattern.remove_prefix(fixed.size() + 3);
  const size_t place = slots.size();
  const std::string_view next = pattern.substr(0, pattern.find('{'));
  for (size_t length = pattern.empty() ? text.size() : 1; length <= text.size(); ++length) {
    if (!text.substr(length).starts_with(next)) continue;
    if (length == 0 || (kind == 'n' && length != length_of_number(text))) continue;
    if (next == pattern && length + next.size() != text.size()) continue;
    const std::string_view part = text.substr(0, length);
    std::optional<std::string> said = kind == 'q' ? std::nullopt : translate(part, tries);
    if (!said && (kind == 'q' || kind == 'e')) said = part;
    slots.resize(place + 1);
    if (!said || !match(pattern, text.substr(length), tries, slots)) continue;
    // The last two digits, and whether there are more, decide every plural.
    const int64_t tail = parse_integer(part.substr(length < 3 ? 0 : length - 2)).value_or(0);
    slots[place] = {*said, static_cast<int32_t>(tail) + (length < 3 ? 0 : 100)};
    return true;
  }
  return false;
}

std::optional<std::string> Phrasebook::translate(std::string_view english, int32_t& tries) const {
  const auto has = [&](char first, char last) {
    return std::ranges::any_of(english, [=](char c) { return c >= first && c <= last; });
  };
  if (!has('a', 'z') && !has('A', 'Z')) return with_local_numbers(english);
  for (const Phrase& phrase : phrases_) {
    if (phrase.english == english) return std::string(phrase.said);
  }
  if (--tries < 0) return std::nullopt;
  Slots slots;
  for (const Phrase& phrase : phrases_) {
    slots.clear();
    if (!match(phrase.english, english, tries, slots)) continue;
    std::string out;
    for (std::string_view rest = phrase.said; !rest.empty();) {
      out += take_until(rest, '{');
      std::string_view forms = take_until(rest, '}');
      const int64_t index = parse_integer(take_until(forms, '|')).value_or(-1);
      if (index < 0 || index >= size_of(slots)) continue;
      out += forms.empty() ? slots[index].text : plural_form(forms, slots[index].number);
    }
    return out;
  }
  // A name in capitals, such as a key's, is the same in every language.
  return has('a', 'z') ? std::nullopt : std::optional(std::string(english));
}

}  // namespace cellcade
