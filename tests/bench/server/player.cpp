#include "player.h"

#include <charconv>

#include "net/room_code.h"

namespace cellcade::bench {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr int64_t kPingEveryUs = 500'000;

int64_t now_us() {
  using Clock = std::chrono::steady_clock;
  static const Clock::time_point start = Clock::now();
  return (Clock::now() - start) / std::chrono::microseconds(1);
}

Player::Player(asio::io_context& io, const Relay& relay, Tally& tally, const Match& match,
               std::string room, int32_t seat)
    : relay_(relay),
      tally_(tally),
      match_(match),
      room_(std::move(room)),
      seat_(seat),
      stream_(io) {
  stream_.secure_prng(false);
  stream_.auto_fragment(false);
  stream_.binary(is_nats());
}

bool Player::fails(error_code error) {
  if (error && !std::exchange(broken_, true)) ++tally_.broken;
  return broken_;
}

void Player::connect(Player* guest) {
  guest_ = guest;
  const Tcp::endpoint relay(asio::ip::address_v4::loopback(), relay_.port());
  stream_.next_layer().async_connect(relay, [this](error_code error) {
    if (fails(error)) return;
    stream_.next_layer().set_option(Tcp::no_delay(true));
    const std::string target = is_nats() ? "/" : concat("/", net::kRoomsPath, room_);
    stream_.async_handshake("127.0.0.1", target, [this](error_code refusal) {
      if (fails(refusal)) return;
      greet();
      read();
    });
  });
}

void Player::greet() {
  if (is_nats()) {
    // Each seat has a subject, and the pong tells that the subscription to the rival's is in place.
    return send(
        concat("CONNECT {\"verbose\":false}\r\nSUB ", room_, ".", 1 - seat_, " 1\r\nPING\r\n"));
  }
  net::Hello hello{net::kProtocolVersion, net::new_secret(), "A player"};
  if (seat_ == 0) hello.open = {match_.plan, net::kMatchSeats};
  send(net::encode_to_server(hello));
}

void Player::on_greeted() {
  greeted_ = true;
  ping_at_us_ = now_us() + kPingEveryUs;
  if (guest_ != nullptr) guest_->connect();
}

void Player::read() {
  buffer_.clear();
  stream_.async_read(buffer_, [this](error_code error, size_t size) {
    if (fails(error)) return;
    const std::string_view text(static_cast<const char*>(buffer_.data().data()), size);
    is_nats() ? on_nats(text) : on_cellcade(text);
    read();
  });
}

// Nothing is parsed in full, so that the players take as little as they can from the relay.
void Player::on_cellcade(std::string_view text) {
  if (seated_) return time_step(text);
  if (text.starts_with(R"({"type":"welcome")")) {
    on_greeted();
    send(net::encode_to_server(net::Ready{1, true}));
  } else if (text.find(R"("game":)") != std::string_view::npos) {
    seated_ = true;
    ++tally_.seated;
  }
}

void Player::on_nats(std::string_view bytes) {
  unread_ += bytes;
  std::string_view lines = std::string_view(unread_).substr(0, unread_.rfind('\n') + 1);
  const size_t whole = lines.size();
  while (!lines.empty()) {
    const std::string_view line = take_until(lines, '\n');
    time_step(line);
    if (line.starts_with("PING")) send("PONG\r\n");
    if (line.starts_with("PONG") && !greeted_) {
      on_greeted();
      ++tally_.seated;
    }
  }
  unread_.erase(0, whole);
}

void Player::time_step(std::string_view text) {
  constexpr std::string_view kKey = R"("at":)";
  if (!text.starts_with(R"({"type":"step")")) return;
  text.remove_prefix(text.find(kKey) + kKey.size());
  int64_t sent_us = 0;
  std::from_chars(text.data(), text.data() + text.size(), sent_us);
  if (tally_.measuring(sent_us)) tally_.latencies_us.push_back(now_us() - sent_us);
}

int64_t Player::steps_due() const {
  return std::ranges::count_if(match_.steps[seat_], [this](const TimedStep& step) {
    return tally_.measuring(due_us(step));
  });
}

void Player::send_due(int64_t at_us) {
  const std::vector<TimedStep>& steps = match_.steps[seat_];
  while (next_step_ < steps.size() && due_us(steps[next_step_]) <= at_us) {
    const TimedStep& step = steps[next_step_++];
    const int64_t sent_us = now_us();
    const std::string text = concat(step.head, sent_us, step.tail);
    send(is_nats() ? concat("PUB ", room_, ".", seat_, " ", size_of(text), "\r\n", text, "\r\n")
                   : text);
    if (tally_.measuring(sent_us)) ++tally_.steps;
  }
  if (ping_at_us_ > at_us) return;
  ping_at_us_ += kPingEveryUs;
  send(is_nats() ? "PING\r\n" : net::encode_to_server(net::Ping{at_us / 1000}));
  if (tally_.measuring(at_us)) ++tally_.pings;
}

void Player::send(std::string text) {
  if (broken_) return;
  queue_.push_back(std::move(text));
  if (queue_.size() == 1) write_next();
}

void Player::write_next() {
  stream_.async_write(asio::buffer(queue_.front()), [this](error_code error, size_t) {
    if (fails(error)) return;
    queue_.pop_front();
    if (!queue_.empty()) write_next();
  });
}

}  // namespace cellcade::bench
