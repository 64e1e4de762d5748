// One language's strings and fonts, as scripts/lib/languages.js packs them. A string is known by
// its English text, so screens and games write plain English; languages/en.txt has the rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {

class Phrasebook {
 public:
  struct Font {
    bool bold = false;
    float line_height = 1;  // in ems
    std::string_view bytes;
  };
  struct Phrase {
    std::string_view english;
    std::string_view said;
  };

  explicit Phrasebook(std::string pack);
  Phrasebook(const Phrasebook&) = delete;
  Phrasebook& operator=(const Phrasebook&) = delete;

  // Empty if the pack was damaged.
  std::string_view tag() const { return tag_; }
  const std::vector<Font>& fonts() const { return fonts_; }
  const std::vector<Phrase>& phrases() const { return phrases_; }
  // Nothing if any part of it is unknown.
  std::optional<std::string> translate(std::string_view english) const {
    // Trying every way to split an unknown sentence would never end.
    int32_t tries = 200;
    return translate(english, tries);
  }

 private:
  struct Slot {
    std::string text;
    int32_t number = 0;
  };
  using Slots = std::vector<Slot>;

  std::optional<std::string> translate(std::string_view english, int32_t& tries) const;
  bool match(std::string_view pattern, std::string_view text, int32_t& tries, Slots& slots) const;
  std::string with_local_numbers(std::string_view text) const;

  std::string pack_;
  std::string_view tag_;
  std::string_view group_ = ",";
  std::string_view decimal_ = ".";
  std::vector<Phrase> phrases_;
  std::vector<Font> fonts_;
};

}  // namespace cellcade
