// What the server is told on its command line. docs/server.md lists the flags.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/result.h"
#include "server/rooms/limits.h"

namespace cellcade::server {

// What the sockets allow, whatever is said over them.
struct SocketLimits {
  int32_t connections = 16'000;
  // A browser opens up to six, and a whole classroom may share one address.
  int32_t connections_per_address = 400;
  size_t header_bytes = 8192;
  size_t body_bytes = size_t{64} * 1024;
  // What may wait to be sent to one page. It must hold a welcome, which can be nearly 6 MB.
  size_t queue_bytes = size_t{8} * 1024 * 1024;
  size_t all_queues_bytes = size_t{256} * 1024 * 1024;

  // A request must have arrived whole by then, and its route has as long again to answer.
  Tick request_wait = 10 * kSecond;
  // A WebSocket is pinged after half of this time, and closed if it stays silent for all of it.
  Tick idle = 60 * kSecond;
  // How long a closing connection, or a stopping server, may take to send what is queued.
  Tick close_wait = 2 * kSecond;
};

struct Options {
  bool help = false;
  std::string host = "127.0.0.1";
  int32_t port = 8080;
  std::string site{};
  std::vector<std::string> allowed_origins{};
  bool trust_proxy = false;
  Limits rooms{};
  SocketLimits sockets{};
};

// The arguments leave out the program's name.
Result<Options> read_options(std::span<const std::string_view> arguments);
std::string usage();

}  // namespace cellcade::server
