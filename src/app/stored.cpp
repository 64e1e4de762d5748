#include "app/stored.h"

namespace cellcade {
namespace {

// Without an arcade, it only checks.
MaybeError read_row(Catalog catalog, std::string_view store, std::string_view text,
                    Arcade* arcade) {
  JsonDocument document(text);
  const Json row = document.root();
  if (store == "records") {
    Result<Record> record = Record::read(row);
    if (!record) return record.error();
    if (arcade != nullptr) arcade->records.load(std::move(*record));
    return std::nullopt;
  }
  if (store == "levels") {
    Result<KeptLevel> kept = KeptLevel::read(catalog, row);
    if (!kept) return kept.error();
    if (arcade != nullptr) arcade->shelf.load(std::move(*kept));
    return std::nullopt;
  }
  if (store == "tallies") {
    Result<Tally> tally = Tally::read(row);
    if (!tally) return tally.error();
    if (arcade != nullptr) arcade->records.load(std::move(*tally));
    return std::nullopt;
  }
  const std::string_view id = open_row(row);
  if (store == "settings") {
    const std::string_view value = row["value"].text();
    if (arcade != nullptr && !row.error()) arcade->settings.load(id, value);
  } else if (arcade != nullptr) {
    // Of a stored replay the page tells only that it is there.
    arcade->records.note_replay(id, true);
  } else if (const Result<Replay> replay = decode_replay(catalog, row["replay"].text());
             !replay && !row.error()) {
    return replay.error();
  }
  return row.error();
}

}  // namespace

void load_rows(Arcade& arcade, const Json& message) {
  const std::string_view store = message["store"].text();
  for (const Json& row : message["rows"].items(INT32_MAX)) {
    if (read_row(arcade.catalog, store, row.text(), &arcade)) ++arcade.page.rows_set_aside;
  }
  for (const Json& id : message["gone"].items(INT32_MAX)) {
    if (store == "records") arcade.records.forget(id.text());
    if (store == "replays") arcade.records.note_replay(id.text(), false);
    if (store == "levels") arcade.shelf.forget(id.text());
  }
}

void mention_set_aside(Arcade& arcade) {
  const int32_t count = arcade.page.rows_set_aside;
  if (count <= arcade.settings.number("aside", 0, INT32_MAX, 0)) return;
  arcade.settings.keep("aside", concat(count), arcade.outbox);
  arcade.notify("Some stored data is damaged or from a newer Cellcade. It is set aside untouched.");
}

MaybeError check_row(Catalog catalog, std::string_view store, std::string_view row) {
  return read_row(catalog, store, row, nullptr);
}

void report_storage_trouble(Arcade& arcade, std::string_view kind) {
  std::string& text = arcade.page.storage_trouble;
  if (kind == "none") {
    arcade.withdraw(std::exchange(text, ""));
    return;
  }
  if (kind == "waiting") {
    text = "Close your other Cellcade tabs. Until then, nothing new can be stored.";
  } else if (kind == "evicted") {
    text = "Storage is full, so old replays were removed. Export now to keep them.";
  } else if (kind == "replays") {
    text =
        "Storage is full: records are kept, but new replays and unfinished runs last only for this "
        "visit.";
  } else {
    text = concat("Storage is ", kind, ": records, runs and levels last only for this visit.");
  }
  arcade.notify(text);
}

}  // namespace cellcade
