#include "net/room_client.h"

#include <algorithm>
#include <utility>

namespace cellcade::net {

RoomClient::RoomClient(Catalog catalog, Transport& transport, const Arrival& arrival, double now_ms)
    : catalog_(catalog),
      connection_(transport, arrival.ticket, {.open = arrival.open}, arrival.returning, now_ms),
      now_ms_(now_ms) {
  set_name(arrival.name);
}

// Each turn

void RoomClient::advance(double stamp_ms, double now_ms) {
  stamp_ms_ = std::max(stamp_ms_, std::min(stamp_ms, now_ms));
  now_ms_ = now_ms;
  if (!game_) return;
  game_->advance(stamp_ms_, now_ms, runs_from());
  if (phase() == Phase::Over) game_->catch_up();
}

void RoomClient::send_news(double now_ms) {
  now_ms_ = now_ms;
  connection_.keep_up(now_ms, hidden_);
  if (!connection_.is_up()) return;
  if (game_ && game_->own_is_done()) paused_alone_ = false;
  profile_.hidden = hidden_ || paused_alone_;
  if (sent_profile_ != profile_) connection_.send(sent_profile_.emplace(profile_));
  if (phase() == Phase::Over && std::exchange(ready_at_end_, false)) set_ready(true);
  send_game();
}

void RoomClient::send_game() {
  const Player* player = own_player();
  if (!game_ || player == nullptr || player->state != PlayerState::Playing) return;
  if (reported_ || phase() == Phase::Over) return;
  while (std::optional<Step> step = game_->take_step(now_ms_)) {
    step->round = room_.round;
    connection_.send(*step);
  }
  if (std::optional<Finish> report = game_->report()) {
    report->round = room_.round;
    connection_.send(*report);
    reported_ = true;
  }
}

// What the server says. Each `on` returns false if that makes no sense.

void RoomClient::on_text(std::string_view text, double now_ms) {
  now_ms_ = now_ms;
  const std::optional<FromServer> message = connection_.on_text(text, now_ms);
  if (!message) return;
  const auto handle = [this](const auto& kind) {
    if constexpr (requires { on(kind); }) return on(kind);
    return false;
  };
  if (!std::visit(handle, *message) && !connection_.failure()) give_up(Failure::Garbled);
}

// Leaving spares the others the wait for a player who will not be back.
void RoomClient::give_up(Failure failure) {
  connection_.send(Leave());
  connection_.fail(failure);
}

bool RoomClient::on(const Welcome& welcome) {
  // A page whose place has been forgotten comes back as somebody new.
  if (std::exchange(own_id_, welcome.you) != welcome.you) room_.round = 0;
  const bool is_new = welcome.room.round != room_.round;
  sent_profile_.reset();
  reported_ = false;
  if (!on(welcome.room)) return false;
  // A racer who has reloaded gets a countdown, as both players of a match do.
  if (is_new) goes_on_at_ms_ = now_ms_ + kCountdownMs;
  const Member* own = member(own_id_);
  return own != nullptr && std::ranges::all_of(welcome.logs, [this](const Step& log) {
           return game_ && game_->restore(log);
         });
}

bool RoomClient::on(const RoomState& room) {
  const auto players_in = [](const RoomState& it) { return it.game ? it.game->players.size() : 0; };
  if (room.round != room_.round || !plan_) {
    if (!begin_round(room)) return false;
  } else if (room.choice != room_.choice || players_in(room) != players_in(room_)) {
    return false;
  }
  room_ = room;
  const Player* player = own_player();
  const bool is_out = player != nullptr && player->state != PlayerState::Playing;
  if (game_ && (is_out || phase() == Phase::Over)) game_->stop();
  return true;
}

bool RoomClient::begin_round(const RoomState& room) {
  std::optional<Plan> plan = plan_of(catalog_, room.choice);
  if (!plan) {
    give_up(Failure::OtherRules);
    return false;
  }
  const std::span<const Player> players =
      room.game ? room.game->players : std::span<const Player>();
  if (room.game && (size_of(players) < kMatchSeats || size_of(players) > room.choice.seats)) {
    return false;
  }
  game_.reset();
  if (room.game) {
    // A room's first game is its second round, and each rematch is one round later.
    if (room.round % 2 != 0) plan = plan->for_rematch();
    plan->setup.seed = static_cast<uint32_t>(room.game->seed);
    const auto own = std::ranges::find(players, own_id_, &Player::id);
    std::optional<int32_t> own_seat;
    if (own != players.end()) own_seat = static_cast<int32_t>(own - players.begin());
    game_.emplace(*plan, room.choice.speed, size_of(players), own_seat, connection_.clock());
  }
  plan_ = std::move(plan);
  ++rounds_seen_;
  reported_ = ready_at_end_ = paused_alone_ = false;
  goes_on_at_ms_ = 0;
  return true;
}

bool RoomClient::on(const Step& step) {
  return game_ && step.round == room_.round && game_->receive(step, now_ms_);
}

// What the player asks for

void RoomClient::set_name(const std::string& name) {
  profile_.name = shortened(name, kLongestName);
  connection_.set_name(profile_.name);
}

void RoomClient::set_ready(bool ready) {
  if (game_ && phase() != Phase::Over) {
    ready_at_end_ = ready && game_->own_is_done();
  } else {
    connection_.send(Ready{room_.round, ready});
  }
}

void RoomClient::set_paused(bool paused) {
  if (!game_ || game_->own() == nullptr || game_->own_is_done()) return;
  if (is_match(game_->plan())) {
    connection_.send(Pause{paused});
  } else if (std::exchange(paused_alone_, paused) != paused) {
    goes_on_at_ms_ = now_ms_ + kCountdownMs;
  }
}

void RoomClient::leave() {
  connection_.send(Leave());
  connection_.close();
}

// How things stand

std::optional<double> RoomClient::runs_from() const {
  if (!game_ || !room_.game || !room_.game->starts_at || room_.game->ending) return std::nullopt;
  const double start = connection_.clock().page_time(static_cast<double>(*room_.game->starts_at));
  if (connection_.failure() || paused_alone_) return std::nullopt;
  // A racer needs nobody, and so plays on through a cut.
  if (!is_match(game_->plan())) {
    const bool races = game_->own() != nullptr && !game_->own_is_done();
    return races ? std::max(start, goes_on_at_ms_) : start;
  }
  return connection_.is_up() ? std::optional(start) : std::nullopt;
}

Phase RoomClient::phase() const {
  if (!room_.game) return Phase::Waiting;
  if (room_.game->ending) return Phase::Over;
  const std::optional<double> start = runs_from();
  if (!start) return Phase::Interrupted;
  return stamp_ms_ < *start ? Phase::Countdown : Phase::Playing;
}

double RoomClient::ms_until(int64_t server_time) const {
  return connection_.clock().page_time(static_cast<double>(server_time)) - now_ms_;
}

const Member* RoomClient::member(int32_t id) const {
  const auto found = std::ranges::find(room_.members, id, &Member::id);
  return found != room_.members.end() ? &*found : nullptr;
}

const Player* RoomClient::own_player() const {
  const std::optional<int32_t> seat = game_ ? game_->own_seat() : std::nullopt;
  return seat && room_.game ? &room_.game->players[*seat] : nullptr;
}

int32_t RoomClient::seat() const {
  if (game_ && phase() != Phase::Over) return game_->own_seat().value_or(-1) + 1;
  const Member* own = member(own_id_);
  return own != nullptr ? own->seat : 0;
}

bool RoomClient::is_ready() const {
  const Member* own = member(own_id_);
  return ready_at_end_ || (own != nullptr && own->ready);
}

}  // namespace cellcade::net
