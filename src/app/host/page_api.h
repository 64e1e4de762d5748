// The page API, by which another program steers the arcade: its commands and its states as JSON.
// docs/interfaces.md describes them for that program's author.
#pragma once

#include <string>
#include <variant>

#include "app/host/messages.h"
#include "run/report.h"
#include "run/scenario.h"

namespace cellcade {
namespace api {

struct GetState {};
struct GetGames {};
struct GetReplay {};
struct LoadReplay {
  Replay replay;
};
struct Start {
  Scenario scenario;
};
struct Pause {};
struct Resume {};
struct Press {
  std::vector<Input> inputs;
};
// The values have not been checked against their settings yet.
struct Set {
  msg::TextPairs settings;
};

using Command =
    std::variant<GetState, GetGames, GetReplay, LoadReplay, Start, Pause, Resume, Press, Set>;

}  // namespace api

// What is on screen decides whether a command can be understood at all.
struct CommandContext {
  Catalog catalog;
  const Plan* shown = nullptr;  // The run or the replay on screen, if there is one.
  bool watching = false;
  uint32_t seed = 0;  // For a scenario that names none.
};

Result<api::Command> parse_command(std::string_view json, const CommandContext& context);

// What a state says besides the run itself.
struct PlaybackState {
  bool paused = false;
  int32_t speed = kFullSpeed;
  bool demo = false;
  bool watching = false;
};

msg::RawJson page_state_json(const RunState& run, PlaybackState playback);
// The replay's text as a JSON string.
msg::RawJson replay_json(const Replay& replay);

}  // namespace cellcade
