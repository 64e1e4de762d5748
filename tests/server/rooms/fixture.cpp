#include "fixture.h"

namespace cellcade::server {

void FakePage::send(SharedText text) {
  EXPECT_FALSE(closed) << *text;
  const Result<net::FromServer> message = net::decode_from_server(*text);
  ASSERT_TRUE(message) << *text;
  inbox.push_back(*message);
  if (const auto* welcome = std::get_if<net::Welcome>(&*message)) room = welcome->room;
  if (const auto* state = std::get_if<net::RoomState>(&*message)) room = *state;
}

void FakePage::close() { EXPECT_FALSE(std::exchange(closed, true)); }

std::optional<Reason> FakePage::refusal() const {
  const std::vector<net::Refusal> refusals = all<net::Refusal>();
  if (refusals.empty()) return std::nullopt;
  EXPECT_TRUE(closed);
  return refusals.back().reason;
}

net::Member FakePage::me() const {
  const auto found = std::ranges::find(room.members, welcome().you, &net::Member::id);
  return room.members.at(found - room.members.begin());
}

std::string FakePage::each(int32_t net::Member::* field) const {
  std::string text;
  for (const net::Member& member : room.members) {
    text += concat(text.empty() ? "" : " ", member.name, ":", member.*field);
  }
  return text;
}

Rooms& RoomsTest::rooms() { return rooms_ ? *rooms_ : rooms_.emplace(limits); }

FakePage& RoomsTest::connect(const Visit& visit) {
  FakePage& page = pages_.emplace_back();
  rooms().connect(page, visit.code, visit.address, now);
  return page;
}

FakePage& RoomsTest::arrive(const std::string& name, const Visit& visit) {
  FakePage& page = connect(visit);
  say(page, net::Hello{net::kProtocolVersion, "the long secret of " + name, name, visit.open});
  return page;
}

void RoomsTest::say(FakePage& page, const net::ToServer& message) {
  rooms().receive(page, net::encode_to_server(message), now);
}

void RoomsTest::cut(FakePage& page) {
  page.closed = true;
  rooms().disconnect(page, now);
}

void RoomsTest::wait(Time duration) {
  for (const Time end = now + duration; now < end;) {
    now = std::min(end, now + 500);
    for (FakePage& page : pages_) {
      if (page.pings && page.is_in()) say(page, net::Ping{now});
    }
    rooms().tick(now);
  }
}

void RoomsTest::step(FakePage& page, Tick through, std::vector<int32_t> inputs) {
  say(page, net::Step{.round = page.room.round, .through = through, .inputs = std::move(inputs)});
}

void RoomsTest::finish(FakePage& page, int32_t merit, int64_t checksum) {
  say(page, net::Finish{page.room.round, merit, checksum});
}

void RoomsTest::play(std::initializer_list<FakePage*> pages) {
  for (FakePage* page : pages) ready(*page);
  wait(net::kCountdownMs + kSecond);
  for (FakePage* page : pages) step(*page, kSecond);
}

}  // namespace cellcade::server
