// Carries a room's messages through the page, which owns the WebSocket.
#pragma once

#include "app/host/outbox.h"
#include "net/connection.h"

namespace cellcade {

class PageSocket final : public net::Transport {
 public:
  PageSocket(Outbox& outbox, std::string server) : outbox_(outbox), server_(std::move(server)) {}

  void open(std::string_view room) override {
    outbox_.send(msg::UseSocket{msg::SocketAction::Open, concat(server_, net::kRoomsPath, room)});
  }
  void send(std::string text) override {
    outbox_.send(msg::UseSocket{msg::SocketAction::Send, std::move(text)});
  }
  void close() override { outbox_.send(msg::UseSocket{msg::SocketAction::Close}); }

 private:
  Outbox& outbox_;
  std::string server_;
};

}  // namespace cellcade
