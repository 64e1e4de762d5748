// A connection that speaks HTTP. It has one request at a time, and a deadline at every moment.
#include <boost/asio/post.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/http/api.h"
#include "server/http/clients.h"
#include "server/sockets/connections.h"

namespace cellcade::server {
namespace {

// A download or an upload is cut if it is slower than this on average.
constexpr size_t kSlowestBytesPerMs = 8;

Request plain_request(BeastRequest& message) {
  Request request{std::string(message.method_string()), std::string(message.target())};
  for (const auto& field : message) {
    request.headers.emplace_back(field.name_string(), field.value());
  }
  request.body = std::move(message.body());
  return request;
}

// There is none if the client has only gone or fallen silent.
std::optional<Response> refusal_for(error_code error) {
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return text_response(431, "The headers are too large.\n");
  }
  if (error == http::error::body_limit) return text_response(413, "The body is too large.\n");
  if (error.category() != error_code(http::error::bad_method).category() ||
      error == http::error::end_of_stream || error == http::error::partial_message) {
    return std::nullopt;
  }
  return text_response(400, "The request is malformed.\n");
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(State& state, Socket socket, Gate::Pass pass, std::string address)
      : state_(state),
        limits_(state.options.sockets),
        pass_(std::move(pass)),
        address_(std::move(address)),
        stream_(std::move(socket)),
        route_deadline_(stream_.get_executor()),
        buffer_(2 * limits_.header_bytes) {}
  ~HttpConnection() {
    set_unfinished(false);
    set_upload(0);
  }

  void read() {
    Parser& parser = parser_.emplace();
    parser.header_limit(static_cast<uint32_t>(limits_.header_bytes));
    parser.body_limit(limits_.upload_bytes);
    stream_.expires_after(milliseconds(limits_.request_wait));
    http::async_read_header(stream_, buffer_, parser,
                            [self = shared_from_this(), &parser](error_code error, size_t) {
                              self->is_api_ = is_api(parser.get().target());
                              error ? self->on_bad_request(error) : self->read_body(parser);
                            });
  }

 private:
  using Parser = http::request_parser<http::string_body>;

  void read_body(Parser& parser) {
    if (parser.is_done()) return on_request(parser.get());
    const size_t limit = is_api_ ? limits_.upload_bytes : limits_.body_bytes;
    const size_t size = parser.content_length().value_or(limit);
    if (size > limit) return on_bad_request(http::error::body_limit);
    if (size > limits_.body_bytes) {
      if (state_.upload_bytes + size > limits_.all_uploads_bytes) {
        return turn_away(Drop::Full, text_response(503, "Too many large requests are arriving.\n"));
      }
      set_upload(size);
      stream_.expires_after(milliseconds(limits_.request_wait + size / kSlowestBytesPerMs));
    }
    parser.body_limit(limit);
    http::async_read(stream_, buffer_, parser,
                     [self = shared_from_this(), &parser](error_code error, size_t) {
                       self->set_upload(0);
                       error ? self->on_bad_request(error) : self->on_request(parser.get());
                     });
  }

  void on_bad_request(error_code error) {
    if (std::optional<Response> refusal = refusal_for(error)) {
      turn_away(Drop::BadRequest, std::move(*refusal));
    }
  }

  // Answers a request that has not been read to its end.
  void turn_away(Drop cause, Response refusal) {
    state_.note(cause, address_);
    keep_alive_ = is_head_ = false;
    write(std::move(refusal));
  }

  void on_request(BeastRequest& message) {
    set_unfinished(true);
    keep_alive_ = message.keep_alive();
    is_head_ = message.method() == http::verb::head;
    version_ = message.version();
    Request request = plain_request(message);
    request.address = address_;
    if (state_.stopping) return write(text_response(503, "The server is stopping.\n"));
    if (state_.options.trust_proxy) {
      request.address = forwarded_address(request).value_or(address_);
      if (!pass_.count_for(request.address)) {
        state_.note(Drop::Crowded, request.address);
        keep_alive_ = false;
        return write(text_response(429, "This address has too many connections.\n"));
      }
    }
    if (is_api_ && request.method == "OPTIONS") return write(preflight_response());
    if (is_api_ && !allows_origin(state_.options.allowed_origins, request)) {
      state_.note(Drop::Origin, request.address);
      keep_alive_ = false;
      return write(text_response(403, "Pages of this origin may not use this server.\n"));
    }
    const std::string rooms_path = concat("/", net::kRoomsPath);
    if (!request.path().starts_with(rooms_path)) return route(request);
    upgrade(message, request, request.path().substr(rooms_path.size()));
  }

