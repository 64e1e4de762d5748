// A run that is fed from a log for each seat. It plays only as far as every log is complete, so
// what it shows is confirmed, and is the same on every device. Inputs merge by tick, then by seat,
// and then in the order in which they were made.
#pragma once

#include "net/protocol.h"
#include "run/run.h"

namespace cellcade::net {

// This is not one of a game's controls. It says that a program presses the seat's controls, and it
// travels among the inputs so that both sides mark the same runs as scripted.
constexpr uint8_t kScriptedControl = 29;
constexpr Tick kCheckEvery = kSecond;

struct SeatLog {
  std::vector<Input> inputs;
  Tick through = 0;  // No more inputs will come for this tick or any earlier one.
  Controls held = 0;
  size_t played = 0;  // So many of the inputs are in the run.
};

class MergedRun {
 public:
  MergedRun(const Plan& plan, int32_t speed);

  // Adds an input to its seat's log. Returns false, and adds nothing, if no run would take it.
  bool add(Input input);
  // Adds the part of a step that the seat's log lacks. Returns false if any of it is not valid.
  bool add(uint8_t seat, const Step& step);
  void complete(uint8_t seat, Tick through) { logs_[seat].through = through; }
  // Plays toward `to` as far as the logs are complete, and adds what happens to `events`. One call
  // plays a minute at most, so that catching up on a long game does not freeze the page.
  void confirm(Tick to, std::vector<Event>& events);

  const Run& run() const { return run_; }
  const SeatLog& log(uint8_t seat) const { return logs_[seat]; }
  // The last tick for which every seat's log is complete.
  Tick complete_through() const;
  // The inputs up to and including a tick that the run has not played yet, merged.
  std::vector<Input> unplayed(Tick through) const;
  // Item N is the checksum of the state after N + 1 times kCheckEvery.
  const std::vector<uint32_t>& checksums() const { return checksums_; }

 private:
  Run run_;
  std::array<SeatLog, kMaxSeats> logs_;
  std::vector<uint32_t> checksums_;
};

// Moves the events to the end of a list that has no limit.
inline void move_events(Events& from, std::vector<Event>& to) {
  to.insert(to.end(), from.begin(), from.end());
  from.clear();
}

}  // namespace cellcade::net
