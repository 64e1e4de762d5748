// Messages for the page. They wait here until the engine has finished its turn, so the page can
// answer one by calling straight back in.
#pragma once

#include <utility>
#include <vector>

#include "app/host/messages.h"

namespace cellcade {

class Outbox {
 public:
  void send(msg::FromEngine message);
  bool empty() const { return messages_.empty(); }
  std::vector<msg::FromEngine> take() { return std::exchange(messages_, {}); }

 private:
  std::vector<msg::FromEngine> messages_;
};

}  // namespace cellcade
