#include "app/play/moments.h"

#include <algorithm>

namespace cellcade {

Moments::Moments(const Replay& replay) {
  if (replay.plan.info().moment_of != nullptr) scan_.emplace(replay);
  work();
}

void Moments::work() {
  if (!scan_) return;
  // The list of events is short, so it is emptied often.
  constexpr Tick kStep = 20;
  constexpr Tick kSlice = 20 * kSecond;
  const Replay& replay = scan_->replay();
  const Tick from = scan_->world().time();
  const Tick until = std::min(from + kSlice, replay.end);
  for (Tick to = from; to < until + kStep; to += kStep) {
    scan_->seek(to);
    for (const Event& event : scan_->events()) {
      const Moment kind = event.seat == 0 ? replay.plan.info().moment_of(event) : Moment::None;
      if (kind == Moment::Move) moves_.push_back(event.at);
      if (kind == Moment::Move || kind == Moment::None) continue;
      // Each row of a clear is an event of its own.
      const bool repeats =
          !marks_.empty() && marks_.back().at == event.at && marks_.back().kind == kind;
      if (!repeats) marks_.push_back({event.at, kind});
    }
    scan_->events().clear();
  }
  if (scan_->settled()) scan_.reset();
}

Tick Moments::move_before(Tick time) const {
  const auto later = std::ranges::lower_bound(moves_, time);
  return later == moves_.begin() ? 0 : *(later - 1);
}

std::optional<Tick> Moments::move_after(Tick time) const {
  const auto later = std::ranges::upper_bound(moves_, time);
  return later == moves_.end() ? std::nullopt : std::optional(*later);
}

int32_t Moments::moves_through(Tick time) const {
  return static_cast<int32_t>(std::ranges::upper_bound(moves_, time) - moves_.begin());
}

bool Moments::has_fault_at(Tick time) const {
  const auto marks = std::ranges::equal_range(marks_, time, {}, &Mark::at);
  return std::ranges::count(marks, Moment::Fault, &Mark::kind) > 0;
}

}  // namespace cellcade
