// A replay: the field and its figures as in play, over the controls that move about in it.
#include "app/screens/figures.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

constexpr Tick kStep = 100;

void draw_position(Ui& ui, Box box, const Viewer& viewer) {
  const Replay& replay = viewer.timeline().replay();
  const bool practice = replay.marks != 0 || !replay.plan.standard();
  const std::string caption = title_of(replay.plan);
  const Tick time = viewer.world().time();
  const auto in_steps = [](Tick at) { return (at + kStep - 1) / kStep * kStep; };
  ui.slider(box, {.label = "Position",
                  .action = Verb::Seek,
                  .accent = replay.plan.info().accent,
                  .value = in_steps(time),
                  .max = std::max(kStep, in_steps(viewer.end())),
                  .step = kStep,
                  .caption = caption + (practice ? " · Practice" : ""),
                  .reading = concat(format_clock(time), ".", time % kSecond / 100, " / ",
                                    format_clock(viewer.end()))});
}

// Takes its room from the area.
void draw_transport(Ui& ui, Box& area, const Viewer& viewer) {
  const float margin = area.h < 500 ? 6 : 16;
  const bool one_row = area.w >= 556;
  const float gap = area.w < 640 ? 4 : kGap;
  Box strip = cut_bottom(area, margin + (one_row ? 1.0F : 2) * (kTouchTarget + 4) - 4);
  strip = centred(strip, std::min(strip.w - 2 * (area.w < 380 ? 6 : margin), 960.0F), strip.h);
  Box upper = one_row ? Box{} : cut_top(strip, kTouchTarget, 4);
  Box row = cut_top(strip, kTouchTarget);
  const auto icon = [&](Box box, std::string_view name, Action action, Face face) {
    ui.button(box, {name, action, Ink::None, face});
  };
  const Box back = cut_left(row, kTouchTarget, 4);
  const Box play = cut_left(row, kTouchTarget, 4);
  const Box on = cut_left(row, kTouchTarget, gap);
  const Box share = cut_right(one_row ? row : upper, kTouchTarget, gap);
  const float width = one_row ? std::clamp(row.w * 0.2F, 84.0F, 120.0F) : (row.w - gap) / 2;
  const Box beat = cut_right(row, width, gap);
  const Box take = cut_right(row, width, one_row ? 12 : 0);
  if (one_row) cut_left(row, 4);
  icon(back, "Step back", {Verb::Step, -kStep}, Face::StepBack);
  ui.button(play, {.label = viewer.playing() ? "Pause" : "Play",
                   .action = Verb::PlayOrPause,
                   .face = viewer.playing() ? Face::Pause : Face::Play,
                   .first = true,
                   .key = "play"});
  icon(on, "Step forward", {Verb::Step, kStep}, Face::StepOn);
  draw_position(ui, one_row ? row : upper, viewer);
  ui.button(take, {"Take over", Verb::TakeOver});
  ui.button(beat, {"Beat this", Verb::BeatThis, viewer.plan().info().accent});
  icon(share, "Share", Verb::ShareReplay, Face::Share);
}

}  // namespace

void draw_viewer(const Screen& screen) {
  const Viewer& viewer = *screen.arcade.viewer;
  Ui& ui = screen.ui;
  Box area = screen.area;
  draw_transport(ui, area, viewer);
  screen.scene.clear();
  viewer.world().draw(screen.scene);
  viewer.effects().decorate(screen.scene, screen.arcade.clock.now, screen.arcade.look().calm);
  const PlayLayout layout = lay_out_play({screen.scene.panes(), {}}, area, ui.viewport().scale);
  draw_panes(screen, viewer.plan(), layout);
  draw_live_figures(screen, {viewer.plan(), viewer.world(), viewer.best}, layout);
  Slider speed = speed_slider(screen.arcade);
  speed.action = Verb::SetViewerSpeed;
  speed.accent = viewer.plan().info().accent;
  speed.value = viewer.speed;
  draw_speed(ui, layout.speed, speed,
             {Verb::SetViewerSpeed, viewer.speed == kFastest ? kSlowest : viewer.speed * 2});
  ui.button(layout.pause, {"Close", Verb::CloseSheet, Ink::None,
                           layout.pause.w < 80 ? Face::Close : Face::Label});
}

}  // namespace cellcade
