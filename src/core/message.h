// Text for people, kept apart from any one language until it is shown.
//
// `tr("Play %1", title)` marks the English for gettext's xgettext and returns a Message. Nothing is
// translated yet: the page renders a Message in the player's language, and the command line renders
// it in English. That is how a game's rules can describe an error without knowing of languages.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {

// English text with no arguments that is marked for translation. Constant tables hold these.
struct Phrase {
  const char* english = "";

  constexpr bool empty() const { return *english == 0; }
};

// What rendering a Message needs to know of a language. This base class is English.
class Language {
 public:
  virtual ~Language() = default;

  // Both return `english` or `plural` itself if the language has no translation.
  virtual std::string_view translate(std::string_view english) const { return english; }
  virtual std::string_view translate(std::string_view english, std::string_view plural,
                                     int64_t count) const {
    return count == 1 ? english : plural;
  }
  virtual std::string_view thousands_separator() const { return ","; }
  virtual std::string_view decimal_separator() const { return "."; }
};

class Message {
 public:
  Message() = default;
  Message(Phrase phrase);
  // Plain digits, as in "line 1200".
  Message(int64_t number);
  // Text that is the same in every language, such as an id or a name that somebody typed.
  static Message verbatim(std::string_view text);
  // Digits with English separators, such as "48,350" or "1:02.345". A language puts in its own.
  static Message number(std::string digits);
  // English that is known only at run time, but was extracted from elsewhere: a built-in level's
  // name, or a label in a stored record.
  static Message lookup(std::string_view english);
  // The parts that are not empty, with the separator between them.
  static Message join(std::string_view separator, std::vector<Message> parts);
  // These two are for `tr` and `tr_n`.
  static Message format(const char* english, std::vector<Message> arguments);
  static Message plural(const char* one, const char* many, int64_t count,
                        std::vector<Message> arguments);

  bool empty() const;
  std::string in(const Language& language) const;
  std::string english() const { return in(Language()); }

  friend bool operator==(const Message&, const Message&);

 private:
  struct Node;

  explicit Message(Node node);

  // A Message made from a Phrase holds only `phrase_`, so it allocates nothing. Any other has a
  // node, which never changes and is therefore shared between copies.
  const char* phrase_ = "";
  std::shared_ptr<const Node> node_;
};

// Strings become verbatim text. Numbers, Phrases and Messages convert as they are.
template <class Part>
Message message_of(const Part& part) {
  if constexpr (std::convertible_to<const Part&, std::string_view>) {
    return Message::verbatim(part);
  } else {
    return Message(part);
  }
}

constexpr Phrase tr(const char* english) { return {english}; }

// %1 stands for the first argument, %2 for the second and so on, so a translation may reorder them.
template <class First, class... Rest>
Message tr(const char* english, const First& first, const Rest&... rest) {
  return Message::format(english, {message_of(first), message_of(rest)...});
}

// Chooses a plural form by `count`, which is also %1, with thousands separators:
// `tr_n("%1 life left", "%1 lives left", lives)`.
template <class... Rest>
Message tr_n(const char* one, const char* many, int64_t count, const Rest&... rest) {
  return Message::plural(one, many, count, {message_of(rest)...});
}

// `join(" · ", title, mode)`
template <class... Parts>
Message join(std::string_view separator, const Parts&... parts) {
  return Message::join(separator, {message_of(parts)...});
}

}  // namespace cellcade
