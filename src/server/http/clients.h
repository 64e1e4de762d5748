// Who a request comes from: the address that its limits are counted for, and its page's origin.
#pragma once

#include <optional>
#include <span>

#include "server/http/message.h"

namespace cellcade::server {

// An IPv4 address stands for itself. An IPv6 address stands for its /64, because one household has
// a whole one. There is none for a text that is not an address.
std::optional<std::string> address_group(std::string_view address);
// The group of the last address in X-Forwarded-For. That is the one which the proxy has added; a
// client can make up those before it.
std::optional<std::string> forwarded_address(const Request& request);

// An origin as a browser writes it, from one as a person might.
std::optional<std::string> read_origin(std::string_view text);
// An empty list allows all. The server's own origin is always allowed, and so is a request with no
// origin, which does not come from a page.
bool allows_origin(std::span<const std::string> allowed, const Request& request);

}  // namespace cellcade::server
