// The language in use. Any but English is fetched by the page when it is first wanted.
#pragma once

#include <memory>

#include "app/language/phrasebook.h"
#include "app/outbox.h"

namespace cellcade {

class Translator {
 public:
  // Until it has come, the language before it stays in use.
  void want(std::string_view tag, Outbox& outbox);
  // The page's answer. False if it is no pack, as after a failed download.
  bool take(std::string pack);
  // Has the next `want` ask for its language again, if that never came.
  void try_again();
  bool waiting() const { return waiting_; }

  // Null for English.
  const Phrasebook* book() const { return book_; }
  std::string_view tag() const { return book_ != nullptr ? book_->tag() : "en"; }

  // Each line in the language, or as it is if it is unknown. The view lasts until `tidy`.
  std::string_view operator()(std::string_view english) const;
  void tidy() const;
  // The first text that had no translation.
  const std::string& unknown() const { return unknown_; }

 private:
  struct Saying {
    std::string english;
    std::string said;
  };

  bool choose();

  std::string wanted_ = "en";
  bool waiting_ = false;
  const Phrasebook* book_ = nullptr;
  std::vector<std::unique_ptr<Phrasebook>> books_;
  mutable std::vector<std::unique_ptr<Saying>> recent_;
  mutable std::string unknown_;
};

}  // namespace cellcade