  void upgrade(const BeastRequest& message, const Request& request, std::string_view code) {
    if (!beast::websocket::is_upgrade(message)) {
      Response refusal = text_response(426, "A room is a WebSocket.\n");
      refusal.headers.emplace_back("Upgrade", "websocket");
      return write(std::move(refusal));
    }
    serve_room(state_, stream_.release_socket(), std::move(pass_), request.address, message,
               std::string(code));
  }

  // The timer keeps the connection alive for the route. The reply has only a weak pointer, so a
  // route's own thread is never the one to destroy the connection.
  void route(const Request& request) {
    const int64_t number = answered_;
    route_deadline_.expires_after(milliseconds(limits_.request_wait));
    route_deadline_.async_wait([self = shared_from_this(), number](error_code error) {
      if (!error) self->on_reply(number, text_response(503, "The server is busy.\n"));
    });
    const auto reply = [weak = weak_from_this(), executor = stream_.get_executor(),
                        number](Response response) {
      asio::post(executor, [weak, number, response = std::move(response)]() mutable {
        if (const auto self = weak.lock()) self->on_reply(number, std::move(response));
      });
    };
    state_.routes.answer(request, reply);
  }

  // Whichever of the route and its deadline comes second is ignored.
  void on_reply(int64_t number, Response response) {
    if (number != answered_) return;
    ++answered_;
    route_deadline_.cancel();
    write(std::move(response));
  }

  void write(Response response) {
    if (is_api_) response = for_api(std::move(response));
    ++state_.traffic.responses.at(response.status / 100 - 1);
    body_ = std::move(response.body);
    const size_t size = body_ ? body_->size() : 0;
    response_ = {};
    response_.version(version_);
    response_.result(response.status);
    for (const auto& [name, value] : response.headers) response_.insert(name, value);
    // A sandboxed frame has no origin, so even its own files are cross-origin requests.
    response_.set(http::field::access_control_allow_origin, "*");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(keep_alive_ && !state_.stopping);
    if (response.status != 204 && response.status != 304) response_.content_length(size);
    if (body_ && !is_head_) response_.body() = {body_->data(), size};
    stream_.expires_after(milliseconds(limits_.request_wait + size / kSlowestBytesPerMs));
    http::async_write(stream_, response_, [self = shared_from_this()](error_code error, size_t) {
      if (!error) self->on_written();
    });
  }

  void on_written() {
    set_unfinished(false);
    body_.reset();
    // A proxy may use the same connection for another client next.
    if (state_.options.trust_proxy) pass_.count_for_none();
    if (response_.keep_alive()) return read();
    error_code error;
    if (stream_.socket().shutdown(Tcp::socket::shutdown_send, error); error) return;
    stream_.expires_after(milliseconds(limits_.close_wait));
    drain();
  }

  // Closing a socket that has unread bytes resets it, and the client may then lose the answer.
  void drain() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(limits_.header_bytes),
                            [self = shared_from_this()](error_code error, size_t) {
                              if (!error) self->drain();
                            });
  }

  void set_unfinished(bool unfinished) {
    if (std::exchange(unfinished_, unfinished) == unfinished) return;
    state_.unfinished += unfinished ? 1 : -1;
  }

  void set_upload(size_t bytes) {
    state_.upload_bytes -= std::exchange(upload_bytes_, bytes);
    state_.upload_bytes += bytes;
  }

  State& state_;
  const SocketLimits& limits_;
  Gate::Pass pass_;
  std::string address_;  // The socket's own, which may be a proxy's.
  beast::basic_stream<Tcp, Executor> stream_;
  Timer route_deadline_;
  beast::flat_buffer buffer_;
  std::optional<Parser> parser_;
  http::response<http::span_body<const char>> response_;
  SharedText body_;       // It owns what the response's span points to.
  int64_t answered_ = 0;  // How many requests the routes have answered.
  size_t upload_bytes_ = 0;
  unsigned version_ = 11;
  bool keep_alive_ = false;
  bool is_head_ = false;
  bool is_api_ = false;
  bool unfinished_ = false;
};

}  // namespace

void serve_http(State& state, Socket socket, Gate::Pass pass, std::string address) {
  std::make_shared<HttpConnection>(state, std::move(socket), std::move(pass), std::move(address))
      ->read();
}

}  // namespace cellcade::server
