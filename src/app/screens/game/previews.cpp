#include "app/screens/game/previews.h"

#include <algorithm>

#include "app/play/local_session.h"
#include "app/screens/scenery.h"

namespace cellcade {
namespace {

// This is long enough for something to have happened, and short enough to work out in one frame.
Tick time_played(const Entry& game) {
  return game.make_bot != nullptr ? std::clamp(game.info->head_start, 9 * kSecond, 30 * kSecond)
                                  : 0;
}

void draw_placeholder(Ui& ui, Box box) { ui.draw_ground(box, 8, Ink::Field); }

}  // namespace

void Previews::draw_start(Ui& ui, const Plan& plan, Box box) {
  if (!ui.visible(box)) return;
  const Scene* scene = scene_of(plan, false);
  scene != nullptr ? draw_close_up(ui, *scene, box) : draw_placeholder(ui, box);
}

void Previews::draw_in_play(Ui& ui, const Plan& plan, Box box) {
  if (!ui.visible(box)) return;
  const Scene* scene = scene_of(plan, true);
  scene != nullptr ? draw_thumbnail(ui, *scene, box) : draw_placeholder(ui, box);
}

void Previews::draw_in_world(Ui& ui, const Plan& plan, Box box) {
  if (!ui.visible(box)) return;
  if (const Scene* scene = scene_of(plan, true)) last_in_world_ = scene;
  if (last_in_world_ == nullptr) return draw_placeholder(ui, box);
  draw_picture(ui, *last_in_world_, box.inset(14), {box, 18});
}

const Scene* Previews::scene_of(const Plan& plan, bool in_play) {
  const Tick played = in_play ? time_played(*plan.game) : 0;
  const std::string key = concat(table_of(plan), " ", played);
  if (!scenes_.contains(key) && budget_ > 0) {
    budget_ -= played > 0 ? kBudget : 1;
    Run run = played > 0 ? run_of_bots(for_show(plan)) : Run(plan);
    run.advance_to(played);
    // A level that is over so soon has nothing left to show, so its start is shown.
    if (run.over() && plan.option(OptionRole::Level) > 0) run = Run(plan);
    played > 0 ? run.world().draw(scenes_[key]) : run.world().machine().map(scenes_[key]);
  }
  if (const auto found = scenes_.find(key); found != scenes_.end()) return &found->second;
  waiting_ = true;
  return nullptr;
}

}  // namespace cellcade
