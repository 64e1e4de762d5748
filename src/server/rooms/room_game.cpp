#include "server/rooms/room_game.h"

#include <algorithm>

namespace cellcade::server {
namespace {

using net::Ending;
using net::PlayerState;

int64_t count_of(const net::Game& game, PlayerState state) {
  return std::ranges::count(game.players, state, &net::Player::state);
}

}  // namespace

RoomGame::RoomGame(net::Game game, const net::Choice& choice, Time now)
    : state_(std::move(game)),
      is_match_(choice.seats == net::kMatchSeats),
      speed_(choice.speed),
      began_at_(now),
      reports_(state_.players.size()) {
  state_.starts_at = now + net::kCountdownMs;
  for (int32_t seat = 0; seat < size_of(state_.players); ++seat) {
    logs_.push_back({.round = state_.round, .seat = seat});
  }
}

std::optional<int32_t> RoomGame::seat_of(int32_t member) const {
  const auto found = std::ranges::find(state_.players, member, &net::Player::id);
  if (over() || found == state_.players.end() || found->state != PlayerState::Playing) {
    return std::nullopt;
  }
  return static_cast<int32_t>(found - state_.players.begin());
}

std::optional<int32_t> RoomGame::winner() const {
  const std::vector<net::Player>& players = state_.players;
  // Leaving during the first countdown only calls the match off.
  if (state_.ending == Ending::Forfeit && logs_[0].through + logs_[1].through > 0) {
    return players[players[0].state == PlayerState::Left ? 1 : 0].id;
  }
  if (state_.ending != Ending::Finished) return std::nullopt;
  const auto best = std::ranges::max_element(reports_, {}, &net::Finish::merit);
  if (best->merit <= 0 || std::ranges::count(reports_, best->merit, &net::Finish::merit) > 1) {
    return std::nullopt;
  }
  return players[best - reports_.begin()].id;
}

bool RoomGame::add(const net::Step& step, int32_t most_inputs, Time now) {
  net::Step& log = logs_[step.seat];
  // The countdown's length is slack enough for any page whose clock is fast.
  const bool early = step.through > (now - began_at_) * speed_ / kFullSpeed * 21 / 20;
  if (early || !net::follows(step, log.through)) return false;
  log.through = step.through;
  log.inputs.insert(log.inputs.end(), step.inputs.begin(), step.inputs.end());
  inputs_ += size_of(step.inputs) / net::kNumbersPerInput;
  if (inputs_ >= most_inputs) state_.ending = Ending::Limit;
  return true;
}

void RoomGame::finish(int32_t seat, const net::Finish& report) {
  reports_[seat] = report;
  state_.players[seat].state = PlayerState::Finished;
  state_.players[seat].deadline.reset();
  const bool differ = count_of(state_, PlayerState::Finished) == net::kMatchSeats &&
                      reports_[0].checksum != reports_[1].checksum;
  if (is_match_ && (report.desync || differ)) {
    state_.ending = Ending::Desync;
  } else {
    end_if_all_are_done();
  }
}

void RoomGame::leave(int32_t seat) {
  state_.players[seat].state = PlayerState::Left;
  state_.players[seat].deadline.reset();
  end_if_all_are_done();
  if (is_match_ && !over()) state_.ending = Ending::Forfeit;
}

void RoomGame::end_if_all_are_done() {
  if (count_of(state_, PlayerState::Playing) == 0) state_.ending = Ending::Finished;
}

void RoomGame::set_deadline(int32_t seat, std::optional<Time> deadline) {
  state_.players[seat].deadline = deadline;
}

void RoomGame::set_paused_by(std::optional<int32_t> member) {
  if (is_match_) state_.paused_by = member;
}

void RoomGame::stop_or_go_on(Time now) {
  if (!is_match_ || over()) return;
  const auto is_away = [](const net::Player& player) { return player.deadline.has_value(); };
  if (state_.paused_by || std::ranges::any_of(state_.players, is_away)) {
    state_.starts_at.reset();
  } else if (!state_.starts_at) {
    state_.starts_at = now + net::kCountdownMs;
  }
}

}  // namespace cellcade::server
