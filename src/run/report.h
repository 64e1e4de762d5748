// The catalog and a run's state as JSON. Other people's programs read these fields: add, never
// rename or remove.
#pragma once

#include <string>

#include "core/json_writer.h"
#include "run/replay.h"

namespace cellcade {

std::string catalog_json(Catalog catalog);

// "playing", "won" or "lost". A draw is "lost", with a `winner` of null.
const char* outcome_id(Outcome outcome);

// The contents of the state JSON: the world, and whether the run that led to it is ranked.
struct RunState {
  const Plan& plan;
  const World& world;
  uint32_t marks = 0;
  bool ranked = false;
  Status status = world.status();

  static RunState of(const Replay& log, const World& world) {
    return {log.plan, world, log.marks, log.ranked()};
  }

  // Writes the fields without the braces around them, so that the caller can add its own to the
  // object.
  void write_fields(JsonWriter& json) const;
};

std::string state_json(const Replay& log, const World& world);

}  // namespace cellcade
