// One player's side of a run over a network. The player's own inputs act at once in a predicted
// world, which is made anew from the confirmed run whenever time passes or news comes.
//
// A racer's run has only the one seat, so it is confirmed as fast as it is played.
#pragma once

#include "net/event_filter.h"
#include "net/prediction.h"

namespace cellcade::net {

class Rollback {
 public:
  Rollback(const Plan& plan, uint8_t seat, int32_t speed)
      : merged_(plan, speed), seat_(seat), guess_{merged_.run().world()} {}

  // The player's own input, for the next tick. One that changes nothing is dropped.
  void submit(uint8_t control, int16_t value);
  void release_all();
  // Moves on by up to so many ticks. It stalls `window` ticks after the rival's last known one, and
  // at anything decisive that is not confirmed yet.
  void advance(Tick ticks, Tick window);
  // These two return false if the step is not valid.
  bool receive_rivals(const Step& step);
  // Takes the player's own log as the server has it. Sending goes on from its end.
  bool restore_own(const Step& log);

  // The ticks that have been played and not sent, as much of them as fits in one step.
  Step take_step();
  bool has_unsent_ticks() const { return sent_through_ < time(); }
  bool has_unsent_inputs() const;

  uint8_t seat() const { return seat_; }
  // The last tick that the player has played. The world may stand before it.
  Tick time() const { return merged_.log(seat_).through; }
  Tick rivals_time() const;
  const Run& confirmed() const { return merged_.run(); }
  const World& world() const { return guess_.world; }
  // How far from its predicted place to draw the rival, who glides there after a correction.
  Cell rival_offset() const { return rival_offset_; }
  // Whether a checksum of the rival's has differed from this side's.
  bool desynced() const { return desynced_; }
  // What has happened since the reader last cleared this. No event comes twice.
  Events& events() { return events_; }

 private:
  struct Check {
    Tick tick = 0;
    int64_t checksum = 0;
  };

  void predict_again();
  std::span<const Input> unsent_inputs() const;

  MergedRun merged_;
  uint8_t seat_;
  Prediction guess_;
  EventFilter filter_;
  Events events_;
  Tick sent_through_ = 0;
  std::optional<Check> rivals_check_;  // It waits until this side has confirmed its tick.
  bool desynced_ = false;
  Cell rival_offset_;
};

}  // namespace cellcade::net
