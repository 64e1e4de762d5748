// The messages between a page and a room's server. Each is one JSON object in one WebSocket
// message. docs/protocol.md says when each is sent. Times that are not ticks are milliseconds on
// the server's clock.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/result.h"
#include "game/input.h"

namespace cellcade::net {

constexpr int32_t kProtocolVersion = 1;
// A room's WebSocket is at this path on the server, followed by the room's code.
constexpr std::string_view kRoomsPath = "api/v1/rooms/";

constexpr int32_t kMatchSeats = 2;
constexpr int32_t kRaceSeats = 8;
constexpr size_t kLongestName = 64;  // In bytes.
constexpr size_t kShortestSecret = 16;
constexpr size_t kLongestSecret = 64;
constexpr int32_t kNumbersPerInput = 3;
constexpr Tick kCountdownMs = 3 * kSecond;

// What a room plays. The server knows no game, so it passes `plan` on without reading it.
struct Choice {
  std::string plan{};  // The text of a replay with no inputs, which has every rule value.
  int32_t seats = 0;   // kMatchSeats for a match, and kRaceSeats for a race.
  int32_t speed = kFullSpeed;

  bool operator==(const Choice&) const = default;

  static void each_field(auto& self, auto visit) {
    visit("plan", self.plan);
    visit("seats", self.seats);
    visit("speed", self.speed);
  }
};

// From a page

// The first message of every connection. A secret that the room knows gets its place back.
struct Hello {
  static constexpr std::string_view kType = "hello";

  int32_t version = 0;
  std::string secret{};
  std::string name{};
  std::optional<Choice> open{};  // With this, it opens the room unless it is a member already.

  static void each_field(auto& self, auto visit) {
    visit("version", self.version);
    visit("secret", self.secret);
    visit("name", self.name);
    visit("open", self.open);
  }
};

struct Profile {
  static constexpr std::string_view kType = "profile";

  std::string name{};
  bool hidden = false;    // The player cannot see the page.
  bool watching = false;  // The player wants no seat.

  bool operator==(const Profile&) const = default;

  static void each_field(auto& self, auto visit) {
    visit("name", self.name);
    visit("hidden", self.hidden);
    visit("watching", self.watching);
  }
};

// Only the host may choose, and only between games.
struct Choose {
  static constexpr std::string_view kType = "choose";

  Choice choice{};

  static void each_field(auto& self, auto visit) { visit("choice", self.choice); }
};

struct Ready {
  static constexpr std::string_view kType = "ready";

  int32_t round = 0;  // The room's round as the player saw it. It is ignored if that has passed.
  bool ready = false;

  static void each_field(auto& self, auto visit) {
    visit("round", self.round);
    visit("ready", self.ready);
  }
};

// Either player of a match may pause it, and either may end the pause.
struct Pause {
  static constexpr std::string_view kType = "pause";

  bool paused = false;

  static void each_field(auto& self, auto visit) { visit("paused", self.paused); }
};

// The player's game is over, or in a race, the player has given up.
struct Finish {
  static constexpr std::string_view kType = "finish";

  int32_t round = 0;
  int32_t merit = 0;     // The highest merit wins, unless it is 0 or is shared.
  int64_t checksum = 0;  // Of the final state. In a match, both must send the same.
  bool desync = false;   // The player has found that the two sides differ.

  static void each_field(auto& self, auto visit) {
    visit("round", self.round);
    visit("merit", self.merit);
    visit("checksum", self.checksum);
    visit("desync", self.desync);
  }
};

struct Leave {
  static constexpr std::string_view kType = "leave";

  static void each_field(auto& /*self*/, auto /*visit*/) {}
};

struct Ping {
  static constexpr std::string_view kType = "ping";

  int64_t sent = 0;  // On the page's own clock.

  static void each_field(auto& self, auto visit) { visit("sent", self.sent); }
};

// In both directions

// All of a seat's inputs after its last step, up to and including the tick `through`.
struct Step {
  static constexpr std::string_view kType = "step";

  int32_t round = 0;
  int32_t seat = 0;  // From 0. The server fills it in.
  Tick through = 0;
  std::vector<int32_t> inputs{};  // The tick, the control and the value of each, in order.
  int64_t at = 0;                 // When the sender's game stood at `through`.
  Tick checked = 0;  // Unless this is 0, `checksum` is that of the confirmed state at this tick.
  int64_t checksum = 0;

  static void each_field(auto& self, auto visit) {
    visit("round", self.round);
    visit("seat", self.seat);
    visit("through", self.through);
    visit("inputs", self.inputs);
    visit("at", self.at);
    visit("checked", self.checked);
    visit("checksum", self.checksum);
  }
};

// From the server

struct Member {
  int32_t id = 0;
  std::string name{};
  int32_t seat = 0;  // For the next game, from 1. It is 0 for somebody who watches.
  bool ready = false;
  bool away = false;  // The page is hidden, silent or not connected.
  int32_t wins = 0;

