#include "app/herald.h"

#include "app/arcade.h"
#include "app/run_note.h"
#include "app/sounds.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

int32_t level_in(const Status& status) {
  for (const Figure& figure : status.figures) {
    if (figure.id == "level") return figure.value;
  }
  return 0;
}

void send_event(Outbox& outbox, std::string_view name, std::string_view state) {
  outbox.begin("event").field("event", name).key("state").raw(state).end_object();
}

void sound(Arcade& arcade, const Plan& plan, const World& world, const Reactions& events,
           bool ends) {
  if (!arcade.settings.sound() || !arcade.page.seen) return;
  const bool classic = plan.mode->classic;
  if (!ends || !classic) play_events(events, classic, arcade.outbox);
  if (ends && world.outcome() != Outcome::Playing) {
    play_note(world.outcome() == Outcome::Won ? kWonNote : kLostNote, classic, arcade.outbox);
  }
}

void narrate(Arcade& arcade, const Status& status, Herald::Standing before, Herald::Standing now) {
  const Session& session = *arcade.session();
  if (now.over && !before.over) {
    const Figure& main =
        status.figures.empty() ? Figure{"score", tr("Score"), status.score} : status.figures[0];
    Herald::say(arcade, concat(headline_of(session.plan(), session.run().world()), "\n",
                               main.label.english, " ", format_figure(main)));
  } else if (now.started && !before.started) {
    Herald::say(arcade, concat("Started: ", title_of(session.plan())));
  } else if (now.paused != before.paused && now.count == 0) {
    Herald::say(arcade, now.paused ? "Paused" : "Resumed");
  } else if (now.level > before.level && before.level > 0) {
    Herald::say(arcade, concat("Level ", now.level));
  }
}

}  // namespace

const char* headline_of(const Plan& plan, const World& world) {
  const Status status = world.status();
  const bool won = world.outcome() == Outcome::Won;
  if (world.outcome() == Outcome::Drawn) return "A draw";
  if (*status.headline.english != 0) return status.headline.english;
  if (plan.two_players()) return won ? "Player 1 wins" : "Player 2 wins";
  return won ? "You win" : "Game over";
}

std::string title_of(const Plan& plan) {
  return concat(plan.info().title.english, " · ", plan.mode->title.english);
}

std::string page_state_json(const RunState& state, Showing showing) {
  JsonWriter json;
  state.write_fields(json.begin_object());
  json.field("paused", showing.paused).field("speed", showing.speed).field("demo", showing.demo);
  return json.field("watching", showing.watching).end_object().text();
}

void Herald::announce(Arcade& arcade, Standing before, Standing now) {
  const auto event = [&](std::string_view name) {
    send_event(arcade.outbox, name, arcade.state_json());
  };
  if (now.started && !before.started) event("start");
  if (now.paused != before.paused && !now.over) event(now.paused ? "pause" : "resume");
  // A replay lies over the run, so its score is the one on screen.
  const World& world = arcade.viewer ? arcade.viewer->world() : arcade.session()->run().world();
  const int32_t score = world.status().score;
  if (std::exchange(score_, score) != score) {
    scored_ = arcade.viewer ? arcade.viewer->plan() : arcade.session()->plan();
    event("score");
  }
  if (now.over && !before.over) event("end");
}

// Listeners read `state.score`, so the event has a state though there is no run: that of a fresh
// run of the mode that was left, with no points.
void Herald::tell_of_no_run(Arcade& arcade) {
  if (std::exchange(score_, 0) == 0 || !scored_) return;
  const World fresh(*scored_);
  RunState state{*scored_, fresh};
  state.status.score = 0;
  send_event(arcade.outbox, "score",
             page_state_json(state, {.paused = true, .speed = arcade.settings.speed()}));
}

void Herald::say(Arcade& arcade, std::string_view english) {
  arcade.outbox.begin("say").field("text", arcade.translator(english)).end_object();
}

void Herald::tell_of_run(Arcade& arcade, const Status& status) {
  Session& session = *arcade.session();
  const Phase phase = session.phase();
  const bool waits = phase == Phase::Paused || phase == Phase::Countdown;
  const Standing now{session.started(), session.started() && waits, phase == Phase::Over,
                     level_in(status), session.count(arcade.clock.now)};
  const Standing before = std::exchange(run, now);
  const Reactions events = session.take_events(arcade.clock.now);
  announce(arcade, before, now);
  if (session.demo) return;
  narrate(arcade, status, before, now);
  sound(arcade, session.plan(), session.run().world(), events, now.over && !before.over);
  if (now.count != before.count && now.count > 0 && arcade.settings.sound()) {
    play_note(kCountNote, session.plan().mode->classic, arcade.outbox);
  }
  const auto jolts = [](const Reaction& it) {
    return it.cue.effect == Effect::Shake && it.pane == 0;
  };
  if (arcade.vibrates() && std::ranges::any_of(events, jolts)) vibrate(35, arcade.outbox);
}

void Herald::tell_of_replay(Arcade& arcade) {
  Viewer& viewer = *arcade.viewer;
  const Standing now{true, !viewer.playing(), viewer.at_end()};
  const Standing before = std::exchange(replay, now);
  announce(arcade, before, now);
  sound(arcade, viewer.plan(), viewer.world(), viewer.take_events(arcade.clock.now),
        now.over && !before.over);
}

void Herald::tell_of_page(Arcade& arcade) {
  const Look look = arcade.look();
  arcade.translator.want(look.language, arcade.outbox);
  const Settings& settings = arcade.settings;
  const bool audible = settings.sound();
  const bool has_tune =
      arcade.in_play() && arcade.page.seen && !arcade.session()->plan().mode->classic;
  const Mood mood{look.palette.theme, arcade.translator.tag(),
                  audible ? settings.get(Pref::Effects) : 0,
                  audible ? settings.get(Pref::Music) : 0,
                  has_tune ? arcade.session()->plan().info().tune : ""};
  if (mood != mood_) {
    moved = moved || mood.language != mood_.language;
    mood_ = mood;
    JsonWriter& json = arcade.outbox.begin("mood").field("language", mood.language);
    json.field("effects", mood.effects).field("music", mood.music).field("tune", mood.tune);
    json.field("page", look.palette.shape(Ink::Page)).field("text", look.palette.text(Ink::Text));
    json.field("light", mood.theme == Theme::Light).end_object();
  }
  tell_of_grip(arcade);
  if (moved) tell_of_place(arcade);
}

void Herald::tell_of_grip(Arcade& arcade) {
  const bool keys = arcade.owns_keys();
  const Grip grip{keys,
                  keys || arcade.sheet() == Sheet::Editor || arcade.sheet() == Sheet::Handling};
  if (std::exchange(grip_, grip) == grip) return;
  arcade.outbox.begin("grip").field("keys", grip.keys).field("swipes", grip.swipes).end_object();
}

void Herald::tell_of_place(Arcade& arcade) {
  const Session* session = arcade.session();
  if (arcade.page.linked || (session != nullptr && session->demo)) return;
  moved = false;
  JsonWriter& json = arcade.outbox.begin("place");
  json.field("query", session != nullptr ? query_of(session->plan()) : "");
  json.field("title", session != nullptr ? arcade.translator(title_of(session->plan())) : "");
  write_run_note(json.key("note"), arcade);
  json.end_object();
}

}  // namespace cellcade
