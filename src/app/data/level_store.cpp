#include "app/data/level_store.h"

namespace cellcade {

Result<StoredLevel> StoredLevel::read(Catalog catalog, const Json& row) {
  StoredLevel kept{std::string(open_row(row)), row["date"].integer(0, kLatestDate), {}};
  const std::string_view file = row["level"].text();
  if (const MaybeError& error = row.error()) return *error;
  Result<CustomLevel> level = read_level(catalog, file, Drafts::Taken);
  if (!level) return level.error();
  if (level->picture.empty()) return fail(tr("there is no picture")).about("level");
  kept.level = std::move(*level);
  return kept;
}

void LevelStore::load(StoredLevel kept) {
  forget(kept.id);
  kept.playable = !kept.level.problem();
  const auto older = [&](const StoredLevel& it) { return it.date <= kept.date; };
  const auto place = std::ranges::find_if(levels_, older);
  levels_.insert(place, std::move(kept));
}

void LevelStore::forget(std::string_view id) {
  if (const int32_t index = find_id(levels_, id); index >= 0) {
    levels_.erase(levels_.begin() + index);
  }
}

void LevelStore::keep(const StoredLevel& kept) {
  JsonWriter row = begin_row(kept.id);
  row.field("date", kept.date).field("level", kept.level.file());
  put_row(outbox_, Store::Levels, kept.id, row);
  load(kept);
}

void LevelStore::remove(const Origin& origin) {
  remove_row(outbox_, Store::Levels, origin.id, origin.date);
  forget(origin.id);
}

}  // namespace cellcade
