#include "app/play/local_session.h"

#include <algorithm>

#include "app/host/page_api.h"
#include "present/hint_marks.h"

namespace cellcade {
namespace {

constexpr double kCountdownMs = 1000;

}  // namespace

Plan for_show(Plan plan) {
  plan.setup.board = *Picture::from_rows(plan.mode->showcase_board);
  return plan;
}

Run run_of_bots(const Plan& plan) {
  // At full strength they play too fast and too tidily to follow.
  constexpr int32_t kStrength = 3;
  Run run(plan);
  run.mark(kScripted);
  for (int32_t seat = 0; seat < plan.seats(); ++seat) {
    run.seat_bot({static_cast<uint8_t>(seat), kStrength, plan.setup.seed + seat});
  }
  return run;
}

LocalSession::LocalSession(const Clock& clock, PlayerData& data, Run run, RunOptions options,
                           const Record* continued)
    : LiveSession(clock), data_(data), run_(std::move(run)), options_(options) {
  if (options.kind == RunKind::Player || options.kind == RunKind::Guest) {
    autosave_.emplace(
        data.records, data.outbox(), data.new_id(clock),
        RunTags{options.pinned, options.daily, options.late, options.kind == RunKind::Guest});
    if (continued != nullptr) autosave_->carry_on(*continued, run_);
    const bool is_first =
        !data.progress.was_taught(plan().info()) && !data.records.has_played(*plan().game);
    if (is_first && !plan().two_players()) coach_ = Coach(plan());
  }
  if (continued != nullptr) announced = {.started = true, .paused = true};
  played_at_ = continued != nullptr ? continued->date : static_cast<int64_t>(clock.date);
  // The records are of the built-in levels, so they say nothing about somebody's own.
  if (is_own_level(plan())) return;
  if (options.daily) {
    best_before_ = data.progress.best_of_day(plan().setup.seed);
    // A run that is continued may be that best itself.
    if (continued != nullptr && best_before_ == continued->result(*plan().mode))
      best_before_.reset();
    return;
  }
  for (const Record* best : data.records.best(plan(), 1, continued ? continued->id : "")) {
    best_before_ = best->result(*plan().mode);
    best_splits_ = best->splits;
  }
}

Milestones LocalSession::milestones() const {
  const Status status = world().status();
  const Figure* level = status.figure("level");
  const bool waits = phase_ == Phase::Paused || phase_ == Phase::Countdown;
  return {.started = started_,
          .paused = started_ && waits,
          .over = phase_ == Phase::Over,
          .countdown = countdown(),
          .level = level != nullptr ? level->value : 0,
          .score = status.score,
          .intensity = status.intensity,
          .practice = !run_.ranked(),
          .prizes = size_of(prizes_)};
}

Medal LocalSession::medal_held() const {
  return options_.daily ? data_.progress.medal_of_day(plan().setup.seed)
                        : data_.progress.medal(*plan().mode);
}

const Lesson* LocalSession::lesson() const {
  return phase_ == Phase::Playing && !driven() && hint().words.empty() ? coach_.lesson() : nullptr;
}

msg::RawJson LocalSession::state_json() const {
  RunState state = RunState::of(run_.log(), world());
  if (phase_ == Phase::Playing) state.ranked = !is_practice();
  const bool paused = phase_ != Phase::Playing && phase_ != Phase::Over;
  return page_state_json(state,
                         {.paused = paused, .speed = data_.settings.speed(), .demo = is_demo()});
}

void LocalSession::draw_world(Scene& scene, Tick since_end) const {
  world().draw(scene, {}, since_end);
  adviser_.draw(world(), scene);
  if (!plan().mode->turn_based) return;
  const Cell grid = world().status().grid;
  const std::optional<Input> first = ghosts_first_cell();
  draw_hint_marks(scene, first ? Hint{.targets = {numbered_cell(first->value, grid.x)}} : hint(),
                  grid);
}

// The tap that dealt the ghost's field, for as long as the player has not made one.
std::optional<Input> LocalSession::ghosts_first_cell() const {
  if (!ghost_ || !plan().mode->first_cell_deals) return std::nullopt;
  const Binding& tap = *std::ranges::find(plan().bindings(), Gesture::Tap, &Binding::gesture);
  const auto is_tap = [&](Input input) { return has_control(tap.controls, input.control); };
  if (std::ranges::any_of(run_.log().inputs, is_tap)) return std::nullopt;
  const std::vector<Input>& ghosts = ghost_->timeline.replay().inputs;
  const auto first = std::ranges::find_if(ghosts, is_tap);
  return first != ghosts.end() ? std::optional(*first) : std::nullopt;
}

void LocalSession::submit(Input input) {
  const std::optional<Input> first = ghosts_first_cell();
  if (first && first->control == input.control) input.value = first->value;
  run_.submit(input);
}

bool LocalSession::is_practice() const {
  return !run_.ranked() || (phase_ != Phase::Over && data_.settings.speed() < kFullSpeed);
}

bool LocalSession::animating() const {
  if (is_settling() || phase_ == Phase::Countdown) return true;
  if (phase_ == Phase::Over) return is_demo() || !result_due();
  // A script presses in its own time, so the clock must keep running for it.
  return phase_ == Phase::Playing && (!run_.resting() || !script_.empty());
}

int32_t LocalSession::countdown() const {
  if (phase_ != Phase::Countdown) return 0;
  const double gone = (clock_.now - phase_since_ms_) / kCountdownMs;
  return std::clamp(3 - static_cast<int32_t>(3 * gone), 1, 3);
}

void LocalSession::enter(Phase phase, double at_ms) {
  if (phase_ == Phase::Over) return;
  phase_ = phase;
  phase_since_ms_ = at_ms;
  if (phase == Phase::Over) note_end(at_ms);
  frozen_ = false;
}

void LocalSession::begin() {
  if (phase_ != Phase::Ready) return;
  wants_holds_ = true;
  if (plan().mode->counts_down) {
    enter(Phase::Countdown, clock_.now);
  } else {
    play();
  }
}

void LocalSession::count_down() {
  run_.release_all();
  driven_ = false;
  wants_holds_ = true;
  if (started_ && plan().mode->turn_based) return play();
  enter(started_ ? Phase::Countdown : Phase::Ready, clock_.now);
}

void LocalSession::take_up() {
  started_ = true;
  go_on_from_the_past();
  enter(Phase::Paused, clock_.now);
  notice_end();
}

void LocalSession::pause() {
  if (frozen_) return;
  let_go_of_all();
  enter(Phase::Paused, clock_.now);
  frozen_ = is_demo();
}

void LocalSession::freeze() {
  pause();
  frozen_ = true;
}

void LocalSession::resume(bool guest) {
  if (guest && !started_) lend_to_guest();
  play();
}

void LocalSession::advance(double stamp_ms, int32_t speed) {
  if (phase_ == Phase::Countdown && stamp_ms - phase_since_ms_ >= kCountdownMs) {
    play_from(phase_since_ms_ + kCountdownMs);
  }
  if (phase_ != Phase::Playing) return;
  // No frames are drawn while a game rests, so a long gap is then no stall, and all of it counts.
  const Tick ticks = animating() ? pacer_.ticks_until(stamp_ms, clock_.now, speed)
                                 : pacer_.ticks_after_rest(stamp_ms, speed);
  if (ticks == 0) return;
  if (speed < kFullSpeed) {
    keep_ranked_part();
    run_.mark(kSlowed);
  }
  if (std::exchange(recorded_speed_, speed) != speed) {
    run_.submit({0, 0, kSpeedControl, static_cast<int16_t>(speed)});
  }
  const Tick until = run_.time() + ticks;
  for (; !script_.empty() && script_.back().at <= until; script_.pop_back()) {
    run_.submit(script_.back());
  }
  run_.advance_to(until);
  played_at_ = static_cast<int64_t>(clock_.date);
  send_aim();
  move_ghost();
  notice_end();
}

void LocalSession::notice_end() {
  adviser_.follow(run_);
  coach_.follow(run_);
  if (run_.over()) enter(Phase::Over, clock_.now);
}

void LocalSession::play_from(double at_ms) {
  if (phase_ == Phase::Playing) return;
  enter(Phase::Playing, at_ms);
  started_ = true;
  pacer_.restart(at_ms);
  press_held_directions(at_ms);
  notice_end();
}

void LocalSession::apply_handling() {
  std::vector<Input> wanted = adopt_handling(data_.settings, 0, run_.log());
  if (plan().two_players()) {
    for (const Input& input : adopt_handling(data_.settings, 1, run_.log()))
      wanted.push_back(input);
  }
  for (const Input& input : wanted) {
    if (std::ranges::find(handling_, input) == handling_.end()) run_.submit(input);
  }
  handling_ = std::move(wanted);
}

void LocalSession::drive(const std::vector<Input>& inputs, bool guest) {
  if (phase_ == Phase::Over) return;
  if (guest) lend_to_guest();
  if (phase_ != Phase::Paused) play();
  driven_ = true;
  // A demo that a program has taken over stops restarting itself, but is still not saved.
  if (is_demo()) options_.kind = RunKind::Trial;
  keep_ranked_part();
  run_.mark(kScripted);
  for (const Input& input : inputs) run_.submit(input);
  notice_end();
}

void LocalSession::schedule(std::vector<Input> inputs) {
  std::ranges::reverse(inputs);
  script_ = std::move(inputs);
  driven_ = !script_.empty();
}

void LocalSession::race(Ghost ghost) {
  ghost_text_ = encode_replay(ghost.timeline.replay());
  if (autosave_) autosave_->set_ghost(ghost_text_);
  best_splits_ = ghost.splits;
  ghost_ = std::move(ghost);
  move_ghost();
}

void LocalSession::move_ghost() {
  if (ghost_) ghost_->timeline.seek(run_.time());
}

void LocalSession::rewind() {
  if (run_.time() == 0 && !run_.can_undo()) return;
  // Other tabs never read a finished run's row again, so practice that has ended gets a new one.
  if (autosave_ && phase_ == Phase::Over && !run_.ranked()) {
    autosave_->move_to(data_.new_id(clock_));
  }
  keep_ranked_part();
  run_.rewind(world().status().undo_to.value_or(std::max(0, run_.time() - kRewind)));
  go_on_from_the_past();
  phase_ = Phase::Paused;
  count_down();
}

void LocalSession::undo() {
  if (!plan().mode->undo || phase_ != Phase::Playing || !run_.can_undo()) return;
  keep_ranked_part();
  run_.undo();
  go_on_from_the_past();
}

void LocalSession::toggle_hint() {
  if (!plan().mode->hints || (phase_ != Phase::Playing && phase_ != Phase::Ready)) return;
  play();
  adviser_.toggle(run_);
  keep_ranked_part();
  run_.mark(kHinted);
}

void LocalSession::go_on_from_the_past() {
  forget_controls();
  script_.clear();
  run_.seat_opponent();
  run_.release_all();
  // The log has forgotten any later change of the handling or the speed.
  for (const Input& input : handling_) run_.submit(input);
  recorded_speed_ = 0;
  move_ghost();
  adviser_.start_again(run_);
}

// Called just before something makes the run practice, so that what it has earned still stands.
void LocalSession::keep_ranked_part() {
  if (!run_.ranked()) return;
  collect_prizes();
  offer_to_leaderboard();
  if (autosave_) autosave_->end_ranked_part(run_);
  const std::optional<int32_t> result = result_of(*plan().mode, world());
  if (run_.time() > 0 && beats(*plan().mode, result, best_before_)) best_before_ = result;
}

void LocalSession::collect_prizes() {
  if (!autosave_ || run_.time() == 0 || !run_.ranked()) return;
  for (const Prize& prize : data_.progress.earn(plan(), world(), options_.daily)) {
    prizes_.push_back(prize);
  }
}

void LocalSession::offer_to_leaderboard() {
  if (!autosave_ || (!run_.over() && run_.time() < kShortestKept)) return;
  data_.leaderboards.offer(run_, played_at_);
}

// The player's own copy stays in storage as it is, and the embedding page plays on in another.
void LocalSession::lend_to_guest() {
  if (options_.kind != RunKind::Player || !autosave_) return;
  if (started_) autosave_->save(run_, false, clock_);
  options_ = {RunKind::Guest};
  autosave_.emplace(data_.records, data_.outbox(), data_.new_id(clock_), RunTags{.guest = true});
}

void LocalSession::save() {
  if (!autosave_) return;
  // A level is earned by playing up to it, at any speed.
  const bool own_play = (run_.log().marks & (kScripted | kTakenOver)) == 0;
  const int32_t reached = world().status().reached;
  if (reached > 0 && own_play && plan().standard() && plan().twist() == nullptr)
    data_.settings.keep_reached(plan(), reached);
  // A game that has come to rest is stored at once. After that only its clock changes.
  const bool moving =
      phase_ == Phase::Playing && (!run_.resting() || autosave_->has_every_input(run_));
  if (started_) autosave_->save(run_, moving, clock_);
  if (coach_.has_taught_all() && own_play) data_.progress.note_taught(plan().info());
  collect_prizes();
  data_.progress.save(moving);
  if (phase_ == Phase::Over) offer_to_leaderboard();
}

void LocalSession::leave() {
  pause();
  save();
  offer_to_leaderboard();
}

void LocalSession::discard_false_start() {
  if (!autosave_ || phase_ == Phase::Over || run_.time() >= kShortestKept) return;
  autosave_->discard();
  autosave_.reset();
}

}  // namespace cellcade
