// Still pictures of modes and levels. Making one means playing the game for a while, so each frame
// makes only a few, and the others follow in the next frames.
#pragma once

#include <map>
#include <string>

#include "app/ui/ui.h"
#include "run/plan.h"

namespace cellcade {

class Previews {
 public:
  // Call this once a frame.
  void refill() {
    budget_ = kBudget;
    waiting_ = false;
  }
  // Whether a picture in view is still to be made.
  bool waiting() const { return waiting_; }

  // The plan as it starts, which is how to tell one level from another.
  void draw_start(Ui& ui, const Plan& plan, Box box);
  // The plan after the game's bot has played it for a little while.
  void draw_in_play(Ui& ui, const Plan& plan, Box box);
  // The same in front of its backdrop. Until that picture is made, which it is not under a dialog,
  // the last one stays.
  void draw_in_world(Ui& ui, const Plan& plan, Box box);

 private:
  // A picture of a start costs one, and a picture in play costs it all.
  static constexpr int32_t kBudget = 6;

  // It is null for a picture that is still to be made.
  const Scene* scene_of(const Plan& plan, bool in_play);

  std::map<std::string, Scene> scenes_;
  const Scene* last_in_world_ = nullptr;
  int32_t budget_ = 0;
  bool waiting_ = false;
};

}  // namespace cellcade
