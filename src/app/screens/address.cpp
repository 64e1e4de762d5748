#include "app/screens/address.h"

#include "app/play/titles.h"
#include "app/screens/home/home_screen.h"
#include "app/screens/launch.h"
#include "app/screens/links.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/play/play_screen.h"
#include "net/room_code.h"
#include "run/daily.h"
#include "run/lookup.h"

namespace cellcade {
namespace {

constexpr std::array kOffOn = {choices::kOff, choices::kOn};
constexpr Preference kDemo{.id = "demo", .label = {}, .choices = kOffOn};
constexpr Preference kMenu{.id = "menu", .label = {}, .choices = choices::kOnOff};

void report(Context& app, std::string_view parameter, const Message& cause) {
  app.notices.add(tr("%1: %2.", parameter, cause));
}

// There is no value for a parameter that is missing or bad.
std::optional<int32_t> read_parameter(Context& app, const UrlParameters& parameters,
                                      const Preference& pref) {
  const std::optional<std::string_view> text = parameters[pref.id];
  if (!text) return std::nullopt;
  const Result<int32_t> value = pref.parse(*text);
  if (value) return *value;
  report(app, pref.id, value.error().text());
  return std::nullopt;
}

void apply_seed(Context& app, std::string_view text) {
  app.url.seed_is_daily = same_id(text, "daily");
  const int64_t seed = parse_integer(text).value_or(-1);
  if (seed >= 0 && seed <= UINT32_MAX) {
    app.url.seed = static_cast<uint32_t>(seed);
  } else if (!app.url.seed_is_daily) {
    report(app, "seed", tr("%1 is not daily or a number from 0 to %2", quote(text), UINT32_MAX));
  }
}

// Runs that were meant for a group must not go to the public, so a bad name leaves no leaderboards.
void apply_group(Context& app, std::string_view group) {
  if (group.size() > kLongestGroup) {
    report(app, "group", tr("%1 is longer than %2 bytes", quote(group), kLongestGroup));
  } else if (!app.host.server.empty()) {
    app.data.leaderboards.switch_on(std::string(group));
  } else if (!group.empty()) {
    report(app, "group", tr("this site has no server"));
  }
}

// With `fitted`, an option that the address leaves out may be picked to suit the screen.
std::optional<Plan> read_plan(Context& app, const UrlParameters& parameters, bool fitted) {
  const std::optional<std::string_view> game_id = parameters["game"];
  const std::optional<std::string_view> mode_id = parameters["mode"];
  if (!game_id) {
    if (mode_id) report(app, "mode", tr("needs a game as well"));
    return std::nullopt;
  }
  const Result<const Entry*> game = find_game(app.catalog, *game_id);
  if (const MaybeError error = game ? app.site.check(*game) : game.error()) {
    report(app, "game", error->text());
    return std::nullopt;
  }
  const Info& info = *(*game)->info;
  const Result<const Mode*> mode = find_mode(info, mode_id.value_or(info.modes[0].id));
  if (!mode) report(app, "mode", mode.error().text());
  Plan plan = Plan::of(**game, mode ? **mode : info.modes[0], app.next_seed());
  if (fitted) fit_to_screen(app, plan);
  for (const Option& option : plan.mode->options) {
    const std::optional<std::string_view> value = parameters[option.id];
    if (const MaybeError error = value ? plan.choose(option, *value) : std::nullopt) {
      report(app, option.id, error->text());
    }
  }
  return plan;
}

// The challenge that the address names by "today" or by its number. A note knows the day better,
// because "today" may have passed while its run went on.
std::optional<Plan> read_daily(Context& app, std::string_view text,
                               const std::optional<RunNote>& note) {
  const uint32_t today = app.clock.day();
  if (note && note->seed) return daily_plan(app.catalog, *note->seed);
  if (same_id(text, "today")) return daily_plan(app.catalog, today);
  const int64_t number = parse_integer(text).value_or(0);
  if (number >= 1 && number <= daily_number(today)) {
    return daily_plan(app.catalog, kFirstDailyDay + static_cast<uint32_t>(number) - 1);
  }
  report(app, "daily",
         tr("%1 is not today or a number from 1 to %2", quote(text),
            std::max<int64_t>(1, daily_number(today))));
  return std::nullopt;
}

// Whether the saved run has everything that the address names, as `wanted` has it.
bool fits(const Context& app, const Record& run, const Plan& wanted,
          const UrlParameters& parameters) {
  const std::optional<Plan> plan = plan_of_table(app.catalog, run.table);
  if (!plan || (app.fixed_seed() && run.seed != app.fixed_seed())) return false;
  if (parameters["mode"] && (plan->mode != wanted.mode || plan->twist() != nullptr)) return false;
  return std::ranges::none_of(wanted.mode->options, [&](const Option& option) {
    return parameters[option.id] && plan->option(option.id) != wanted.option(option.id);
  });
}

// Opens the plan as the history's note describes it. Returns false if the note does not fit it.
bool open_noted_run(Context& app, Plan plan, const RunNote& note) {
  const Result<CustomLevel> level = read_level(app.catalog, note.level);
  if (!note.level.empty() && (!level || level->mode != plan.mode)) return false;
  if (level && level->mode->sandbox) plan = level->plan(plan.setup.seed);
  if (level) plan.setup.board = level->plan(0).setup.board;
  plan.setup.seed = note.seed.value_or(plan.setup.seed);
  std::optional<Replay> ghost;
  if (Result<Replay> read = decode_replay(app.catalog, note.ghost)) ghost = std::move(*read);
  if (ghost) plan = ghost->plan;

  PlayScreen& screen =
      open_run(app, plan,
               {.pinned = note.seed.has_value(), .daily = note.daily, .challenge = note.challenge});
  if (level) screen.set_level(as_stored(app, *level));
  if (const Record* saved = saved_run_of(app, screen.local_session())) {
    load_record(app, *saved, Purpose::Reopen, std::move(ghost));
  } else if (ghost) {
    load_replay(app, std::move(*ghost), note.challenge ? Purpose::Challenge : Purpose::Race);
  }
  return true;
}

void open_game(Context& app, const UrlParameters& parameters, std::string_view note, bool demo) {
  // A note is of one particular run, such as the daily, and that must come back as it was.
  const std::optional<RunNote> noted = RunNote::read(note);
  const std::optional<std::string_view> day = parameters["daily"];
  const std::optional<Plan> daily = day ? read_daily(app, *day, noted) : std::nullopt;
  if (const MaybeError error = daily ? app.site.check(daily->game) : std::nullopt) {
    return report(app, "daily", error->text());
  }
  if (daily && open_noted_run(app, *daily, noted.value_or(RunNote{.seed = daily->setup.seed})))
    return;
  const std::optional<Plan> plan = read_plan(app, parameters, !noted);
  if (!plan) return;
  if (demo && plan->game->make_bot != nullptr) return open_demo(app, *plan);
  if (noted && open_noted_run(app, *plan, *noted)) return;

  const Record* saved = saved_run_of(app, open_run(app, *plan).local_session());
  const Record* last = unfinished_run(app, *plan->game);
  if (last != nullptr && fits(app, *last, *plan, parameters)) saved = last;
  if (saved != nullptr) load_record(app, *saved, Purpose::Reopen);
}

// A frame's address is its host's to choose, so a frame goes back to its room whatever that says.
bool return_to_room(Context& app, const msg::Boot& boot) {
  if (!boot.ticket || boot.ticket->room.empty()) return false;
  const std::optional<std::string> linked = net::read_room_code(boot.fragment);
  const bool wanted = linked ? linked == boot.ticket->room : boot.framed;
  if (!wanted || app.host.server.empty()) return false;
  open_room(app, {.ticket = {boot.ticket->room, boot.ticket->secret}, .returning = true});
  return true;
}

// The parameters of the present address that no longer say what the player wants.
std::vector<std::string> outdated_parameters(const Context& app) {
  std::vector<std::string> names = game_parameter_names(app.catalog);
  const std::vector<std::string>& chosen = app.data.settings.chosen();
  names.insert(names.end(), chosen.begin(), chosen.end());
  if (app.url.seed_dropped) names.emplace_back("seed");
  return names;
}

}  // namespace

void open_address(Context& app, const msg::Boot& boot) {
  const UrlParameters parameters(boot.parameters);
  for (const Preference& pref : kPreferences) {
    const auto value = pref.in_url ? read_parameter(app, parameters, pref) : std::nullopt;
    if (value) app.data.settings.set(pref.id, pref.text_of(*value));
  }
  for (const std::string_view name : Branding::kNames) {
    const std::optional<std::string_view> text = parameters[name];
    if (const MaybeError error = text ? app.host.branding.set(name, *text) : std::nullopt) {
      report(app, name, error->text());
    }
  }
  if (const auto seed = parameters["seed"]) apply_seed(app, *seed);
  apply_group(app, trim(parameters["group"].value_or("")));
  const bool demo = read_parameter(app, parameters, kDemo) == 1;
  const bool one_game = read_parameter(app, parameters, kMenu) == 1;
  if (!return_to_room(app, boot) && !open_fragment(app, boot.fragment)) {
    open_game(app, parameters, boot.note, demo);
  }
  const bool at_home = app.stack.size() == 1;
  app.url.demo_at_home = demo && at_home;
  app.url.one_game = one_game && !at_home;
  if (one_game && at_home) report(app, "menu", tr("needs a game as well"));
}

void open_address(Context& app, const msg::Visit& visit) {
  const UrlParameters parameters(visit.parameters);
  app.stack.close_all_but_first();
  app.url.seed.reset();
  app.url.seed_is_daily = app.url.seed_dropped = false;
  if (const auto seed = parameters["seed"]) apply_seed(app, *seed);
  open_game(app, parameters, visit.note, read_parameter(app, parameters, kDemo) == 1);
}

msg::Place place_of(const Context& app) {
  msg::Place place{.depth = std::max(0, app.stack.depth() - (app.url.one_game ? 1 : 0)),
                   .drop = outdated_parameters(app),
                   .keep_address = app.url.linked || app.url.demo_at_home};
  Message title;
  for (Screen* screen : app.stack.screens()) {
    const Session* session = screen->session();
    if (session != nullptr) title = title_of(session->plan());
    if (session != nullptr && session->performer() == Performer::Bot) place.keep_address = true;
    if (std::optional<std::string> query = screen->query()) place.query = std::move(*query);
    if (std::string fragment = screen->fragment(); !fragment.empty()) {
      place.fragment = std::move(fragment);
    }
    if (const std::optional<RunNote> note = screen->run_note()) place.note = note->write();
  }
  place.title = (title.empty() ? home_title(app.site) : join(" · ", title, app.site.title))
                    .in(app.translator);
  return place;
}

void open_in_new_tab(Context& app) {
  msg::Place place = place_of(app);
  place.drop.insert(place.drop.end(), {"menu", "hud"});
  if (app.host.branding.colours.transparent) place.drop.emplace_back("background");
  app.outbox.send(msg::OpenTab{place.query, place.drop});
}

}  // namespace cellcade
