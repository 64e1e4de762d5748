// The page's address: its parameters, and the note that goes with it in the browser's history.
#pragma once

#include <optional>
#include <string>

#include "app/host/messages.h"
#include "run/challenge.h"
#include "run/plan.h"

namespace cellcade {

class UrlParameters {
 public:
  explicit UrlParameters(msg::TextPairs pairs) : pairs_(std::move(pairs)) {}

  // Names match without regard to case or surrounding spaces.
  std::optional<std::string_view> operator[](std::string_view name) const;

 private:
  msg::TextPairs pairs_;
};

// The parameters that open the plan, such as game=snake, mode=garden and size=3.
msg::TextPairs parameters_of(const Plan& plan);
// Such as "game=snake&mode=garden&size=3". Nothing is escaped.
std::string query_of(const msg::TextPairs& parameters, std::string_view separator = "&");
inline std::string query_of(const Plan& plan) { return query_of(parameters_of(plan)); }
// The names of all parameters that choose a game: "game", "mode", "daily", "demo" and every
// option's id.
std::vector<std::string> game_parameter_names(Catalog catalog);

// What the address cannot say of the run on screen. The page keeps the note in its history entry,
// so that a reload, Back and Forward all come back to the same thing.
struct RunNote {
  bool daily = false;              // It was opened as today's challenge.
  std::optional<uint32_t> seed{};  // A seed that was chosen, and that a restart keeps.
  std::string level{};             // The player's own level, as the text of a link.
  std::string ghost{};             // The replay that is being raced.
  std::optional<Challenge> challenge{};

  // There is none in text that is empty, damaged or of another version.
  static std::optional<RunNote> read(std::string_view json);
  msg::RawJson write() const;
};

}  // namespace cellcade
