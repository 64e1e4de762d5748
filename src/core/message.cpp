#include "core/message.h"

#include <algorithm>
#include <utility>

#include "core/text.h"

namespace cellcade {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string with_separators_of(const Language& language, std::string_view digits) {
  std::string out;
  for (const char c : digits) {
    if (c == ',') {
      out += language.thousands_separator();
    } else if (c == '.') {
      out += language.decimal_separator();
    } else {
      out += c;
    }
  }
  return out;
}

// Puts the arguments in the places of %1 to %9. Any other percent sign is ordinary text.
std::string fill_in(std::string_view pattern, const std::vector<Message>& arguments,
                    const Language& language) {
  std::string out;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const bool numbered =
        pattern[at] == '%' && at + 1 < pattern.size() && is_digit(pattern[at + 1]);
    const size_t number = numbered ? pattern[at + 1] - '0' : 0;
    if (number >= 1 && number <= arguments.size()) {
      out += arguments[number - 1].in(language);
      ++at;
    } else {
      out += pattern[at];
    }
  }
  return out;
}

}  // namespace

struct Message::Node {
  enum class Kind : uint8_t { Verbatim, Number, Format, Plural, Join };

  Kind kind = Kind::Verbatim;
  std::string text{};  // the text itself, the English pattern, or a join's separator
  std::vector<Message> parts{};
  std::string_view plural{};
  int64_t count = 0;

  friend bool operator==(const Node&, const Node&) = default;
};

Message::Message(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

Message::Message(Phrase phrase) : phrase_(phrase.english) {}

Message::Message(int64_t number) : Message(verbatim(concat(number))) {}

Message Message::verbatim(std::string_view text) {
  return text.empty() ? Message() : Message(Node{Node::Kind::Verbatim, std::string(text)});
}

Message Message::number(std::string digits) {
  return digits.empty() ? Message() : Message(Node{Node::Kind::Number, std::move(digits)});
}

Message Message::lookup(std::string_view english) {
  return english.empty() ? Message() : Message(Node{Node::Kind::Format, std::string(english)});
}

Message Message::join(std::string_view separator, std::vector<Message> parts) {
  std::erase_if(parts, [](const Message& part) { return part.empty(); });
  if (parts.size() <= 1) return parts.empty() ? Message() : parts[0];
  return Message(Node{Node::Kind::Join, std::string(separator), std::move(parts)});
}

Message Message::format(const char* english, std::vector<Message> arguments) {
  if (*english == 0) return {};
  return Message(Node{Node::Kind::Format, english, std::move(arguments)});
}

Message Message::plural(const char* one, const char* many, int64_t count,
                        std::vector<Message> arguments) {
  arguments.insert(arguments.begin(), number(group_digits(count)));
  return Message(Node{Node::Kind::Plural, one, std::move(arguments), many, count});
}

bool Message::empty() const { return node_ == nullptr && *phrase_ == 0; }

std::string Message::in(const Language& language) const {
  // An empty text is never looked up, because gettext keeps a catalog's header under that key.
  if (empty()) return "";
  if (node_ == nullptr) return std::string(language.translate(phrase_));
  const Node& node = *node_;
  switch (node.kind) {
    case Node::Kind::Verbatim: return node.text;
    case Node::Kind::Number: return with_separators_of(language, node.text);
    case Node::Kind::Format: return fill_in(language.translate(node.text), node.parts, language);
    case Node::Kind::Plural:
      return fill_in(language.translate(node.text, node.plural, node.count), node.parts, language);
    case Node::Kind::Join: break;
  }
  std::string out;
  for (const Message& part : node.parts) {
    if (&part != &node.parts.front()) out += node.text;
    out += part.in(language);
  }
  return out;
}

bool operator==(const Message& a, const Message& b) {
  if (a.node_ != nullptr && b.node_ != nullptr) return *a.node_ == *b.node_;
  return a.node_ == b.node_ && std::string_view(a.phrase_) == b.phrase_;
}

}  // namespace cellcade
