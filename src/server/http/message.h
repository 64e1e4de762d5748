// A request and its answer, as a route sees them. They are plain data, so that a route needs no
// Beast to compile and no socket to be tested.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/rooms/peer.h"

namespace cellcade::server {

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Request {
  std::string method{};
  std::string target{};  // The path and the query, with their escapes as they were sent.
  Headers headers{};
  std::string body{};
  std::string address{};  // The client's, as the limits count it.

  std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
  // A header that came more than once has its values joined by commas. A missing one is empty.
  std::string header(std::string_view name) const;
  // The first value of a query's parameter. A missing one is empty, and a malformed one is none.
  std::optional<std::string> parameter(std::string_view name) const;
};

// Replaces each % and two digits with their byte. There is none if a % lacks its digits.
std::optional<std::string> unescape(std::string_view escaped);

struct Response {
  int32_t status = 200;
  Headers headers{};
  SharedText body{};  // It may be null. The answer to HEAD gives only its length.
};

// An answer in plain text, which nobody is to keep.
Response text_response(int32_t status, std::string text);

}  // namespace cellcade::server
