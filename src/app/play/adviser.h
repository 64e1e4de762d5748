// Gives a player hints. A game of turns knows its own hint. In a game in real time, the bot thinks
// along and draws what it would do, and its presses go nowhere.
#pragma once

#include <memory>
#include <optional>

#include "run/run.h"

namespace cellcade {

class Adviser {
 public:
  bool is_on() const { return on_; }
  // What a game of turns advises now. It is empty while the adviser is off.
  const Hint& hint() const { return hint_; }

  void toggle(const Run& run);
  // Forgets what it knows, as it must once the run has gone back in time.
  void start_again(const Run& run);
  // Call this whenever the run may have moved on.
  void follow(const Run& run);
  // Draws the advice of a game in real time.
  void draw(const World& world, Scene& scene) const;

 private:
  bool on_ = false;
  std::unique_ptr<Bot> bot_;
  Tick next_thought_ = 0;
  Hint hint_;
  std::optional<uint32_t> hinted_state_;  // A game of turns is asked again when this has changed.
};

}  // namespace cellcade
