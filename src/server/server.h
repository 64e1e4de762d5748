// The sockets, the site and the rooms. One thread does all their work, so the rooms need no locks.
#pragma once

#include <memory>

#include "server/http/routes.h"
#include "server/options.h"

namespace cellcade::server {

class Server {
 public:
  // Starts to listen. It throws std::runtime_error if it cannot.
  explicit Server(Options options);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // Such as "http://127.0.0.1:8080/".
  std::string url() const;
  // More routes may be added before `run`.
  Routes& routes();
  // So may functions that write more lines for /metrics.
  void add_metrics(std::function<std::string()> lines);
  // Serves until SIGINT, SIGTERM or `stop`, then tells the pages and sends what is queued.
  void run();
  // Any thread may call this.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace cellcade::server
