#include "server/rooms/rooms.h"

#include <algorithm>

#include "net/room_code.h"

namespace cellcade::server {

using net::Reason;

void Rooms::connect(Peer& peer, std::string_view code, std::string address, Time now) {
  connections_[&peer] = {net::read_room_code(code).value_or(""), std::move(address), now};
}

void Rooms::receive(Peer& peer, std::string_view text, Time now) {
  const auto found = connections_.find(&peer);
  if (found == connections_.end()) return;
  ++totals_.messages;
  const std::optional<Reason> refusal = handle(peer, found->second, text, now);
  if (!refusal) return;
  if (Room* room = found->second.room) room->disconnect(peer, now);
  drop(peer, refusal);
}

std::optional<Reason> Rooms::handle(Peer& peer, Connection& connection, std::string_view text,
                                    Time now) {
  if (!connection.messages.take(limits_.messages, now)) return Reason::TooFast;
  if (text.size() > limits_.message_bytes) return Reason::Malformed;
  Result<net::ToServer> message = net::decode_to_server(text);
  if (!message) return Reason::Malformed;
  if (connection.room == nullptr) {
    const auto* hello = std::get_if<net::Hello>(&*message);
    return hello != nullptr ? greet(peer, connection, *hello, now) : Reason::Malformed;
  }
  if (!connection.room->receive(peer, *message, now)) return Reason::Malformed;
  if (std::holds_alternative<net::Leave>(*message)) drop(peer, std::nullopt);
  return std::nullopt;
}

std::optional<Reason> Rooms::greet(Peer& peer, Connection& connection, const net::Hello& hello,
                                   Time now) {
  if (hello.version != net::kProtocolVersion) return Reason::Version;
  if (hello.secret.size() < net::kShortestSecret || hello.secret.size() > net::kLongestSecret ||
      (hello.open && (connection.code.empty() || !is_valid(*hello.open)))) {
    return Reason::Malformed;
  }
  Address& address = addresses_[connection.address];
  if (!address.joins.take(limits_.joins, now)) return Reason::Busy;

  auto found = rooms_.find(connection.code);
  const bool exists = found != rooms_.end();
  if (!exists || !found->second.room.knows(hello.secret)) {
    // An address that has been guessing gets the same answer whether or not the room exists.
    if (!address.wrong_codes.has_any(limits_.wrong_codes, now)) return Reason::Busy;
    // Joining needs a room, and opening needs a code that has none.
    if (exists == hello.open.has_value()) {
      address.wrong_codes.take(limits_.wrong_codes, now);
      return exists ? Reason::Busy : Reason::Unknown;
    }
  }
  if (!exists && hello.open) {
    if (room_count() >= limits_.rooms || address.rooms >= limits_.rooms_per_address) {
      return Reason::Busy;
    }
    OpenRoom opened{{limits_, seeds_, *hello.open, now}, connection.address};
    found = rooms_.emplace(connection.code, std::move(opened)).first;
    ++address.rooms;
    ++totals_.rooms_opened;
  }

  Room& room = found->second.room;
  const int32_t extra = std::min(room.inputs() / limits_.inputs_per_join, limits_.joins.burst - 1);
  if (!address.joins.take(limits_.joins, now, extra)) return Reason::Busy;
  return enter(peer, connection, room, hello, now);
}

std::optional<Reason> Rooms::enter(Peer& peer, Connection& connection, Room& room,
                                   const net::Hello& hello, Time now) {
  // The earlier connection goes as any other does, so a match counts down again for the new one.
  if (Peer* earlier = room.peer_of(hello.secret)) {
    room.disconnect(*earlier, now);
    drop(*earlier, Reason::Replaced);
  }
  if (!room.admit(peer, hello, now)) return Reason::Full;
  connection.room = &room;
  return std::nullopt;
}

void Rooms::drop(Peer& peer, std::optional<Reason> reason) {
  connections_.erase(&peer);
  if (reason) {
    ++totals_.refusals[static_cast<size_t>(*reason)];
    peer.send(text_of(net::Refusal{*reason}));
  }
  peer.close();
}

void Rooms::disconnect(Peer& peer, Time now) {
  const auto connection = connections_.extract(&peer);
  if (connection && connection.mapped().room != nullptr) {
    connection.mapped().room->disconnect(peer, now);
  }
}

void Rooms::tick(Time now) {
  std::vector<Peer*> mute;
  for (const auto& [peer, connection] : connections_) {
    if (connection.room == nullptr && now - connection.opened_at >= limits_.hello_wait) {
      mute.push_back(peer);
    }
  }
  for (Peer* peer : mute) drop(*peer, std::nullopt);

  for (auto next = rooms_.begin(); next != rooms_.end();) {
    auto& [room, opened_from] = next->second;
    room.update(now);
    if (!room.is_empty() && !room.has_expired(now)) {
      ++next;
      continue;
    }
    for (Peer* peer : room.peers()) drop(*peer, Reason::Expired);
    --addresses_[opened_from].rooms;
    next = rooms_.erase(next);
  }

  std::erase_if(addresses_, [&](const auto& entry) {
    const Address& address = entry.second;
    return address.rooms == 0 && address.joins.is_whole(limits_.joins, now) &&
           address.wrong_codes.is_whole(limits_.wrong_codes, now);
  });
}

void Rooms::stop() {
  rooms_.clear();
  addresses_.clear();
  while (!connections_.empty()) drop(*connections_.begin()->first, Reason::Stopping);
}

int32_t Rooms::games_on() const {
  return static_cast<int32_t>(std::ranges::count_if(
      rooms_, [](const auto& entry) { return entry.second.room.has_game_on(); }));
}

}  // namespace cellcade::server
