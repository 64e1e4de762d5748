#include "app/screens/replay/replay_screen.h"

#include "app/play/titles.h"
#include "app/screens/launch.h"
#include "app/screens/play/overlay.h"
#include "app/screens/replay/key_strip.h"
#include "app/screens/share/share_screen.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr Tick kStep = 100;
constexpr Tick kFineStep = 10;
constexpr Tick kSkip = 5 * kSecond;

// The controls take their room from the bottom of the area, in one row or in two.
Box cut_transport(Box& area) {
  const float margin = area.h < 500 ? 6 : 16;
  const float height = area.w >= 640 ? kTouchTarget : 2 * kTouchTarget + 4;
  Box strip = cut_bottom(area, margin + height);
  strip = cut_top(strip, height);
  return centred(strip, std::min(strip.w - 2 * (area.w < 380 ? 6 : margin), 960.0F), height);
}

}  // namespace

ReplayScreen::ReplayScreen(Context& app, Timeline timeline)
    : Screen(app), session_(app.clock, std::move(timeline)) {
  add_new_marks();
  const Plan& plan = session_.plan();
  if (is_own_level(plan)) return;
  for (const Record* best : app.data.records.best(plan, 1)) best_ = best->result(*plan.mode);
}

void ReplayScreen::step(Tick by) {
  session_.pause();
  skip(by);
}

void ReplayScreen::step_by_move(int32_t direction) {
  if (!has_moves()) return step(direction * kStep);
  const Tick now = session_.world().time();
  while (!moments_.complete() && !moments_.move_after(now)) moments_.work();
  step((direction < 0 ? moments_.move_before(now)
                      : moments_.move_after(now).value_or(session_.end())) -
       now);
}

void ReplayScreen::advance(double /*stamp_ms*/) {
  session_.advance();
  moments_.work();
  add_new_marks();
}

void ReplayScreen::add_new_marks() {
  for (const auto& [at, kind] : std::span(moments_.marks()).subspan(marks_.size())) {
    if (kind == Moment::Fault) {
      marks_.push_back({at, Ink::Red, -8});
    } else {
      marks_.push_back(kind == Moment::Feat ? SliderMark{at, Ink::Yellow, 8}
                                            : SliderMark{at, Ink::Green, 5});
    }
  }
}

bool ReplayScreen::on_key(const KeyPress& key) {
  if (key.is("Space KeyP PadStart")) {
    toggle();
  } else if (key.is("ArrowLeft PadLT")) {
    skip(-kSkip);
  } else if (key.is("ArrowRight PadRT")) {
    skip(kSkip);
  } else if (key.is("BracketLeft PadLB BracketRight PadRB")) {
    step_by_move(key.is("BracketLeft PadLB") ? -1 : 1);
  } else if (key.is("Comma Period")) {
    step(key.is("Comma") ? -kFineStep : kFineStep);
  } else {
    return false;
  }
  return true;
}

void ReplayScreen::draw(Ui& ui, Box area) {
  const Plan& plan = session_.plan();
  const Box transport = cut_transport(area);
  const Box keys =
      has_moves() ? centred(cut_bottom(area, kKeyStripHeight + 4), transport.w, kKeyStripHeight)
                        .moved({0, -2})
                  : Box();
  stage_.compose(ui, session_, {}, app_.look().reduced_motion, app_.skin(plan.info()));
  const Scene& scene = stage_.scene();
  const PlayLayout layout =
      stage_.lay_out({.panes = scene.panes(), .minimal = app_.host.branding.minimal_hud}, area,
                     ui.viewport().scale);
  stage_.draw(ui, layout);
  draw_transport(ui, transport);
  if (has_moves())
    draw_key_strip(ui, keys, session_.timeline().replay(), moments_, session_.world().time());
  ui.twins().add("field", {Role::Playfield, layout.panes[0].playing_area(scene.panes()[0]),
                           tr("%1 field", title_of(plan))});
  const bool training = app_.data.settings.is(Pref::TrainingFigures, "on", plan.mode->trains);
  draw_figures(ui,
               {.plan = plan,
                .world = session_.world(),
                .status = session_.world().status(),
                .best = best_,
                .training = training},
               layout);
  if (!layout.minimal) draw_speed(ui, layout.speed);
  const Icon icon = layout.pause.w < 80 ? Icon::Close : Icon::None;
  if (ui.at(layout.pause).button({tr("Close"), Ink::None, icon})) close();
}

