// The language in use. The page fetches any but English when it is first wanted.
#pragma once

#include <memory>

#include "app/host/outbox.h"
#include "app/ui/language_pack.h"

namespace cellcade {

class Translator final : public Language {
 public:
  // Until the language has arrived, the one before it stays in use.
  void want(std::string_view tag, Outbox& outbox);
  // Takes the page's answer. Returns false if that is no pack, as after a failed download.
  bool take(std::string bytes);
  // Makes the next `want` ask for its language again, if that never arrived.
  void try_again();
  bool waiting() const { return waiting_; }

  // Null for English.
  const LanguagePack* pack() const { return pack_; }
  std::string_view tag() const { return pack_ != nullptr ? pack_->tag() : "en"; }

  std::string_view translate(std::string_view english) const override {
    return current().translate(english);
  }
  std::string_view translate(std::string_view english, std::string_view plural,
                             int64_t count) const override {
    return current().translate(english, plural, count);
  }
  std::string_view thousands_separator() const override { return current().thousands_separator(); }
  std::string_view decimal_separator() const override { return current().decimal_separator(); }

 private:
  const Language& current() const { return pack_ != nullptr ? *pack_ : english_; }
  // Returns whether the wanted language is here, and switches to it if so.
  bool choose();

  Language english_;
  std::string wanted_ = "en";
  bool waiting_ = false;
  const LanguagePack* pack_ = nullptr;
  std::vector<std::unique_ptr<LanguagePack>> packs_;
};

}  // namespace cellcade
