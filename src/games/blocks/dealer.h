// Deals pieces: first those that the setup names, then what the sequel says.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/fixed_vector.h"
#include "core/rng.h"
#include "games/blocks/piece.h"

namespace cellcade::blocks {

constexpr int32_t kLongestQueue = 2048;
constexpr int32_t kMostPreviews = 5;

// What follows the named pieces. Random ones come from the seed.
enum class Sequel : uint8_t { Singles, Bags, Nothing };

// A queue as a setup writes it. "[T]IO" has a T in the hold, and then deals an I and an O.
struct Queue {
  Kind hold = Kind::None;
  std::string_view pieces;

  static constexpr Queue parse(std::string_view text) {
    if (text.starts_with("[]")) return {Kind::None, text.substr(2)};
    const bool holds = text.size() >= 3 && text[0] == '[' && text[2] == ']' && is_piece(text[1]);
    return holds ? Queue{kind_of(text[1]), text.substr(3)} : Queue{Kind::None, text};
  }

  std::string text() const {
    const std::string held = {'[', letter_of(hold), ']'};
    return (hold == Kind::None ? "" : held) + std::string(pieces);
  }
};

class Dealer {
 public:
  Dealer() = default;
  Dealer(uint32_t seed, std::string_view queue, Sequel sequel)
      : rng_(seed, Stream::Pieces), sequel_(sequel) {
    for (size_t i = queue.size(); i > 0; --i) named_.push_back(kind_of(queue[i - 1]));
    while (!coming_.full()) coming_.push_back(draw());
  }

  bool ends() const { return sequel_ == Sequel::Nothing; }
  // How many pieces are still to come from a dealer that ends. After them, it gives Kind::None.
  int32_t left() const {
    return named_.size() + kMostPreviews -
           static_cast<int32_t>(std::ranges::count(coming_, Kind::None));
  }
  // The letters of the next pieces, up to this many.
  std::string preview(int32_t count) const {
    std::string letters;
    for (int32_t i = 0; i < count && peek(i) != Kind::None; ++i) letters += letter_of(peek(i));
    return letters;
  }
  Kind peek(int32_t index) const { return coming_[index]; }
  Kind deal() {
    const Kind kind = coming_.remove(0);
    coming_.push_back(draw());
    return kind;
  }

 private:
  Kind draw() {
    if (!named_.empty()) return named_.pop_back();
    if (ends()) return Kind::None;
    if (sequel_ == Sequel::Singles) return static_cast<Kind>(rng_.below(kKinds));
    if (bag_.empty()) {
      for (int32_t kind = 0; kind < kKinds; ++kind) bag_.push_back(static_cast<Kind>(kind));
    }
    return bag_.remove(rng_.below(bag_.size()));
  }

  Rng rng_;
  Sequel sequel_ = Sequel::Singles;
  FixedVector<Kind, kKinds> bag_;
  FixedVector<Kind, kLongestQueue> named_;  // last first
  FixedVector<Kind, kMostPreviews> coming_;
};

}  // namespace cellcade::blocks
