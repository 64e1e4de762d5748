// What all routes under /api/ have in common: refusals as JSON, and the headers that let another
// site's page call them.
#pragma once

#include <array>
#include <stdexcept>

#include "core/units.h"
#include "server/http/message.h"

namespace cellcade::server {

// The header in which a page sends its player's secret.
constexpr std::string_view kPlayerHeader = "Cellcade-Player";

// Why a request is refused. docs/leaderboard-server.md lists these.
enum class Code : uint8_t {
  BadRequest,
  BadName,
  BadGroup,
  Banned,
  Origin,
  NotFound,
  Taken,
  TooLarge,
  Damaged,
  Practice,
  TooNew,
  WrongDay,
  NoResult,
  TwoPlayers,
  Opponent,
  TooLong,
  TooFast,
  Busy,
  Unavailable,
};

constexpr auto names_of(Code /*value*/) {
  return std::to_array<std::string_view>({"badRequest", "badName", "badGroup", "banned", "origin",
                                          "notFound", "taken", "tooLarge", "damaged", "practice",
                                          "tooNew", "wrongDay", "noResult", "twoPlayers",
                                          "opponent", "tooLong", "tooFast", "busy", "unavailable"});
}

// Thrown by whatever finds that a request must be refused. Its text is a sentence for the client.
class Refused : public std::runtime_error {
 public:
  // `wait` matters only for a refusal that passes, which says when to try again.
  Refused(Code code, const std::string& sentence, Tick wait = 2 * kSecond)
      : std::runtime_error(sentence), code_(code), wait_(wait) {}

  Code code() const { return code_; }
  Response response() const;

 private:
  Code code_;
  Tick wait_;
};

constexpr bool is_api(std::string_view target) { return target.starts_with("/api/"); }

// An answer that nobody is to keep.
Response json_response(int32_t status, std::string json);
// The answer to OPTIONS. It lets any page ask, so that one whose origin is refused can read why.
Response preflight_response();
// Makes any answer fit to be sent under /api/, where a refusal in plain text becomes one in JSON.
Response for_api(Response response);

}  // namespace cellcade::server
