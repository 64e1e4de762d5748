// The segments of a leaderboard, against a plain sorted list.
#include "server/leaderboards/standings.h"
#include "core/rng.h"
#include "databases.h"

namespace cellcade::server {
namespace {

constexpr int64_t kPlayers = 1200;
constexpr int64_t kToday = 20'829;

class LargeLeaderboard : public EitherDatabase {
 protected:
  // Each player's entry is their run with the lowest cost, and of those the earliest.
  using Entry = std::tuple<int32_t, int64_t, int64_t>;  // The cost, the run and the player.

  void add_run(Database& database, int64_t player, int32_t cost) {
    const std::string id = concat(++runs_);
    database.run(
        "INSERT INTO runs (id, player, fingerprint, table_name, group_name, day, cost, score, "
        "duration, sent_at, replay) VALUES ($1, $2, $1, 't', '', $3, $4, 0, 0, 0, '')",
        {id, player, kToday, cost});
    const Entry entry{cost, runs_, player};
    Entry& best = bests_.try_emplace(player, entry).first->second;
    best = std::min(best, entry);
    Standings(database, scope_).update(player);
  }

  void remove_runs(Database& database, int64_t player) {
    database.run("DELETE FROM runs WHERE player = $1", {player});
    bests_.erase(player);
    Standings(database, scope_).update(player);
  }

  void expect_as_listed(Database& database, Period period = Period::All) const {
    std::vector<Entry> sorted;
    sorted.reserve(bests_.size());
    for (const auto& [player, entry] : bests_) sorted.push_back(entry);
    std::ranges::sort(sorted);
    Standings standings(database, {"t", "", days_of(period, kToday)});
    ASSERT_EQ(standings.size(), size_of(sorted));
    for (int32_t offset = 0; offset < size_of(sorted); offset += 64) {
      const std::vector<Placing> page = standings.page(offset, kMostEntries);
      ASSERT_EQ(size_of(page), std::min(kMostEntries, size_of(sorted) - offset));
      for (const Placing& placing : page) {
        ASSERT_EQ(placing.run_id, concat(std::get<1>(sorted.at(placing.rank - 1))));
      }
      for (const Placing& placing : {page.front(), page.back()}) {
        ASSERT_EQ(standings.rank_of(placing.player), placing.rank);
      }
    }
  }

 private:
  const Scope scope_{"t"};
  std::map<int64_t, Entry> bests_;
  int64_t runs_ = 0;
};

int64_t segments(Database& database) {
  return database.integer("SELECT count(*) FROM segments").value_or(0);
}

TEST_P(LargeLeaderboard, RanksAndPagesHoldAsSegmentsSplitJoinAndAreRebuilt) {
  Session(settings()).transact(Access::Exclusive, [&](Database& database) {
    Rng rng(1, Stream::Seeds);
    // Nearly all of them tie with many others.
    for (int64_t player = 1; player <= kPlayers; ++player) {
      database.run("INSERT INTO players (secret_hash, name) VALUES ($1, '')", {concat(player)});
      add_run(database, player, player == 7 ? -INT32_MAX : rng.below(5) - 2);
    }
    expect_as_listed(database);
    EXPECT_GE(segments(database), 3);

    for (int32_t i = 0; i < 200; ++i) add_run(database, 1 + rng.below(kPlayers), rng.below(5) - 4);
    expect_as_listed(database);

    database.run("SAVEPOINT grown");
    rebuild_standings(database);
    for (const Period period : kPeriods) expect_as_listed(database, period);
    add_run(database, 8, -INT32_MAX);
    expect_as_listed(database);
    database.run("ROLLBACK TO grown");
    remove_runs(database, 8);

    for (int64_t player = 1; player <= kPlayers - 30; ++player) {
      remove_runs(database, player);
      if (player % 400 == 0) expect_as_listed(database);
    }
    expect_as_listed(database);
    EXPECT_EQ(segments(database), 1);
  });
}

ON_BOTH_DATABASES(LargeLeaderboard);

}  // namespace
}  // namespace cellcade::server
