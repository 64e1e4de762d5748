#include "app/screens/links.h"

#include "app/host/reports.h"
#include "app/play/titles.h"
#include "app/screens/editor/position_screens.h"
#include "app/screens/home/home_screen.h"
#include "app/screens/launch.h"
#include "app/screens/leaderboard/download_screen.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/play/play_screen.h"
#include "net/room_code.h"
#include "run/daily.h"
#include "run/lookup.h"
#include "run/short_link.h"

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

const Record* saved_run_of(const Context& app, const LocalSession& session) {
  return app.data.records.saved(session.plan(), session.options().pinned);
}

// The level as it is stored, if the player has one just like it.
StoredLevel as_stored(const Context& app, const CustomLevel& level) {
  const auto& stored = app.data.levels.all();
  const auto found = std::ranges::find(stored, level, &StoredLevel::level);
  return found != stored.end() ? *found : StoredLevel{"", 0, level};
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

MaybeError open_level_text(Context& app, std::string_view text) {
  const Result<CustomLevel> level = read_level(app.catalog, text);
  if (!level) return level.error();
  if (MaybeError error = check_welcome(app, level->game)) return error;
  app.stack.close_all_but_first();
  const LocalSession& session = open_level(app, as_stored(app, *level)).local_session();
  if (const Record* saved = saved_run_of(app, session)) load_record(app, *saved, Purpose::Reopen);
  return std::nullopt;
}

MaybeError open_scenario_text(Context& app, std::string_view text) {
  const std::string_view whole = text;
  JsonDocument document(text);
  if (const MaybeError& error = document.error()) {
    return fail(tr("line %1: %2", line_of(whole, text), error->text())).about("file");
  }
  Result<Scenario> scenario = parse_scenario(app.catalog, document.root(), 0);
  if (!scenario) return scenario.error().about("scenario");
  if (MaybeError error = check_welcome(app, scenario->plan.game)) return error;
  // It plays before the player's eyes, so that a long one cannot freeze the page.
  scenario->until.reset();
  open_scenario(app, *scenario, RunKind::Player);
  return std::nullopt;
}

MaybeError open_claim_text(Context& app, std::string_view text) {
  const Result<Claim> claim = decode_claim(app.catalog, text);
  if (!claim) return claim.error();
  if (MaybeError error = check_welcome(app, claim->plan.game)) return error;
  open_claim(app, *claim);
  return std::nullopt;
}

MaybeError open_room_link(Context& app, std::string_view link) {
  const std::optional<std::string> code = net::read_room_code(link);
  if (app.host.server.empty()) return fail(tr("this site has no server")).about("room");
  if (!code) return fail(tr("its link is incomplete or mistyped")).about("room");
  join_room(app, *code);
  return std::nullopt;
}

MaybeError open_short_link(Context& app, std::string_view link, std::string id) {
  if (app.host.server.empty()) return fail(tr("this site has no server")).about("replay");
  if (id.empty()) return fail(tr("its link is incomplete or mistyped")).about("replay");
  const bool is_challenge = has_link_field(link, kChallengeField);
  download_run(app, std::move(id), is_challenge ? Purpose::Challenge : Purpose::Watch);
  return std::nullopt;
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

MaybeError open_any(Context& app, std::string_view text) {
  if (has_link_field(text, net::kRoomField)) return open_room_link(app, text);
  const bool is_json = trim(text).starts_with('{');
  if (is_json && text.find(kReplayEnvelope.prefix) == std::string_view::npos) {
    return open_scenario_text(app, text);
  }
  if (is_level_text(text)) return open_level_text(app, text);
  // A link that holds the whole run needs no server, whatever other fields it has.
  const bool is_long_link = kReplayEnvelope.is_linked_in(text) || kClaimEnvelope.is_linked_in(text);
  if (std::optional<std::string> id = is_long_link ? std::nullopt : read_run_id(text)) {
    return open_short_link(app, text, std::move(*id));
  }
  if (trim(text).starts_with(kClaimEnvelope.prefix) || kClaimEnvelope.is_linked_in(text)) {
    return open_claim_text(app, text);
  }
  if (const Entry* game = is_long_link ? nullptr : game_of_position(app.catalog, text)) {
    if (MaybeError error = check_welcome(app, game)) return error;
    return open_position(app, *game, text);
  }
  if (trim(text).empty()) return fail(tr("it is empty")).about("file");
  if (!is_json && !trim(text).starts_with("cc") && !kReplayEnvelope.is_linked_in(text)) {
    return fail(tr("it is no replay, level, scenario or export")).about("file");
  }
  Result<Replay> replay = decode_replay(app.catalog, text);
  if (!replay) return replay.error();
  if (MaybeError error = check_welcome(app, replay->plan.game)) return error;
  const bool is_challenge = has_link_field(text, kChallengeField) && !replay->plan.two_players();
  load_replay(app, std::move(*replay), is_challenge ? Purpose::Challenge : Purpose::Watch);
  return std::nullopt;
}

void open_link(Context& app, std::string_view fragment) {
  const MaybeError error = open_any(app, fragment);
  if (error) app.notices.add(describe_unopened(*error));
  app.url.linked = !error;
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

MaybeError check_welcome(const Context& app, const Entry* game) {
  if (const MaybeError error = app.site.check(game)) return error->about("file");
  if (!app.url.own_plan || app.url.own_plan->game == game) return std::nullopt;
  return fail(tr("this page keeps to one game")).about("file");
}

void open_text(Context& app, std::string_view text) {
  app.notices.clear();
  if (const MaybeError error = open_any(app, decode_text_file(text))) {
    app.notices.add(describe_unopened(*error));
  }
}

bool open_fragment(Context& app, std::string_view fragment) {
  if (has_link_field(fragment, net::kRoomField)) {
    const MaybeError error = open_room_link(app, fragment);
    if (error) app.notices.add(describe_unopened(*error));
    return true;
  }
  for (const std::string_view key :
       {kReplayEnvelope.key, kLevelEnvelope.key, kClaimEnvelope.key, kRunField}) {
    // A link may have been cut off within its key, as in "#rep".
    const std::string empty = concat("#", key, "=");
    const bool cut_off =
        fragment.size() >= 2 && same_id(fragment, empty.substr(0, fragment.size()));
    if (!cut_off && !has_link_field(fragment, key)) continue;
    open_link(app, cut_off ? empty : fragment);
    return true;
  }
  const bool is_position = game_of_position(app.catalog, fragment) != nullptr;
  // Back from a run returns to the address of the pages, which are still open.
  if (is_position && fragment != app.stack.base().fragment()) open_link(app, fragment);
  return is_position;
}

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
