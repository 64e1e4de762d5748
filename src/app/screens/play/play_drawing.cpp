// The picture of the play screen.
#include "app/screens/play/hint_note.h"
#include "app/screens/play/overlay.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/play/prompt_place.h"

namespace cellcade {

bool PlayScreen::has_dialog() const {
  if (session_.is_demo()) return false;
  return chooser_.is_open() || session_.result_due() ||
         (session_.phase() == Phase::Paused && !session_.frozen());
}

void PlayScreen::draw_dialog(Ui& ui) {
  if (chooser_.is_open()) return chooser_.draw(ui);
  (session_.phase() == Phase::Over ? draw_result_dialog : draw_pause_dialog)(ui, app_, *this);
}

PlayParts PlayScreen::parts(const Ui& ui) const {
  const Mode& mode = *session_.plan().mode;
  PlayParts parts = controls_.parts(ui.viewport().safe);
  if (session_.is_demo()) parts.pad.bindings = {};
  parts.panes = stage_.panes();
  parts.minimal = app_.host.branding.minimal_hud;
  parts.tools += (mode.undo ? 1 : 0) + (mode.hints ? 1 : 0);
  if (session_.is_demo()) parts.tools = 0;
  parts.games = !app_.url.one_game && !parts.minimal;
  parts.prompt = !session_.is_demo();
  return parts;
}

void PlayScreen::draw(Ui& ui, Box area) {
  stage_.compose(ui, session_, parts(ui), app_.look().reduced_motion,
                 app_.skin(session_.plan().info()), controls_.aim());
  controller().set_turned(stage_.turned());
  const Ghost* ghost = session_.plan().mode->first_cell_deals ? nullptr : session_.ghost();
  const PlayLayout layout = stage_.lay_out_with_ghost(
      parts(ui), area, ui.viewport().scale, ghost != nullptr ? &ghost->timeline.world() : nullptr);
  if (session_.phase() == Phase::Ready) return draw_ready(ui, area, layout);
  const bool advises = session_.phase() == Phase::Playing && !session_.hint().words.empty();
  advises ? draw_with_hint(ui, area, layout) : draw_all(ui, layout);
}

// The hint's words take free room if there is any, and else a strip from the field.
void PlayScreen::draw_with_hint(Ui& ui, Box area, const PlayLayout& whole) {
  constexpr float kWidestStrip = 640;
  const Message words = session_.hint().words;
  const auto height = [&](float width) { return hint_note_height(ui, words, width); };
  PlayLayout layout = whole;
  std::optional<Box> place = free_place_in_play(whole, height);
  if (place && overlaps(*place, layout.spare)) {
    cut_top(layout.spare, place->bottom() + kGap - layout.spare.y);
  } else if (!place) {
    Box stage = whole.stage;
    const float width = std::min(stage.w, kWidestStrip);
    place = centred(cut_bottom(stage, height(width)), width, height(width));
    layout = lay_out_above_strip(parts(ui), area, ui.viewport().scale, whole, place->h + 3);
  }
  draw_all(ui, layout);
  draw_hint_note(ui, *place, words);
}

// The prompt takes free room if there is any. Otherwise the field is smaller until the run begins.
void PlayScreen::draw_ready(Ui& ui, Box area, const PlayLayout& whole) {
  const float scale = ui.viewport().scale;
  // The offer of swipes has a place of its own under the side panes, if those leave one.
  const bool offers = StartPrompt::offers_scheme(app_, *this) && std::max(area.w, area.h) >= 560;
  const bool offer_aside = offers && !whole.in_columns && whole.spare.h >= 3 * kTouchTarget;
  const auto show = [&](StartPrompt& prompt, PlayLayout layout, Box place) {
    const Box aside = offer_aside ? cut_bottom(layout.spare, 52, 4) : Box();
    if (overlaps(place, layout.spare))
      cut_top(layout.spare, place.bottom() + kGap - layout.spare.y);
    draw_all(ui, layout);
    if (offer_aside && layout.spare.h >= 0) StartPrompt::draw_scheme_button(ui.at(aside), app_);
    prompt.draw(ui, place);
  };
  StartPrompt full(app_, *this, false, offers && !offer_aside);
  if (const std::optional<Box> place = free_place(ui, full, whole)) {
    return show(full, whole, *place);
  }

  // A phone has no room to spare, so there the field matters more than a list of the controls.
  StartPrompt brief(app_, *this, true, offers && !offer_aside);
  const bool is_phone = app_.by_touch() && std::min(area.w, area.h) < 480;
  if (const std::optional<Box> place = free_place(ui, brief, whole); place && is_phone) {
    return show(brief, whole, *place);
  }
  // Before a turn-based game's first move there is nothing to undo or to flag.
  PlayParts beside_prompt = parts(ui);
  if (session_.plan().mode->turn_based) beside_prompt.tools = 0;
  for (StartPrompt* prompt : {&full, &brief}) {
    if (prompt == &full && is_phone) continue;
    const Box strip = strip_at(ui, *prompt, whole.stage);
    const PlayLayout layout = lay_out_above_strip(beside_prompt, area, scale, whole, strip.h);
    const float least = (prompt == &full ? 0.7F : 0.55F) * whole.panes[0].unit;
    const bool roomy = layout.fits && layout.panes[0].unit >= least && strip.w >= kNarrowestPrompt;
    if (roomy) return show(*prompt, layout, strip);
  }
  // On the smallest screens only the field is shown with it, and the buttons if they start the run.
  PlayParts fewer = parts(ui);
  fewer.panes = fewer.panes.first(1);
  fewer.tools = 0;
  if (StartPrompt::has_start_button(app_, session_.plan())) fewer.pad = {};
  const PlayLayout bare = lay_out_play(fewer, area, scale);
  StartPrompt least(app_, *this, true, false);
  const Box strip = strip_at(ui, least, bare.stage);
  show(least, lay_out_above_strip(fewer, area, scale, bare, strip.h), strip);
}

void PlayScreen::draw_all(Ui& ui, const PlayLayout& layout) {
  const Status status = session_.world().status();
  draw_field(ui, layout);
  draw_standing(ui, layout, status);
  draw_buttons(ui, layout);
  controls_.buttons().draw(ui, layout.pad, callout_.controls());
}

// The figures, and the callout if there is one.
void PlayScreen::draw_standing(Ui& ui, PlayLayout layout, const Status& status) {
  const Plan& plan = session_.plan();
  const std::optional<Challenge>& challenge = session_.options().challenge;
  const Standing standing{
      .plan = plan,
      .world = session_.world(),
      .status = status,
      .best = session_.best_before(),
      .best_splits = session_.best_splits(),
      .ghost = session_.ghost(),
      .claimed = challenge && challenge->claimed ? challenge->result : std::nullopt,
      .ranked = !session_.is_practice(),
      // Nobody expects a record of a sandbox, so it needs no warning.
      .practice = session_.is_practice() && !session_.is_demo() && !plan.mode->sandbox,
      .training = app_.data.settings.is(Pref::TrainingFigures, "on", plan.mode->trains),
      .resting_clock = plan.mode->turn_based && !has_dialog() && &app_.stack.top() == this};
  std::optional<Box> place = callout_.place(ui, layout);
  if (place && overlaps(*place, layout.spare)) {
    cut_top(layout.spare, place->bottom() + kGap - layout.spare.y);
  }
  if (place && overlaps(*place, layout.figures)) {
    place = draw_main_figure(ui, standing, layout);
  } else {
    draw_figures(ui, standing, layout);
  }
  if (place) callout_.draw(ui, *place);
}

void PlayScreen::draw_field(Ui& ui, const PlayLayout& layout) {
  const Plan& plan = session_.plan();
  // A ranked run's field is hidden in a pause, which would otherwise buy time to think.
  const bool hidden = session_.phase() == Phase::Paused && session_.started() &&
                      !session_.frozen() && session_.run().ranked();
  // With no Start button, the field has the focus, so that the keys come to the game.
  const bool has_focus =
      session_.phase() != Phase::Ready || !StartPrompt::has_start_button(app_, plan);
  controls_.place_field(ui, layout.panes[0], stage_.panes()[0], has_focus && !session_.is_demo());
  stage_.draw(ui, layout, hidden, controls_.zoomed_field());
  if (!hidden) controls_.draw_cursor(ui);
  draw_countdown(ui, layout.panes[0].frame, session_.countdown());
}

void PlayScreen::draw_speed(Ui& ui, Box box) {
  Settings& settings = app_.data.settings;
  // A stray thumb on a slider would change the speed, so fingers always get the chip.
  if (box.w < kNarrowestSlider || app_.by_touch() || app_.host.device == Device::Touchscreen) {
    if (ui.at(cut_bottom(box, kTouchTarget)).button(speed_chip(settings.speed())))
      open_speed(app_, session_);
  } else if (const auto speed = draw_speed_slider(ui, box, settings.speed(), session_.plan())) {
    settings.keep(Pref::Speed, *speed);
  }
}

void PlayScreen::draw_tools(Ui& ui, const PlayLayout& layout) {
  const Mode& mode = *session_.plan().mode;
  const std::span<const Box> places =
      controls_.draw_tools(ui, {layout.tools.begin(), layout.tools.end()});
  if (places.empty()) return;
  if (mode.undo && ui.at(places.front()).button({tr("Undo")})) session_.undo();
  const Button hint{tr("Hint"), session_.hinting() ? accent_of(session_.plan().info()) : Ink::None};
  if (mode.hints && ui.at(places.back()).button(hint)) session_.toggle_hint();
}

void PlayScreen::draw_buttons(Ui& ui, const PlayLayout& layout) {
  const Ink accent = accent_of(session_.plan().info());
  const auto icon_in = [](Box box, Icon icon) { return box.w < 80 ? icon : Icon::None; };
  draw_tools(ui, layout);
  if (!layout.minimal) draw_speed(ui, layout.speed);
  const Button games{tr("Games"), Ink::None, icon_in(layout.games, Icon::Games)};
  if (layout.games.w > 0 && ui.at(layout.games).button(games)) go_home();

  if (session_.is_demo()) {
    if (ui.at(layout.pause).button({tr("Play"), accent, icon_in(layout.pause, Icon::Play)})) {
      end_demo();
    }
    return;
  }
  const bool frozen = session_.frozen();
  if (ui.at(layout.pause)
          .button({.label = frozen ? tr("Resume") : tr("Pause"),
                   .icon = icon_in(layout.pause, frozen ? Icon::Play : Icon::Pause),
                   .control = app_.by_touch() ? "pause" : ""})) {
    toggle_pause();
  }
}

}  // namespace cellcade
