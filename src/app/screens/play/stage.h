// A session's picture on screen, for the play screen, a room and the replay viewer: its scene,
// whether the field is turned, its layout, and the fade from one chapter's scenery to the next.
#pragma once

#include "app/play/session.h"
#include "app/screens/play/play_layout.h"

namespace cellcade {

class Stage {
 public:
  // Draws the session into the scene, turned by a quarter if that suits this screen better. `parts`
  // needs no panes.
  void compose(const Ui& ui, Session& session, PlayParts parts, bool reduced_motion, int32_t skin,
               std::optional<Cell> aim = {});
  // As lay_out_play, but it remembers its latest answers, because they seldom change.
  PlayLayout lay_out(const PlayParts& parts, Box area, float scale);
  // Lays the composed scene out. A ghost gets a pane of its own, unless the field has a rival
  // already or would shrink too much.
  PlayLayout lay_out_with_ghost(PlayParts parts, Box area, float scale, const World* ghost);
  // Draws the scenery and the panes. If they are `hidden`, the panes are empty. A field that is
  // `zoomed` to a larger box shows only the part that falls within its usual place.
  void draw(Ui& ui, const PlayLayout& layout, bool hidden = false, std::optional<Box> zoomed = {});

  Scene& scene() { return scene_; }
  const Scene& scene() const { return scene_; }
  // The scene's panes, without a ghost that has no room.
  std::span<const Pane> panes() const;
  Staging staging() const { return staging_; }
  bool turned() const { return !scene_.panes().empty() && scene_.panes()[0].turned; }

 private:
  bool is_better_turned(const Viewport& viewport, PlayParts parts);
  void draw_scenery(Ui& ui, std::span<const PaneSlot> slots);

  Scene scene_;  // It keeps its memory from one frame to the next.
  Scene ghost_scene_;
  bool shows_ghost_ = false;
  bool ghost_left_out_ = false;
  Staging staging_;
  FixedVector<std::pair<uint32_t, PlayLayout>, 5> layouts_;
  std::optional<int32_t> chapter_;  // The chapter that is on screen in full.
};

}  // namespace cellcade
