#include "run/report.h"

namespace cellcade {
namespace {

void write_controls(JsonWriter& json, const Info& info, Controls controls) {
  json.key("controls").begin_array();
  for (int32_t control = 0; control < size_of(info.controls); ++control) {
    if (has_control(controls, control)) json.value(info.controls[control].id);
  }
  json.end_array();
}

// Leaves the object open.
void write_range(JsonWriter& json, const Range& range) {
  json.begin_object().field("id", range.id).field("min", range.min).field("max", range.max);
  json.field("default", range.usual);
}

void write_mode(JsonWriter& json, const Info& info, const Mode& mode) {
  json.begin_object().field("id", mode.id).field("title", mode.title);
  json.field("summary", mode.summary).field("classic", mode.classic);
  write_controls(json, info, mode.used_controls());
  json.key("options").begin_array();
  for (const Option& option : mode.options) {
    write_range(json, {option.id, option.min, option.max, info.rules_of(mode)[option.rule]});
    json.key("names").begin_array();
    for (std::string_view rest = option.names; !rest.empty();) json.value(take_until(rest, '|'));
    json.end_array().end_object();
  }
  json.end_array().end_object();
}

}  // namespace

std::string catalog_json(Catalog catalog) {
  JsonWriter json;
  json.begin_array();
  for (const Entry& entry : catalog) {
    const Info& info = *entry.info;
    json.begin_object().field("id", info.id).field("title", info.title);
    json.field("tagline", info.tagline);
    write_controls(json, info, ~Controls{0});
    json.key("handling").begin_array();
    for (const Range& range : info.handling) {
      write_range(json, range);
      json.end_object();
    }
    json.end_array().key("modes").begin_array();
    for (const Mode& mode : info.modes) write_mode(json, info, mode);
    json.end_array().end_object();
  }
  return json.end_array().text();
}

const char* outcome_id(Outcome outcome) {
  if (outcome == Outcome::Playing) return "playing";
  return outcome == Outcome::Won ? "won" : "lost";
}

void write_state_fields(JsonWriter& json, const Plan& plan, const World& world) {
  json.field("game", plan.info().id).field("mode", plan.mode->id).field("seed", plan.setup.seed);
  json.field("time", world.time()).field("score", world.status().score);
  json.field("status", outcome_id(world.outcome()));
  world.machine().report(json);
}

std::string state_json(const Plan& plan, const World& world) {
  JsonWriter json;
  write_state_fields(json.begin_object(), plan, world);
  return json.end_object().text();
}

}  // namespace cellcade
