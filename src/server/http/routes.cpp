#include "server/http/routes.h"

#include "core/text.h"
#include "server/log.h"

namespace cellcade::server {

void Routes::add(std::string method, std::string path, Handler handler) {
  routes_.push_back({std::move(method), std::move(path), std::move(handler)});
}

std::string_view Routes::longest_fit(std::string_view path) const {
  std::string_view longest;
  for (const Route& route : routes_) {
    const bool fits = route.path.ends_with('/') ? path.starts_with(route.path) : path == route.path;
    if (fits && route.path.size() > longest.size()) longest = route.path;
  }
  return longest;
}

void Routes::answer(const Request& request, const Reply& reply) const {
  const std::string_view path = longest_fit(request.path());
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  std::string allowed;
  for (const Route& route : routes_) {
    if (route.path != path) continue;
    allowed += concat(allowed.empty() ? "" : ", ", route.method);
    if (route.method == "GET") allowed += ", HEAD";
    if (route.method != method) continue;
    try {
      return route.handler(request, reply);
    } catch (const std::exception&) {
      // The exception's text is left out, because it may quote the request.
      log_line(concat("failed route=", route.path));
      return reply(text_response(500, "The server has failed.\n"));
    }
  }
  if (allowed.empty()) return reply(text_response(404, "Not found.\n"));
  Response refusal = text_response(405, "That method is not allowed here.\n");
  refusal.headers.emplace_back("Allow", allowed);
  reply(std::move(refusal));
}

}  // namespace cellcade::server
