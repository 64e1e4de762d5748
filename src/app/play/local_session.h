// A run that is played on this device: its phase, its clock and its place in storage.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/data/autosave.h"
#include "app/data/player_data.h"
#include "app/play/adviser.h"
#include "app/play/coach.h"
#include "app/play/ghost.h"
#include "app/play/live_session.h"
#include "run/challenge.h"
#include "run/pacer.h"

namespace cellcade {

enum class Phase : uint8_t {
  Ready,      // It waits for the first press.
  Countdown,  // It is about to begin or to go on.
  Playing,
  Paused,
  Over,
};

// Only the first two kinds are saved.
enum class RunKind : uint8_t {
  Player,
  Guest,  // An embedding page began it. It never takes the place of the player's saved run.
  Demo,   // Bots play it until somebody presses something.
  Trial,  // It tries out a level or the handling.
};

struct RunOptions {
  RunKind kind = RunKind::Player;
  bool pinned = false;  // Its seed was chosen, so a restart keeps it.
  bool daily = false;
  // It is the challenge of a day that has passed, and adds nothing to the streak.
  bool late = false;
  std::optional<Challenge> challenge{};  // What a friend has sent to be beaten.
};

constexpr Tick kRewind = 3 * kSecond;

// Whether the plan's field is one that the editor could have painted.
inline bool is_own_level(const Plan& plan) {
  return plan.mode->editor != nullptr && (plan.mode->sandbox || !plan.setup.board.empty());
}

// The plan with the mode's showcase board, if it has one.
Plan for_show(Plan plan);
// A run with a bot in every seat. The game must have a bot.
Run run_of_bots(const Plan& plan);

class LocalSession final : public LiveSession {
 public:
  // `continued` is the record that the run was saved as, if it is not new.
  LocalSession(const Clock& clock, PlayerData& data, Run run, RunOptions options,
               const Record* continued = nullptr);

  const Plan& plan() const override { return run_.plan(); }
  const World& world() const override { return run_.world(); }
  Replay replay() const override { return run_.replay(); }
  Performer performer() const override { return is_demo() ? Performer::Bot : Performer::Person; }
  Milestones milestones() const override;
  std::span<const Prize> prizes() const override { return prizes_; }
  msg::RawJson state_json() const override;
  void pause() override;
  void resume(bool guest) override;
  void drive(const std::vector<Input>& inputs, bool guest) override;
  void apply_handling() override;

  const Run& run() const { return run_; }
  const RunOptions& options() const { return options_; }
  const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  // The ghost's replay as text. It is empty if there is no ghost.
  const std::string& ghost_text() const { return ghost_text_; }
  // The best result before this run, which for a daily challenge is the best of its day, and the
  // splits to compare this run's with.
  std::optional<int32_t> best_before() const { return best_before_; }
  const Splits& best_splits() const { return best_splits_; }
  // The medal that the player holds for this run's day, or else for its mode.
  Medal medal_held() const;
  // What the player is being taught now, or null.
  const Lesson* lesson() const;

  Phase phase() const { return phase_; }
  bool started() const { return started_; }
  bool running() const override { return phase_ == Phase::Playing || phase_ == Phase::Countdown; }
  bool is_over() const override { return phase_ == Phase::Over; }
  bool is_demo() const { return options_.kind == RunKind::Demo; }
  // Whether a program, not a person, pressed last. Such a run goes on without the focus.
  bool driven() const { return driven_ || is_demo(); }
  // Whether a scenario's `until` has stopped it. The field then stays on show, with no menu.
  bool frozen() const { return frozen_; }
  // Whether it can set no record, or will lose that chance as soon as it goes on at this speed.
  bool is_practice() const;
  bool hinting() const { return adviser_.is_on(); }
  // What a turn-based game advises now. It is empty unless the player has asked for hints.
  const Hint& hint() const { return adviser_.hint(); }
  // Whether it is being played, and waits for a person's move.
  bool resting() const { return phase_ == Phase::Playing && !animating(); }
  bool animating() const;
  // 3, 2 or 1 during a countdown, else 0.
  int32_t countdown() const;
  // Whether a demo has gone on for long enough to make way for a fresh one.
  bool has_had_its_turn() const { return result_due() || run_.time() > 10 * kMinute; }

  // Starts a run that is ready, after a countdown if its mode has one.
  void begin() override;
  // Starts or goes on at once.
  void play() { play_from(clock_.now); }
  void count_down();
  // Pauses a run that was begun elsewhere, with nothing held and a fresh opponent.
  void take_up();
  void freeze();
  void race(Ghost ghost);
  // Plays up to this moment of wall time.
  void advance(double stamp_ms, int32_t speed);
  // Has these inputs played at their own times.
  void schedule(std::vector<Input> inputs);

  // Each of these three makes the run practice. A rewind also works after the end.
  void rewind();
  void undo();
  void toggle_hint();

  // Stores whatever has changed: the run, and all that it has earned.
  void save();
  // The player leaves the run. If it is unfinished, what it has reached goes on the leaderboard.
  void leave();
  // Takes the run out of storage again if it was given up within its first seconds.
  void discard_false_start();

 private:
  Events& events() override { return run_.events(); }
  bool takes_input() const override { return phase_ == Phase::Playing; }
  void draw_world(Scene& scene, Tick since_end) const override;
  void submit(Input input) override;
  void notice_end() override;
  void enter(Phase phase, double at_ms);
  void play_from(double at_ms);
  void go_on_from_the_past();
  void keep_ranked_part();
  void collect_prizes();
  void offer_to_leaderboard();
  void lend_to_guest();
  void move_ghost();
  std::optional<Input> ghosts_first_cell() const;

  PlayerData& data_;
  Run run_;
  RunOptions options_;
  std::optional<Autosave> autosave_;
  std::optional<Ghost> ghost_;
  std::string ghost_text_;
  std::optional<int32_t> best_before_;
  Splits best_splits_;
  std::vector<Prize> prizes_;
  Coach coach_;
  Adviser adviser_;

  Phase phase_ = Phase::Ready;
  double phase_since_ms_ = 0;
  int64_t played_at_ = 0;  // The date when it last moved, which may be long before it was opened.
  bool started_ = false;
  bool frozen_ = false;
  Pacer pacer_;
  int32_t recorded_speed_ = kFullSpeed;

  std::vector<Input> handling_;  // These are the values that were last submitted.
  std::vector<Input> script_;    // The next input is the last.
};

}  // namespace cellcade
