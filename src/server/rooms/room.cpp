#include "server/rooms/room.h"

#include <algorithm>

#include "server/rooms/name.h"

namespace cellcade::server {
namespace {

constexpr size_t kLongestPlan = 1024;

// The JSON reader takes a larger number if it is in quotes, but not as the server would write it
// again. Passing one on would therefore break the connections of those who got it.
bool can_pass_on(int64_t number) { return std::abs(number) <= 1'000'000'000'000'000; }

}  // namespace

bool is_valid(const net::Choice& choice) {
  return !choice.plan.empty() && choice.plan.size() <= kLongestPlan &&
         (choice.seats == net::kMatchSeats || choice.seats == net::kRaceSeats) &&
         choice.speed >= kSlowest && choice.speed <= kFastest;
}

SharedText text_of(const net::FromServer& message) {
  return std::make_shared<const std::string>(net::encode_from_server(message));
}

bool Room::knows(std::string_view secret) const {
  return std::ranges::count(members_, secret, &Member::secret) > 0;
}

Peer* Room::peer_of(std::string_view secret) const {
  const auto found = std::ranges::find(members_, secret, &Member::secret);
  return found != members_.end() ? found->peer : nullptr;
}

std::vector<Peer*> Room::peers() const {
  std::vector<Peer*> all;
  for (const Member& member : members_) {
    if (member.peer != nullptr) all.push_back(member.peer);
  }
  return all;
}

// Coming and going

bool Room::has_lost_seat(const Member& member, Time now) const {
  return member.away_since && now - *member.away_since >= limits_.seat_kept;
}

// In a full room, a newcomer takes the place of somebody who has long been gone.
bool Room::make_room(Time now) {
  if (size_of(members_) < choice_.seats + limits_.watchers) return true;
  const auto gone = std::ranges::find_if(
      members_, [&](const Member& it) { return it.peer == nullptr && has_lost_seat(it, now); });
  if (gone == members_.end()) return false;
  on(*gone, net::Leave(), now);
  return true;
}

bool Room::admit(Peer& peer, const net::Hello& hello, Time now) {
  if (!knows(hello.secret)) {
    if (!make_room(now)) return false;
    members_.push_back({{.id = ++last_id_}, hello.secret});
  }
  Member& member = *std::ranges::find(members_, hello.secret, &Member::secret);
  member.shown.name = tidy_name(hello.name);
  member.peer = &peer;
  member.heard_at = now;
  const int32_t id = member.shown.id;
  // The welcome must be the peer's first message, so that one is not told of the changes. Members
  // may be forgotten here, which moves the others.
  notice_absence(now);
  follow_game(now);
  hand_out_seats(now);
  net::Welcome welcome{id, now, state()};
  if (game_) welcome.logs = game_->logs();
  peer.send(text_of(welcome));
  changed_ = true;
  update(now);
  return true;
}

void Room::disconnect(Peer& peer, Time now) {
  const auto found = std::ranges::find(members_, &peer, &Member::peer);
  if (found == members_.end()) return;
  found->peer = nullptr;
  // A hidden page may have been silent for long, and its place is kept from now.
  found->heard_at = now;
  update(now);
}

// Messages

bool Room::receive(Peer& peer, net::ToServer& message, Time now) {
  const auto from = std::ranges::find(members_, &peer, &Member::peer);
  if (from == members_.end()) return false;
  from->heard_at = now;
  const bool valid = std::visit([&](auto& kind) { return on(*from, kind, now); }, message);
  update(now);
  return valid;
}

bool Room::on(Member& /*from*/, const net::Hello& /*hello*/, Time /*now*/) { return false; }

bool Room::on(Member& from, const net::Profile& profile, Time /*now*/) {
  from.shown.name = tidy_name(profile.name);
  from.hidden = profile.hidden;
  from.watching = profile.watching;
  changed_ = true;
  return true;
}

bool Room::on(Member& from, const net::Choose& choose, Time /*now*/) {
  if (!is_valid(choose.choice)) return false;
  // The message may have crossed with a change of the host, or with the start of a game.
  if (from.shown.id != net::host_of(state()) || has_game_on()) return true;
  choice_ = choose.choice;
  game_.reset();
  begin_round();
  return true;
}

bool Room::on(Member& from, const net::Ready& ready, Time /*now*/) {
  if (ready.round != round_ || has_game_on()) return true;
  from.shown.ready = ready.ready;
  changed_ = true;
  return true;
}

std::optional<int32_t> Room::seat_in(int32_t round, const Member& member) const {
  return game_ && round == round_ ? game_->seat_of(member.shown.id) : std::nullopt;
}

bool Room::on(Member& from, const net::Pause& pause, Time /*now*/) {
  if (!game_ || !seat_in(round_, from)) return true;
  game_->set_paused_by(pause.paused ? std::optional(from.shown.id) : std::nullopt);
  changed_ = true;
  return true;
}

bool Room::on(Member& from, const net::Finish& finish, Time /*now*/) {
  const std::optional<int32_t> seat = seat_in(finish.round, from);
  if (!game_ || !seat) return true;
  game_->finish(*seat, finish);
  changed_ = true;
  return true;
}

bool Room::on(Member& from, const net::Leave& /*leave*/, Time /*now*/) {
  if (const auto seat = seat_in(round_, from); game_ && seat) game_->leave(*seat);
  members_.erase(members_.begin() + (&from - members_.data()));
  changed_ = true;
  return true;
}

bool Room::on(Member& from, const net::Ping& ping, Time now) {
  if (!can_pass_on(ping.sent)) return false;
  from.peer->send(text_of(net::Pong{ping.sent, now}));
  return true;
}

bool Room::on(Member& from, net::Step& step, Time now) {
  if (!can_pass_on(step.at) || !can_pass_on(step.checksum)) return false;
  // Steps are still on their way when a game ends.
  const std::optional<int32_t> seat = seat_in(step.round, from);
  if (!game_ || !seat) return true;
  step.seat = *seat;
  if (!game_->add(step, limits_.inputs_per_game, now)) return false;
  broadcast(std::move(step), from.peer);
  changed_ = changed_ || game_->over();
  return true;
}

// What follows from them

void Room::update(Time now) {
  if (!notice_absence(now) && !changed_) return;
  follow_game(now);
  hand_out_seats(now);
  start_if_all_are_ready(now);
  changed_ = false;
  broadcast(state());
}

// Returns whether somebody has gone away or come back, or is due to lose a seat or a place.
bool Room::notice_absence(Time now) {
  bool noticed = false;
  for (Member& member : members_) {
    const bool away =
        member.peer == nullptr || member.hidden || now - member.heard_at >= limits_.silence;
    if (std::exchange(member.shown.away, away) != away) {
      member.away_since = away ? std::optional(now) : std::nullopt;
      noticed = true;
    }
    const bool has_seat = member.shown.seat > 0 || seat_in(round_, member);
    noticed = noticed || (has_seat && has_lost_seat(member, now));
  }
  const auto is_forgotten = [&](const Member& it) {
    return it.peer == nullptr && now - it.heard_at >= limits_.member_kept && !seat_in(round_, it);
  };
  return std::erase_if(members_, is_forgotten) > 0 || noticed;
}

void Room::follow_game(Time now) {
  if (!game_) return;
  for (const Member& member : members_) {
    const std::optional<int32_t> seat = seat_in(round_, member);
    if (!seat) continue;
    const std::optional<Time> since = member.away_since;
    game_->set_deadline(*seat, since ? std::optional(*since + limits_.seat_kept) : std::nullopt);
    if (has_lost_seat(member, now)) game_->leave(*seat);
  }
  game_->stop_or_go_on(now);
  if (!game_->over() || std::exchange(win_counted_, true)) return;
  for (Member& member : members_) member.shown.wins += game_->winner() == member.shown.id ? 1 : 0;
}

// The seats go to the first members who want one, so somebody who comes back gets theirs again.
void Room::hand_out_seats(Time now) {
  int32_t taken = 0;
  for (Member& member : members_) {
    const bool sits = !member.watching && !has_lost_seat(member, now) && taken < choice_.seats;
    member.shown.seat = sits ? ++taken : 0;
    member.shown.ready = member.shown.ready && sits;
  }
}

void Room::start_if_all_are_ready(Time now) {
  net::Game game;
  for (const Member& member : members_) {
    if (member.shown.seat == 0) continue;
    if (!member.shown.ready || member.shown.away) return;
    game.players.push_back({member.shown.id, member.shown.name});
  }
  if (size_of(game.players) < net::kMatchSeats) return;
  begin_round();
  game.round = round_;
  game.seed = seeds_();
  game_.emplace(std::move(game), choice_, now);
  win_counted_ = false;
}

void Room::begin_round() {
  ++round_;
  for (Member& member : members_) member.shown.ready = false;
  changed_ = true;
}

net::RoomState Room::state() const {
  net::RoomState room{round_, choice_};
  for (const Member& member : members_) room.members.push_back(member.shown);
  if (game_) room.game = game_->state();
  return room;
}

void Room::broadcast(const net::FromServer& message, const Peer* except) const {
  const SharedText text = text_of(message);
  for (const Member& member : members_) {
    if (member.peer != nullptr && member.peer != except) member.peer->send(text);
  }
}

}  // namespace cellcade::server
