#include "app/play/session.h"

namespace cellcade {

Happenings Session::react() {
  const Happenings happenings{world().react(events(), viewer()),
                              world().narrate(events(), viewer())};
  // A game that was over before it came on screen has no last events, and no ending to show.
  if (!world().over()) {
    ended_at_ms_.reset();
  } else if (!ended_at_ms_ && !events().empty()) {
    ended_at_ms_ = clock_.now;
  }
  events().clear();
  effects_.add(happenings.reactions, clock_.now);
  return happenings;
}

Tick Session::since_end() const {
  if (!ended_at_ms_) return kNever;
  return static_cast<Tick>(std::min<double>(clock_.now - *ended_at_ms_, kDay));
}

void Session::draw(Scene& scene, Staging staging) const {
  scene.clear(staging.turned, staging.skin);
  scene.calm = staging.calm;
  scene.aim = staging.aim;
  draw_world(scene, since_end());
  effects_.decorate(scene, clock_.now, staging);
}

}  // namespace cellcade
