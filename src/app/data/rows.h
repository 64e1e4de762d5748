// What every stored row has in common. The page passes each row as JSON text of its own, so one
// that is damaged or too new is set aside and the rest still load.
#pragma once

#include <algorithm>
#include <string>

#include "app/host/clock.h"
#include "app/host/outbox.h"
#include "core/json_writer.h"
#include "core/rng.h"
#include "run/json.h"

namespace cellcade {

using Store = msg::Store;

// Every stored row carries this. Rows with a higher one are left untouched.
constexpr int32_t kStorageVersion = 1;
constexpr int64_t kLatestDate = 253'402'300'799'999;  // the end of the year 9999

// The caller adds the row's other fields, and then passes it to `put_row`.
inline JsonWriter begin_row(std::string_view id) {
  JsonWriter json;
  json.begin_object().field("id", id).field("version", kStorageVersion);
  return json;
}

inline void put_row(Outbox& outbox, Store store, const std::string& id, JsonWriter& row) {
  outbox.send(msg::ChangeRow{store, id, msg::RawJson{row.end_object().text()}});
}

// Stores a row among the settings whose id says all that there is to say.
inline void put_fact(Outbox& outbox, const std::string& id) {
  JsonWriter row = begin_row(id);
  put_row(outbox, Store::Settings, id, row.field("value", "yes"));
}

// Removing a record removes its replay too. With a `date`, a row that has another by now stays.
inline void remove_row(Outbox& outbox, Store store, const std::string& id,
                       std::optional<int64_t> date = std::nullopt) {
  outbox.send(msg::ChangeRow{store, id, std::nullopt, date});
}

// Returns the row's id, and notes in its document if it has none or is of another version.
inline std::string_view open_row(const Json& row) {
  row.allow_no_repeats();
  if (row["version"].integer(1, INT32_MAX) > kStorageVersion) {
    row["version"].reject(Message::verbatim("needs a newer Cellcade"), ErrorCode::TooNew);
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
