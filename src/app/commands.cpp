#include "app/commands.h"

#include "run/lookup.h"
#include "run/report.h"

namespace cellcade {
namespace {

constexpr std::array<std::string_view, 3> kSettingKeys = {"speed", "sound", "controls"};
constexpr std::string_view kEnvelope = "command cellcade id";

std::string setting_text(const Json& value) {
  if (value.is_text()) return std::string(value.text());
  if (value.is_boolean()) return value.truth() ? "on" : "off";
  return concat(value.integer(INT32_MIN, INT32_MAX));
}

MaybeError set(Arcade& arcade, const Json& command) {
  command.allow_only("speed sound controls", kEnvelope);
  for (const std::string_view key : kSettingKeys) {
    if (!command[key].present()) continue;
    if (const MaybeError error = Settings::check(key, setting_text(command[key]))) {
      command[key].reject(error->message);
    }
  }
  if (command.error()) return command.error();
  for (const std::string_view key : kSettingKeys) {
    if (command[key].present())
      arcade.settings.keep(key, setting_text(command[key]), arcade.outbox);
  }
  return std::nullopt;
}

MaybeError start(Arcade& arcade, const Json& command) {
  const Result<Scenario> scenario = parse_scenario(arcade.catalog, command, arcade.random_seed());
  if (!scenario) return scenario.error();
  arcade.start(*scenario);
  return std::nullopt;
}

MaybeError input(Arcade& arcade, const Json& command) {
  command.allow_only("control value", kEnvelope);
  std::vector<Input> inputs;
  read_press(arcade.catalog, arcade.session()->plan().info(), command["control"], command["value"],
             0, inputs);
  if (!command.error()) arcade.session()->drive(inputs, arcade.clock.now);
  return command.error();
}

MaybeError steer_run(Arcade& arcade, std::string_view name, const Json& command) {
  if (same_id(name, "input")) return input(arcade, command);
  if (same_id(name, "pause")) {
    if (!arcade.session()->frozen) arcade.pause();
  } else {
    arcade.sheet = Sheet::None;
    arcade.session()->play(arcade.clock.now);
  }
  return std::nullopt;
}

void open_game(Arcade& arcade, const Json& parameters) {
  const Json game_id = parameters["game"];
  const Json mode_id = parameters["mode"];
  if (!game_id.present()) {
    if (mode_id.present()) arcade.notify("mode: needs a game as well.");
    return;
  }
  const Result<const Entry*> game = find_game(arcade.catalog, game_id.text());
  if (!game) {
    arcade.notify(concat("game: ", game.error().message, "."));
    return;
  }
  const Info& info = *(*game)->info;
  const Result<const Mode*> mode =
      find_mode(info, mode_id.present() ? mode_id.text() : info.modes[0].id);
  if (!mode) arcade.notify(concat("mode: ", mode.error().message, "."));
  Plan plan = Plan::of(**game, mode ? **mode : info.modes[0], arcade.next_seed());
  for (const Option& option : plan.mode->options) {
    if (!parameters[option.id].present()) continue;
    if (const MaybeError error = plan.choose(option, parameters[option.id].text())) {
      arcade.notify(concat(option.id, ": ", error->message, "."));
    }
  }
  arcade.open(plan);
}

}  // namespace

Result<std::string> run_command(Arcade& arcade, const Json& command) {
  const std::string_view name = command["command"].text();
  MaybeError error = command.error();
  if (error) return *error;
  if (same_id(name, "games")) return catalog_json(arcade.catalog);
  if (same_id(name, "start")) {
    error = start(arcade, command);
  } else if (same_id(name, "set")) {
    error = set(arcade, command);
  } else if (lists_id("pause resume input replay", name)) {
    if (arcade.session() == nullptr) return fail(trim(name), ": there is no run; start one first");
    if (same_id(name, "replay")) {
      command.allow_only("", kEnvelope);
      if (const MaybeError& unknown = command.error()) return *unknown;
      return JsonWriter().value(encode_replay(arcade.session()->run().replay())).text();
    }
    error = steer_run(arcade, name, command);
  } else if (!same_id(name, "state")) {
    error = fail("command: ", quote(name),
                 " is not one of start, pause, resume, input, set, state, games, replay");
  }
  if (error) return *error;
  return arcade.state_json();
}

uint32_t daily_seed(Clock clock) { return static_cast<uint32_t>(clock.date / (24 * kHour)); }

void apply_url(Arcade& arcade, const Json& parameters) {
  for (const std::string_view key : kSettingKeys) {
    if (!parameters[key].present()) continue;
    const std::string_view value = parameters[key].text();
    if (const MaybeError error = Settings::check(key, value)) {
      arcade.notify(concat(key, ": ", error->message, "."));
    } else {
      arcade.settings.set(key, value);
    }
  }
  if (parameters["seed"].present()) {
    const std::string_view text = parameters["seed"].text();
    const int64_t seed =
        same_id(text, "daily") ? daily_seed(arcade.clock) : parse_integer(text).value_or(-1);
    if (seed >= 0 && seed <= UINT32_MAX) {
      arcade.fixed_seed = static_cast<uint32_t>(seed);
    } else {
      arcade.notify(
          concat("seed: ", quote(text), " is not daily or a number from 0 to ", UINT32_MAX, "."));
    }
  }
  open_game(arcade, parameters);
}

}  // namespace cellcade
