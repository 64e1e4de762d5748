// Tells the outside what a session has just done: events for the page API, words for a screen
// reader, sounds, and pulses for a phone.
#pragma once

#include "app/data/settings.h"
#include "app/play/session.h"

namespace cellcade {

class Announcer {
 public:
  Announcer(Outbox& outbox, const Settings& settings, const HostInfo& host,
            const Language& language)
      : outbox_(outbox), settings_(settings), host_(host), language_(language) {}

  // Only the session `in_view` has its score reported, since a replay may lie over a run.
  void announce(Session& session, bool in_view);
  void announce_no_session();

  void say(const Message& words);
  // A screen reader speaks only the last words of a turn, so these are added to the run's own.
  void say_with_run(const Message& words) { with_run_ = join("\n", with_run_, words); }
  void click();
  // The volumes that the settings ask for, and how the music of the run that is `playing` stands.
  // If that has another song than the last, the song is sent first.
  msg::Audio audio(const Session* playing);
  // A sample of a volume must follow the message that sets it, so asking and playing are two steps.
  void sample_volume(Pref volume) { sample_ = volume; }
  void play_volume_sample();
  // Does nothing unless the player uses a touch screen and wants it.
  void vibrate(int32_t ms);

 private:
  void send_events(const Session& session, Milestones before, Milestones now, bool in_view);
  void play_sounds(const Session& session, const Reactions& reactions, bool ends);

  Outbox& outbox_;
  const Settings& settings_;
  const HostInfo& host_;
  const Language& language_;
  Message with_run_;
  std::optional<Pref> sample_;
  const Song* song_ = nullptr;  // The song that the page has.
  int32_t intensity_ = 0;
  int32_t score_ = 0;           // The score that was reported last.
  std::optional<Plan> scored_;  // The plan of the run that had it.
};

}  // namespace cellcade
