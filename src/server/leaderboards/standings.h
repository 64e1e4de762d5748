// One leaderboard in the database: an entry for each player, which is that player's best run.
//
// Counting the entries above one would take longer the lower it stands. So the entries are cut into
// segments of some hundreds, whose sizes are stored. A rank is then the sum of the segments above,
// plus a count within one segment, however many players there are and however many of them tie.
#pragma once

#include "server/database/database.h"
#include "server/leaderboards/requests.h"

namespace cellcade::server {

struct Placing {
  int64_t rank = 0;  // From 1.
  std::string run_id{};
  int64_t player = 0;
  std::string name{};
  int64_t score = 0;
  int64_t time = 0;
};

// It must not outlive the transaction that it is made in.
class Standings {
 public:
  Standings(Database& database, Scope scope);

  int64_t size();
  std::optional<int64_t> rank_of(int64_t player);
  // Up to `limit` entries, after leaving out the best `offset`.
  std::vector<Placing> page(int64_t offset, int64_t limit);
  // Makes the player's entry agree with their runs. The transaction must hold the table's lock.
  void update(int64_t player);

 private:
  // It holds the entries from the standing `start` up to the next segment's.
  struct Segment {
    int64_t start = 0;
    int64_t size = 0;
  };

  std::vector<Segment> segments();
  std::optional<int64_t> standing_of(int64_t player);
  void create();
  void add_entry(int64_t player, int64_t standing);
  void remove_entry(int64_t standing);
  Segment resize_segment_at(int64_t standing, int64_t by);
  void split(Segment segment);

  Database& database_;
  Scope scope_;
  int64_t number_ = 0;  // It is 0 while the leaderboard has no entries.
};

// Updates the player's entries on all the leaderboards that a run of this day counts for.
void update_standings(Database& database, int64_t player, const std::string& table,
                      const std::string& group, int64_t day);
// Makes every leaderboard anew from the runs. The transaction must be exclusive.
void rebuild_standings(Database& database);

}  // namespace cellcade::server
