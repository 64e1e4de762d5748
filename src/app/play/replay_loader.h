// Gets a replay ready to be shown. No replay is trusted, stored or shared: each is played through
// and checked against its checksums. That is done a slice at a time, so the page stays alive.
#pragma once

#include <optional>

#include "app/data/player_data.h"
#include "run/timeline.h"

namespace cellcade {

// A stored run, and the ghost that it was racing.
struct SavedRun {
  Replay replay;
  std::optional<Replay> ghost{};
};

// Reads the page's answer to a FetchReplay. A run that turns out to be damaged keeps its rows, but
// is not offered again on this visit.
Result<SavedRun> read_fetched(PlayerData& data, const msg::FetchedReplay& fetched);

class ReplayLoader {
 public:
  explicit ReplayLoader(SavedRun run);

  // Plays the next slice, and returns whether that was the last.
  bool work();
  int32_t percent() const;
  const Replay& replay() const { return timeline_.replay(); }

  // These are for when the work is done. A ghost that fails its checksums is left out.
  MaybeError verify() { return timeline_.verify(); }
  Timeline take_timeline() { return std::move(timeline_); }
  std::optional<Timeline> take_ghost();

 private:
  Timeline timeline_;
  std::optional<Timeline> ghost_;
};

}  // namespace cellcade
