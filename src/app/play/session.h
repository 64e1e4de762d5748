// A game on screen, whoever moves it: the player (LocalSession), the people in a room
// (OnlineSession) or a recording (ReplaySession). The page API and the announcer work with any of
// them through this interface.
#pragma once

#include <vector>

#include "app/data/progress.h"
#include "app/host/clock.h"
#include "app/host/messages.h"
#include "present/effects.h"
#include "run/replay.h"

namespace cellcade {

// The facts whose changes are announced as events, words and sounds.
struct Milestones {
  bool started = false;
  bool paused = false;
  bool over = false;
  int32_t countdown = 0;
  int32_t level = 0;
  int32_t score = 0;
  int32_t intensity = 0;
  bool practice = false;
  int32_t prizes = 0;  // How many the run has earned.
};

// Who plays it, which decides whether it is heard and whether a screen reader follows it.
enum class Performer : uint8_t { Person, Bot, Recording };

struct Happenings {
  Reactions reactions;
  Message story;
};

class Session {
 public:
  explicit Session(const Clock& clock) : clock_(clock) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  virtual const Plan& plan() const = 0;
  virtual const World& world() const = 0;
  virtual Replay replay() const = 0;
  virtual Performer performer() const = 0;
  virtual Viewer viewer() const { return {}; }
  virtual Milestones milestones() const = 0;
  // All that the run has earned for the first time, in order.
  virtual std::span<const Prize> prizes() const { return {}; }
  // The state that the page API returns.
  virtual msg::RawJson state_json() const = 0;

  // These four are the page API's commands. A `guest` is the page that embeds this one.
  virtual void pause() = 0;
  virtual void resume(bool guest) = 0;
  virtual void drive(const std::vector<Input>& /*inputs*/, bool /*guest*/) {}
  virtual void follow_speed_setting(int32_t /*speed*/) {}
  // Gives the people's seats the player's handling.
  virtual void apply_handling() {}

  // Starts the effects for what has happened since the last call, and returns it for sound and for
  // a screen reader.
  Happenings react();

  // Replaces the scene with the game as it stands, and its effects.
  void draw(Scene& scene, Staging staging) const;

  Pane shown_field;      // The field as it was last drawn, which places the sounds in stereo.
  Milestones announced;  // The announcer keeps here what it has told of this session.

 protected:
  virtual Events& events() = 0;
  // Draws the game alone. A finished one ended `since_end` ago.
  virtual void draw_world(Scene& scene, Tick since_end) const {
    world().draw(scene, viewer(), since_end);
  }
  // Whether an effect or the game's ending is still moving.
  bool is_settling() const { return effects_.active() || since_end() < plan().info().ending_ms; }

  const Clock& clock_;

 private:
  Tick since_end() const;

  Effects effects_;
  std::optional<double> ended_at_ms_;
};

}  // namespace cellcade
