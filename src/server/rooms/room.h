// One room: its members, their seats, what they have chosen, and the game that they play.
#pragma once

#include <random>

#include "server/rooms/peer.h"
#include "server/rooms/room_game.h"

namespace cellcade::server {

// Whether a room can be opened with this choice, or changed to it.
bool is_valid(const net::Choice& choice);
// The message as it is sent to peers.
SharedText text_of(const net::FromServer& message);

class Room {
 public:
  Room(const Limits& limits, std::random_device& seeds, net::Choice choice, Time now)
      : limits_(limits), seeds_(seeds), choice_(std::move(choice)), opened_at_(now) {}

  bool knows(std::string_view secret) const;
  // The connection of the member who has this secret, or null.
  Peer* peer_of(std::string_view secret) const;
  std::vector<Peer*> peers() const;
  bool is_empty() const { return members_.empty(); }
  bool has_expired(Time now) const { return now - opened_at_ >= limits_.room_life; }
  bool has_game_on() const { return game_ && !game_->over(); }
  // How many inputs a welcome would carry.
  int32_t inputs() const { return game_ ? game_->inputs() : 0; }

  // Gives the peer the place that its secret holds, or a new one. Returns false if there is no
  // room.
  bool admit(Peer& peer, const net::Hello& hello, Time now);
  // Returns false if the message breaks the protocol.
  bool receive(Peer& peer, net::ToServer& message, Time now);
  // The member keeps its place for a while, and may come back.
  void disconnect(Peer& peer, Time now);
  // Applies all that follows from the time and from what has changed, and tells the members.
  void update(Time now);

 private:
  struct Member {
    net::Member shown;
    std::string secret;
    Peer* peer = nullptr;
    Time heard_at = 0;
    std::optional<Time> away_since{};
    bool hidden = false;
    bool watching = false;
  };

  // There is one handler for each message. Each returns false if the message breaks the protocol.
  bool on(Member& from, const net::Hello& hello, Time now);
  bool on(Member& from, const net::Profile& profile, Time now);
  bool on(Member& from, const net::Choose& choose, Time now);
  bool on(Member& from, const net::Ready& ready, Time now);
  bool on(Member& from, const net::Pause& pause, Time now);
  bool on(Member& from, const net::Finish& finish, Time now);
  bool on(Member& from, const net::Leave& leave, Time now);
  bool on(Member& from, const net::Ping& ping, Time now);
  bool on(Member& from, net::Step& step, Time now);

  // The member's seat in the game of this round, if it is still playing that.
  std::optional<int32_t> seat_in(int32_t round, const Member& member) const;
  bool has_lost_seat(const Member& member, Time now) const;
  bool make_room(Time now);
  bool notice_absence(Time now);
  void follow_game(Time now);
  void hand_out_seats(Time now);
  void start_if_all_are_ready(Time now);
  void begin_round();
  net::RoomState state() const;
  void broadcast(const net::FromServer& message, const Peer* except = nullptr) const;

  const Limits& limits_;
  std::random_device& seeds_;
  net::Choice choice_;
  Time opened_at_;
  int32_t round_ = 1;
  int32_t last_id_ = 0;
  std::vector<Member> members_;
  std::optional<RoomGame> game_;
  bool win_counted_ = false;
  bool changed_ = false;  // The members have not been told of something yet.
};

}  // namespace cellcade::server
