#include "app/screens/play/celebration.h"

#include "present/effects.h"

namespace cellcade {

Scene Celebration::confetti(const Ui& ui, const Context& app) {
  Scene scene;
  if (!start_ && !app.look().reduced_motion) start_ = {app.clock.now, app.host.presses};
  if (!running(app.clock, app.host)) return scene;
  scene.begin({});
  draw_confetti(scene, ui.viewport().whole(), progress(app.clock, app.host),
                ui.palette().scenery == Scenery::Lean);
  return scene;
}

}  // namespace cellcade
