// Everything that is stored for the player: settings, progress, records and levels. The page owns
// the database. It sends each row here as text, and hears of every change through the outbox.
#pragma once

#include "app/data/leaderboards.h"
#include "app/data/level_store.h"
#include "app/data/progress.h"
#include "app/data/records.h"
#include "app/data/settings.h"

namespace cellcade {

class PlayerData {
 public:
  PlayerData(Catalog catalog, Outbox& outbox)
      : settings(outbox),
        progress(catalog, outbox),
        records(catalog),
        levels(outbox),
        leaderboards(catalog, records, outbox),
        catalog_(catalog),
        outbox_(outbox) {}

  // A row that is damaged or too new is counted as set aside, and the others still load.
  void load(const msg::StoredRows& message);
  // Why the row would be set aside, if it would.
  MaybeError check(Store store, std::string_view row) const;
  int32_t rows_set_aside() const { return rows_set_aside_; }

  // The highest value of the option that the menus offer.
  int32_t highest(const Plan& plan, const Option& option) const;
  // The place in Info::skins of the look that the player has chosen, if that is unlocked.
  int32_t skin(const Info& info) const;

  // Ids for new rows come from the same random numbers as the seeds of new runs.
  void seed_from(uint32_t entropy) { rng_ = Rng(entropy, Stream::Seeds); }
  uint32_t random_seed() { return rng_.next(); }
  std::string new_id(Clock clock) { return new_row_id(clock, rng_); }

  Catalog catalog() const { return catalog_; }
  Outbox& outbox() { return outbox_; }

  Settings settings;
  Progress progress;
  Records records;
  LevelStore levels;
  Leaderboards leaderboards;
  msg::Trouble storage_trouble = msg::Trouble::None;

 private:
  Catalog catalog_;
  Outbox& outbox_;
  Rng rng_;
  int32_t rows_set_aside_ = 0;
};

}  // namespace cellcade
