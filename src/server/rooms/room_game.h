// One game in a room: who plays it, their logs, whether it runs, and how it ends. The server only
// keeps and passes on the inputs. It never plays them.
#pragma once

#include "net/protocol.h"
#include "server/rooms/limits.h"

namespace cellcade::server {

class RoomGame {
 public:
  // `game` has its round, its seed and its players.
  RoomGame(net::Game game, const net::Choice& choice, Time now);

  const net::Game& state() const { return state_; }
  const std::vector<net::Step>& logs() const { return logs_; }
  int32_t inputs() const { return inputs_; }
  bool over() const { return state_.ending.has_value(); }
  // The seat, from 0, of a member who is still playing.
  std::optional<int32_t> seat_of(int32_t member) const;
  // The member who has won. There is none until the game is over, and none after a draw.
  std::optional<int32_t> winner() const;

  // Returns false, and keeps nothing, if the step does not follow the seat's last one or runs ahead
  // of the clock.
  bool add(const net::Step& step, int32_t most_inputs, Time now);
  void finish(int32_t seat, const net::Finish& report);
  void leave(int32_t seat);
  void set_deadline(int32_t seat, std::optional<Time> deadline);
  void set_paused_by(std::optional<int32_t> member);
  // Stops a match that has to wait for somebody, and counts down again once it need not.
  void stop_or_go_on(Time now);

 private:
  void end_if_all_are_done();

  net::Game state_;
  bool is_match_;
  int32_t speed_;
  Time began_at_;
  std::vector<net::Step> logs_;
  std::vector<net::Finish> reports_;
  int32_t inputs_ = 0;
};

}  // namespace cellcade::server
