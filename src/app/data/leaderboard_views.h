// What the server has last said of the leaderboards that the screens show. A screen simply looks at
// one each time that it draws, and the server is asked whenever what is here may be out of date.
#pragma once

#include <list>
#include <optional>
#include <string>

#include "app/host/outbox.h"

namespace cellcade {

struct LeaderboardView {
  msg::LeaderboardQuery query;
  // The last answer stays on screen while the next is awaited, and also if that fails.
  std::optional<msg::Leaderboard> answer{};
  std::optional<msg::Refusal> refusal{};  // Why the last question got no answer.
  bool awaited = false;
  bool outdated = true;

  // The player's own entry, or null.
  const msg::LeaderboardEntry* own() const;
};

class LeaderboardViews {
 public:
  explicit LeaderboardViews(Outbox& outbox) : outbox_(outbox) {}

  // The view lasts until many others have been looked at.
  const LeaderboardView& look(const msg::LeaderboardQuery& query, const std::string& group);
  void take(const msg::Leaderboard& answer);
  void mark_outdated();

 private:
  Outbox& outbox_;
  std::list<LeaderboardView> views_;  // The one that was looked at last comes first.
};

}  // namespace cellcade
