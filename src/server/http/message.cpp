#include "server/http/message.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"

namespace cellcade::server {

std::string Request::header(std::string_view name) const {
  std::string values;
  for (const auto& [key, value] : headers) {
    if (same_id(key, name)) values += concat(values.empty() ? "" : ",", value);
  }
  return values;
}

std::optional<std::string> Request::parameter(std::string_view name) const {
  std::string_view query = target;
  take_until(query, '?');
  while (!query.empty()) {
    std::string_view field = take_until(query, '&');
    if (take_until(field, '=') != name) continue;
    std::string value(field);
    std::ranges::replace(value, '+', ' ');
    return unescape(value);
  }
  return "";
}

std::optional<std::string> unescape(std::string_view escaped) {
  std::string text;
  for (size_t at = 0; at < escaped.size(); ++at) {
    auto byte = static_cast<uint8_t>(escaped[at]);
    if (byte == '%') {
      if (at + 2 >= escaped.size()) return std::nullopt;
      const char* digits = escaped.data() + at + 1;
      if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
      at += 2;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

Response text_response(int32_t status, std::string text) {
  return {status,
          {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(text))};
}

}  // namespace cellcade::server
