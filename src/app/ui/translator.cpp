#include "app/ui/translator.h"

namespace cellcade {

bool Translator::choose() {
  const LanguagePack* found = nullptr;
  for (const auto& pack : packs_) {
    if (pack->tag() == wanted_) found = pack.get();
  }
  if (found == nullptr && wanted_ != "en") return false;
  pack_ = found;
  return true;
}

void Translator::want(std::string_view tag, Outbox& outbox) {
  if (tag == wanted_) return;
  wanted_ = tag;
  waiting_ = !choose();
  if (waiting_) outbox.send(msg::FetchLanguage{wanted_});
}

void Translator::try_again() {
  if (!waiting_ && tag() != wanted_) wanted_.clear();
}

bool Translator::take(std::string bytes) {
  auto pack = std::make_unique<LanguagePack>(std::move(bytes));
  const bool whole = !pack->tag().empty();
  if (whole) packs_.push_back(std::move(pack));
  waiting_ = whole && !choose();
  return whole;
}

}  // namespace cellcade
