// Chooses what answers an HTTP request.
#pragma once

#include <functional>

#include "server/http/message.h"

namespace cellcade::server {

// A route calls this once. It may do so later and from any thread, as long as the server exists.
using Reply = std::function<void(Response)>;
// It runs on the thread that also relays the rooms, so it must hand slow work to another.
using Handler = std::function<void(const Request&, const Reply&)>;

class Routes {
 public:
  // A path that ends with a slash also stands for all below it, and the longest path that fits is
  // taken. A route for GET also gets HEAD.
  void add(std::string method, std::string path, Handler handler);
  // Answers 404 or 405 if no route fits, and 500 if the route throws.
  void answer(const Request& request, const Reply& reply) const;

 private:
  struct Route {
    std::string method;
    std::string path;
    Handler handler;
  };

  std::string_view longest_fit(std::string_view path) const;

  std::vector<Route> routes_;
};

}  // namespace cellcade::server
