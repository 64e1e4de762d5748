// A page's connection, as the rooms see it. They know nothing of sockets.
#pragma once

#include <memory>
#include <string>

namespace cellcade::server {

// One message may go to many peers, so they share it.
using SharedText = std::shared_ptr<const std::string>;

// Neither function may call back into the rooms before it returns.
class Peer {
 public:
  virtual ~Peer() = default;

  // Queues the message. It never waits for the network.
  virtual void send(SharedText text) = 0;
  // Closes the connection once what is queued has been sent.
  virtual void close() = 0;
};

}  // namespace cellcade::server
