#include "app/play/announcer.h"

#include "app/host/page_api.h"
#include "app/play/goal_words.h"
#include "app/play/sounds.h"
#include "app/play/titles.h"
#include "present/format.h"

namespace cellcade {
namespace {

// What a screen reader is told of a change in the run. It is empty if nothing worth saying changed.
Message narrate(const Session& session, Milestones before, Milestones now) {
  if (now.over && !before.over) {
    const Figure main = main_figure(session.world().status(session.viewer()));
    return join("\n", headline_of(session.plan(), session.world(), session.viewer()),
                join(" ", label_of(main), format_figure(main)));
  }
  if (now.started && !before.started) return tr("Started: %1", title_of(session.plan()));
  if (now.practice && !before.practice && before.started) {
    return tr("A practice run sets no record.");
  }
  if (now.paused != before.paused && now.countdown == 0) {
    return now.paused ? tr("Paused") : tr("Resumed");
  }
  return now.level > before.level && before.level > 0 ? tr("Level %1", now.level) : Message();
}

}  // namespace

void Announcer::announce(Session& session, bool in_view) {
  const Milestones now = session.milestones();
  const Milestones before = std::exchange(session.announced, now);
  const auto [reactions, story] = session.react();
  send_events(session, before, now, in_view);
  if (in_view) intensity_ = now.intensity;
  if (session.performer() == Performer::Bot) return;
  play_sounds(session, reactions, now.over && !before.over);
  if (session.performer() != Performer::Person) return;

  // The start comes before the first move's story, and the result after the last one's.
  const Message milestone = narrate(session, before, now);
  Message news = now.over ? join("\n", story, milestone) : join("\n", milestone, story);
  for (const Prize& prize : session.prizes().subspan(before.prizes)) {
    news = join("\n", news, words_for(session.plan(), prize).title);
  }
  news = join("\n", news, std::exchange(with_run_, {}));
  if (!news.empty()) say(news);
  // The end of a run has a sound of its own.
  if (now.prizes > before.prizes && !now.over && settings_.sound()) {
    outbox_.send(note_of(in_period(kPrizeSound, session.plan().mode->classic)));
  }
  if (now.countdown != before.countdown && now.countdown > 0 && settings_.sound()) {
    outbox_.send(note_of(in_period(kCountSound, session.plan().mode->classic)));
  }
  const auto jolts = [](const Reaction& it) { return it.effect == Effect::Shake && it.pane == 0; };
  if (std::ranges::any_of(reactions, jolts)) vibrate(35);
}

void Announcer::send_events(const Session& session, Milestones before, Milestones now,
                            bool in_view) {
  const auto send = [&](const char* event) {
    outbox_.send(msg::ApiEvent{event, session.state_json()});
  };
  if (now.started && !before.started) send("start");
  if (now.paused != before.paused && !now.over) send(now.paused ? "pause" : "resume");
  if (in_view && std::exchange(score_, now.score) != now.score) {
    scored_ = session.plan();
    send("score");
  }
  if (now.over && !before.over) {
    outbox_.send(msg::ApiEvent{"end", session.state_json(), encode_replay(session.replay())});
  }
}

// Listeners read `state.score`, so the event has a state though there is no run. It is that of a
// fresh run of the mode that was left, with no points.
void Announcer::announce_no_session() {
  if (std::exchange(score_, 0) == 0 || !scored_) return;
  const World fresh(*scored_);
  RunState state{*scored_, fresh};
  state.status.score = 0;
  outbox_.send(
      msg::ApiEvent{"score", page_state_json(state, {.paused = true, .speed = settings_.speed()})});
}

void Announcer::play_sounds(const Session& session, const Reactions& reactions, bool ends) {
  if (!settings_.sound() || !host_.visible) return;
  const bool classic = session.plan().mode->classic;
  const Outcome outcome = session.world().outcome(session.viewer());
  if (!ends || !classic) play_reactions(reactions, session.shown_field, classic, outbox_);
  if (ends && outcome != Outcome::Playing) {
    const Soundtrack& own = session.plan().info().soundtrack;
    outbox_.send(note_of(in_period(outcome == Outcome::Won ? own.won : own.lost, classic)));
  }
}

void Announcer::say(const Message& words) { outbox_.send(msg::Say{words.in(language_)}); }

void Announcer::click() {
  if (settings_.sound()) outbox_.send(note_of(kClickSound));
}

msg::Audio Announcer::audio(const Session* playing) {
  const auto volume = [this](Pref pref) { return settings_.sound() ? settings_.get(pref) : 0; };
  msg::Audio audio{volume(Pref::Effects), volume(Pref::Music), std::nullopt};
  if (playing == nullptr || playing->plan().mode->classic || audio.music == 0) return audio;
  const Song* song = playing->plan().info().soundtrack.song;
  if (song == nullptr) return audio;
  if (std::exchange(song_, song) != song) outbox_.send(message_of(*song));
  audio.intensity = intensity_;
  return audio;
}

void Announcer::play_volume_sample() {
  const std::optional<Pref> volume = std::exchange(sample_, std::nullopt);
  if (!volume) return;
  msg::Note note = note_of(kSampleSound);
  note.as_music = volume == Pref::Music;
  outbox_.send(note);
}

void Announcer::vibrate(int32_t ms) {
  if (host_.device == Device::Touchscreen && settings_.is(Pref::Haptics, "on")) {
    outbox_.send(msg::Vibrate{ms});
  }
}

}  // namespace cellcade
