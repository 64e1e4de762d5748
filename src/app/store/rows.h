// What every stored row has in common. The page passes each row as JSON text of its own, so one
// that is damaged or too new is set aside and the rest still load.
#pragma once

#include <algorithm>
#include <string>

#include "app/outbox.h"
#include "core/rng.h"
#include "run/json.h"

namespace cellcade {

constexpr int64_t kLatestDate = 253'402'300'799'999;  // the end of the year 9999

// Returns the row's id, and notes in its document if it has none or is of another version.
inline std::string_view open_row(const Json& row) {
  row.allow_no_repeats();
  if (row["version"].integer(1, INT32_MAX) > kStorageVersion) {
    row["version"].reject("needs a newer Cellcade");
  }
  return row["id"].text();
}

// The date makes an id easy to place, but nothing may rely on it: clocks get set back.
inline std::string new_row_id(Clock clock, Rng& rng) {
  return concat(static_cast<int64_t>(clock.date), "-", rng.next());
}

// The clock's time, or if that is not later than `last`, a millisecond after `last`.
inline int64_t date_after(int64_t last, Clock clock) {
  return std::min(kLatestDate, std::max(last + 1, static_cast<int64_t>(clock.date)));
}

// A row that is carried on under a new id, so that two tabs never write to one row. The old one
// goes once the new one is stored, unless another tab has changed it meanwhile.
struct Origin {
  std::string id;
  int64_t date = 0;
};

}  // namespace cellcade
