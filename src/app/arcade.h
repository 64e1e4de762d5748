// The state behind every screen, and the changes that can be made to it. Menus, keys, the URL and
// the page API all go through these methods.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/records.h"
#include "app/session.h"
#include "app/settings.h"
#include "core/rng.h"
#include "run/scenario.h"

namespace cellcade {

// A menu that lies over the home screen or a paused run.
enum class Sheet : uint8_t { None, Modes, Settings, Handling };

class Arcade {
 public:
  explicit Arcade(Catalog games) : catalog(games), parked_(games.size()) {}

  // The run on screen, or null at home.
  Session* session() { return session_.get(); }
  const Session* session() const { return session_.get(); }
  // The small run in the handling sheet, or null.
  const Session* trial() const { return sheet == Sheet::Handling ? trial_.get() : nullptr; }
  // The one of those two that keys and fingers play, or null.
  Session* played() { return sheet == Sheet::Handling ? trial_.get() : session_.get(); }
  // The unfinished run that the player left in this game, or null.
  const Session* parked(int32_t game) const { return parked_[game].get(); }
  bool shows_pad() const;
  // Whether the run on screen can set a record.
  bool ranked() const;
  // The state that the page API returns, or "null".
  std::string state_json() const;

  void seed_from(uint32_t entropy) { rng_ = Rng(entropy, Stream::Seeds); }
  uint32_t random_seed() { return rng_.next(); }
  uint32_t next_seed() { return fixed_seed ? *fixed_seed : random_seed(); }
  void notify(std::string_view text);

  // Shows a new run, waiting for its first press.
  void open(const Plan& plan);
  void start(const Scenario& scenario);
  void pause();
  void leave();
  void perform(Action action, int32_t value = 0);

  // Plays the run up to this moment of wall time.
  void advance(double stamp_ms);
  // Tells the page what has changed: sounds, API events and records. Ends every turn.
  void settle();

  const Catalog catalog;
  Clock clock;
  Outbox outbox;
  Settings settings;
  Records records;

  Sheet sheet = Sheet::None;
  int32_t selected_game = 0;
  std::string notice;
  std::optional<uint32_t> fixed_seed;  // from the URL
  bool touched = false;                // the device has a touch screen in use

 private:
  // What the page was last told about the run on screen.
  struct Told {
    bool started = false;
    bool paused = false;
    bool over = false;
    int32_t score = 0;
  };

  void show(Run run);
  void play(int32_t game, const Mode* mode);
  void restart(Plan plan);
  void set_option(int32_t index, int32_t value);
  void show_handling(int32_t game);
  void set_handling(int32_t index, int32_t value);
  void perform_on_run(Action action);
  void announce(std::string_view event);
  void sound(const Events& events);

  std::unique_ptr<Session> session_;
  std::unique_ptr<Session> trial_;
  std::vector<std::unique_ptr<Session>> parked_;
  Told told_;
  Rng rng_;
};

}  // namespace cellcade
