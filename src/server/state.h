// What all the connections of a server share. Only the server's own thread may use it.
#pragma once

#include <chrono>

#include "server/gate.h"
#include "server/http/routes.h"
#include "server/log.h"
#include "server/rooms/rooms.h"

namespace cellcade::server {

// Why the server has turned a connection away or cut it, before the rooms had any say.
enum class Drop : uint8_t {
  Full,        // The server has all the connections that it may have.
  Crowded,     // The address has.
  Origin,      // The page's origin is not allowed.
  BadRequest,  // The HTTP request is malformed or too large.
  BadFrame,    // A WebSocket frame is malformed, binary or too large.
  Flood,       // The page has sent too many control frames.
  Slow,        // The page does not read what it is sent.
  Silent,      // The page has not answered a ping.
};

constexpr auto names_of(Drop /*value*/) {
  return std::to_array<std::string_view>(
      {"full", "crowded", "origin", "badRequest", "badFrame", "flood", "slow", "silent"});
}

// What has happened on the sockets since the server started.
struct Traffic {
  std::array<int64_t, 5> responses{};  // By the first digit of their status, less one.
  std::array<int64_t, names_of(Drop()).size()> drops{};
  int64_t messages_sent = 0;
  int64_t bytes_sent = 0;
  int64_t accept_errors = 0;
};

struct State {
  explicit State(Options given)
      : options(std::move(given)), gate(options.sockets), rooms(options.rooms) {}

  Time now() const {
    return (std::chrono::steady_clock::now() - started_at) / std::chrono::milliseconds(1);
  }

  void note(Drop cause, std::string_view address) {
    const auto index = static_cast<size_t>(cause);
    ++traffic.drops[index];
    log.write(concat("dropped cause=", names_of(cause)[index], " address=", address), now());
  }

  const Options options;
  const std::chrono::steady_clock::time_point started_at = std::chrono::steady_clock::now();
  Gate gate;
  Rooms rooms;
  Routes routes;
  std::vector<std::function<std::string()>> more_metrics;
  Traffic traffic;
  LimitedLog log;
  size_t queued_bytes = 0;  // Of all WebSockets together.
  size_t upload_bytes = 0;  // What is set aside for the large bodies that are arriving.
  // The WebSockets and the unanswered requests, which a stopping server waits for.
  int32_t unfinished = 0;
  bool stopping = false;
};

}  // namespace cellcade::server
