// The player's part in the leaderboards: whether they have joined, which of their runs are sent,
// and what has become of those. The page holds their secret and does the sending.
#pragma once

#include <vector>

#include "app/data/leaderboard_views.h"
#include "app/data/records.h"

namespace cellcade {

// In bytes. The server has the same limit.
constexpr size_t kLongestGroup = 64;

// What tells a run from the player's others, and from its own earlier states.
std::string key_of(const Replay& replay);
std::string key_of(const Run& run);

// A run that has been sent on this visit, or fetched from the server.
struct Posting {
  std::string key;
  std::string id{};  // The server's name for it. It is empty until the server has accepted it.
  std::optional<msg::Refusal> refusal{};
  bool waits = false;  // It will be sent again.

  bool on_its_way() const { return id.empty() && !refusal; }
};

class Leaderboards {
 public:
  Leaderboards(Catalog catalog, const Records& records, Outbox& outbox)
      : catalog_(catalog), records_(records), outbox_(outbox), views_(outbox) {}

  // There are no leaderboards until this is called. An empty group stands for the public ones.
  void switch_on(std::string group) { group_ = std::move(group); }
  bool exist() const { return group_.has_value(); }
  std::string group() const { return group_.value_or(""); }
  // Whether runs of this plan are ranked against other players' runs.
  bool exist_for(const Plan& plan) const;

  // Membership

  bool joined() const { return !membership_.name.empty(); }
  const std::string& name() const { return membership_.name; }
  int64_t unsent() const { return membership_.unsent; }
  // Joins under this name, or changes to it. Once the player has joined, their bests are sent.
  void take_name(std::string_view name);
  // Removes all of the player's entries, and sends no more.
  void leave() { outbox_.send(msg::ChangeMembership()); }

  // Runs

  // Both send the run, which was played at `date`, if the player has joined, the run counts and it
  // has not been sent already.
  void offer(const Run& run, int64_t date);
  void offer(const Replay& replay, std::optional<int32_t> result, int64_t date);
  // It is null for a run that has been neither sent nor fetched on this visit.
  const Posting* posting(std::string_view key) const;
  // The id for the run's short link. It is empty unless the server is known to have the run.
  std::string id_of(std::string_view key) const;
  void note_fetched(const Replay& replay, std::string id) {
    remember({key_of(replay), std::move(id)});
  }

  // Standings

  // The server is asked for nothing until the player has joined, or has opened a leaderboard.
  bool may_look() const { return joined() || opened_; }
  void note_opened() { opened_ = true; }
  const LeaderboardView& look(const msg::LeaderboardQuery& query) {
    return views_.look(query, group());
  }
  void ask_again() { views_.mark_outdated(); }

  // What the page reports

  void take(const msg::Membership& membership);
  void take(const msg::MembershipChanged& change, Clock clock);
  void take(const msg::RunPosted& news);
  void take(const msg::Leaderboard& answer) { views_.take(answer); }

 private:
  void remember(Posting posting);
  void send_bests(const Table& table, uint32_t today);
  msg::PostRun request_for(const Plan& plan, int32_t result, int64_t date) const;

  Catalog catalog_;
  const Records& records_;
  Outbox& outbox_;
  std::optional<std::string> group_;
  msg::Membership membership_;
  bool joining_ = false;
  bool opened_ = false;
  std::vector<Posting> postings_;  // The newest comes last.
  LeaderboardViews views_;
};

}  // namespace cellcade
