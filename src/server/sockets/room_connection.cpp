// A page's WebSocket. It hands the rooms what it reads, and queues what they send.
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "server/sockets/connections.h"

namespace cellcade::server {
namespace {

namespace websocket = beast::websocket;

// A queue this short is healthy, so it is spared when all the queues together are too long.
constexpr size_t kShortQueue = size_t{64} * 1024;

// A message also costs about this much for its allocations and its place in the queue.
size_t weight_of(const std::string& text) { return text.size() + 96; }

class RoomConnection final : public Peer, public std::enable_shared_from_this<RoomConnection> {
 public:
  RoomConnection(State& state, Socket socket, Gate::Pass pass, std::string address)
      : state_(state),
        limits_(state.options.sockets),
        pass_(std::move(pass)),
        address_(std::move(address)),
        stream_(std::move(socket)),
        close_deadline_(stream_.get_executor()) {
    ++state_.unfinished;
  }
  ~RoomConnection() override {
    state_.queued_bytes -= queued_bytes_;
    --state_.unfinished;
  }

  void accept(const BeastRequest& upgrade, std::string code) {
    // Beast also gives a closing handshake the first of these times.
    stream_.set_option(websocket::stream_base::timeout{milliseconds(limits_.close_wait),
                                                       milliseconds(limits_.idle), true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "cellcade"); }));
    stream_.read_message_max(state_.options.rooms.message_bytes);
    stream_.auto_fragment(false);
    stream_.control_callback([this](websocket::frame_type, beast::string_view) {
      if (!control_frames_.take(state_.options.rooms.messages, state_.now())) cut(Drop::Flood);
    });
    stream_.async_accept(upgrade, [self = shared_from_this(), code = std::move(code)](
                                      error_code error) { self->on_accepted(error, code); });
  }

  void send(SharedText text) override {
    if (closing_) return;
    const size_t weight = weight_of(*text);
    const size_t own = queued_bytes_ + weight;
    if (own > limits_.queue_bytes ||
        (own > kShortQueue && state_.queued_bytes + weight > limits_.all_queues_bytes)) {
      return cut(Drop::Slow);
    }
    queued_bytes_ += weight;
    state_.queued_bytes += weight;
    queue_.push_back(std::move(text));
    if (queue_.size() == 1) write_next();
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    close_deadline_.expires_after(milliseconds(limits_.close_wait));
    close_deadline_.async_wait([weak = weak_from_this()](error_code) {
      if (const auto self = weak.lock()) self->close_socket();
    });
    if (queue_.empty()) write_next();
  }

 private:
  void on_accepted(error_code error, std::string_view code) {
    if (error) return state_.note(Drop::BadRequest, address_);
    ++state_.traffic.responses[0];
    state_.rooms.connect(*this, code, address_, state_.now());
    // The server may have been told to stop during the handshake.
    if (state_.stopping) state_.rooms.stop();
    read();
  }

  // A read is pending for as long as the rooms know this peer, and that keeps it alive for them.
  void read() {
    buffer_.clear();
    stream_.async_read(
        buffer_, [self = shared_from_this()](error_code error, size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error) {
      on_failure(error);
    } else if (!closing_ && stream_.got_text()) {
      const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      state_.rooms.receive(*this, text, state_.now());
    } else if (!closing_) {
      state_.note(Drop::BadFrame, address_);
      close_code_ = websocket::close_code::unknown_data;
      close();
    }
    closing_ ? state_.rooms.disconnect(*this, state_.now()) : read();
  }

  // Beast has sent a close frame already, where one was due.
  void on_failure(error_code error) {
    if (error == beast::error::timeout) {
      cut(Drop::Silent);
    } else if (error == websocket::condition::protocol_violation ||
               error == websocket::error::message_too_big) {
      cut(Drop::BadFrame);
    } else {
      close_socket();
    }
  }

  void write_next() {
    if (!queue_.empty()) {
      stream_.async_write(
          asio::buffer(*queue_.front()),
          [self = shared_from_this()](error_code error, size_t) { self->on_written(error); });
    } else if (closing_ && stream_.is_open()) {
      stream_.async_close(close_code_, [self = shared_from_this()](error_code) {});
    }
  }

  void on_written(error_code error) {
    // The pending read fails too, and it is the one to find out why.
    if (error) return;
    const std::string& text = *queue_.front();
    ++state_.traffic.messages_sent;
    state_.traffic.bytes_sent += size_of(text);
    queued_bytes_ -= weight_of(text);
    state_.queued_bytes -= weight_of(text);
    queue_.pop_front();
    write_next();
  }

  void cut(Drop cause) {
    if (!closing_) state_.note(cause, address_);
    close_socket();
  }

  // The rooms hear of this later, when the pending read fails.
  void close_socket() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

  State& state_;
  const SocketLimits& limits_;
  Gate::Pass pass_;
  std::string address_;
  // Messages are too small to gain from compression, so its code is left out.
  websocket::stream<Socket, false> stream_;
  Timer close_deadline_;
  beast::flat_buffer buffer_;
  std::deque<SharedText> queue_;  // The first one is being written.
  size_t queued_bytes_ = 0;
  Allowance control_frames_;
  websocket::close_code close_code_ = websocket::close_code::normal;
  bool closing_ = false;
};

}  // namespace

void serve_room(State& state, Socket socket, Gate::Pass pass, std::string address,
                const BeastRequest& upgrade, std::string code) {
  std::make_shared<RoomConnection>(state, std::move(socket), std::move(pass), std::move(address))
      ->accept(upgrade, std::move(code));
}

}  // namespace cellcade::server
