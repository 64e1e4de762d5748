#include "app/language/translator.h"

#include "core/text.h"

namespace cellcade {

bool Translator::choose() {
  const Phrasebook* found = nullptr;
  for (const auto& book : books_) found = book->tag() == wanted_ ? book.get() : found;
  if (found == nullptr && wanted_ != "en") return false;
  book_ = found;
  recent_.clear();
  return true;
}

void Translator::want(std::string_view tag, Outbox& outbox) {
  if (tag == wanted_) return;
  wanted_ = tag;
  waiting_ = !choose();
  if (waiting_) outbox.begin("language").field("tag", tag).end_object();
}

void Translator::try_again() {
  if (!waiting_ && tag() != wanted_) wanted_.clear();
}

bool Translator::take(std::string pack) {
  auto book = std::make_unique<Phrasebook>(std::move(pack));
  const bool whole = !book->tag().empty();
  if (whole) books_.push_back(std::move(book));
  waiting_ = whole && !choose();
  return whole;
}

std::string_view Translator::operator()(std::string_view english) const {
  if (book_ == nullptr) return english;
  for (const auto& saying : recent_) {
    if (saying->english == english) return saying->said;
  }
  std::string said;
  for (std::string_view rest = english; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    const std::optional<std::string> known = book_->translate(line);
    if (!known && unknown_.empty()) unknown_ = line;
    said += concat(known ? *known : line, rest.empty() ? "" : "\n");
  }
  return recent_.emplace_back(std::make_unique<Saying>(Saying{std::string(english), said}))->said;
}

void Translator::tidy() const {
  // A running clock adds one a frame.
  constexpr size_t kMostRemembered = 300;
  if (recent_.size() > kMostRemembered) recent_.clear();
}

}  // namespace cellcade
