// Keeps the page's colours, volumes, address and input capture in step with the engine. The engine
// states all of them at the end of each turn, and the page hears only of those that have changed.
#pragma once

#include <optional>
#include <tuple>

#include "app/host/outbox.h"

namespace cellcade {

class PageSync {
 public:
  explicit PageSync(Outbox& outbox) : outbox_(outbox) {}

  template <class State>
  void set(const State& state) {
    auto& sent = std::get<std::optional<State>>(sent_);
    if (sent == state) return;
    sent = state;
    outbox_.send(state);
  }

  // After Back or Forward the address is no longer the one that was sent, so it is sent again.
  void forget_place() { std::get<std::optional<msg::Place>>(sent_).reset(); }

 private:
  Outbox& outbox_;
  std::tuple<std::optional<msg::Appearance>, std::optional<msg::Audio>, std::optional<msg::Capture>,
             std::optional<msg::Place>>
      sent_;
};

}  // namespace cellcade
