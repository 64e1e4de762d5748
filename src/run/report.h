// The catalog and a run's state as JSON. Other people's programs read these fields: add, never
// rename or remove.
#pragma once

#include <string>

#include "core/json_writer.h"
#include "run/world.h"

namespace cellcade {

std::string catalog_json(Catalog catalog);

const char* outcome_id(Outcome outcome);

// Writes the fields alone, so that the caller can add its own to the object.
void write_state_fields(JsonWriter& json, const Plan& plan, const World& world);
std::string state_json(const Plan& plan, const World& world);

}  // namespace cellcade
