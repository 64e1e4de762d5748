#include "run/scenario.h"

#include <algorithm>

#include "game/position_format.h"
#include "run/lookup.h"

namespace cellcade {
namespace {

template <class Items>
std::string keys_of(const Items& items) {
  std::string keys;
  for (const auto& item : items) keys += concat(item.id, " ");
  return keys;
}

void read_options(const Json& json, Plan& plan) {
  json.allow_only(keys_of(plan.mode->options));
  for (const Option& option : plan.mode->options) {
    const Json value = json[option.id];
    if (!value.present()) continue;
    const std::string text =
        value.is_text() ? std::string(value.text()) : concat(value.int32(option.min, option.max));
    if (const MaybeError error = plan.choose(option, text)) value.reject(error->text());
  }
}

void read_handling(const Json& json, Scenario& scenario) {
  const std::span<const HandlingInfo> ranges = scenario.plan.info().handling;
  // One handling object can go with every scenario, so a game that has none ignores it.
  if (ranges.empty()) return;
  scenario.own_handling = json.present();
  json.allow_only(keys_of(ranges));
  for (int32_t index = 0; index < size_of(ranges); ++index) {
    const Json value = json[ranges[index].id];
    if (!value.present()) continue;
    scenario.handling.push_back(
        {0, 0, static_cast<uint8_t>(kFirstHandling + index),
         static_cast<int16_t>(value.int32(ranges[index].min, ranges[index].max))});
  }
}

Picture read_board(const Json& json) {
  std::vector<std::string_view> rows;
  if (json.is_text()) {
    for (std::string_view text = json.text(); !text.empty();)
      rows.push_back(take_until(text, '\n'));
  } else {
    for (const Json& row : json.items(4 * kLargestPicture)) rows.push_back(row.text());
  }
  Result<Picture> picture = Picture::from_rows(rows);
  if (picture) return std::move(*picture);
  json.reject(picture.error().text());
  return {};
}

Extra read_extra(const Json& json, const ExtraInfo& info) {
  Extra extra;
  if (!json.present()) return extra;
  if (!info.cells) {
    extra.letters = as_letters(json.text());
    if (size_of(extra.letters) > kLongestExtra) {
      json.reject(concat("has more than ", kLongestExtra, " letters"));
    }
    return extra;
  }
  for (const Json& item : json.items(kLongestExtra)) {
    const std::vector<Json> pair = item.items(2);
    if (pair.size() != 2) {
      item.reject("must be a cell, [x, y]");
      break;
    }
    extra.cells.push_back(
        {pair[0].int32(0, kLargestPicture - 1), pair[1].int32(0, kLargestPicture - 1)});
  }
  return extra;
}

// The text's first page gives the board, and the queue unless the scenario has its own.
void read_position(const Json& json, const PositionFormat& format, Setup& setup) {
  if (!setup.board.empty()) return json.reject("cannot be given together with a board");
  Result<Position> position = format.read(json.text(), 0);
  if (!position) return json.reject(position.error().text(), position.error().code);
  setup.board = std::move(position->board);
  if (setup.extras[0].letters.empty()) setup.extras[0].letters = std::move(position->queue);
}

void read_setup(const Json& json, Plan& plan) {
  const std::span<const ExtraInfo> extras = plan.info().extras;
  const PositionFormat* format = plan.info().position_format;
  json.allow_only(concat("board ", keys_of(extras), format != nullptr ? format->id : ""));
  plan.setup.board = read_board(json["board"]);
  for (int32_t index = 0; index < size_of(extras); ++index) {
    plan.setup.extras[index] = read_extra(json[extras[index].id], extras[index]);
  }
  if (format != nullptr && json[format->id].present()) {
    read_position(json[format->id], *format, plan.setup);
  }
}

void read_inputs(Catalog catalog, const Json& json, Scenario& scenario) {
  for (const Json& item : json.items(kMostInputs / 2)) {
    const std::vector<Json> parts = item.items(3);
    if (parts.size() < 2) item.reject("must be [time, control] or [time, axis, value]");
    if (json.error()) return;
    const Tick at = parts[0].int32(0, kLongestRun);
    read_press(catalog, scenario.plan.info(), parts[1], parts.size() > 2 ? parts[2] : item["value"],
               at, scenario.inputs);
  }
  std::ranges::stable_sort(scenario.inputs, {}, &Input::at);
}

}  // namespace

void read_press(Catalog catalog, const Info& info, const Json& control, const Json& value, Tick at,
                std::vector<Input>& inputs) {
  const Result<Press> press = parse_press(catalog, info, control.text());
  if (!press) {
    control.reject(press.error().text());
    return;
  }
  // Another game's control stays as an input that no run accepts, so its time still counts.
  const auto number = static_cast<uint8_t>(press->control);
  if (press->kind != ControlKind::Button) {
    const auto position = static_cast<int16_t>(value.int32(0, highest_value(press->kind)));
    // A cell acts when it is pressed, so "+open" followed by "-open" acts once, as "open" does.
    if (press->down || press->kind == ControlKind::Axis) {
      inputs.push_back({at, press->seat, number, position});
    }
    return;
  }
  if (value.present() && press->control >= 0) value.reject("only an axis takes a value");
  if (press->down) inputs.push_back({at, press->seat, number, 1});
  if (press->up) inputs.push_back({at, press->seat, number, 0});
}

Result<Scenario> parse_scenario(Catalog catalog, const Json& json, uint32_t seed) {
  json.allow_only("game mode seed options handling setup inputs until",
                  "name comment command cellcade id");
  const Result<const Entry*> game = find_game(catalog, json["game"].text());
  if (!game) json["game"].reject(game.error().text());
  if (const MaybeError& error = json.error()) return *error;

  const Info& info = *(*game)->info;
  const Result<const Mode*> mode =
      find_mode(info, json["mode"].present() ? json["mode"].text() : info.modes[0].id);
  if (!mode) json["mode"].reject(mode.error().text());
  if (const MaybeError& error = json.error()) return *error;

  if (json["seed"].present()) seed = static_cast<uint32_t>(json["seed"].integer(0, UINT32_MAX));
  Scenario scenario;
  scenario.plan = Plan::of(**game, **mode, seed);
  read_options(json["options"], scenario.plan);
  read_handling(json["handling"], scenario);
  read_setup(json["setup"], scenario.plan);
  read_inputs(catalog, json["inputs"], scenario);
  if (json["until"].present()) scenario.until = json["until"].int32(0, kLongestRun);
  if (const MaybeError& error = json.error()) return *error;
  if (MaybeError error = (*game)->check(scenario.plan.setup)) return *error;
  return scenario;
}

Run play(const Scenario& scenario) {
  const Tick until =
      scenario.until.value_or(scenario.inputs.empty() ? 0 : scenario.inputs.back().at);
  Run run(scenario.plan);
  if (!scenario.inputs.empty()) run.mark(kScripted);
  if (std::ranges::find(scenario.inputs, 1, &Input::seat) == scenario.inputs.end())
    run.seat_opponent();
  for (Input input : scenario.handling) {
    for (; input.seat < kMaxSeats; ++input.seat) run.submit(input);
  }
  for (const Input& input : scenario.inputs) {
    if (input.at <= until) run.submit(input);
  }
  run.advance_to(until);
  return run;
}

}  // namespace cellcade
