// Tells the page what has changed: the API's events, sounds, words for a screen reader, and the
// page's own colours, music, title and address. It remembers what it has told, and says it once.
#pragma once

#include <string>

#include "game/events.h"
#include "present/theme.h"
#include "run/report.h"

namespace cellcade {

class Arcade;

// "You win", "Game over", or the game's own words.
const char* headline_of(const Plan& plan, const World& world);
// "Blocks · DOS"
std::string title_of(const Plan& plan);

// What the page API's state says besides the run itself.
struct Showing {
  bool paused = false;
  int32_t speed = kFullSpeed;
  bool demo = false;
  bool watching = false;
};
std::string page_state_json(const RunState& state, Showing showing);

class Herald {
 public:
  // How a run or a replay stands.
  struct Standing {
    bool started = false;
    bool paused = false;
    bool over = false;
    int32_t level = 0;
    int32_t count = 0;  // of a countdown
  };

  void tell_of_run(Arcade& arcade, const Status& status);
  void tell_of_replay(Arcade& arcade);
  void tell_of_no_run(Arcade& arcade);
  void tell_of_page(Arcade& arcade);
  static void say(Arcade& arcade, std::string_view english);

  Standing run;
  Standing replay;
  bool moved = true;  // to another run, or home

 private:
  struct Mood {
    Theme theme = Theme::Dark;
    std::string_view language;
    int32_t effects = 0;
    int32_t music = 0;
    const char* tune = nullptr;

    friend bool operator==(const Mood&, const Mood&) = default;
  };

  // Which of the player's keys and swipes the game takes for itself.
  struct Grip {
    bool keys = false;
    bool swipes = false;

    friend bool operator==(const Grip&, const Grip&) = default;
  };

  void announce(Arcade& arcade, Standing before, Standing now);
  void tell_of_grip(Arcade& arcade);
  void tell_of_place(Arcade& arcade);

  Mood mood_;
  Grip grip_;
  int32_t score_ = 0;           // of whatever was on screen last
  std::optional<Plan> scored_;  // and its plan
};

}  // namespace cellcade
