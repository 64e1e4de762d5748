#include "app/data/player_data.h"

namespace cellcade {
namespace {

// With no `data` to put the row in, this only checks it.
MaybeError read_row(Catalog catalog, Store store, std::string_view text, PlayerData* data) {
  JsonDocument document(text);
  const Json row = document.root();
  if (store == Store::Records) {
    Result<Record> record = Record::read(row);
    if (!record) return record.error();
    if (data == nullptr) return std::nullopt;
    data->progress.learn(data->records.load(std::move(*record)));
    return std::nullopt;
  }
  if (store == Store::Levels) {
    Result<StoredLevel> level = StoredLevel::read(catalog, row);
    if (!level) return level.error();
    if (data != nullptr) data->levels.load(std::move(*level));
    return std::nullopt;
  }
  if (store == Store::Tallies) {
    Result<Tally> tally = Tally::read(row);
    if (!tally) return tally.error();
    if (data != nullptr) data->records.load(std::move(*tally));
    return std::nullopt;
  }
  const std::string_view id = open_row(row);
  if (store == Store::Settings) {
    const std::string_view value = row["value"].text();
    if (data == nullptr || row.error()) return row.error();
    id.starts_with(kEarnedPrefix) ? data->progress.load(id) : data->settings.load(id, value);
  } else if (data != nullptr) {
    // Of a stored replay, the page says only that it is there.
    data->records.note_replay(id, true);
  } else if (const Result<Replay> replay = decode_replay(catalog, row["replay"].text());
             !replay && !row.error()) {
    return replay.error();
  }
  return row.error();
}

}  // namespace

void PlayerData::load(const msg::StoredRows& message) {
  for (const std::string& row : message.rows) {
    if (read_row(catalog_, message.store, row, this)) ++rows_set_aside_;
  }
  for (const std::string& id : message.gone) {
    if (message.store == Store::Records) records.forget(id);
    if (message.store == Store::Replays) records.note_replay(id, false);
    if (message.store == Store::Levels) levels.forget(id);
  }
}

int32_t PlayerData::highest(const Plan& plan, const Option& option) const {
  return std::max(settings.highest(plan, option),
                  std::min(option.max, progress.level_reached(*plan.mode)));
}

int32_t PlayerData::skin(const Info& info) const {
  const int32_t chosen = find_id(info.skins, settings.skin(info));
  return chosen > 0 && progress.has_skin(info, info.skins[chosen]) ? chosen : 0;
}

MaybeError PlayerData::check(Store store, std::string_view row) const {
  return read_row(catalog_, store, row, nullptr);
}

}  // namespace cellcade
