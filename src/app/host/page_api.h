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
struct Host {
  std::optional<Plan> plan;
};
struct Join {
  std::string room;
};
struct Ready {};
struct Leave {};

using Command = std::variant<GetState, GetGames, GetReplay, LoadReplay, Start, Pause, Resume, Press,
                             Set, Host, Join, Ready, Leave>;

}  // namespace api

// What is on screen decides whether a command can be understood at all.
struct CommandContext {
  Catalog catalog;
  const Plan* shown = nullptr;  // The run or the replay on screen, if there is one.
  bool watching = false;
  uint32_t seed = 0;  // For a scenario that names none.
};

Result<api::Command> parse_command(std::string_view json, const CommandContext& context);

// What a state says of the room that the page is in.
struct OnlineState {
  std::string_view room;
  int32_t seat = 0;  // From 1. It is 0 for somebody who watches.
  int64_t ping_ms = 0;
  std::string_view phase;
};

// What a state says besides the run itself.
struct PlaybackState {
  bool paused = false;
  int32_t speed = kFullSpeed;
  bool demo = false;
  bool watching = false;
  const OnlineState* online = nullptr;
};

msg::RawJson page_state_json(const RunState& run, PlaybackState playback);
// What the command `host` returns.
msg::RawJson hosted_json(std::string_view room, std::string_view link);
// The replay's text as a JSON string.
msg::RawJson replay_json(const Replay& replay);

}  // namespace cellcade
