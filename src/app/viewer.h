// A replay on screen. It has been verified, so it can be sought anywhere at once.
#pragma once

#include "app/pacer.h"
#include "present/effects.h"
#include "run/timeline.h"

namespace cellcade {

class Viewer {
 public:
  // The timeline stands at its end.
  Viewer(Timeline timeline, double now_ms);

  const Timeline& timeline() const { return timeline_; }
  const Plan& plan() const { return timeline_.replay().plan; }
  const World& world() const { return timeline_.world(); }
  const Effects& effects() const { return effects_; }
  Tick end() const { return timeline_.replay().end; }
  bool at_end() const { return world().time() >= end(); }
  bool playing() const { return playing_; }
  bool animating() const { return playing_ || effects_.active(); }

  // From the start, if it stands at the end.
  void play(double now_ms);
  void pause() { playing_ = false; }
  void seek(Tick to);
  void advance(double now_ms);
  Reactions take_events(double now_ms) {
    const Reactions reactions = timeline_.world().react(timeline_.events());
    timeline_.events().clear();
    effects_.add(reactions, now_ms);
    return reactions;
  }

  int32_t speed = kFullSpeed;  // its own, so that slow motion does not make the next run practice
  std::optional<int32_t> best;

 private:
  Timeline timeline_;
  Pacer pacer_;
  Effects effects_;
  bool playing_ = false;
};

}  // namespace cellcade
