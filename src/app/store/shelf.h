// The levels that the player has made or kept.
#pragma once

#include <vector>

#include "app/store/rows.h"
#include "run/custom.h"

namespace cellcade {

struct KeptLevel {
  std::string id;
  int64_t date = 0;
  CustomLevel level;

  static Result<KeptLevel> read(Catalog catalog, const Json& row);
};

class Shelf {
 public:
  // The one changed last comes first.
  const std::vector<KeptLevel>& all() const { return levels_; }

  // A date that puts a level first, wherever the clock stands.
  int64_t next_date(Clock clock) const {
    return date_after(levels_.empty() ? 0 : levels_[0].date, clock);
  }
  void load(KeptLevel kept);
  void forget(std::string_view id);
  void keep(const KeptLevel& kept, Outbox& outbox);
  void remove(const Origin& origin, Outbox& outbox);

 private:
  std::vector<KeptLevel> levels_;
};

}  // namespace cellcade
