// Rooms with made-up pages and a clock that the test moves.
#pragma once

#include <gtest/gtest.h>

#include <deque>

#include "server/rooms/rooms.h"

namespace cellcade::server {

using net::Ending;
using net::PlayerState;
using net::Reason;

constexpr std::string_view kCode = "ABCDEFGH";
constexpr std::string_view kOtherCode = "23456789";

inline net::Choice match(int32_t speed = kFullSpeed) { return {"duel", net::kMatchSeats, speed}; }
inline net::Choice race() { return {"sprint", net::kRaceSeats}; }

// Keeps all that the rooms send it.
class FakePage final : public Peer {
 public:
  void send(SharedText text) override;
  void close() override;

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const net::FromServer& message : inbox) {
      if (const auto* kind = std::get_if<Kind>(&message)) found.push_back(*kind);
    }
    return found;
  }
  net::Welcome welcome() const { return all<net::Welcome>().at(0); }
  std::optional<Reason> refusal() const;
  bool is_in() const { return !closed && !all<net::Welcome>().empty(); }

  // These tell how the room stood when the page last heard of it.
  net::Member me() const;
  net::Game game() const { return room.game.value_or(net::Game()); }
  // Such as "Ann:1 Bob:2 Cy:0", with each member's value of this field.
  std::string each(int32_t net::Member::* field) const;
  std::string seats() const { return each(&net::Member::seat); }
  std::string wins() const { return each(&net::Member::wins); }

  std::vector<net::FromServer> inbox;
  net::RoomState room;
  bool closed = false;
  bool pings = true;  // Whether it shows life as time passes.
};

class RoomsTest : public ::testing::Test {
 protected:
  struct Visit {
    std::optional<net::Choice> open{};
    std::string_view code = kCode;
    std::string address = "home";
  };

  // They are made on first use, so a test can change `limits` before that.
  Rooms& rooms();
  FakePage& connect(const Visit& visit);
  // Connects and says hello. The same name always has the same secret.
  FakePage& arrive(const std::string& name, const Visit& visit);
  FakePage& open(const std::string& name, const net::Choice& choice = match()) {
    return arrive(name, {choice});
  }
  FakePage& join(const std::string& name) { return arrive(name, {}); }
  void say(FakePage& page, const net::ToServer& message);
  void cut(FakePage& page);
  // The rooms tick, and the pages ping, twice a second.
  void wait(Time duration);

  void ready(FakePage& page) { say(page, net::Ready{page.room.round, true}); }
  void step(FakePage& page, Tick through, std::vector<int32_t> inputs = {});
  void finish(FakePage& page, int32_t merit, int64_t checksum = 7);
  // Readies them all, lets the countdown and a second of play pass, and sends a step for each.
  void play(std::initializer_list<FakePage*> pages);

  Limits limits;
  Time now = 1000;

 private:
  std::deque<FakePage> pages_;
  std::optional<Rooms> rooms_;
};

}  // namespace cellcade::server