  static void each_field(auto& self, auto visit) {
    visit("id", self.id);
    visit("name", self.name);
    visit("seat", self.seat);
    visit("ready", self.ready);
    visit("away", self.away);
    visit("wins", self.wins);
  }
};

enum class PlayerState : uint8_t {
  Playing,
  Finished,
  Left,
};

constexpr auto names_of(PlayerState /*value*/) {
  return std::to_array<std::string_view>({"playing", "finished", "left"});
}

// A member who had a seat when the game began.
struct Player {
  int32_t id = 0;
  std::string name{};
  PlayerState state = PlayerState::Playing;
  std::optional<int64_t> deadline{};  // A player who is away counts as gone from this time.

  static void each_field(auto& self, auto visit) {
    visit("id", self.id);
    visit("name", self.name);
    visit("state", self.state);
    visit("deadline", self.deadline);
  }
};

enum class Ending : uint8_t {
  Finished,  // Nobody is playing any more.
  Forfeit,   // A player has left a match.
  Desync,    // The two sides of a match have come to different states.
  Limit,     // The room can hold no more inputs.
};

constexpr auto names_of(Ending /*value*/) {
  return std::to_array<std::string_view>({"finished", "forfeit", "desync", "limit"});
}

struct Game {
  int32_t round = 0;
  int64_t seed = 0;
  std::vector<Player> players{};  // In the order of their seats.
  // When play begins or goes on. There is none while a match is interrupted.
  std::optional<int64_t> starts_at{};
  std::optional<int32_t> paused_by{};  // A member's id.
  std::optional<Ending> ending{};

  static void each_field(auto& self, auto visit) {
    visit("round", self.round);
    visit("seed", self.seed);
    visit("players", self.players);
    visit("startsAt", self.starts_at);
    visit("pausedBy", self.paused_by);
    visit("ending", self.ending);
  }
};

// The whole room. It is sent to every member after each change.
struct RoomState {
  static constexpr std::string_view kType = "room";

  int32_t round = 0;  // It goes up with each new choice and each new game.
  Choice choice{};
  std::vector<Member> members{};  // In the order in which they came.
  std::optional<Game> game{};

  static void each_field(auto& self, auto visit) {
    visit("round", self.round);
    visit("choice", self.choice);
    visit("members", self.members);
    visit("game", self.game);
  }
};

// The answer to a hello.
struct Welcome {
  static constexpr std::string_view kType = "welcome";

  int32_t you = 0;
  int64_t now = 0;
  RoomState room{};
  std::vector<Step> logs{};  // Each seat's inputs from the start of the game.

  static void each_field(auto& self, auto visit) {
    visit("you", self.you);
    visit("now", self.now);
    visit("room", self.room);
    visit("logs", self.logs);
  }
};

struct Pong {
  static constexpr std::string_view kType = "pong";

  int64_t sent = 0;
  int64_t now = 0;

  static void each_field(auto& self, auto visit) {
    visit("sent", self.sent);
    visit("now", self.now);
  }
};

enum class Reason : uint8_t {
  Version,    // The server speaks another version of this protocol.
  Unknown,    // There is no such room.
  Full,       // The room has all the watchers that it may have.
  Busy,       // The server, or this address, has reached a limit.
  Replaced,   // Another connection has given the same secret.
  Expired,    // The room has reached the end of its life.
  Stopping,   // The server is shutting down.
  Malformed,  // The page has broken the protocol.
  TooFast,    // The page has sent too many messages.
};

constexpr auto names_of(Reason /*value*/) {
  return std::to_array<std::string_view>({"version", "unknown", "full", "busy", "replaced",
                                          "expired", "stopping", "malformed", "tooFast"});
}

// The last message of a connection. It is the same in every version.
struct Refusal {
  static constexpr std::string_view kType = "refusal";

  Reason reason = Reason::Malformed;

  static void each_field(auto& self, auto visit) { visit("reason", self.reason); }
};

using ToServer = std::variant<Hello, Profile, Choose, Ready, Pause, Finish, Leave, Ping, Step>;
using FromServer = std::variant<Welcome, RoomState, Step, Pong, Refusal>;

std::string encode_to_server(const ToServer& message);
std::string encode_from_server(const FromServer& message);
// These two check the types of the fields. Whether their values make sense is up to the receiver.
Result<ToServer> decode_to_server(std::string_view text);
Result<FromServer> decode_from_server(std::string_view text);

// The host's id, or 0 if there is none. The host is the first member who is not both away and
// without a seat, so that somebody who has long been gone does not keep the others from choosing.
int32_t host_of(const RoomState& room);

// Whether the step's inputs are whole, in range and in order, and all lie after the tick `after`.
bool follows(const Step& step, Tick after);

}  // namespace cellcade::net
