// What the server is told on its command line. docs/server.md lists the flags.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/result.h"
#include "server/database/address.h"
#include "server/leaderboards/limits.h"
#include "server/rooms/limits.h"

namespace cellcade::server {

// What the sockets allow, whatever is said over them.
struct SocketLimits {
  int32_t connections = 16'000;
  // A browser opens up to six, and a whole classroom may share one address.
  int32_t connections_per_address = 400;
  size_t header_bytes = 8192;
  size_t body_bytes = size_t{64} * 1024;
  // A body under /api/ may be this large, and all that are arriving at once so large together.
  size_t upload_bytes = size_t{1024} * 1024;
  size_t all_uploads_bytes = size_t{256} * 1024 * 1024;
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

// Which runs the command `list` shows.
struct ListFilter {
  std::optional<std::string> table{};
  std::optional<std::string> group{};
  std::optional<std::string> name{};
  bool banned = false;
  int32_t limit = 50;

  friend bool operator==(const ListFilter&, const ListFilter&) = default;
};

constexpr std::string_view kUsualDataFile = "cellcade.db";
constexpr const char* kDataVariable = "CELLCADE_DATA";

struct Options {
  bool help = false;
  std::string host = "127.0.0.1";
  int32_t port = 8080;
  std::string site{};
  std::vector<std::string> allowed_origins{};
  bool trust_proxy = false;
  Limits rooms{};
  SocketLimits sockets{};
  std::optional<DataAddress> data{};
  LeaderboardLimits leaderboards{};
  std::vector<std::string> words{};  // A command and its operands. With none, the server serves.
  ListFilter filter{};

  DataAddress data_address() const {
    return data.value_or(DataAddress{std::string(kUsualDataFile)});
  }
};

// The arguments leave out the program's name. `data_variable` is the value of CELLCADE_DATA.
Result<Options> read_options(std::span<const std::string_view> arguments,
                             std::string_view data_variable = "");
std::string usage();
// One line of --help, in two columns.
std::string help_line(std::string_view typed, std::string_view help);

}  // namespace cellcade::server
