// A run on screen: its phase, its clock, and the keys and fingers that hold its controls.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/face.h"
#include "app/pacer.h"
#include "app/store/filing.h"
#include "app/store/settings.h"
#include "present/effects.h"
#include "run/timeline.h"

namespace cellcade {

enum class Phase : uint8_t {
  Ready,      // waiting for the first press
  Countdown,  // about to go on
  Playing,
  Paused,
  Over,
};

constexpr Tick kRewind = 3 * kSecond;

// A replay that plays in step with a run.
struct Ghost {
  Timeline timeline;
  std::optional<int32_t> result;
  Splits splits;

  static std::unique_ptr<Ghost> of(Timeline timeline);
};

class Session {
 public:
  explicit Session(Run run) : run_(std::move(run)) {}

  const Run& run() const { return run_; }
  const Plan& plan() const { return run_.plan(); }
  const Effects& effects() const { return effects_; }
  Phase phase() const { return phase_; }
  bool started() const { return started_; }
  bool running() const { return phase_ == Phase::Playing || phase_ == Phase::Countdown; }
  // 3, 2 or 1 during a countdown, else 0.
  int32_t count(double now_ms) const;
  // False for a moment after the end, and for as long as the player keeps tapping, so that a
  // finger meant for the game cannot land on one of the result's buttons.
  bool result_due(double now_ms) const;
  // Whether the run is over, but the game's keys have not yet been still for long enough to be
  // meant for the result.
  bool guards_result(double now_ms) const;
  bool animating(double now_ms) const;

  // The first press.
  void begin(double now_ms);
  // Pauses a run that was begun elsewhere, with nothing held and a fresh opponent.
  void take_up(double now_ms);
  void race(std::unique_ptr<Ghost> rival);
  void play(double now_ms);
  void count_down(double now_ms);
  void pause(double now_ms);
  // Plays up to `stamp_ms` of wall time.
  void advance(double stamp_ms, double now_ms, int32_t speed);
  // Hands what has happened to the effects, and returns it for sound.
  Reactions take_events(double now_ms) {
    const Reactions reactions = run_.world().react(run_.events());
    run_.events().clear();
    effects_.add(reactions, now_ms);
    return reactions;
  }

  // A person's key or finger, known by a name of its own, takes hold of a binding or lets go.
  void hold(std::string_view source, const Binding& binding, double now_ms);
  // Likewise for one that has been down since before the run began or went on.
  void keep_holding(std::string_view source, const Binding& binding, double since_ms);
  // Whether the run needs to be told what is still held down. This is true once after each start,
  // restart, rewind and resume by hand.
  bool take_request_for_holds() { return std::exchange(wants_holds_, false); }
  // A key or finger has come down for the game, whether or not it holds anything.
  void note_press(double now_ms);
  // Returns whether that source held anything.
  bool let_go(std::string_view source, double now_ms);
  void let_go_of_all();
  void aim(const Binding& axis, int32_t value);
  bool is_held(const Binding& binding) const;

  // Gives the people's seats the player's handling.
  void tune(const Settings& settings);

  bool can_rewind() const { return run_.time() > 0; }
  // Goes back a few seconds, from the end too, and counts down. The run is practice from then on.
  void rewind(double now_ms);
  // In a coached mode. Either makes the run practice.
  void undo();
  void toggle_hint(double now_ms);
  bool hinting() const { return adviser_ != nullptr; }
  void advise(Scene& scene) const;

  // Inputs from a program: at once, or each at its own time.
  void drive(const std::vector<Input>& inputs, double now_ms);
  void schedule(std::vector<Input> inputs);
  // Whether a program, not a person, pressed last. Such a run goes on without focus.
  bool driven() const { return driven_ || demo; }

  Filing filing;
  std::unique_ptr<Ghost> ghost;
  std::optional<int32_t> best_before;  // when it began
  Splits best_splits;
  bool demo = false;    // bots play it, until somebody presses something
  bool frozen = false;  // paused by a scenario's `until`: on show, with no menu

 private:
  struct Hold {
    std::string source;
    const Binding* binding = nullptr;
    double since_ms = 0;
  };

  void enter(Phase phase, double now_ms);
  void submit(uint8_t seat, Controls controls, int32_t value);
  void go_on_from_the_past();
  // Keeps what a ranked run has earned, just before something turns it into practice.
  void before_practice();
  void move_ghost();
  void send_aim();
  void consult_adviser();
  void notice_end(double now_ms);

  Run run_;
  Phase phase_ = Phase::Ready;
  double phase_since_ms_ = 0;
  double result_at_ms_ = 0;
  double pressed_at_ms_ = -kDay;
  bool wants_holds_ = false;
  bool started_ = false;
  bool driven_ = false;
  int32_t recorded_speed_ = kFullSpeed;
  const Binding* axis_ = nullptr;  // set while a value waits for its turn
  int32_t aim_ = -1;
  Tick next_aim_ = 0;
  std::vector<Input> handling_;   // as last submitted
  std::unique_ptr<Bot> adviser_;  // a bot whose presses go nowhere
  Tick next_advice_ = 0;
  Pacer pacer_;
  Effects effects_;
  std::vector<Hold> holds_;
  std::vector<Input> script_;  // the next input last
};

}  // namespace cellcade
