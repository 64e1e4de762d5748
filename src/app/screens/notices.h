// Messages for the player that belong to no one screen.
#pragma once

#include <algorithm>
#include <vector>

#include "core/message.h"

namespace cellcade {

class Notices {
 public:
  // A notice stays in a banner until the player has seen it and then done something else.
  void add(const Message& text) {
    if (std::ranges::count(lines_, text, &Line::text) == 0) lines_.push_back({text});
  }
  // Takes back a notice that is no longer true.
  void withdraw(const Message& text) {
    std::erase_if(lines_, [&](const Line& line) { return line.text == text; });
  }
  void clear() { lines_.clear(); }
  void clear_seen() {
    std::erase_if(lines_, [](const Line& line) { return line.seen; });
  }

  // All notices, a line for each. They count as seen from now on.
  Message show() {
    std::vector<Message> texts;
    for (Line& line : lines_) {
      line.seen = true;
      texts.push_back(line.text);
    }
    return Message::join("\n", std::move(texts));
  }

  // A toast is a few words that go by themselves, and may be shown during play.
  void toast(Message text, double now_ms) {
    constexpr double kToastMs = 1500;
    toast_ = std::move(text);
    toast_until_ms_ = now_ms + kToastMs;
  }
  const Message* toast_at(double now_ms) const {
    return now_ms < toast_until_ms_ ? &toast_ : nullptr;
  }

 private:
  struct Line {
    Message text;
    bool seen = false;
  };

  std::vector<Line> lines_;
  Message toast_;
  double toast_until_ms_ = 0;
};

}  // namespace cellcade
