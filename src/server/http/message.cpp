#include "server/http/message.h"

#include "core/text.h"

namespace cellcade::server {

std::string Request::header(std::string_view name) const {
  std::string values;
  for (const auto& [key, value] : headers) {
    if (same_id(key, name)) values += concat(values.empty() ? "" : ",", value);
  }
  return values;
}

Response text_response(int32_t status, std::string text) {
  return {status,
          {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(text))};
}

}  // namespace cellcade::server
