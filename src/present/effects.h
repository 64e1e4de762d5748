// Short-lived decoration made from reactions. It runs on wall time and never touches the run.
#pragma once

#include "core/fixed_vector.h"
#include "game/reactions.h"
#include "game/scene.h"

namespace cellcade {

// How the page wants a run to be drawn.
struct Staging {
  bool turned = false;        // The field is turned by a quarter, if it may be.
  bool calm = false;          // For reduced motion: nothing flies or shakes.
  bool lean = false;          // For a slow device: there are fewer particles.
  int32_t skin = 0;           // The place in Info::skins of the look to draw it in.
  std::optional<Cell> aim{};  // The cell that the player is pointing at.
};

class Effects {
 public:
  // Starts the reactions' effects, and forgets the effects that are over.
  void add(const Reactions& reactions, double now_ms);
  bool active() const { return !live_.empty(); }
  // Adds them to the panes that the game has drawn.
  void decorate(Scene& scene, double now_ms, Staging staging) const;

 private:
  struct Live {
    Reaction reaction;
    double since_ms = 0;
    uint32_t seed = 0;
  };

  bool flashed_lately(const Reaction& reaction, double now_ms) const;

  FixedVector<Live, 96> live_;
  uint32_t count_ = 0;
};

// Confetti that is thrown up from the bottom corners of the area. `done` goes from 0 to 1.
void draw_confetti(Scene& scene, Box area, float done, bool lean);

}  // namespace cellcade
