// A libFuzzer target for what the leaderboards read from a client. An input's first line is a
// request's target, its second is the player's header, and the rest is the body.
#include "server/leaderboards/requests.h"

#include <cstdlib>

#include "games/catalog.h"
#include "run/json.h"
#include "server/http/api.h"
#include "server/leaderboards/referee.h"
#include "server/leaderboards/unicode.h"
#include "server/rooms/name.h"

namespace cellcade::server {
namespace {

constexpr int64_t kToday = 20'829;

void require(bool truth) {
  if (!truth) std::abort();
}

// Both databases can store such a text, and JSON can carry it.
bool is_one_line(std::string_view text) {
  return is_utf8(text) && std::ranges::none_of(text, is_control);
}

// Whatever is refused gets an answer that a page can read. Any other exception is a finding.
void attempt(const std::function<void()>& read) {
  try {
    read();
  } catch (const Refused& refusal) {
    const Response response = refusal.response();
    std::string_view rest = *response.body;
    require(response.status / 100 == 4 && is_utf8(rest));
    require(JsonDocument(rest).root()["error"].text().ends_with('.') && rest.empty());
  }
}

void check(const Profile& profile) {
  require(profile.secret_hash.size() == 64 && is_one_line(profile.name));
  require(!profile.name.empty() && tidy_name(profile.name) == profile.name);
}

void judge(std::string_view text) {
  const Replay replay = screen_run(catalog(), text, kToday).replay;
  int32_t checks = 0;
  const Verdict verdict = verify_run(replay, [&] {
    if (++checks > 3) throw Refused(Code::TooLong, "It is too long.");
  });
  require(verdict.cost != 0 && verdict.time == replay.end);
}

void read_body(std::string_view body) {
  attempt([&] { check(read_profile(body)); });
  attempt([&] {
    const Submission submission = read_submission(body);
    check(submission.player);
    require(is_one_line(submission.group) && submission.age >= 0);
    attempt([&] { judge(submission.replay); });
    // A changed replay would hardly ever get past its seal, so it also gets a new one.
    constexpr size_t kEnvelopeLength = 13;
    const std::string_view replay = submission.replay;
    judge(kReplayEnvelope.wrap(replay.substr(std::min(kEnvelopeLength, replay.size()))));
  });
}

void read_query(const Request& request) {
  attempt([&] {
    const LeaderboardQuery query = read_leaderboard_query(catalog(), request, kToday);
    require(is_one_line(query.scope.group) && query.scope.days.first <= query.scope.days.last);
    require(read_table(catalog(), query.scope.table) == query.scope.table);
    require(query.offset >= 0 && query.limit >= 0 && query.limit <= kMostEntries);
  });
}

}  // namespace
}  // namespace cellcade::server

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace cellcade;
  std::string_view text(data, size);
  server::Request request{.target = std::string(take_until(text, '\n'))};
  request.headers.emplace_back(server::kPlayerHeader, take_until(text, '\n'));
  server::read_query(request);
  server::read_body(text);
  server::require(server::is_one_line(server::printable(text)));
  return 0;
}
