#include "app/screens/launch.h"

#include "app/screens/game/plan_pickers.h"
#include "app/screens/online/room_screen.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/replay/loading_screen.h"
#include "app/screens/replay/replay_screen.h"
#include "app/screens/share/share_screen.h"
#include "net/room_code.h"
#include "run/daily.h"

namespace cellcade {
namespace {

// A run goes over the page that it was started from, and takes the place of dialogs and other runs.
void clear_way_for_run(Context& app) {
  ScreenStack& stack = app.stack;
  if (app.room != nullptr) stack.close(*app.room);
  while (Screen* screen = stack.showing_session()) stack.close(*screen);
  stack.close_above(stack.base());
}

PlayScreen& show(Context& app, Run run, RunOptions options, const Record* continued = nullptr) {
  clear_way_for_run(app);
  return app.open<PlayScreen>(std::move(run), options, continued);
}

// Shows a run that was begun elsewhere, paused.
LocalSession& show_begun(Context& app, Run run, RunOptions options, const Record* continued) {
  LocalSession& session = show(app, std::move(run), options, continued).local_session();
  session.take_up();
  session.apply_handling();
  return session;
}

void continue_run(Context& app, ReplayLoader& loader, const std::string& id, Purpose purpose) {
  const Record* record = app.data.records.find(id);
  RunOptions options;
  if (record != nullptr) options = {RunKind::Player, record->pinned, record->daily, record->late};
  // A challenge is not stored with its run, but the start card that the run replaces knows of it.
  if (Screen* card = app.stack.showing_session();
      card && card->session()->plan() == loader.replay().plan) {
    options.challenge = card->run_note().value_or(RunNote()).challenge;
  }
  clear_way_for_run(app);
  LocalSession& session = show_begun(app, loader.take_timeline().branch(), options, record);
  if (std::optional<Timeline> ghost = loader.take_ghost()) {
    session.race(Ghost::of(std::move(*ghost)));
  }
  if (purpose == Purpose::Continue) session.count_down();
}

LoadingScreen::Done then_show(Context& app, Purpose purpose, const std::string& record_id) {
  return [&app, purpose, record_id](ReplayLoader& loader) {
    if (purpose == Purpose::Race || purpose == Purpose::Challenge) {
      race(app, loader.take_timeline(), purpose == Purpose::Challenge);
    } else if (purpose == Purpose::Send) {
      const Record* record = app.data.records.find(record_id);
      record != nullptr ? share_stored(app, loader.replay(), *record) : share(app, loader.replay());
    } else if (purpose == Purpose::Continue || purpose == Purpose::Reopen) {
      continue_run(app, loader, record_id, purpose);
    } else {
      Screen* other = app.stack.showing_session();
      if (other != nullptr && other->session()->performer() == Performer::Recording) {
        app.stack.close(*other);
      }
      app.open<ReplayScreen>(loader.take_timeline());
    }
  };
}

}  // namespace

void fit_to_screen(const Context& app, Plan& plan) {
  if (!app.host.phone_shaped || !(app.host.touched || app.by_touch()) || app.fixed_seed()) return;
  for (const Option& option : plan.mode->options) {
    if (option.tall != 0 && !app.data.settings.has_chosen(plan, option)) {
      plan.setup.rules[option.rule] = option.tall;
    }
  }
}

Plan chosen_plan(const Context& app, const Entry& game, const Mode& mode) {
  Plan plan = app.data.settings.plan(game, mode);
  fit_to_screen(app, plan);
  return plan;
}

Plan plan_at_hand(const Context& app) {
  if (const Session* session = app.stack.session()) {
    const Plan& plan = session->plan();
    return plan.twist() != nullptr ? Plan::of(*plan.game, *plan.mode, plan.setup.seed) : plan;
  }
  return chosen_plan(app, *app.recent_game, app.data.settings.mode(*app.recent_game->info));
}

const Record* unfinished_run(const Context& app, const Entry& game) {
  return app.data.records.saved_in_game(chosen_plan(app, game, app.data.settings.mode(*game.info)));
}

PlayScreen& open_run(Context& app, const Plan& plan, RunOptions options) {
  Run run(plan);
  run.seat_opponent();
  options.pinned = options.pinned || app.fixed_seed();
  const uint32_t day = plan.setup.seed;
  if (!options.daily && options.pinned && is_open(day, app.clock.day())) {
    options.daily = plan == daily_plan(app.catalog, day);
    options.late = options.daily && day != app.clock.day();
  }
  PlayScreen& screen = show(app, std::move(run), options);
  screen.local_session().apply_handling();
  return screen;
}

PlayScreen& open_fresh_run(Context& app, Plan plan) {
  plan.setup.seed = app.next_seed();
  return open_run(app, plan);
}

PlayScreen& open_level(Context& app, const StoredLevel& level, RunKind kind) {
  PlayScreen& screen = open_run(app, level.level.plan(app.next_seed()), {kind});
  screen.set_level(level);
  return screen;
}

void open_daily(Context& app, uint32_t day) {
  if (const std::optional<Plan> plan = app.site.daily(day)) {
    open_run(app, *plan, {.pinned = true});
  }
}

void open_claim(Context& app, const Claim& claim) {
  open_run(app, claim.plan, {.pinned = true, .challenge = claim.challenge});
}

void open_demo(Context& app, Plan plan) {
  plan.setup.seed = app.next_seed();
  show(app, run_of_bots(plan), {RunKind::Demo}).local_session().play();
}

void open_scenario(Context& app, const Scenario& scenario, RunKind kind) {
  Scenario past = scenario;
  past.until = scenario.until.value_or(0);
  Run run = play(past);
  run.events().clear();
  if (run.time() > 0) run.mark(kScripted);
  app.stack.close_all_but_first();
  LocalSession& session = show(app, std::move(run), {kind}).local_session();
  // A scenario's inputs are timed for the handling that it names, or else for the usual one.
  const bool scripted = !scenario.inputs.empty() || scenario.own_handling;
  if (!scripted && app.data.settings.has_own_handling(session.plan().info())) {
    session.apply_handling();
  }
  std::erase_if(past.inputs, [&](Input input) { return input.at <= past.until; });
  session.schedule(std::move(past.inputs));
  session.play();
  if (scenario.until) session.freeze();
}

RoomScreen& open_room(Context& app, const net::Arrival& arrival) {
  clear_way_for_run(app);
  return app.open<RoomScreen>(arrival);
}

RoomScreen& host_room(Context& app, const Plan& plan) {
  return open_room(app, {.ticket = {net::new_room_code(), net::new_secret()},
                         .open = net::choice_of(plan, kFullSpeed)});
}

RoomScreen& join_room(Context& app, const std::string& code) {
  const bool is_there =
      app.room != nullptr && app.room->code() == code && !app.room->client().connection().failure();
  return is_there ? *app.room : open_room(app, {{code, net::new_secret()}});
}

Plan plan_for_friends(const Context& app) {
  const Entry* game = app.recent_game;
  for (const Entry& other : app.site.games()) {
    const auto seats = [](const Entry& it) { return mode_for_friends(*it.info).seats; };
    if (seats(other) > seats(*game)) game = &other;
  }
  return Plan::of(*game, mode_for_friends(*game->info), 0);
}

void race(Context& app, Timeline timeline, bool challenge) {
  Ghost ghost = Ghost::of(std::move(timeline));
  const Replay& replay = ghost.timeline.replay();
  RunOptions options{.pinned = true};
  if (challenge) options.challenge = {ghost.result, !replay.ranked()};
  LocalSession& session = open_run(app, replay.plan, options).local_session();
  session.race(std::move(ghost));
}

void take_over(Context& app, Timeline timeline) {
  if (timeline.world().over()) timeline.seek(timeline.world().time() - kRewind);
  Run run = timeline.branch();
  run.mark(kTakenOver);
  show_begun(app, std::move(run), {.pinned = true}, nullptr).count_down();
}

void load_replay(Context& app, Replay replay, Purpose purpose) {
  app.open<LoadingScreen>(then_show(app, purpose, ""), purpose != Purpose::WatchForApi)
      .check({std::move(replay)});
}

void load_record(Context& app, const Record& record, Purpose purpose, std::optional<Replay> ghost) {
  const std::string id = record.id;
  app.open<LoadingScreen>(then_show(app, purpose, id), true).fetch(id, std::move(ghost));
}

}  // namespace cellcade
