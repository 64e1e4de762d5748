// A libFuzzer target for the server's end of the protocol. Each line of an input is one event. Its
// first character picks one of a few pages, and its second says what happens:
//   c CODE  The page connects, after closing any connection that it has.
//   x       Its connection is cut.
//   w N     So many milliseconds pass, and the rooms tick.
//   j N     So many milliseconds pass with no tick.
//   s       The server stops.
// Anything else after the first character is a message from the page.
#include <cstdlib>

#include "server/rooms/rooms.h"

namespace cellcade::server {
namespace {

void require(bool truth) {
  if (!truth) std::abort();
}

// Checks that a real page could make sense of all that it is sent, whatever the others have said.
class CheckingPeer final : public Peer {
 public:
  void send(SharedText text) override {
    const Result<net::FromServer> message = net::decode_from_server(*text);
    require(message && !closed_ && !refused_);
    std::visit([this](const auto& kind) { check(kind); }, *message);
  }
  void close() override { require(!std::exchange(closed_, true)); }
  bool is_open() const { return !closed_; }

 private:
  void check(const net::Refusal& /*refusal*/) { refused_ = true; }
  void check(const net::Pong& /*pong*/) const { require(you_ != 0); }

  void check(const net::Welcome& welcome) {
    require(std::exchange(you_, welcome.you) == 0);
    check(welcome.room);
    for (const net::Step& log : welcome.logs) check(log);
  }

  void check(const net::RoomState& room) {
    require(std::ranges::count(room.members, you_, &net::Member::id) == 1);
    require(is_valid(room.choice) && room.round >= round_);
    int32_t taken = 0;
    for (const net::Member& member : room.members) {
      require(member.seat == 0 ? !member.ready : member.seat == ++taken);
      require(member.name.size() <= net::kLongestName && member.wins < room.round);
    }
    const int32_t players = room.game ? size_of(room.game->players) : 0;
    require(taken <= room.choice.seats && players <= room.choice.seats && players != 1);
    if (std::exchange(round_, room.round) != room.round) through_.assign(players, 0);
    require(size_of(through_) == players);
  }

  void check(const net::Step& step) {
    require(step.round == round_ && step.seat >= 0 && step.seat < size_of(through_));
    require(net::follows(step, std::exchange(through_[step.seat], step.through)));
  }

  int32_t you_ = 0;
  int32_t round_ = 0;
  std::vector<Tick> through_;
  bool refused_ = false;
  bool closed_ = false;
};

// They are low, so that a short input can reach them.
constexpr Limits kLimits{.messages = {20, 600},
                         .joins = {8, 60},
                         .wrong_codes = {2, 6},
                         .inputs_per_join = 4,
                         .rooms = 3,
                         .rooms_per_address = 2,
                         .watchers = 1,
                         .inputs_per_game = 12};

class World {
 public:
  void play(std::string_view line) {
    if (line.size() < 2) return;
    const size_t index = static_cast<uint8_t>(line[0]) % peers_.size();
    std::unique_ptr<CheckingPeer>& peer = peers_[index];
    const char event = line[1];
    const std::string_view rest = line.substr(2);
    if (event == 'w' || event == 'j') {
      now_ += std::clamp<int64_t>(parse_integer(rest).value_or(kSecond), 0, kDay);
      if (event == 'w') rooms_.tick(now_);
    } else if (event == 'c' || event == 'x') {
      if (peer) rooms_.disconnect(*peer, now_);
      peer = event == 'c' ? std::make_unique<CheckingPeer>() : nullptr;
      if (peer) rooms_.connect(*peer, rest, index % 2 == 0 ? "here" : "there", now_);
    } else if (event == 's') {
      rooms_.stop();
    } else if (peer) {
      rooms_.receive(*peer, line.substr(1), now_);
    }
    const auto is_open = [](const auto& it) { return it && it->is_open(); };
    require(rooms_.connection_count() == std::ranges::count_if(peers_, is_open));
    require(rooms_.room_count() <= kLimits.rooms);
  }

  // Nothing may outlast a room's life.
  void end() {
    rooms_.tick(now_ + kLimits.room_life);
    require(rooms_.room_count() == 0 && rooms_.connection_count() == 0);
  }

 private:
  std::array<std::unique_ptr<CheckingPeer>, 6> peers_;
  Rooms rooms_{kLimits};
  Time now_ = 0;
};

}  // namespace
}  // namespace cellcade::server

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  cellcade::server::World world;
  for (std::string_view text(data, size); !text.empty();) {
    world.play(cellcade::take_until(text, '\n'));
  }
  world.end();
  return 0;
}
