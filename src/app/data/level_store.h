// The levels that the player has made or kept.
#pragma once

#include <vector>

#include "app/data/rows.h"
#include "run/custom.h"

namespace cellcade {

struct StoredLevel {
  std::string id;
  int64_t date = 0;
  CustomLevel level;
  bool playable = false;  // The store works this out once, as it is too slow for every frame.

  static Result<StoredLevel> read(Catalog catalog, const Json& row);
};

class LevelStore {
 public:
  explicit LevelStore(Outbox& outbox) : outbox_(outbox) {}

  // The one changed last comes first.
  const std::vector<StoredLevel>& all() const { return levels_; }

  // A date that puts a level first, wherever the clock stands.
  int64_t next_date(Clock clock) const {
    return date_after(levels_.empty() ? 0 : levels_[0].date, clock);
  }
  void load(StoredLevel kept);
  void forget(std::string_view id);
  void keep(const StoredLevel& kept);
  void remove(const Origin& origin);

 private:
  Outbox& outbox_;
  std::vector<StoredLevel> levels_;
};

}  // namespace cellcade
