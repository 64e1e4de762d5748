// The event loop: it accepts connections, keeps the rooms' time, and stops.
#include "server/server.h"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>

#include "server/http/clients.h"
#include "server/http/site.h"
#include "server/metrics.h"
#include "server/sockets/connections.h"

namespace cellcade::server {
namespace {

constexpr milliseconds kTickEvery(100);
constexpr milliseconds kAcceptPause(100);
constexpr milliseconds kStopCheckEvery(5);

void add_usual_routes(State& state) {
  state.routes.add("GET", "/healthz",
                   [](const Request&, const Reply& reply) { reply(text_response(200, "ok\n")); });
  state.routes.add("GET", "/metrics", [&state](const Request&, const Reply& reply) {
    reply(metrics_response(state));
  });
  if (state.options.site.empty()) return;
  const DataAddress data = state.options.data_address();
  Site site(state.options.site, data.is_postgres() ? "" : data.text);
  state.routes.add("GET", "/", [site](const Request& request, const Reply& reply) mutable {
    reply(site.answer(request));
  });
}

}  // namespace

class Server::Loop {
 public:
  explicit Loop(Options options) : state_(std::move(options)) {
    add_usual_routes(state_);
    const Tcp::endpoint wanted(asio::ip::make_address(state_.options.host),
                               static_cast<uint16_t>(state_.options.port));
    try {
      acceptor_ = Acceptor(io_, wanted);
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(
          concat("cannot listen at ", url_of(wanted), ": ", error.code().message()));
    }
    url_ = url_of(acceptor_.local_endpoint());
  }

  const std::string& url() const { return url_; }
  State& state() { return state_; }

  void run() {
    log_line(concat("listening url=", url_));
    signals_.async_wait([this](error_code, int) { begin_to_stop(); });
    accept();
    tick();
    io_.run();
    log_line(concat("stopped unfinished=", state_.unfinished));
  }

  void stop() {
    asio::post(io_, [this] { begin_to_stop(); });
  }

 private:
  using Acceptor = Tcp::acceptor::rebind_executor<Executor>::other;

  static std::string url_of(const Tcp::endpoint& at) {
    const std::string host = at.address().to_string();
    return concat("http://", at.address().is_v6() ? concat("[", host, "]") : host, ":", at.port(),
                  "/");
  }

  void accept() {
    acceptor_.async_accept(client_, [this](error_code error, Socket socket) {
      if (state_.stopping) return;
      if (error) return pause_accepting(error);
      admit(std::move(socket));
      accept();
    });
  }

  // With no file descriptors left, trying again at once would spin. Clients wait in the backlog.
  void pause_accepting(error_code error) {
    ++state_.traffic.accept_errors;
    state_.log.write(concat("cannot-accept error=", quote(error.message())), state_.now());
    accept_timer_.expires_after(kAcceptPause);
    accept_timer_.async_wait([this](error_code) { accept(); });
  }

  void admit(Socket socket) {
    std::string address = address_group(client_.address().to_string()).value_or("unknown");
    std::optional<Gate::Pass> pass = state_.gate.enter();
    if (!pass) return state_.note(Drop::Full, address);
    // Behind a proxy, the client's address is known only once its request has come.
    if (!state_.options.trust_proxy && !pass->count_for(address)) {
      return state_.note(Drop::Crowded, address);
    }
    error_code error;
    if (socket.set_option(Tcp::no_delay(true), error); error) return;
    serve_http(state_, std::move(socket), std::move(*pass), std::move(address));
  }

  void tick() {
    const Time now = state_.now();
    state_.rooms.tick(now);
    if (now - status_at_ >= kMinute) {
      status_at_ = now;
      std::string status = status_line(state_);
      if (status != status_) log_line(status);
      status_ = std::move(status);
    }
    tick_timer_.expires_after(kTickEvery);
    tick_timer_.async_wait([this](error_code) { tick(); });
  }

  void begin_to_stop() {
    if (std::exchange(state_.stopping, true)) return;
    log_line(status_line(state_));
    log_line("stopping");
    acceptor_.close();
    state_.rooms.stop();
    stop_when_finished(state_.now() + state_.options.sockets.close_wait);
  }

  void stop_when_finished(Time deadline) {
    if (state_.unfinished == 0 || state_.now() >= deadline) return io_.stop();
    stop_timer_.expires_after(kStopCheckEvery);
    stop_timer_.async_wait([this, deadline](error_code) { stop_when_finished(deadline); });
  }

  // The state comes first, because the connections that are destroyed with `io_` still use it.
  State state_;
  asio::io_context io_{1};
  Acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  Timer accept_timer_{io_};
  Timer tick_timer_{io_};
  Timer stop_timer_{io_};
  Tcp::endpoint client_;  // Where the connection that has just been accepted comes from.
  std::string url_;
  std::string status_ = status_line(state_);
  Time status_at_ = 0;
};

Server::Server(Options options) : loop_(std::make_unique<Loop>(std::move(options))) {}

Server::~Server() = default;

std::string Server::url() const { return loop_->url(); }

Routes& Server::routes() { return loop_->state().routes; }

void Server::add_metrics(std::function<std::string()> lines) {
  loop_->state().more_metrics.push_back(std::move(lines));
}

void Server::run() { loop_->run(); }

void Server::stop() { loop_->stop(); }

}  // namespace cellcade::server
