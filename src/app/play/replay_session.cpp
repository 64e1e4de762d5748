#include "app/play/replay_session.h"

#include "app/host/page_api.h"

namespace cellcade {

ReplaySession::ReplaySession(const Clock& clock, Timeline timeline)
    : Session(clock), timeline_(std::move(timeline)) {
  play();
}

msg::RawJson ReplaySession::state_json() const {
  RunState state = RunState::of(timeline_.replay(), world());
  state.ranked = false;
  return page_state_json(
      state, {.paused = !playing_ && !world().over(), .speed = speed, .watching = true});
}

void ReplaySession::resume(bool /*guest*/) {
  if (!at_end()) play();
}

void ReplaySession::play() {
  if (at_end()) seek(0);
  if (!std::exchange(playing_, !at_end())) pacer_.restart(clock_.now);
}

void ReplaySession::seek(Tick to) {
  timeline_.seek(to);
  timeline_.events().clear();
  playing_ = playing_ && !at_end();
}

void ReplaySession::advance() {
  if (!playing_) return;
  timeline_.seek(world().time() + pacer_.ticks_until(clock_.now, clock_.now, speed));
  playing_ = !at_end();
}

}  // namespace cellcade
