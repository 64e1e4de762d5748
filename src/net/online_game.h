// One match or race as one page has it: the player's own run if the page has a seat, and the runs
// that it follows. It keeps the two sides of a match at the same tick, and says what to send.
#pragma once

#include "net/follower.h"
#include "net/rollback.h"
#include "net/server_clock.h"
#include "run/pacer.h"

namespace cellcade::net {

class OnlineGame {
 public:
  // Seats count from 0. There is no `own_seat` for somebody who watches.
  OnlineGame(const Plan& plan, int32_t speed, int32_t players, std::optional<int32_t> own_seat,
             const ServerClock& clock);

  // Both return false if the step is not valid. `restore` takes a seat's whole log from a welcome.
  bool receive(const Step& step, double now_ms);
  bool restore(const Step& log);
  // Plays up to `stamp_ms`. The player's own run moves only if it `runs_from` some earlier time.
  void advance(double stamp_ms, double now_ms, std::optional<double> runs_from);
  // Plays the followed runs as far as they are known.
  void catch_up();
  // Ends the player's own run where it stands.
  void stop() { stopped_ = true; }

  // The next step to send, if one is due.
  std::optional<Step> take_step(double now_ms);
  // What to report of the player's own run. There is nothing until it is done and has all been
  // sent.
  std::optional<Finish> report() const;

  const Plan& plan() const { return plan_; }
  std::optional<int32_t> own_seat() const { return own_seat_; }
  // These are null for somebody who watches.
  Rollback* own() { return own_ ? &*own_ : nullptr; }
  const Rollback* own() const { return own_ ? &*own_ : nullptr; }
  // Whether the player has nothing left to play.
  bool own_is_done() const;
  // The confirmed run of a seat. In a match, both seats have the same one.
  const Run& run_of(int32_t seat) const;
  Events& events_of(int32_t seat);
  // Whether a followed run still has known ticks to play.
  bool is_behind() const;

 private:
  bool plays(int32_t seat) const;
  size_t follower_of(int32_t seat) const;
  int32_t pace(double now_ms, double runs_from) const;

  Plan plan_;
  int32_t speed_;
  int32_t players_;
  std::optional<int32_t> own_seat_;
  const ServerClock& clock_;
  std::optional<Rollback> own_;
  std::vector<Follower> followers_;  // A race has one for each seat.
  bool stopped_ = false;

  Pacer own_pacer_;
  Pacer followers_pacer_;
  bool running_ = false;
  double played_at_ms_ = 0;
  double sent_at_ms_ = 0;
  double rivals_step_at_ = 0;  // On the server's clock.
  double delay_ms_ = 0;        // How long the rival's steps take to come, smoothed.
};

// How good a result is, as a number that is higher for a better one, and 0 for none.
int32_t merit_of(const Run& run, uint8_t seat);

}  // namespace cellcade::net
