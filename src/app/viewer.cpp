#include "app/viewer.h"

namespace cellcade {

Viewer::Viewer(Timeline timeline, double now_ms) : timeline_(std::move(timeline)) { play(now_ms); }

void Viewer::play(double now_ms) {
  if (at_end()) seek(0);
  if (!std::exchange(playing_, !at_end())) pacer_.restart(now_ms);
}

void Viewer::seek(Tick to) {
  timeline_.seek(to);
  timeline_.events().clear();
  playing_ = playing_ && !at_end();
}

void Viewer::advance(double now_ms) {
  if (!playing_) return;
  timeline_.seek(world().time() + pacer_.ticks_until(now_ms, now_ms, speed));
  playing_ = !at_end();
}

}  // namespace cellcade