void ReplayScreen::draw_speed(Ui& ui, Box box) {
  int32_t& speed = session_.speed;
  if (box.w >= kNarrowestSlider) {
    speed = draw_speed_slider(ui, box, speed, session_.plan()).value_or(speed);
  } else if (ui.at(cut_bottom(box, kTouchTarget)).button(speed_chip(speed))) {
    speed = speed == kFastest ? kSlowest : std::min(kFastest, 2 * speed);
  }
}

void ReplayScreen::draw_position(Ui& ui, Box box) {
  ui.draw_glass(box, 12);
  box = centred(box, box.w - 20, box.h);
  const Replay& replay = session_.timeline().replay();
  const Tick time = session_.world().time();
  const auto in_steps = [](Tick at) { return (at + kStep - 1) / kStep * kStep; };
  // A narrow slider has room only for what the field does not show.
  const Message title = box.w >= 400 ? title_of(replay.plan) : Message(replay.plan.mode->title);
  const Phrase practice = replay.ranked() ? Phrase() : tr("Practice");
  const Message caption =
      box.w < 300 && !practice.empty() ? practice : join(" · ", title, practice);
  const std::optional<int32_t> to =
      ui.at(box).slider({.label = tr("Position"),
                         .reading = join(" / ", format_tenths(time), format_clock(session_.end())),
                         .value = in_steps(time),
                         .max = std::max(kStep, in_steps(session_.end())),
                         .step = kStep,
                         .accent = accent_of(replay.plan.info()),
                         .caption = caption,
                         .marks = marks_});
  if (to) session_.seek(*to);
}

void ReplayScreen::draw_transport(Ui& ui, Box strip) {
  const bool one_row = strip.h < 2 * kTouchTarget;
  const float gap = one_row ? kGap : 4;
  Box upper = one_row ? Box{} : cut_top(strip, kTouchTarget, 4);
  Box row = cut_top(strip, kTouchTarget);
  const auto icon_button = [&](Box box, Phrase label, Icon icon) {
    return ui.at(box).button({label, Ink::None, icon});
  };

  if (icon_button(cut_left(row, kTouchTarget, 4), tr("Step back"), Icon::StepBack))
    step_by_move(-1);
  if (ui.at(cut_left(row, kTouchTarget, 4))
          .button({.label = session_.playing() ? tr("Pause") : tr("Play"),
                   .icon = session_.playing() ? Icon::Pause : Icon::Play,
                   .key = "play",
                   .first = true})) {
    toggle();
  }
  if (icon_button(cut_left(row, kTouchTarget, gap), tr("Step forward"), Icon::StepOn))
    step_by_move(1);

  const Box share_box = cut_right(one_row ? row : upper, kTouchTarget, kGap);
  const float width = one_row ? std::clamp(row.w * 0.2F, 96.0F, 120.0F) : (row.w - gap) / 2;
  const Box beat = cut_right(row, width, gap);
  const Box take = cut_right(row, width, one_row ? 12 : 0);
  draw_position(ui, one_row ? row : upper);
  if (ui.at(take).button({tr("Take over")})) take_over(app_, session_.timeline());
  if (ui.at(beat).button({tr("Beat this"), accent_of(session_.plan().info())})) {
    race(app_, session_.timeline());
  }
  if (icon_button(share_box, tr("Share"), Icon::Share))
    share(app_, session_.replay(), &session_.world());
}

}  // namespace cellcade
