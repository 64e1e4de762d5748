#include "app/host/url.h"

#include <algorithm>

#include "run/json.h"

namespace cellcade {
namespace {

constexpr int32_t kNoteVersion = 1;

}  // namespace

std::optional<std::string_view> UrlParameters::operator[](std::string_view name) const {
  for (const auto& [key, value] : pairs_) {
    if (same_id(key, name)) return value;
  }
  return std::nullopt;
}

msg::TextPairs parameters_of(const Plan& plan) {
  msg::TextPairs pairs;
  pairs.emplace_back("game", plan.info().id);
  pairs.emplace_back("mode", plan.mode->id);
  for (const Option* option : plan.changed_options()) {
    pairs.emplace_back(option->id, concat(plan.setup.rules[option->rule]));
  }
  return pairs;
}

std::string query_of(const msg::TextPairs& parameters, std::string_view separator) {
  std::string query;
  for (const auto& [name, value] : parameters) {
    query += concat(query.empty() ? "" : separator, name, "=", value);
  }
  return query;
}

std::vector<std::string> game_parameter_names(Catalog catalog) {
  std::vector<std::string> names = {"game", "mode", "daily", "demo"};
  for (const Entry& game : catalog) {
    for (const Mode& mode : game.info->modes) {
      for (const Option& option : mode.options) {
        if (std::ranges::count(names, option.id) == 0) names.emplace_back(option.id);
      }
    }
  }
  return names;
}

std::optional<RunNote> RunNote::read(std::string_view json) {
  JsonDocument document(json);
  const Json root = document.root();
  if (root["version"].number() != kNoteVersion) return std::nullopt;
  RunNote note{.daily = root["daily"].truth()};
  if (root["seed"].present()) {
    note.seed = static_cast<uint32_t>(root["seed"].integer(0, UINT32_MAX));
  }
  if (root["level"].present()) note.level = root["level"].text();
  if (root["ghost"].present()) note.ghost = root["ghost"].text();
  if (const Json sent = root["challenge"]; sent.present()) {
    Challenge challenge{.practice = sent["practice"].truth(), .claimed = sent["claimed"].truth()};
    if (sent["result"].present()) challenge.result = sent["result"].int32(0, INT32_MAX);
    note.challenge = challenge;
  }
  if (document.error()) return std::nullopt;
  return note;
}

msg::RawJson RunNote::write() const {
  JsonWriter json;
  json.begin_object().field("version", kNoteVersion).field("daily", daily);
  if (seed) json.field("seed", *seed);
  if (!level.empty()) json.field("level", level);
  if (!ghost.empty()) json.field("ghost", ghost);
  if (challenge) {
    json.key("challenge").begin_object();
    if (challenge->result) json.field("result", *challenge->result);
    json.field("practice", challenge->practice).field("claimed", challenge->claimed).end_object();
  }
  return {json.end_object().text()};
}

}  // namespace cellcade
