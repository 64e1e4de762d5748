#include "app/store/shelf.h"

namespace cellcade {

Result<KeptLevel> KeptLevel::read(Catalog catalog, const Json& row) {
  KeptLevel kept{std::string(open_row(row)), row["date"].integer(0, kLatestDate), {}};
  const std::string_view file = row["level"].text();
  if (const MaybeError& error = row.error()) return *error;
  Result<CustomLevel> level = read_level(catalog, file, Drafts::Taken);
  if (!level) return level.error();
  if (level->picture.empty()) return fail("level: there is no picture");
  kept.level = std::move(*level);
  return kept;
}

void Shelf::load(KeptLevel kept) {
  forget(kept.id);
  const auto older = [&](const KeptLevel& it) { return it.date <= kept.date; };
  const auto place = std::ranges::find_if(levels_, older);
  levels_.insert(place, std::move(kept));
}

void Shelf::forget(std::string_view id) {
  if (const int32_t index = find_id(levels_, id); index >= 0)
    levels_.erase(levels_.begin() + index);
}

void Shelf::keep(const KeptLevel& kept, Outbox& outbox) {
  JsonWriter& json = outbox.begin_row("levels", kept.id);
  json.field("date", kept.date).field("level", kept.level.file()).end_object();
  load(kept);
}

void Shelf::remove(const Origin& origin, Outbox& outbox) {
  outbox.remove("levels", origin.id).field("date", origin.date).end_object();
  forget(origin.id);
}

}  // namespace cellcade
