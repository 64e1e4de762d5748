// One made-up page, which speaks either to cellcade-server or to nats-server.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "relay.h"
#include "traffic.h"

namespace cellcade::bench {

// Microseconds on the one clock that senders and receivers share.
int64_t now_us();

// What all the players of a run share. A step counts if it is sent while `measuring` holds.
struct Tally {
  bool measuring(int64_t at_us) const { return at_us >= from_us && at_us < until_us; }

  int64_t from_us = INT64_MAX;
  int64_t until_us = INT64_MAX;
  int32_t seated = 0;
  int32_t broken = 0;
  int64_t steps = 0;
  int64_t pings = 0;
  std::vector<int64_t> latencies_us{};
};

class Player {
 public:
  Player(boost::asio::io_context& io, const Relay& relay, Tally& tally, const Match& match,
         std::string room, int32_t seat);

  // The host connects its guest once the room is open.
  void connect(Player* guest = nullptr);
  void play_from(int64_t start_us) { start_us_ = start_us; }
  // How many steps it should send while they are measured. It sends fewer if it falls behind.
  int64_t steps_due() const;
  // Sends whatever is due by then.
  void send_due(int64_t at_us);

 private:
  using Tcp = boost::asio::ip::tcp;
  using Socket = Tcp::socket::rebind_executor<boost::asio::io_context::executor_type>::other;

  bool is_nats() const { return relay_.dialect() == Dialect::Nats; }
  int64_t due_us(const TimedStep& step) const { return start_us_ + step.due * int64_t{1000}; }
  bool fails(boost::system::error_code error);
  void greet();
  void on_greeted();
  void read();
  void on_cellcade(std::string_view text);
  void on_nats(std::string_view bytes);
  void time_step(std::string_view text);
  void send(std::string text);
  void write_next();

  const Relay& relay_;
  Tally& tally_;
  const Match& match_;
  std::string room_;
  int32_t seat_;
  Player* guest_ = nullptr;
  boost::beast::websocket::stream<Socket, false> stream_;
  boost::beast::flat_buffer buffer_;
  std::string unread_;  // NATS does not keep its lines to one frame.
  std::deque<std::string> queue_;
  size_t next_step_ = 0;
  int64_t start_us_ = INT64_MAX / 2;
  int64_t ping_at_us_ = INT64_MAX;
  bool greeted_ = false;
  bool seated_ = false;
  bool broken_ = false;
};

}  // namespace cellcade::bench
