// The ways in which a run or a replay comes onto the screen. Menus, links and the page API all use
// these, and each of them first closes any other run.
#pragma once

#include "app/play/local_session.h"
#include "app/play/replay_loader.h"
#include "app/screens/context.h"
#include "net/room_client.h"
#include "run/scenario.h"

namespace cellcade {

class PlayScreen;

// On a phone held upright, gives the plan a tall field, unless the player has ever picked a size. A
// fixed seed is there so that everybody plays the same run, so it keeps the usual field.
void fit_to_screen(const Context& app, Plan& plan);
// The mode with the options that were last chosen for it.
Plan chosen_plan(const Context& app, const Entry& game, const Mode& mode);
// The plan of the run on screen without its twist, or else the one that the most recent game would
// start.
Plan plan_at_hand(const Context& app);
// The unfinished run that the game's card offers, or null.
const Record* unfinished_run(const Context& app, const Entry& game);

// Shows a run of exactly this plan, waiting for its first press.
PlayScreen& open_run(Context& app, const Plan& plan, RunOptions options = {});
// The same on a fresh seed.
PlayScreen& open_fresh_run(Context& app, Plan plan);
PlayScreen& open_level(Context& app, const StoredLevel& level, RunKind kind = RunKind::Player);
// The challenge of today or of an earlier day.
void open_daily(Context& app, uint32_t day);
// A run on the claim's seed, with its result to beat.
void open_claim(Context& app, const Claim& claim);
void open_demo(Context& app, Plan plan);
void open_scenario(Context& app, const Scenario& scenario, RunKind kind);

// These three need the site to have a server. The screen that they return is still connecting.
RoomScreen& open_room(Context& app, const net::Arrival& arrival);
RoomScreen& host_room(Context& app, const Plan& plan);
RoomScreen& join_room(Context& app, const std::string& code);
// What a new room plays first: a match, and in the most recent game if that has one.
Plan plan_for_friends(const Context& app);

// A new run on the replay's seed, beside its ghost. As a `challenge`, its result offers an answer.
void race(Context& app, Timeline timeline, bool challenge = false);
// Practice from where the timeline stands, or from a little before its end.
void take_over(Context& app, Timeline timeline);

// What a replay is loaded for.
enum class Purpose : uint8_t {
  Watch,
  WatchForApi,  // A failure goes to the command that asked, and not to the player.
  Race,
  Challenge,  // As Race, against a run that a friend has sent.
  Send,       // It goes to a friend as a challenge.
  Continue,
  Reopen,  // As Continue, but the run stays paused.
};

// Both of these check the replay first, which takes a moment, and tell the player if it fails.
void load_replay(Context& app, Replay replay, Purpose purpose);
// `ghost` stands in for the one that is stored with the run.
void load_record(Context& app, const Record& record, Purpose purpose,
                 std::optional<Replay> ghost = std::nullopt);

}  // namespace cellcade
