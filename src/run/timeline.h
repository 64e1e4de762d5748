// Plays a replay and moves about in it. Seeking copies the nearest earlier keyframe and runs
// forward; keyframes thin out as a replay grows long, so their memory is bounded.
#pragma once

#include <vector>

#include "run/run.h"

namespace cellcade {

class Timeline {
 public:
  explicit Timeline(Replay replay);

  // Moves to the end of millisecond `to`. At the replay's end, every input has been applied.
  void seek(Tick to);
  // Plays to the end, or to the first checksum that the run differs from, and says where that is.
  MaybeError verify();

  // Whether `verify` would return at once, because the end is reached or a checksum has failed.
  bool settled() const;
  // A live run that continues from this moment. Its log ends here.
  Run branch() const;

  const Replay& replay() const { return replay_; }
  const World& world() const { return now_.world; }
  // What happened since the reader last cleared this.
  Events& events() { return events_; }

 private:
  struct Keyframe {
    World world;
    int32_t next_input = 0;
  };

  void play_to(Tick to);
  void apply_inputs_through(Tick at);
  void note_checkpoint();

  Replay replay_;
  Keyframe now_;
  std::vector<Keyframe> keyframes_;  // at each multiple of spacing_
  Tick spacing_ = kChecksumEvery;
  Tick first_mismatch_ = kNever;
  Events events_;
};

}  // namespace cellcade
