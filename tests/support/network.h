// The server's rooms at the end of a simulated network, with seeded delay, jitter and cuts. Like
// TCP, a line keeps its messages in order, and holds them back during a cut.
#pragma once

#include <deque>
#include <functional>
#include <list>

#include "core/rng.h"
#include "net/connection.h"
#include "server/rooms/rooms.h"

namespace cellcade::testing {

class Network {
 public:
  // One device's way to the server.
  class Line final : public net::Transport {
   public:
    explicit Line(Network& network) : network_(network) {}

    void open(std::string_view room) override {
      close();
      socket_ = &network_.sockets_.emplace_back(*this, room);
      socket_->post(socket_->up, "opened");
    }
    void send(std::string text) override {
      if (socket_ != nullptr) socket_->post(socket_->up, "message", std::move(text));
    }
    void close() override {
      if (socket_ != nullptr) socket_->post(socket_->up, "closed");
      socket_ = nullptr;
    }
    // Nothing passes for this long, and neither end is told.
    void cut(int32_t ms) { cut_until_ = network_.now_ + ms; }

    int32_t delay_ms = 0;  // Each way.
    int32_t jitter_ms = 0;
    // It is told of "opened", "message" and "closed".
    std::function<void(std::string_view event, const std::string& text)> on_news;
    // It may change a message on its way to the device.
    std::function<void(std::string& text)> tamper;

   private:
    friend class Network;

    struct Packet {
      int64_t due = 0;
      std::string_view event;
      std::string text;
    };

    struct Socket final : server::Peer {
      Socket(Line& own_line, std::string_view code) : line(own_line), room(code) {}

      void send(server::SharedText text) override { post(down, "message", *text); }
      void close() override { post(down, "closed"); }
      void post(std::deque<Packet>& way, std::string_view event, std::string text = {}) {
        const int32_t jitter = line.network_.rng_.below(line.jitter_ms + 1);
        way.push_back({line.network_.now_ + line.delay_ms + jitter, event, std::move(text)});
      }

      Line& line;
      std::string room;
      std::deque<Packet> up;
      std::deque<Packet> down;
    };

    Network& network_;
    Socket* socket_ = nullptr;
    int64_t cut_until_ = 0;
  };

  explicit Network(uint32_t seed = 0, const server::Limits& limits = {})
      : limits_(limits), rooms_(std::in_place, limits), rng_(seed, Stream::Effects) {}

  Line& add_line() { return lines_.emplace_back(*this); }
  int64_t now() const { return now_; }

  // Moves the server's clock on, and delivers all that is due.
  void pass(int32_t ms) {
    now_ += ms;
    for (Line::Socket& socket : sockets_) {
      if (now_ >= socket.line.cut_until_) deliver(socket);
    }
    if (rooms_) rooms_->tick(now_);
  }

  // A server that crashes says nothing, and its connections just end.
  void crash_server() {
    for (Line::Socket& socket : sockets_) socket.close();
    rooms_.reset();
  }
  void stop_server() {
    if (rooms_) rooms_->stop();
    rooms_.reset();
  }
  void start_server() { rooms_.emplace(limits_); }

 private:
  void deliver(Line::Socket& socket) {
    for (; !socket.up.empty() && socket.up.front().due <= now_; socket.up.pop_front()) {
      const Line::Packet& packet = socket.up.front();
      if (packet.event == "opened") socket.post(socket.down, rooms_ ? "opened" : "closed");
      if (!rooms_) continue;
      if (packet.event == "opened") rooms_->connect(socket, socket.room, "here", now_);
      if (packet.event == "message") rooms_->receive(socket, packet.text, now_);
      if (packet.event == "closed") rooms_->disconnect(socket, now_);
    }
    for (; !socket.down.empty() && socket.down.front().due <= now_; socket.down.pop_front()) {
      Line::Packet& packet = socket.down.front();
      if (socket.line.socket_ != &socket) continue;
      if (socket.line.tamper) socket.line.tamper(packet.text);
      socket.line.on_news(packet.event, packet.text);
    }
  }

  server::Limits limits_;
  std::list<Line> lines_;
  std::list<Line::Socket> sockets_;
  std::optional<server::Rooms> rooms_;
  Rng rng_;
  int64_t now_ = 0;
};

}  // namespace cellcade::testing
