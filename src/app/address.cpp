#include "app/address.h"

#include "app/daily.h"
#include "app/opening.h"
#include "app/perform.h"
#include "app/run_note.h"
#include "run/lookup.h"

namespace cellcade {
namespace {

constexpr Preference kDemo{"demo", "", "off on"};
constexpr Preference kMenu{"menu", "", "on off"};

// `usual` if it is missing or bad.
int32_t read_parameter(Arcade& arcade, const Json& parameters, const Preference& pref,
                       int32_t usual) {
  if (!parameters[pref.id].present()) return usual;
  const Result<int32_t> value = pref.parse(parameters[pref.id].text());
  if (!value) arcade.notify(concat(pref.id, ": ", value.error().message(), "."));
  return value ? *value : usual;
}

void apply_settings(Arcade& arcade, const Json& parameters) {
  for (const Preference& pref : std::span(kPreferences).first(kPublicPreferences)) {
    const int32_t value = read_parameter(arcade, parameters, pref, -1);
    if (value >= 0) arcade.settings.set(pref.id, pref.text_of(value));
  }
}

void apply_seed(Arcade& arcade, std::string_view text) {
  arcade.seed_is_daily = same_id(text, "daily");
  const int64_t seed =
      arcade.seed_is_daily ? day_of(arcade.clock) : parse_integer(text).value_or(-1);
  if (seed >= 0 && seed <= UINT32_MAX) {
    arcade.fixed_seed = static_cast<uint32_t>(seed);
  } else {
    arcade.notify(
        concat("seed: ", quote(text), " is not daily or a number from 0 to ", UINT32_MAX, "."));
  }
}

// Whether the run has everything that the address names, as `wanted` has it.
bool fits(const Arcade& arcade, const Record& run, const Plan& wanted, const Json& parameters) {
  const std::optional<Plan> plan = plan_of_table(arcade.catalog, run.table);
  if (!plan || (arcade.fixed_seed && run.seed != arcade.fixed_seed)) return false;
  if (parameters["mode"].present() && plan->mode != wanted.mode) return false;
  return std::ranges::none_of(wanted.mode->options, [&](const Option& option) {
    return parameters[option.id].present() && plan->option(option.id) != wanted.option(option.id);
  });
}

void reopen(Arcade& arcade, const Json* parameters) {
  const Session& session = *arcade.session();
  const Record* saved = arcade.records.saved(session.plan(), session.filing.pinned);
  const Record* last = arcade.unfinished(arcade.selected_game);
  if (parameters != nullptr && last != nullptr &&
      fits(arcade, *last, session.plan(), *parameters)) {
    saved = last;
  }
  if (saved != nullptr) open_record(arcade, *saved, Purpose::Reopen);
}

void open_game(Arcade& arcade, const Json& parameters, const Json& note, bool demo) {
  const Json game_id = parameters["game"];
  const Json mode_id = parameters["mode"];
  if (!game_id.present()) {
    if (mode_id.present()) arcade.notify("mode: needs a game as well.");
    return;
  }
  const Result<const Entry*> game = find_game(arcade.catalog, game_id.text());
  if (!game) {
    arcade.notify(concat("game: ", game.error().message(), "."));
    return;
  }
  const Info& info = *(*game)->info;
  const Result<const Mode*> mode =
      find_mode(info, mode_id.present() ? mode_id.text() : info.modes[0].id);
  if (!mode) arcade.notify(concat("mode: ", mode.error().message(), "."));
  Plan plan = Plan::of(**game, mode ? **mode : info.modes[0], arcade.next_seed());
  for (const Option& option : plan.mode->options) {
    if (!parameters[option.id].present()) continue;
    if (const MaybeError error = plan.choose(option, parameters[option.id].text())) {
      arcade.notify(concat(option.id, ": ", error->message(), "."));
    }
  }
  if (demo && plan.game->make_bot != nullptr) {
    arcade.start_demo(plan);
    return;
  }
  if (open_noted_run(arcade, plan, note)) return;
  arcade.open(plan);
  reopen(arcade, &parameters);
}

MaybeError check_welcome(const Arcade& arcade, const Entry* game) {
  const std::optional<Plan>& own = arcade.page.own_plan;
  if (!own || own->game == game) return std::nullopt;
  return fail("file: this page keeps to one game");
}

MaybeError open_level(Arcade& arcade, std::string_view text) {
  const Result<CustomLevel> level = read_level(arcade.catalog, text);
  if (!level) return level.error();
  if (MaybeError error = check_welcome(arcade, level->game)) return error;
  play_level(arcade, *level, {});
  reopen(arcade, nullptr);
  return std::nullopt;
}

MaybeError open_scenario(Arcade& arcade, std::string_view text) {
  const std::string_view whole = text;
  JsonDocument document(text);
  if (const MaybeError& error = document.error()) {
    return fail("file: line ", line_of(whole, text), ": ", error->message());
  }
  Result<Scenario> scenario = parse_scenario(arcade.catalog, document.root(), 0);
  if (!scenario) return fail("scenario: ", scenario.error().message());
  if (MaybeError error = check_welcome(arcade, scenario->plan.game)) return error;
  // It plays before the player's eyes, so that a long one cannot freeze the page.
  scenario->until.reset();
  arcade.start(*scenario);
  return std::nullopt;
}

MaybeError open_any(Arcade& arcade, std::string_view text) {
  const bool is_json = trim(text).starts_with('{');
  if (is_json && text.find(kReplayEnvelope.prefix) == std::string_view::npos) {
    return open_scenario(arcade, text);
  }
  if (is_level_text(text)) return open_level(arcade, text);
  if (!is_json && !trim(text).starts_with("cc") && !kReplayEnvelope.is_linked_in(text)) {
    return fail("file: it is ",
                trim(text).empty() ? "empty" : "no replay, level, scenario or export");
  }
  Result<Replay> replay = decode_replay(arcade.catalog, text);
  if (!replay) return replay.error();
  if (MaybeError error = check_welcome(arcade, replay->plan.game)) return error;
  open_replay(arcade, std::move(*replay), Purpose::Watch);
  return std::nullopt;
}

}  // namespace

void open_text(Arcade& arcade, std::string_view text) {
  cancel_opening(arcade);
  arcade.notice.clear();
  if (const MaybeError error = open_any(arcade, decode_text_file(text)))
    arcade.notify_unopened(*error);
}

bool open_fragment(Arcade& arcade, std::string_view fragment) {
  for (const Envelope& envelope : {kReplayEnvelope, kLevelEnvelope}) {
    // A link may have been cut off within its key, as in "#rep".
    const std::string empty = envelope.fragment("");
    const bool cut_off =
        fragment.size() >= 2 && same_id(fragment, empty.substr(0, fragment.size()));
    if (!cut_off && !envelope.is_linked_in(fragment)) continue;
    cancel_opening(arcade);
    const MaybeError error = open_any(arcade, cut_off ? empty : fragment);
    if (error) arcade.notify_unopened(*error);
    arcade.page.linked = !error;
    return true;
  }
  return false;
}

void apply_url(Arcade& arcade, const Json& parameters, std::string_view fragment,
               const Json& note) {
  apply_settings(arcade, parameters);
  if (parameters["seed"].present()) apply_seed(arcade, parameters["seed"].text());
  const bool demo = read_parameter(arcade, parameters, kDemo, 0) == 1;
  const bool one_game = read_parameter(arcade, parameters, kMenu, 0) == 1;
  if (!open_fragment(arcade, fragment)) open_game(arcade, parameters, note, demo);
  const bool at_home = arcade.session() == nullptr && !arcade.opening;
  arcade.showcase.restless = demo && at_home;
  arcade.page.one_game = one_game && !at_home;
  if (one_game && at_home) arcade.notify("menu: needs a game as well.");
}

void go_to(Arcade& arcade, const Json& parameters, const Json& note) {
  cancel_opening(arcade);
  arcade.leave();
  open_game(arcade, parameters, note, read_parameter(arcade, parameters, kDemo, 0) == 1);
}

}  // namespace cellcade
