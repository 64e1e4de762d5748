// A device in a room, with a clock of its own and a bot at the controls.
#pragma once

#include "net/room_client.h"
#include "net/room_code.h"
#include "support/every_mode.h"
#include "support/network.h"

namespace cellcade::testing {

constexpr int32_t kFrameMs = 16;
constexpr std::string_view kRoom = "ABCDEFGH";

class Device {
 public:
  // With a plan, it opens the room. Its clock gains `drift` milliseconds in each one.
  Device(Network& network, const std::optional<Plan>& plan = {}, double drift = 0,
         Catalog games = catalog_with_examples())
      : line(network.add_line()), network_(network), games_(games), drift_(drift) {
    line.on_news = [this](std::string_view event, const std::string& text) {
      client_->advance(now(), now());
      if (event == "opened") client_->on_open(now());
      if (event == "message") client_->on_text(text, now());
      if (event == "closed") client_->on_close(now());
      end_turn();
    };
    net::Arrival arrival{ticket_};
    if (plan) arrival.open = net::choice_of(*plan, kFullSpeed);
    client_ = std::make_unique<net::RoomClient>(games_, line, arrival, now());
  }

  net::RoomClient& client() { return *client_; }
  net::OnlineGame& game() { return *client_->game(); }
  net::Rollback& own() { return *game().own(); }

  // Forgets all but its ticket.
  void reload() {
    client_ = std::make_unique<net::RoomClient>(
        games_, line, net::Arrival{.ticket = ticket_, .returning = true}, now());
    bot_.reset();
    events.clear();
  }

  void frame() {
    client_->advance(now(), now());
    const bool plays = client_->phase() == net::Phase::Playing;
    if (const std::optional<BotRole> bot = role; bot && plays && !game().own_is_done()) think(*bot);
    end_turn();
  }

  Network::Line& line;
  std::optional<BotRole> role;  // Without one, nothing is pressed.
  std::vector<Event> events;    // All that its own run has shown.
  bool showed_false_end = false;

 private:
  double now() const { return 5000 + static_cast<double>(network_.now()) * (1 + drift_); }

  // The bot sees the predicted world, as a person would.
  void think(BotRole own_role) {
    own_role.seat = own().seat();
    if (!bot_) {
      bot_ = game().plan().game->make_bot(own_role);
      held_ = 0;
      next_thought_ = 0;
      own().release_all();
    }
    if (own().time() < next_thought_) return;
    Pad pad(own_role.seat, held_, own().time() + 1);
    next_thought_ = own().time() + bot_->think(own().world().machine(), own().time() + 1, pad);
    for (const Input& input : pad.inputs()) {
      if (game().plan().is_button(input.control)) held_ ^= controls_of(input.control);
      own().submit(input.control, input.value);
    }
  }

  void end_turn() {
    client_->send_news(now());
    if (client_->game() == nullptr || game().own() == nullptr) return;
    net::move_events(own().events(), events);
    showed_false_end = showed_false_end || (own().world().over() && !own().confirmed().over());
  }

  Network& network_;
  Catalog games_;
  double drift_;
  net::Ticket ticket_{std::string(kRoom), net::new_secret()};
  std::unique_ptr<net::RoomClient> client_;
  std::unique_ptr<Bot> bot_;
  Controls held_ = 0;
  Tick next_thought_ = 0;
};

// Some devices on one network.
class Party {
 public:
  explicit Party(uint32_t seed = 0, const server::Limits& limits = {}) : network(seed, limits) {}

  template <class... Arguments>
  Device& add(const Arguments&... arguments) {
    Device& device = devices.emplace_back(network, arguments...);
    wait(100);
    return device;
  }

  // Returns whether the condition came true in time.
  bool wait_for(const std::function<bool()>& condition, int32_t most_ms = 10 * kSecond) {
    for (; most_ms > 0 && !condition(); most_ms -= kFrameMs) {
      for (int32_t i = 0; i < 4; ++i) network.pass(kFrameMs / 4);
      for (Device& device : devices) device.frame();
    }
    return condition();
  }
  void wait(int32_t ms) {
    wait_for([] { return false; }, ms);
  }
  bool wait_for_all(net::Phase phase, int32_t most_ms = 10 * kSecond) {
    const auto is_there = [phase](Device& device) { return device.client().phase() == phase; };
    return wait_for([&] { return std::ranges::all_of(devices, is_there); }, most_ms);
  }
  bool start() {
    for (Device& device : devices) device.client().set_ready(true);
    return wait_for_all(net::Phase::Playing);
  }

  Network network;
  std::list<Device> devices;
};

}  // namespace cellcade::testing
