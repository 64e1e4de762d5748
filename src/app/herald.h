// Tells the page what has changed: the API's events, sounds, words for a screen reader, and the
// page's own colours, music, title and address. It remembers what it has told, and says it once.
#pragma once

#include <string>

#include "game/events.h"
#include "present/theme.h"
#include "run/world.h"

namespace cellcade {

class Arcade;

// "You win", "Game over", or the game's own words.
const char* headline_of(const Plan& plan, const World& world);
// "Blocks · DOS"
std::string title_of(const Plan& plan);

class Herald {
 public:
  // How a run or a replay stands.
  struct Standing {
    bool started = false;
    bool paused = false;
    bool over = false;
    int32_t score = 0;
    int32_t level = 0;
    int32_t count = 0;  // of a countdown
  };

  void tell_of_run(Arcade& arcade, const Status& status);
  void tell_of_replay(Arcade& arcade);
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

  void tell_of_place(Arcade& arcade);

  Mood mood_;
};

}  // namespace cellcade
