#include "server/http/clients.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "core/text.h"

namespace cellcade::server {
namespace {

std::string address_text(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, bytes, text.data(), text.size());
}

}  // namespace

std::optional<std::string> address_group(std::string_view address) {
  // A link-local address has its interface after a percent sign.
  const std::string text(take_until(address, '%'));
  in6_addr parsed{};
  if (inet_pton(AF_INET, text.c_str(), &parsed) == 1) return address_text(AF_INET, &parsed);
  if (inet_pton(AF_INET6, text.c_str(), &parsed) != 1) return std::nullopt;
  if (IN6_IS_ADDR_V4MAPPED(&parsed)) return address_text(AF_INET, &parsed.s6_addr[12]);
  std::fill_n(&parsed.s6_addr[8], 8, 0);
  return address_text(AF_INET6, &parsed) + "/64";
}

std::optional<std::string> forwarded_address(const Request& request) {
  const std::string list = concat(",", request.header("X-Forwarded-For"));
  return address_group(trim(std::string_view(list).substr(list.rfind(',') + 1)));
}

std::optional<std::string> read_origin(std::string_view text) {
  std::string origin(text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0)));
  std::ranges::transform(origin, origin.begin(), to_lower);
  // A sandboxed frame and a file on disk have this origin.
  if (origin == "null") return origin;
  for (const auto& [scheme, port] : {std::pair{"http://", ":80"}, {"https://", ":443"}}) {
    if (!origin.starts_with(scheme)) continue;
    if (origin.ends_with(port)) origin.erase(origin.rfind(':'));
    const std::string host = origin.substr(std::string_view(scheme).size());
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
    if (!host.empty() && host.find_first_not_of(kLetters) == std::string::npos) return origin;
  }
  return std::nullopt;
}

bool allows_origin(std::span<const std::string> allowed, const Request& request) {
  const std::string sent = request.header("Origin");
  if (allowed.empty() || sent.empty()) return true;
  const std::optional<std::string> origin = read_origin(sent);
  if (!origin) return false;
  // Behind a proxy, the server cannot know which scheme its own pages have.
  const std::string host = request.header("Host");
  return std::ranges::count(allowed, *origin) > 0 || origin == read_origin("http://" + host) ||
         origin == read_origin("https://" + host);
}

}  // namespace cellcade::server
