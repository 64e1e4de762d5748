// One language's translations and fonts, as scripts/lib/languages.js packs them from the .po files.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"

namespace cellcade {

class LanguagePack final : public Language {
 public:
  struct Font {
    bool bold = false;
    float line_height = 1;  // In ems.
    std::string_view bytes;
  };
  // By the English text. A text with plural forms has them all, with tabs between them.
  using Translations = std::map<std::string_view, std::string_view>;

  explicit LanguagePack(std::string bytes);
  LanguagePack(const LanguagePack&) = delete;
  LanguagePack& operator=(const LanguagePack&) = delete;

  // The tag is empty if the pack was damaged.
  std::string_view tag() const { return tag_; }
  const std::vector<Font>& fonts() const { return fonts_; }
  const Translations& translations() const { return translations_; }

  std::string_view translate(std::string_view english) const override;
  std::string_view translate(std::string_view english, std::string_view plural,
                             int64_t count) const override;
  std::string_view thousands_separator() const override { return thousands_; }
  std::string_view decimal_separator() const override { return decimal_; }

 private:
  bool read_font(std::string_view description, std::string_view& data);

  std::string bytes_;
  std::string_view tag_;
  std::string_view thousands_ = ",";
  std::string_view decimal_ = ".";
  std::string_view plural_forms_;  // For each count up to 199, the number of its form as a digit.
  Translations translations_;
  std::vector<Font> fonts_;
};

}  // namespace cellcade
