#include "app/arcade.h"

#include <algorithm>
#include <utility>

#include "app/daily.h"
#include "run/report.h"

namespace cellcade {
namespace {

// A run given up sooner was a false start, and is not worth a record.
constexpr Tick kShortestKept = 10 * kSecond;

// One voice, like the speaker of the time: the longest tone is the one heard.
void beep(const Events& events, Outbox& outbox) {
  Cue tone;
  for (const Event& event : events) {
    if (event.cue.pitch_hz > 0 && event.cue.length_ms > tone.length_ms) tone = event.cue;
  }
  if (tone.pitch_hz == 0) return;
  outbox.begin("beep").field("hz", tone.pitch_hz).field("ms", tone.length_ms).end_object();
}

}  // namespace

bool Arcade::shows_pad() const {
  return settings.controls() == "on" || (page.touched && settings.controls() == "auto");
}

bool Arcade::ranked() const {
  const bool about_to_slow = settings.speed() < kFullSpeed && session_->phase() == Phase::Playing;
  return session_->run().ranked() && !about_to_slow;
}

bool Arcade::animating() {
  return viewer ? viewer->animating() : played() != nullptr && played()->animating(clock.now);
}

const Record* Arcade::unfinished(int32_t game) const {
  const Entry& entry = catalog[game];
  for (const Record* last : records.latest(concat(entry.info->id, "/"), 1)) {
    if (last->resumable() && plan_of_table(catalog, last->table)) return last;
  }
  return records.saved(settings.plan(entry, settings.mode(*entry.info)), false);
}

std::string Arcade::state_json() const {
  JsonWriter json;
  if (viewer) {
    write_state_fields(json.begin_object(), viewer->plan(), viewer->world());
    json.field("paused", !viewer->playing() && !viewer->world().over());
    json.field("speed", viewer->speed).field("ranked", false);
  } else if (session_) {
    write_state_fields(json.begin_object(), session_->plan(), session_->run().world());
    const Phase phase = session_->phase();
    json.field("paused", phase != Phase::Playing && phase != Phase::Over);
    json.field("speed", settings.speed()).field("ranked", ranked());
  } else {
    return "null";
  }
  return json.field("watching", viewer != nullptr).end_object().text();
}

void Arcade::notify(std::string_view text) {
  if (notice.find(text) == std::string::npos) notice += concat(notice.empty() ? "" : " ", text);
}

void Arcade::notify_unopened(const Error& error) {
  std::string_view cause = error.message;
  const std::string_view noun = take_until(cause, ':');
  notify(concat("This ", noun, " cannot be opened:", cause, "."));
}

bool Arcade::has_sheet(Sheet which) const { return std::ranges::count(sheets_, which) > 0; }

void Arcade::show_sheet(Sheet which) {
  pause();
  settle();
  while (has_sheet(which)) close_sheet();
  sheets_.push_back(which);
}

void Arcade::close_sheet() {
  if (sheets_.empty()) return;
  if (sheet() == Sheet::Viewer) viewer.reset();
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
  told_ = {.score = session_->run().world().status().score};
  return *session_;
}

Session& Arcade::open(const Plan& plan, bool pinned) {
  Run run(plan);
  run.seat_opponent();
  Session& session = show(std::move(run));
  session.tune(settings);
  session.filing.pinned = pinned || fixed_seed;
  session.filing.daily = session.filing.pinned && session.plan().setup.seed == daily_seed(clock) &&
                         session.plan().standard();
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
  told_.started = told_.paused = true;
  return session;
}

void Arcade::start(const Scenario& scenario) {
  Scenario past = scenario;
  past.until = scenario.until.value_or(0);
  Run run = play(past);
  run.events().clear();
  if (run.time() > 0) run.mark(kScripted);
  Session& session = show(std::move(run));
  std::erase_if(past.inputs, [&](Input input) { return input.at <= past.until; });
  session.schedule(std::move(past.inputs));
  session.play(clock.now);
  if (!scenario.until) return;
  session.pause(clock.now);
  session.frozen = true;
}

void Arcade::restart(Plan plan) {
  const bool pinned = session_->filing.pinned;
  const bool kept = !session_->filing.id.empty();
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
  // A ranked result stands, and the practice that follows it is another run.
  if (session_->phase() == Phase::Over && session_->run().ranked() &&
      !session_->filing.id.empty()) {
    session_->filing.id = new_id();
  }
  session_->rewind(clock.now);
}

void Arcade::watch(Timeline timeline) {
  show_sheet(Sheet::Viewer);
  viewer = std::make_unique<Viewer>(std::move(timeline), clock.now);
  for (const Record* best : records.best(viewer->plan(), 1)) {
    viewer->best = best->result(*viewer->plan().mode);
  }
  told_of_viewer_ = {.score = viewer->world().status().score};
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
}

void Arcade::advance(double stamp_ms) {
  if (session_) session_->advance(stamp_ms, clock.now, settings.speed());
  if (sheet() == Sheet::Handling) trial->advance(stamp_ms, clock.now, kFullSpeed);
  if (viewer) viewer->advance(clock.now);
}

void Arcade::announce(std::string_view event) {
  outbox.begin("event").field("event", event).key("state").raw(state_json()).end_object();
}

void Arcade::tell(Told& told, Told now, Outcome outcome, Events events) {
  const Told before = std::exchange(told, now);
  if (now.started && !before.started) announce("start");
  if (now.paused != before.paused && !now.over) announce(now.paused ? "pause" : "resume");
  if (now.score != before.score) announce("score");
  if (now.over && !before.over) {
    constexpr Cue kWon{Effect::None, 1319, 280};
    constexpr Cue kLost{Effect::None, 110, 280};
    if (outcome != Outcome::Playing) events.push_back({outcome == Outcome::Won ? kWon : kLost});
    announce("end");
  }
  if (settings.sound()) beep(events, outbox);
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
  if (started && !told_.started) notice.clear();
  const bool waits = phase == Phase::Paused || phase == Phase::Countdown;
  tell(told_, {started, started && waits, phase == Phase::Over, status.score},
       run.world().outcome(), session_->take_events(clock.now));
}

void Arcade::settle() {
  if (session_) settle_session();
  if (viewer) {
    const World& world = viewer->world();
    tell(told_of_viewer_, {true, !viewer->playing(), viewer->at_end(), world.status().score},
         world.outcome(), viewer->take_events(clock.now));
  }
  if (editor && editor->due()) editor->keep(records.next_date(clock), shelf, outbox);
  // Otherwise a reload would open the link again, and not what the player has gone on to.
  const bool shows_link = opening || viewer ||
                          (session_ && !session_->filing.pinned && session_->plan().setup.custom());
  if (page.linked && !shows_link) {
    page.linked = false;
    outbox.begin("unlink").end_object();
  }
}

}  // namespace cellcade
