// A page's side of a room: what the server has said of it, the game that is on, and all that the
// player can ask for. It has no sockets and no clock of its own, so tests can run it on any
// network.
#pragma once

#include "net/choice.h"
#include "net/connection.h"
#include "net/online_game.h"

namespace cellcade::net {

enum class Phase : uint8_t { Waiting, Countdown, Playing, Interrupted, Over };

constexpr auto names_of(Phase /*value*/) {
  return std::to_array<std::string_view>(
      {"waiting", "countdown", "playing", "interrupted", "over"});
}

// How a page comes to a room.
struct Arrival {
  Ticket ticket;
  std::string name{};
  std::optional<Choice> open{};  // With this, it opens the room.
  bool returning = false;        // The ticket has been used before.
};

class RoomClient {
 public:
  RoomClient(Catalog catalog, Transport& transport, const Arrival& arrival, double now_ms);
  RoomClient(const RoomClient&) = delete;
  RoomClient& operator=(const RoomClient&) = delete;

  // Each turn begins with `advance`, which plays up to `stamp_ms`, and ends with `send_news`.
  void advance(double stamp_ms, double now_ms);
  void send_news(double now_ms);

  // What the transport has to tell
  void on_open(double now_ms) { connection_.on_open(now_ms); }
  void on_text(std::string_view text, double now_ms);
  void on_close(double now_ms) { connection_.on_close(now_ms); }

  // What the player asks for
  void set_name(const std::string& name);
  void set_hidden(bool hidden) { hidden_ = hidden; }
  void set_watching(bool watching) { profile_.watching = watching; }
  void set_ready(bool ready);
  void choose(const Plan& plan, int32_t speed) { connection_.send(Choose{choice_of(plan, speed)}); }
  // A match stops for both. A racer stops alone, and counts as away meanwhile.
  void set_paused(bool paused);
  void leave();
  void try_again() { connection_.try_again(now_ms_); }

  const Connection& connection() const { return connection_; }
  // The rest has a meaning only once there is a plan.
  const std::optional<Plan>& plan() const { return plan_; }
  const RoomState& room() const { return room_; }
  // It goes up whenever the plan and the game are replaced.
  int32_t rounds_seen() const { return rounds_seen_; }
  // The game that is on, or the last one. Both are null if there is none.
  OnlineGame* game() { return game_ ? &*game_ : nullptr; }
  const OnlineGame* game() const { return game_ ? &*game_ : nullptr; }
  const Game* game_state() const { return room_.game ? &*room_.game : nullptr; }

  Phase phase() const;
  // The milliseconds until a time on the server's clock.
  double ms_until(int64_t server_time) const;
  double countdown_ms() const { return runs_from().value_or(0) - stamp_ms_; }
  // Null for somebody who is no longer in the room.
  const Member* member(int32_t id) const;
  int32_t own_id() const { return own_id_; }
  // The player's seat from 1, in the game that is on or else in the next. It is 0 for a watcher.
  int32_t seat() const;
  bool is_host() const { return host_of(room_) == own_id_; }
  bool is_ready() const;
  bool wants_to_watch() const { return profile_.watching; }
  bool paused_alone() const { return paused_alone_; }

 private:
  bool on(const Welcome& welcome);
  bool on(const RoomState& room);
  bool on(const Step& step);
  void give_up(Failure failure);
  bool begin_round(const RoomState& room);
  const Player* own_player() const;
  // When the player's own run goes on, by the page's clock. There is no time while it must wait.
  std::optional<double> runs_from() const;
  void send_game();

  Catalog catalog_;
  Connection connection_;
  double stamp_ms_ = 0;
  double now_ms_ = 0;

  int32_t own_id_ = 0;
  RoomState room_;
  int32_t rounds_seen_ = 0;
  std::optional<Plan> plan_;
  std::optional<OnlineGame> game_;

  Profile profile_;
  std::optional<Profile> sent_profile_;
  bool hidden_ = false;
  bool reported_ = false;      // The end of the player's own run has been sent on this connection.
  bool ready_at_end_ = false;  // The player has asked for the next game before this one was over.
  bool paused_alone_ = false;
  double goes_on_at_ms_ = 0;  // The end of a racer's own countdown.
};

}  // namespace cellcade::net
