#include "app/screens/links.h"

#include "app/host/reports.h"
#include "app/screens/editor/position_screens.h"
#include "app/screens/launch.h"
#include "app/screens/leaderboard/download_screen.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/play/play_screen.h"
#include "net/room_code.h"
#include "run/short_link.h"

namespace cellcade {
namespace {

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

}  // namespace

const Record* saved_run_of(const Context& app, const LocalSession& session) {
  return app.data.records.saved(session.plan(), session.options().pinned);
}

StoredLevel as_stored(const Context& app, const CustomLevel& level) {
  const auto& stored = app.data.levels.all();
  const auto found = std::ranges::find(stored, level, &StoredLevel::level);
  return found != stored.end() ? *found : StoredLevel{"", 0, level};
}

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

}  // namespace cellcade
