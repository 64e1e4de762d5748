#include "server/http/api.h"

#include <algorithm>

#include "core/json_writer.h"
#include "core/text.h"

namespace cellcade::server {
namespace {

constexpr std::string_view kJsonType = "application/json";

int32_t status_of(Code code) {
  switch (code) {
    case Code::BadRequest:
    case Code::BadName:
    case Code::BadGroup: return 400;
    case Code::Banned:
    case Code::Origin: return 403;
    case Code::NotFound: return 404;
    case Code::Taken: return 409;
    case Code::TooLarge: return 413;
    case Code::TooFast: return 429;
    case Code::Busy:
    case Code::Unavailable: return 503;
    default: return 422;
  }
}

// The code of a refusal that comes from the connection or the router, which know only a status.
Code code_of(int32_t status) {
  switch (status) {
    case 403: return Code::Origin;
    case 404: return Code::NotFound;
    case 413:
    case 431: return Code::TooLarge;
    case 429: return Code::TooFast;
    case 500: return Code::Unavailable;
    case 503: return Code::Busy;
    default: return Code::BadRequest;
  }
}

bool has_header(const Response& response, std::string_view name) {
  return std::ranges::count(response.headers, name, &Headers::value_type::first) > 0;
}

}  // namespace

Response Refused::response() const {
  JsonWriter json;
  json.begin_object().field("error", what());
  json.field("code", names_of(code_)[static_cast<size_t>(code_)]).end_object();
  Response response = json_response(status_of(code_), json.text());
  if (response.status == 429 || response.status == 503) {
    response.headers.emplace_back("Retry-After", concat(1 + (wait_ - 1) / kSecond));
  }
  return response;
}

Response json_response(int32_t status, std::string json) {
  return {status,
          {{"Content-Type", std::string(kJsonType)}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(json))};
}

Response preflight_response() {
  return {204,
          {{"Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"},
           {"Access-Control-Allow-Headers", concat("Content-Type, ", kPlayerHeader)},
           {"Access-Control-Max-Age", "86400"}}};
}

Response for_api(Response response) {
  const bool is_json =
      std::ranges::count(response.headers, kJsonType, &Headers::value_type::second) > 0;
  if (response.status >= 400 && !is_json) {
    const std::string sentence(response.body ? trim(*response.body) : "");
    Response refusal = Refused(code_of(response.status), sentence).response();
    refusal.status = response.status;
    for (const auto& header : response.headers) {
      if (!has_header(refusal, header.first)) refusal.headers.push_back(header);
    }
    response = std::move(refusal);
  }
  response.headers.emplace_back("Access-Control-Expose-Headers", "Retry-After");
  return response;
}

}  // namespace cellcade::server
