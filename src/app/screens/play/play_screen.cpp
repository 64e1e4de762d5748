#include "app/screens/play/play_screen.h"

#include "app/screens/editor/editor_screen.h"
#include "app/screens/editor/levels_screen.h"
#include "app/screens/launch.h"
#include "app/screens/play/overlay.h"
#include "app/screens/play/start_prompt.h"
#include "run/daily.h"

namespace cellcade {

PlayScreen::PlayScreen(Context& app, Run run, RunOptions options, const Record* continued)
    : Screen(app), session_(app.clock, app.data, std::move(run), options, continued) {
  const Plan& plan = session_.plan();
  app.recent_game = plan.game;
  // A continued run knows only its field, but the player's levels may know its name.
  for (const StoredLevel& stored : app.data.levels.all()) {
    if (stored.level.is_played_by(plan)) level_ = stored;
  }
}

void PlayScreen::advance(double stamp_ms) {
  session_.advance(stamp_ms, app_.data.settings.speed());
  if (session_.phase() != Phase::Over) celebration_ = {};
  controls_.advance();
  follow_choices();
  if (session_.is_demo() && session_.has_had_its_turn()) open_demo(app_, session_.plan());
}

void PlayScreen::follow_choices() {
  chooser_.follow(session_.phase() == Phase::Playing && !session_.is_demo());
}

void PlayScreen::end_turn() {
  follow_choices();
  controller().carry_holds();
  session_.save();
  callout_.follow(app_, session_);
  const Hint& hint = session_.hint();
  const bool same_words = std::exchange(hinted_words_, hint.words) == hint.words;
  if (std::exchange(hinted_cells_, hint.targets) != hint.targets || !same_words) {
    controls_.present_hint(hint);
  }
  if (in_play() && session_.started() && !std::exchange(notices_cleared_, true)) {
    app_.notices.clear_seen();
  }
  // A run that has begun belongs to its own day, but one that still waits moves on at midnight.
  if (session_.phase() != Phase::Ready || &app_.stack.top() != this) return;
  if (const std::optional<Plan> plan = todays_plan()) open_run(app_, *plan, {.pinned = true});
}

// A clock that is on show must tick, though nothing else is drawn.
std::optional<double> PlayScreen::alarm_in_ms() const {
  if (!session_.resting() || !shows_clock(session_.world().status())) return std::nullopt;
  const Tick left = kSecond - session_.world().time() % kSecond;
  return 1.0 * left * kFullSpeed / app_.data.settings.speed();
}

void PlayScreen::on_covered() {
  if (session_.phase() != Phase::Ready) session_.pause();
}

void PlayScreen::on_closed() { session_.leave(); }

// No parameter names a twist, so the address names its day.
std::optional<std::string> PlayScreen::query() const {
  const Plan& plan = session_.plan();
  if (plan.twist() == nullptr || plan != daily_plan(app_.catalog, plan.setup.seed))
    return query_of(plan);
  const bool todays = session_.options().daily && !session_.options().late;
  return concat("daily=", todays ? "today" : concat(daily_number(plan.setup.seed)));
}

std::optional<RunNote> PlayScreen::run_note() const {
  const Plan& plan = session_.plan();
  const RunOptions& options = session_.options();
  if (!is_own_level(plan) && !options.pinned) return std::nullopt;
  RunNote note{.daily = options.daily && !options.late,
               .ghost = session_.ghost_text(),
               .challenge = options.challenge};
  if (options.pinned) note.seed = plan.setup.seed;
  if (is_own_level(plan)) {
    note.level = CustomLevel::of(plan, level_name()).encode();
  }
  return note;
}

bool PlayScreen::may_show_link() const {
  return !session_.options().pinned && session_.plan().setup.custom();
}

// What to play now, if this run is one of "today" and that day has passed.
std::optional<Plan> PlayScreen::todays_plan() const {
  const uint32_t today = app_.clock.day();
  const RunOptions& options = session_.options();
  const bool is_bound = session_.ghost() != nullptr || options.challenge || options.late;
  if (is_bound || session_.plan().setup.seed == today) return std::nullopt;
  if (options.daily && (!app_.fixed_seed() || session_.plan().twist() != nullptr))
    return app_.site.daily(today);
  if (!app_.url.seed_is_daily || !options.pinned) return std::nullopt;
  Plan plan = session_.plan();
  plan.setup.seed = today;
  return plan;
}

PlayScreen& PlayScreen::replace_with(const Plan& plan) {
  const bool trial = session_.options().kind == RunKind::Trial;
  RunOptions options{trial ? RunKind::Trial : RunKind::Player, session_.options().pinned};
  if (plan == session_.plan()) options.challenge = session_.options().challenge;
  PlayScreen& next = open_run(app_, plan, options);
  next.level_ = level_;
  return next;
}

PlayScreen& PlayScreen::restart(Plan plan) {
  if (plan == session_.plan()) plan = todays_plan().value_or(plan);
  // A set-up position is played again as it was.
  if (!session_.options().pinned && !plan.setup.custom()) plan.setup.seed = app_.next_seed();
  session_.discard_false_start();
  PlayScreen& next = replace_with(plan);
  const Ghost* ghost = session_.ghost();
  if (ghost != nullptr && ghost->timeline.replay().plan == plan) next.session_.race(*ghost);
  return next;
}

void PlayScreen::play_again(const Plan& plan) {
  PlayScreen& next = restart(plan);
  const bool retries = plan.mode->quick_retry && plan.setup.rules == session_.plan().setup.rules;
  if (retries || StartPrompt::has_start_button(app_, plan)) next.session_.begin();
}

Plan PlayScreen::next_plan() const {
  const Plan& plan = session_.plan();
  const bool is_fixed = plan.twist() != nullptr || plan.setup.custom() ||
                        session_.ghost() != nullptr || session_.options().challenge;
  return session_.is_over() && !is_fixed ? plan.for_rematch() : plan;
}

void PlayScreen::end_demo() { open_run(app_, session_.plan()); }

void PlayScreen::edit_level() {
  // A trial lies over the editor that it came from.
  if (session_.options().kind == RunKind::Trial && level_) return close();
  const Plan& plan = session_.plan();
  const Message noun = plan.mode->editor->noun;
  const std::string name = level_name().empty() ? noun.in(app_.translator) : level_name();
  // The player may have changed a sandbox's rules since the level was opened.
  const bool is_unchanged =
      level_ && !level_->level.name.empty() && level_->level.is_played_by(plan);
  const StoredLevel level =
      is_unchanged ? *level_ : StoredLevel{"", 0, CustomLevel::of(plan, name)};
  go_home();
  app_.open<LevelsScreen>();
  app_.open<EditorScreen>(level, level.id.empty());
}

}  // namespace cellcade
