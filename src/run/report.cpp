#include "run/report.h"

#include "run/table.h"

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
  json.begin_object().field("id", mode.id).field("title", mode.title.english);
  json.field("summary", mode.summary.english).field("classic", mode.classic);
  if (mode.sandbox) json.field("sandbox", true);
  write_controls(json, info, mode.used_controls());
  json.key("options").begin_array();
  for (const Option& option : mode.options) {
    write_range(json, {option.id, option.min, option.max, info.rules_of(mode)[option.rule]});
    json.key("names").begin_array();
    for (const Phrase name : option.names) json.value(name.english);
    json.end_array();
    if (!option.values.empty()) json.list("values", option.values);
    json.end_object();
  }
  json.end_array().end_object();
}

// The JSON counts seats from 1.
void write_winner(JsonWriter& json, std::optional<uint8_t> winner) {
  json.key("winner");
  if (winner) {
    json.value(*winner + 1);
  } else {
    json.null();
  }
}

void write_marks(JsonWriter& json, uint32_t marks) {
  constexpr auto kNames =
      std::to_array<std::pair<Mark, std::string_view>>({{kSlowed, "slowed"},
                                                        {kScripted, "scripted"},
                                                        {kUndone, "undone"},
                                                        {kHinted, "hinted"},
                                                        {kTakenOver, "takenOver"}});
  json.key("marks").begin_array();
  for (const auto& [mark, name] : kNames) {
    if ((marks & mark) != 0) json.value(name);
  }
  json.end_array();
}

}  // namespace

std::string catalog_json(Catalog catalog) {
  JsonWriter json;
  json.begin_array();
  for (const Entry& entry : catalog) {
    const Info& info = *entry.info;
    json.begin_object().field("id", info.id).field("title", info.title.english);
    json.field("tagline", info.tagline.english);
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

void RunState::write_fields(JsonWriter& json) const {
  json.field("game", plan.info().id).field("mode", plan.mode->id).field("seed", plan.setup.seed);
  json.field("time", world.time()).field("score", status.score);
  json.field("status", outcome_id(world.outcome()));
  if (plan.seats() == 2) write_winner(json, world.winner());
  world.machine().report(json);
  json.field("table", table_of(plan)).key("options").begin_object();
  const Rules defaults = plan.info().rules_of(*plan.mode);
  for (const Option& option : plan.mode->options) {
    const int32_t value = plan.setup.rules[option.rule];
    if (!option.newer_than_mode || value != defaults[option.rule]) json.field(option.id, value);
  }
  json.end_object();
  write_marks(json, marks);
  json.field("ranked", ranked);
}

std::string state_json(const Replay& log, const World& world) {
  JsonWriter json;
  RunState::of(log, world).write_fields(json.begin_object());
  return json.end_object().text();
}

}  // namespace cellcade
