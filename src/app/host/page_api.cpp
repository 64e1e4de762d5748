#include "app/host/page_api.h"

#include "net/room_code.h"

namespace cellcade {
namespace {

// A parent page's message has these keys besides the command's own.
constexpr std::string_view kEnvelope = "command cellcade id";

Error no_run(std::string_view command) {
  Error error = fail("there is no run; start one first").about(trim(command));
  error.code = ErrorCode::NoRun;
  return error;
}

std::string setting_text(const Json& value) {
  if (value.is_text()) return std::string(value.text());
  if (value.is_boolean()) return value.truth() ? "on" : "off";
  return concat(value.integer(INT32_MIN, INT32_MAX));
}

Result<api::Command> parse_set(const Json& json) {
  constexpr std::string_view kNames = "speed sound theme lang controls accent background hud";
  json.allow_only(kNames, kEnvelope);
  api::Set set;
  for (std::string_view rest = kNames; !rest.empty();) {
    const std::string_view name = take_until(rest, ' ');
    if (json[name].present()) set.settings.emplace_back(name, setting_text(json[name]));
  }
  return {set};
}

Result<api::Command> parse_press(const Json& json, const CommandContext& context) {
  if (context.watching) {
    Error error = fail("a replay is on screen; start a run first").about("input");
    error.code = ErrorCode::NoRun;
    return error;
  }
  json.allow_only("control value", kEnvelope);
  api::Press press;
  read_press(context.catalog, context.shown->info(), json["control"], json["value"], 0,
             press.inputs);
  return {press};
}

Result<api::Command> parse_replay(const Json& json, const CommandContext& context) {
  json.allow_only("load", kEnvelope);
  if (!json["load"].present()) {
    if (context.shown == nullptr) return no_run("replay");
    return {api::GetReplay()};
  }
  Result<Replay> replay = decode_replay(context.catalog, decode_text_file(json["load"].text()));
  if (!replay) return replay.error();
  return {api::LoadReplay{std::move(*replay)}};
}

Result<api::Command> parse_host(const Json& json, const CommandContext& context) {
  json.allow_only("game mode options", kEnvelope);
  if (!json["game"].present() && !json["mode"].present()) return {api::Host()};
  const Result<Scenario> scenario = parse_scenario(context.catalog, json, 0);
  if (!scenario) return scenario.error();
  if (!scenario->plan.standard())
    return fail("a room plays only what can set a record").about("mode");
  return {api::Host{scenario->plan}};
}

Result<api::Command> parse_join(const Json& json) {
  json.allow_only("room", kEnvelope);
  const std::string_view text = json["room"].text();
  const std::optional<std::string> room = net::read_room_code(text);
  if (!room) return fail(quote(text), " is not a room's code or link").about("room");
  return {api::Join{*room}};
}

Result<api::Command> parse_by_name(const Json& json, const CommandContext& context) {
  const std::string_view name = json["command"].text();
  if (same_id(name, "state")) return {api::GetState()};
  if (same_id(name, "games")) return {api::GetGames()};
  if (same_id(name, "set")) return parse_set(json);
  if (same_id(name, "replay")) return parse_replay(json, context);
  if (same_id(name, "host")) return parse_host(json, context);
  if (same_id(name, "join")) return parse_join(json);
  if (same_id(name, "ready")) return {api::Ready()};
  if (same_id(name, "leave")) return {api::Leave()};
  if (same_id(name, "start")) {
    Result<Scenario> scenario = parse_scenario(context.catalog, json, context.seed);
    if (!scenario) return scenario.error();
    return {api::Start{std::move(*scenario)}};
  }
  if (!lists_id("pause resume input", name)) {
    return fail(quote(name),
                " is not one of start, pause, resume, input, set, state, games, replay, host, "
                "join, ready, leave")
        .about("command");
  }
  if (context.shown == nullptr) return no_run(name);
  if (same_id(name, "pause")) return {api::Pause()};
  if (same_id(name, "resume")) return {api::Resume()};
  return parse_press(json, context);
}

}  // namespace

Result<api::Command> parse_command(std::string_view json, const CommandContext& context) {
  JsonDocument document(json);
  Result<api::Command> command = parse_by_name(document.root(), context);
  // A field that could not be read is the first thing that went wrong.
  if (const MaybeError& error = document.error()) return *error;
  return command;
}

msg::RawJson page_state_json(const RunState& run, PlaybackState playback) {
  JsonWriter json;
  run.write_fields(json.begin_object());
  json.field("paused", playback.paused).field("speed", playback.speed);
  json.field("demo", playback.demo).field("watching", playback.watching);
  if (const OnlineState* online = playback.online) {
    json.key("online").begin_object().field("room", online->room).key("seat");
    online->seat > 0 ? json.value(online->seat) : json.null();
    json.field("ping", online->ping_ms).field("phase", online->phase).end_object();
  }
  return {json.end_object().text()};
}

msg::RawJson hosted_json(std::string_view room, std::string_view link) {
  return {JsonWriter().begin_object().field("room", room).field("link", link).end_object().text()};
}

msg::RawJson replay_json(const Replay& replay) {
  return {JsonWriter().value(encode_replay(replay)).text()};
}

}  // namespace cellcade
