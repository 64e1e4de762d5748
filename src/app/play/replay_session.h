// A replay on screen. It has been verified, so it can jump to any moment at once.
#pragma once

#include "app/play/session.h"
#include "run/pacer.h"
#include "run/timeline.h"

namespace cellcade {

class ReplaySession final : public Session {
 public:
  // It plays from the start.
  ReplaySession(const Clock& clock, Timeline timeline);

  const Plan& plan() const override { return timeline_.replay().plan; }
  const World& world() const override { return timeline_.world(); }
  Replay replay() const override { return timeline_.replay(); }
  Performer performer() const override { return Performer::Recording; }
  Milestones milestones() const override {
    return {
        .started = true, .paused = !playing_, .over = at_end(), .score = world().status().score};
  }
  msg::RawJson state_json() const override;
  void pause() override { playing_ = false; }
  void resume(bool guest) override;
  void follow_speed_setting(int32_t setting) override { speed = setting; }

  const Timeline& timeline() const { return timeline_; }
  Tick end() const { return timeline_.replay().end; }
  bool at_end() const { return world().time() >= end(); }
  bool playing() const { return playing_; }
  bool animating() const { return playing_ || is_settling(); }

  // A replay that stands at its end begins again.
  void play();
  void seek(Tick to);
  void advance();

  // It has a speed of its own, so that slow motion does not make the next run practice.
  int32_t speed = kFullSpeed;

 private:
  Events& events() override { return timeline_.events(); }

  Timeline timeline_;
  Pacer pacer_;
  bool playing_ = false;
};

}  // namespace cellcade
