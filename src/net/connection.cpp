#include "net/connection.h"

#include <utility>

namespace cellcade::net {
namespace {

// The page's timer comes twice a second, and may be a little early.
constexpr double kPingEveryMs = 450;
// A connection that is silent for this long has been cut, even if it has not been closed.
constexpr double kSilenceMs = 5000;
// The welcome may bring the log of a long game, which takes a while on a slow line.
constexpr double kWelcomeWaitMs = 15'000;
constexpr double kRetryAfterMs = 900;
constexpr double kGiveUpAfterMs = 60'000;

}  // namespace

Connection::Connection(Transport& transport, Ticket ticket, Hello hello, bool returning,
                       double now_ms)
    : transport_(transport),
      ticket_(std::move(ticket)),
      hello_(std::move(hello)),
      returning_(returning) {
  hello_.version = kProtocolVersion;
  hello_.secret = ticket_.secret;
  try_again(now_ms);
}

void Connection::try_again(double now_ms) {
  failure_.reset();
  was_up_at_ms_ = now_ms;
  open(now_ms);
}

void Connection::open(double now_ms) {
  state_ = State::Opening;
  heard_at_ms_ = now_ms;
  transport_.open(ticket_.room);
}

void Connection::on_open(double now_ms) {
  if (state_ != State::Opening) return;
  state_ = State::Greeting;
  heard_at_ms_ = pinged_at_ms_ = now_ms;
  transport_.send(encode_to_server(hello_));
}

std::optional<FromServer> Connection::on_text(std::string_view text, double now_ms) {
  if (state_ == State::Closed) return std::nullopt;
  heard_at_ms_ = now_ms;
  Result<FromServer> message = decode_from_server(text);
  if (!message) {
    fail(Failure::Garbled);
  } else if (const auto* refusal = std::get_if<Refusal>(&*message)) {
    on_refusal(refusal->reason);
  } else if (const auto* pong = std::get_if<Pong>(&*message)) {
    clock_.add_sample(static_cast<double>(pong->sent), static_cast<double>(pong->now), now_ms);
  } else if (const auto* welcome = std::get_if<Welcome>(&*message)) {
    state_ = State::Up;
    returning_ = true;
    hello_.open.reset();
    clock_.reset();
    clock_.add_sample(pinged_at_ms_, static_cast<double>(welcome->now), now_ms);
    return std::move(*message);
  } else if (is_up()) {
    return std::move(*message);
  }
  return std::nullopt;
}

void Connection::on_refusal(Reason reason) {
  switch (reason) {
    case Reason::Version: return fail(Failure::OtherVersion);
    case Reason::Unknown: return fail(returning_ ? Failure::RoomLost : Failure::NoSuchRoom);
    case Reason::Full: return fail(Failure::Full);
    case Reason::Busy: return fail(Failure::Busy);
    case Reason::Replaced: return fail(Failure::Replaced);
    case Reason::Expired: return fail(Failure::Expired);
    case Reason::Stopping: return fail(Failure::ServerStopped);
    case Reason::Malformed: return fail(Failure::Garbled);
    // A network that was stuck may deliver many messages at once. A new connection mends that.
    case Reason::TooFast: state_ = State::Down;
  }
}

void Connection::on_close(double now_ms) {
  if (state_ == State::Closed) return;
  // Somebody who has no place to lose is better served by a quick answer.
  if (!returning_) return fail(Failure::Unreachable);
  state_ = State::Down;
  heard_at_ms_ = now_ms;
}

void Connection::keep_up(double now_ms, bool hidden) {
  if (state_ == State::Closed) return;
  if (is_up() || hidden) was_up_at_ms_ = now_ms;
  // A hidden page's timer may come only once a minute, so silence says nothing there.
  const double patience_ms = state_ == State::Greeting ? kWelcomeWaitMs : kSilenceMs;
  if (state_ != State::Down && !hidden && now_ms - heard_at_ms_ >= patience_ms) on_close(now_ms);
  if (state_ == State::Down && !hidden && now_ms - heard_at_ms_ >= kRetryAfterMs) {
    now_ms - was_up_at_ms_ < kGiveUpAfterMs ? open(now_ms) : fail(Failure::Unreachable);
  }
  if (is_up() && now_ms - pinged_at_ms_ >= kPingEveryMs) {
    pinged_at_ms_ = now_ms;
    send(Ping{static_cast<int64_t>(now_ms)});
  }
}

void Connection::send(const ToServer& message) {
  if (is_up()) transport_.send(encode_to_server(message));
}

void Connection::fail(Failure failure) {
  failure_ = failure;
  close();
}

void Connection::close() {
  if (std::exchange(state_, State::Closed) != State::Closed) transport_.close();
}

}  // namespace cellcade::net
