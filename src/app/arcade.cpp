#include "app/arcade.h"

#include <algorithm>
#include <utility>

#include "app/daily.h"
#include "run/report.h"

namespace cellcade {
namespace {

// A run given up sooner was a false start, and is not worth a record.
constexpr Tick kShortestKept = 10 * kSecond;

}  // namespace

bool Arcade::by_touch() const {
  if (!settings.is(Pref::Controls, "auto")) return settings.is(Pref::Controls, "on");
  return page.touched && page.device != Device::Gamepad;
}

bool Arcade::ranked() const {
  const bool about_to_slow = settings.speed() < kFullSpeed && session_->phase() == Phase::Playing;
  return session_->run().ranked() && !about_to_slow;
}

bool Arcade::animating() {
  if (viewer) return viewer->animating();
  return played() != nullptr ? played()->animating(clock.now) : cards_play();
}

bool Arcade::cards_play() const {
  return !session_ && sheets_.empty() && showcase.awake(clock.now) &&
         (showcase.restless || !look().calm);
}

const Record* Arcade::unfinished(int32_t game) const {
  const Entry& entry = catalog[game];
  return records.saved_in_game(settings.plan(entry, settings.mode(*entry.info)));
}

std::string Arcade::state_json() const {
  if (!viewer && !session_) return "null";
  RunState state = viewer ? RunState::of(viewer->timeline().replay(), viewer->world())
                          : RunState::of(session_->run().log(), session_->run().world());
  state.ranked = !viewer && ranked();
  if (viewer) {
    const bool paused = !viewer->playing() && !viewer->world().over();
    return page_state_json(state, {.paused = paused, .speed = viewer->speed, .watching = true});
  }
  const bool paused = session_->phase() != Phase::Playing && session_->phase() != Phase::Over;
  return page_state_json(state,
                         {.paused = paused, .speed = settings.speed(), .demo = session_->demo});
}

bool Arcade::owns_keys() const {
  if (!session_ || session_->demo || !sheets_.empty()) return false;
  return session_->running() ||
         (session_->phase() == Phase::Over && !session_->result_due(clock.now));
}

void Arcade::notify(std::string_view text) {
  if (notice.find(text) == std::string::npos) notice += concat(notice.empty() ? "" : "\n", text);
}

void Arcade::withdraw(std::string_view text) {
  const std::string all = std::exchange(notice, "");
  for (std::string_view rest = all; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (line != text) notify(line);
  }
}

void Arcade::notify_unopened(const Error& error) {
  const std::string message = error.message();
  std::string_view cause = message;
  const std::string_view noun = take_until(cause, ':');
  notify(concat("This ", noun, " cannot be opened:", cause, "."));
}

bool Arcade::has_sheet(Sheet which) const {
  return std::ranges::count(sheets_, which, &Layer::sheet) > 0;
}

void Arcade::show_sheet(Sheet which) {
  pause();
  settle();
  while (has_sheet(which)) close_sheet();
  sheets_.push_back({which, std::exchange(browsing.first, 0)});
}

void Arcade::close_sheet() {
  if (sheets_.empty()) return;
  if (sheet() == Sheet::Viewer) viewer.reset();
  browsing.first = sheets_.back().first_below;
  rebinding.listening = false;
  sheets_.pop_back();
}

void Arcade::close_sheets() {
  while (!sheets_.empty()) close_sheet();
}

Session& Arcade::show(Run run, std::string_view except_id) {
  leave();
  session_ = std::make_unique<Session>(std::move(run));
  const Plan& plan = session_->plan();
  session_->filing.id = new_id();
  for (const Record* best : records.best(plan, 1, except_id)) {
    session_->best_before = best->result(*plan.mode);
    session_->best_splits = best->splits;
  }
  selected_game = static_cast<int32_t>(plan.game - catalog.data());
  herald.run = {};
  herald.moved = true;
  return *session_;
}

Session& Arcade::open(const Plan& plan, bool pinned) {
  Run run(plan);
  run.seat_opponent();
  Session& session = show(std::move(run));
  session.tune(settings);
  session.filing.pinned = pinned || fixed_seed;
  session.filing.daily =
      session.filing.pinned && session.plan() == daily_plan(catalog, day_of(clock));
  return session;
}

Session& Arcade::adopt(Run run, const Record* origin) {
  // Leaving the run on screen may move the records.
  const Record record = origin != nullptr ? *origin : Record();
  Session& session = show(std::move(run), record.id);
  session.take_up(clock.now);
  session.tune(settings);
  if (origin == nullptr) return session;
  session.filing.carry_on(record, session.run());
  herald.run.started = herald.run.paused = true;
  return session;
}

Session& Arcade::start(const Scenario& scenario) {
  Scenario past = scenario;
  past.until = scenario.until.value_or(0);
  Run run = play(past);
  run.events().clear();
  if (run.time() > 0) run.mark(kScripted);
  Session& session = show(std::move(run));
  // A scenario's inputs are timed for the handling that it names, or else for the usual one.
  const bool scripted = !scenario.inputs.empty() || scenario.own_handling;
  if (!scripted && settings.has_own_handling(session.plan().info())) session.tune(settings);
  std::erase_if(past.inputs, [&](Input input) { return input.at <= past.until; });
  session.schedule(std::move(past.inputs));
  session.play(clock.now);
  if (!scenario.until) return session;
  session.pause(clock.now);
  session.frozen = true;
  return session;
}

void Arcade::start_demo(Plan plan) {
  plan.setup.seed = next_seed();
  Session& session = show(run_of_bots(plan));
  session.filing.id.clear();
  session.demo = true;
  session.play(clock.now);
}

bool Arcade::end_demo() {
  showcase.restless = false;
  if (!session_ || !session_->demo || !sheets_.empty()) return false;
  const Plan plan = session_->plan();
  open(plan);
  return true;
}

void Arcade::lend_run() {
  Filing& filing = session_->filing;
  if (filing.guest || filing.id.empty()) return;
  if (session_->started()) filing.keep(session_->run(), false, clock, records, outbox);
  filing = {};
  filing.id = new_id();
  filing.guest = true;
}

void Arcade::restart(Plan plan) {
  const bool pinned = session_->filing.pinned;
  const bool kept = !session_->filing.id.empty();
  if (plan == session_->plan()) plan = todays_in_place_of(*session_).value_or(plan);
  // A set-up position is played again as it was.
  if (!pinned && !plan.setup.custom()) plan.setup.seed = next_seed();
  if (session_->phase() != Phase::Over && session_->run().time() < kShortestKept) {
    session_->filing.discard(records, outbox);
    session_->filing.id.clear();
  }
  std::unique_ptr<Ghost> ghost = std::move(session_->ghost);
  Session& session = open(plan, pinned);
  if (!kept) session.filing.id.clear();
  if (ghost && ghost->timeline.replay().plan == plan) session.race(std::move(ghost));
  session.begin(clock.now);
}

void Arcade::rewind() {
  if (!session_->can_rewind()) return;
  // Other tabs never read a finished run's row again, so practice that has ended gets a new one.
  Filing& filing = session_->filing;
  if (session_->phase() == Phase::Over && !session_->run().ranked() && !filing.id.empty()) {
    filing.move_to(new_id(), records);
  }
  session_->rewind(clock.now);
}

void Arcade::watch(Timeline timeline) {
  show_sheet(Sheet::Viewer);
  viewer = std::make_unique<Viewer>(std::move(timeline), clock.now);
  for (const Record* best : records.best(viewer->plan(), 1)) {
    viewer->best = best->result(*viewer->plan().mode);
  }
  herald.replay = {};
}

void Arcade::pause() {
  if (session_) session_->pause(clock.now);
  if (viewer) viewer->pause();
}

void Arcade::leave() {
  close_sheets();
  if (!session_) return;
  pause();
  settle_session();
  session_.reset();
  herald.moved = true;
}

void Arcade::advance(double stamp_ms) {
  if (session_) session_->advance(stamp_ms, clock.now, settings.speed());
  if (sheet() == Sheet::Handling) trial->advance(stamp_ms, clock.now, kFullSpeed);
  if (viewer) viewer->advance(clock.now);
  if (session_ && session_->demo && sheets_.empty() && has_had_its_turn(*session_, clock.now)) {
    start_demo(session_->plan());
  }
}

void Arcade::settle_session() {
  const Run& run = session_->run();
  const Phase phase = session_->phase();
  const bool started = session_->started();
  const Status status = run.world().status();
  // A level is earned by playing up to it, at any speed.
  const bool own = (run.log().marks & (kScripted | kTakenOver)) == 0;
  if (status.reached > 0 && own && run.plan().standard()) {
    settings.keep_reached(run.plan(), status.reached, outbox);
  }
  if (started) session_->filing.keep(run, phase == Phase::Playing, clock, records, outbox);
  if (started && !herald.run.started && !session_->demo) notice.clear();
  herald.tell_of_run(*this, status);
}

void Arcade::stay_on_one_game() {
  if (!page.own_plan && (session_ || viewer)) {
    page.own_plan = viewer ? viewer->plan() : session_->plan();
  }
  if (!page.own_plan || session_ || opening || !sheets_.empty()) return;
  if (!page.own_plan->setup.custom()) page.own_plan->setup.seed = next_seed();
  open(*page.own_plan);
}

// What to play now, if the run is one of "today" and that day has passed.
std::optional<Plan> Arcade::todays_in_place_of(const Session& session) const {
  const uint32_t today = day_of(clock);
  if (session.ghost || session.plan().setup.seed == today) return std::nullopt;
  if (session.filing.daily && !fixed_seed) return daily_plan(catalog, today);
  if (!seed_is_daily || !session.filing.pinned) return std::nullopt;
  Plan plan = session.plan();
  plan.setup.seed = today;
  return plan;
}

// A run that has begun belongs to its own day, but one that still waits moves on at midnight.
void Arcade::follow_the_day() {
  if (seed_is_daily) fixed_seed = day_of(clock);
  if (!session_ || session_->phase() != Phase::Ready || opening || !sheets_.empty()) return;
  if (const std::optional<Plan> plan = todays_in_place_of(*session_)) open(*plan, true);
}

void Arcade::settle() {
  follow_the_day();
  if (page.one_game) stay_on_one_game();
  if (session_) settle_session();
  if (viewer) herald.tell_of_replay(*this);
  if (!viewer && !session_) herald.tell_of_no_run(*this);
  if (editor && editor->due()) editor->keep(shelf.next_date(clock), shelf, outbox);
  // Otherwise a reload would open the link again, and not what the player has gone on to.
  const bool shows_link = opening || viewer ||
                          (session_ && !session_->filing.pinned && session_->plan().setup.custom());
  if (page.linked && !shows_link) {
    page.linked = false;
    outbox.begin("unlink").end_object();
  }
  if (page.booted) herald.tell_of_page(*this);
}

}  // namespace cellcade
