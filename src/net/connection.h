// A page's connection to one room. It says hello, pings, keeps the server's clock, and connects
// again after a cut. It knows nothing of what the room plays.
#pragma once

#include "net/protocol.h"
#include "net/server_clock.h"

namespace cellcade::net {

// Carries text to a room's server and back. Its owner tells the Connection what comes of each call,
// but never from within that call.
class Transport {
 public:
  virtual ~Transport() = default;

  // Gives up any earlier connection, of which nothing more is heard, and begins a new one.
  virtual void open(std::string_view room) = 0;
  virtual void send(std::string text) = 0;
  virtual void close() = 0;
};

// What it takes to get one's place in a room back.
struct Ticket {
  std::string room;
  std::string secret;
};

// Why a page is out of its room.
enum class Failure : uint8_t {
  Unreachable,
  OtherVersion,
  NoSuchRoom,
  RoomLost,  // The page has been in the room, and the server no longer knows it.
  Full,
  Busy,
  Replaced,
  Expired,
  ServerStopped,
  Garbled,
  OtherRules,
};

class Connection {
 public:
  // `hello` needs neither its version nor its secret. `returning` says that the ticket has been
  // used before, as it has after a reload.
  Connection(Transport& transport, Ticket ticket, Hello hello, bool returning, double now_ms);

  // What the transport has to tell. `on_text` returns the messages that are about the room.
  void on_open(double now_ms);
  std::optional<FromServer> on_text(std::string_view text, double now_ms);
  void on_close(double now_ms);
  // Call this at least twice a second. A page that is `hidden` waits to connect again.
  void keep_up(double now_ms, bool hidden);

  // Does nothing unless the connection is up.
  void send(const ToServer& message);
  void fail(Failure failure);
  void close();
  void try_again(double now_ms);
  void set_name(std::string name) { hello_.name = std::move(name); }

  // Whether the room has welcomed this connection, and it has not been lost since.
  bool is_up() const { return state_ == State::Up; }
  std::optional<Failure> failure() const { return failure_; }
  const Ticket& ticket() const { return ticket_; }
  const ServerClock& clock() const { return clock_; }

 private:
  enum class State : uint8_t { Opening, Greeting, Up, Down, Closed };

  void open(double now_ms);
  void on_refusal(Reason reason);

  Transport& transport_;
  Ticket ticket_;
  Hello hello_;
  bool returning_;
  State state_ = State::Opening;
  std::optional<Failure> failure_;
  ServerClock clock_;
  double heard_at_ms_ = 0;  // An attempt to connect counts as hearing, and so does its failure.
  double pinged_at_ms_ = 0;
  double was_up_at_ms_ = 0;
};

}  // namespace cellcade::net
