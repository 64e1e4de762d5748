#include "app/commands.h"

#include "app/opening.h"
#include "run/report.h"

namespace cellcade {
namespace {

constexpr std::string_view kNoRun = "there is no run; start one first";
constexpr std::string_view kEnvelope = "command cellcade id";

std::string setting_text(const Json& value) {
  if (value.is_text()) return std::string(value.text());
  if (value.is_boolean()) return value.truth() ? "on" : "off";
  return concat(value.integer(INT32_MIN, INT32_MAX));
}

MaybeError set(Arcade& arcade, const Json& command, bool guest) {
  command.allow_only("speed sound theme lang controls", kEnvelope);
  for (const bool checked : {false, true}) {
    for (const Preference& pref : std::span(kPreferences).first(kPublicPreferences)) {
      if (!command[pref.id].present()) continue;
      const Result<int32_t> value = pref.parse(setting_text(command[pref.id]));
      if (!value) {
        command[pref.id].reject(value.error().message());
      } else if (checked && guest) {
        arcade.settings.set(pref.id, pref.text_of(*value));
      } else if (checked) {
        arcade.settings.keep(pref.id, pref.text_of(*value), arcade.outbox);
      }
    }
    if (command.error()) return command.error();
  }
  if (command["lang"].present()) arcade.translator.try_again();
  if (arcade.viewer && command["speed"].present()) arcade.viewer->speed = arcade.settings.speed();
  return std::nullopt;
}

MaybeError start(Arcade& arcade, const Json& command, bool guest) {
  const Result<Scenario> scenario = parse_scenario(arcade.catalog, command, arcade.random_seed());
  if (!scenario) return scenario.error();
  arcade.start(*scenario).filing.guest = guest;
  if (arcade.page.one_game) arcade.page.own_plan = scenario->plan;
  return std::nullopt;
}

MaybeError input(Arcade& arcade, const Json& command, bool guest) {
  command.allow_only("control value", kEnvelope);
  std::vector<Input> inputs;
  read_press(arcade.catalog, arcade.session()->plan().info(), command["control"], command["value"],
             0, inputs);
  if (command.error()) return command.error();
  if (guest && arcade.session()->phase() != Phase::Over) arcade.lend_run();
  arcade.session()->drive(inputs, arcade.clock.now);
  return std::nullopt;
}

MaybeError steer_run(Arcade& arcade, std::string_view name, const Json& command, bool guest) {
  if (same_id(name, "input")) return input(arcade, command, guest);
  if (same_id(name, "pause")) {
    if (!arcade.session()->frozen) arcade.pause();
  } else {
    if (guest && !arcade.session()->started()) arcade.lend_run();
    arcade.close_sheets();
    arcade.session()->play(arcade.clock.now);
  }
  return std::nullopt;
}

MaybeError steer_viewer(Arcade& arcade, std::string_view name) {
  if (same_id(name, "input")) return fail("input: a replay is on screen; start a run first");
  if (same_id(name, "pause")) {
    arcade.viewer->pause();
  } else if (!arcade.viewer->at_end()) {
    arcade.viewer->play(arcade.clock.now);
  }
  return std::nullopt;
}

Result<std::string> replay(Arcade& arcade, const Json& command) {
  command.allow_only("load", kEnvelope);
  const bool loads = command["load"].present();
  const std::string text = decode_text_file(loads ? command["load"].text() : "");
  if (const MaybeError& error = command.error()) return *error;
  if (loads) {
    Result<Replay> replay = decode_replay(arcade.catalog, text);
    if (!replay) return replay.error();
    open_replay(arcade, std::move(*replay), Purpose::Load);
    return arcade.state_json();
  }
  if (!arcade.viewer && arcade.session() == nullptr) return fail("replay: ", kNoRun);
  const Replay shown =
      arcade.viewer ? arcade.viewer->timeline().replay() : arcade.session()->run().replay();
  return JsonWriter().value(encode_replay(shown)).text();
}

}  // namespace

Result<std::string> run_command(Arcade& arcade, const Json& command, bool guest) {
  const std::string_view name = command["command"].text();
  MaybeError error = command.error();
  if (error) return *error;
  if (same_id(name, "games")) return catalog_json(arcade.catalog);
  if (same_id(name, "replay")) return replay(arcade, command);
  if (same_id(name, "start")) {
    error = start(arcade, command, guest);
  } else if (same_id(name, "set")) {
    error = set(arcade, command, guest);
  } else if (lists_id("pause resume input", name)) {
    if (!arcade.viewer && arcade.session() == nullptr) return fail(trim(name), ": ", kNoRun);
    error = arcade.viewer ? steer_viewer(arcade, name) : steer_run(arcade, name, command, guest);
  } else if (!same_id(name, "state")) {
    error = fail("command: ", quote(name),
                 " is not one of start, pause, resume, input, set, state, games, replay");
  }
  if (error) return *error;
  return arcade.state_json();
}

}  // namespace cellcade
