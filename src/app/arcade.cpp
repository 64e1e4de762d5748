#include "app/arcade.h"

#include <algorithm>
#include <utility>

#include "run/report.h"

namespace cellcade {

bool Arcade::shows_pad() const {
  return settings.controls() == "on" || (touched && settings.controls() == "auto");
}

std::string Arcade::state_json() const {
  if (!session_) return "null";
  JsonWriter json;
  write_state_fields(json.begin_object(), session_->plan(), session_->run().world());
  const Phase phase = session_->phase();
  json.field("paused", phase != Phase::Playing && phase != Phase::Over);
  json.field("speed", settings.speed()).field("ranked", ranked());
  return json.end_object().text();
}

bool Arcade::ranked() const {
  const bool about_to_slow = settings.speed() < kFullSpeed && session_->phase() == Phase::Playing;
  return session_->run().ranked() && !about_to_slow;
}

void Arcade::notify(std::string_view text) {
  if (notice.find(text) == std::string::npos) notice += concat(notice.empty() ? "" : " ", text);
}

void Arcade::show(Run run) {
  leave();
  const uint32_t salt = rng_.next();
  session_ = std::make_unique<Session>(std::move(run),
                                       concat(static_cast<int64_t>(clock.date), "-", salt));
  session_->best_before = records.best(session_->plan());
  session_->best_splits = records.best_splits(session_->plan());
  selected_game = static_cast<int32_t>(session_->plan().game - catalog.data());
  told_ = {.score = session_->run().world().status().score};
}

void Arcade::open(const Plan& plan) {
  Run run(plan);
  run.seat_opponent();
  show(std::move(run));
  session_->tune(settings);
}

void Arcade::start(const Scenario& scenario) {
  Scenario past = scenario;
  past.until = scenario.until.value_or(0);
  Run run = cellcade::play(past);
  run.events().clear();
  if (run.time() > 0) run.mark(kScripted);
  show(std::move(run));
  std::erase_if(past.inputs, [&](Input input) { return input.at <= past.until; });
  session_->guest = true;
  session_->schedule(std::move(past.inputs));
  session_->play(clock.now);
  if (!scenario.until) return;
  session_->pause(clock.now);
  session_->frozen = true;
}

void Arcade::pause() {
  if (session_) session_->pause(clock.now);
}

void Arcade::restart(Plan plan) {
  const bool guest = session_->guest;
  // A set-up position is played again as it was.
  if (!plan.setup.custom()) plan.setup.seed = next_seed();
  session_->guest = true;  // so that it is dropped, not parked
  open(plan);
  session_->guest = guest;
  session_->begin(clock.now);
}

void Arcade::leave() {
  sheet = Sheet::None;
  if (!session_) return;
  pause();
  settle();
  if (session_->started() && session_->phase() != Phase::Over) {
    records.offer(session_->run(), session_->id, clock, outbox);
    if (!session_->guest) parked_[selected_game] = std::move(session_);
  }
  session_.reset();
}

void Arcade::play(int32_t game, const Mode* mode) {
  leave();
  selected_game = game;
  if (parked_[game] && (mode == nullptr || mode == parked_[game]->plan().mode)) {
    session_ = std::move(parked_[game]);
    told_ = {true, true, false, session_->run().world().status().score};
    session_->tune(settings);
    session_->count_down(clock.now);
    return;
  }
  const Entry& entry = catalog[game];
  Plan plan = settings.plan(entry, mode != nullptr ? *mode : settings.mode(*entry.info));
  plan.setup.seed = next_seed();
  open(plan);
  if (mode != nullptr) settings.keep_mode(session_->plan(), outbox);
}

void Arcade::set_option(int32_t index, int32_t value) {
  Plan plan = session_->plan();
  if (session_->started() || index >= size_of(plan.mode->options)) return;
  const Option& option = plan.mode->options[index];
  if (plan.choose(option, concat(value))) return;
  settings.keep_option(plan, option, outbox);
  open(plan);
}

void Arcade::show_handling(int32_t game) {
  pause();
  sheet = Sheet::Handling;
  const Entry& entry = catalog[game];
  trial_ = std::make_unique<Session>(Run(Plan::of(entry, *entry.info->trial, random_seed())), "");
  trial_->tune(settings);
}

void Arcade::set_handling(int32_t index, int32_t value) {
  const Info& info = trial_->plan().info();
  const HandlingInfo& handling = info.handling[index];
  settings.keep_handling(info, handling, std::clamp(value, handling.min, handling.max), outbox);
  trial_->tune(settings);
  if (session_) session_->tune(settings);
}

void Arcade::perform(Action action, int32_t value) {
  if (action.verb != Verb::SetSpeed) notice.clear();
  switch (action.verb) {
    case Verb::Play: play(action.a, nullptr); break;
    case Verb::PlayMode: play(action.a, &catalog[action.a].info->modes[action.b]); break;
    case Verb::ShowModes:
      if (session_) break;
      selected_game = action.a;
      sheet = Sheet::Modes;
      break;
    case Verb::ShowSettings:
      pause();
      sheet = Sheet::Settings;
      break;
    case Verb::ShowHandling: show_handling(action.a); break;
    case Verb::SetHandling: set_handling(action.a, value); break;
    case Verb::StepHandling: {
      const Info& info = trial_->plan().info();
      set_handling(action.a, settings.handling(info, info.handling[action.a]) + action.b);
      break;
    }
    case Verb::CloseSheet: sheet = Sheet::None; break;
    case Verb::SetSpeed:
      settings.keep("speed", concat(std::clamp(value, kSlowest, kFastest)), outbox);
      break;
    case Verb::SetSound: settings.keep("sound", action.a != 0 ? "on" : "off", outbox); break;
    case Verb::SetControls: settings.keep("controls", kControlsChoices[action.a], outbox); break;
    default:
      if (session_) perform_on_run(action);
  }
}

void Arcade::perform_on_run(Action action) {
  const std::span<const Binding> bindings = session_->plan().bindings();
  switch (action.verb) {
    case Verb::Begin:
      if (session_->phase() == Phase::Ready) session_->begin(clock.now);
      break;
    case Verb::SetOption: set_option(action.a, action.b); break;
    case Verb::Pause: pause(); break;
    case Verb::Resume:
      if (session_->phase() == Phase::Paused) session_->count_down(clock.now);
      break;
    case Verb::Restart: restart(session_->plan()); break;
    case Verb::RestartWith: {
      Plan plan = session_->plan();
      if (!plan.choose(plan.mode->options[action.a], concat(action.b))) restart(plan);
      break;
    }
    case Verb::Undo: session_->undo(); break;
    case Verb::Hint: session_->toggle_hint(clock.now); break;
    case Verb::Leave: leave(); break;
    case Verb::Binding:
      if (action.a >= size_of(bindings)) break;
      session_->play(clock.now);
      session_->hold("menu", bindings[action.a], clock.now);
      session_->let_go("menu", clock.now);
      break;
    default: break;
  }
}

void Arcade::advance(double stamp_ms) {
  if (session_) session_->advance(stamp_ms, clock.now, settings.speed());
  if (trial() != nullptr) trial_->advance(stamp_ms, clock.now, kFullSpeed);
}

void Arcade::announce(std::string_view event) {
  outbox.begin("event").field("event", event).key("state").raw(state_json()).end_object();
}

void Arcade::sound(const Events& events) {
  // One voice, like the speaker of the time: the longest tone is the one heard.
  Cue tone;
  for (const Event& event : events) {
    if (event.cue.pitch_hz > 0 && event.cue.length_ms > tone.length_ms) tone = event.cue;
  }
  if (tone.pitch_hz == 0 || !settings.sound()) return;
  outbox.begin("beep").field("hz", tone.pitch_hz).field("ms", tone.length_ms).end_object();
}

void Arcade::settle() {
  if (!session_) return;
  const Phase phase = session_->phase();
  const bool waits = phase == Phase::Paused || phase == Phase::Countdown;
  const Status status = session_->run().world().status();
  const Told now{session_->started(), session_->started() && waits, phase == Phase::Over,
                 status.score};
  // A level is earned by playing up to it, at any speed.
  if (session_->plan().standard() && !session_->guest && status.reached > 0) {
    settings.keep_reached(session_->plan(), status.reached, outbox);
  }
  const Told before = std::exchange(told_, now);
  Events events = session_->take_events(clock.now);
  if (now.started && !before.started) {
    notice.clear();
    announce("start");
  }
  if (now.paused != before.paused && !now.over) announce(now.paused ? "pause" : "resume");
  if (now.score != before.score) announce("score");
  if (now.over && !before.over) {
    constexpr Cue kWon{Effect::None, 1319, 280};
    constexpr Cue kLost{Effect::None, 110, 280};
    events.push_back({session_->run().world().outcome() == Outcome::Won ? kWon : kLost});
    records.offer(session_->run(), session_->id, clock, outbox);
    announce("end");
  }
  sound(events);
}

}  // namespace cellcade
