// All the rooms of one server, and the limits that keep one page from harming the others. It has no
// sockets and no clock of its own, and must be used from one thread.
#pragma once

#include <unordered_map>

#include "server/rooms/allowance.h"
#include "server/rooms/room.h"

namespace cellcade::server {

// What has happened since the server started.
struct Totals {
  int64_t rooms_opened = 0;
  int64_t messages = 0;
  std::array<int64_t, names_of(net::Reason()).size()> refusals{};  // By their reasons.
};

class Rooms {
 public:
  explicit Rooms(const Limits& limits = {}) : limits_(limits) {}
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  // A page at this address has connected, and asks for the room with this code. The peer must stay
  // alive until `disconnect`.
  void connect(Peer& peer, std::string_view code, std::string address, Time now);
  // This and `disconnect` do nothing for a peer that has been closed.
  void receive(Peer& peer, std::string_view text, Time now);
  void disconnect(Peer& peer, Time now);
  // Call this a few times a second.
  void tick(Time now);
  // Tells every page that the server is stopping, and closes every connection.
  void stop();

  const Totals& totals() const { return totals_; }
  int32_t room_count() const { return size_of(rooms_); }
  int32_t connection_count() const { return size_of(connections_); }
  int32_t games_on() const;

 private:
  struct Connection {
    std::string code;
    std::string address;
    Time opened_at = 0;
    Room* room = nullptr;  // It is null until its hello has been accepted.
    Allowance messages{};
  };

  struct OpenRoom {
    Room room;
    std::string opened_from;
  };

  struct Address {
    Allowance joins;
    Allowance wrong_codes;
    int32_t rooms = 0;
  };

  std::optional<net::Reason> handle(Peer& peer, Connection& connection, std::string_view text,
                                    Time now);
  std::optional<net::Reason> greet(Peer& peer, Connection& connection, const net::Hello& hello,
                                   Time now);
  std::optional<net::Reason> enter(Peer& peer, Connection& connection, Room& room,
                                   const net::Hello& hello, Time now);
  // Sends the reason if there is one, closes the peer and forgets it. Its room is not told.
  void drop(Peer& peer, std::optional<net::Reason> reason);

  const Limits limits_;
  // It is opened once, because on some systems that needs a file descriptor and so can fail.
  std::random_device seeds_;
  std::unordered_map<Peer*, Connection> connections_;
  std::unordered_map<std::string, OpenRoom> rooms_;
  std::unordered_map<std::string, Address> addresses_;
  Totals totals_;
};

}  // namespace cellcade::server
