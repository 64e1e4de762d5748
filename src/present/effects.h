// Short-lived decoration made from reactions. It runs on wall time and never touches the run.
#pragma once

#include "core/fixed_vector.h"
#include "game/reactions.h"
#include "game/scene.h"

namespace cellcade {

class Effects {
 public:
  // Starts the reactions' effects, and forgets the effects that are over.
  void add(const Reactions& reactions, double now_ms);
  bool active() const { return !live_.empty(); }
  // Adds them to the panes that the game has drawn. When `calm`, nothing flies or shakes.
  void decorate(Scene& scene, double now_ms, bool calm) const;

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

}  // namespace cellcade
