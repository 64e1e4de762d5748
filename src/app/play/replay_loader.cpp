#include "app/play/replay_loader.h"

#include "app/data/autosave.h"

namespace cellcade {
namespace {

// The slowest game plays this much in less than a frame's time.
constexpr Tick kSlice = kMinute;

Error unavailable(Phrase cause) {
  Error error = fail(cause).about("replay");
  error.code = ErrorCode::Unavailable;
  return error;
}

Result<Replay> read_replay(PlayerData& data, const msg::FetchedReplay& fetched) {
  if (!fetched.replay || !fetched.record) return unavailable(tr("it is no longer stored"));
  // Another tab may have played on since the records were read.
  std::string_view text = *fetched.record;
  JsonDocument row(text);
  if (Result<Record> record = Record::read(row.root())) data.records.load(std::move(*record));
  return read_saved_replay(data.catalog(), *fetched.replay, row.root());
}

}  // namespace

Result<SavedRun> read_fetched(PlayerData& data, const msg::FetchedReplay& fetched) {
  // The run is still there, so it stays on offer.
  if (fetched.unreadable.value_or(false)) return unavailable(tr("storage cannot be read"));
  Result<Replay> replay = read_replay(data, fetched);
  if (!replay) {
    data.records.note_replay(fetched.id, false);
    return replay.error();
  }
  SavedRun run{std::move(*replay)};
  if (Result<Replay> ghost = decode_replay(data.catalog(), fetched.ghost.value_or(""))) {
    run.ghost = std::move(*ghost);
  }
  return run;
}

ReplayLoader::ReplayLoader(SavedRun run) : timeline_(std::move(run.replay)) {
  if (run.ghost) ghost_.emplace(std::move(*run.ghost));
}

bool ReplayLoader::work() {
  Timeline& next = ghost_ && !ghost_->settled() ? *ghost_ : timeline_;
  next.seek(next.world().time() + kSlice);
  return next.settled() && timeline_.settled();
}

int32_t ReplayLoader::percent() const {
  return timeline_.world().time() / (timeline_.replay().end / 100 + 1);
}

std::optional<Timeline> ReplayLoader::take_ghost() {
  if (!ghost_ || ghost_->verify()) return std::nullopt;
  return std::move(ghost_);
}

}  // namespace cellcade
