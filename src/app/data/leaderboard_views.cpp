#include "app/data/leaderboard_views.h"

#include <algorithm>

namespace cellcade {
namespace {

constexpr size_t kMostViews = 16;

}  // namespace

const msg::LeaderboardEntry* LeaderboardView::own() const {
  if (!answer) return nullptr;
  const auto found = std::ranges::find(answer->around, true, &msg::LeaderboardEntry::you);
  return found != answer->around.end() ? &*found : nullptr;
}

const LeaderboardView& LeaderboardViews::look(const msg::LeaderboardQuery& query,
                                              const std::string& group) {
  const auto known = std::ranges::find(views_, query, &LeaderboardView::query);
  if (known != views_.end()) {
    views_.splice(views_.begin(), views_, known);
  } else {
    views_.push_front({query});
    if (views_.size() > kMostViews) views_.pop_back();
  }
  LeaderboardView& view = views_.front();
  if (view.outdated && !view.awaited) {
    view.outdated = false;
    view.awaited = true;
    outbox_.send(msg::AskLeaderboard{query, group});
  }
  return view;
}

void LeaderboardViews::take(const msg::Leaderboard& answer) {
  const auto view = std::ranges::find(views_, answer.query, &LeaderboardView::query);
  if (view == views_.end()) return;
  view->awaited = false;
  view->refusal = answer.refusal;
  if (!answer.refusal) view->answer = answer;
  // A leaderboard is missing only if the server does not know its mode yet.
  if (view->refusal && view->refusal->code == msg::RefusalCode::NotFound) {
    view->refusal->code = msg::RefusalCode::TooNew;
  }
}

void LeaderboardViews::mark_outdated() {
  for (LeaderboardView& view : views_) view.outdated = true;
}

}  // namespace cellcade
