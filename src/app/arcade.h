// The state behind every screen, and the life of the run on it. Menus, keys, the URL and the page
// API all change it through the same functions.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/editor.h"
#include "app/embedding.h"
#include "app/herald.h"
#include "app/input/held.h"
#include "app/language/translator.h"
#include "app/parcel.h"
#include "app/showcase.h"
#include "app/store/settings.h"
#include "app/surroundings.h"
#include "app/viewer.h"
#include "run/scenario.h"

namespace cellcade {

// What lies over the home screen or a paused run. The viewer and the editor fill the screen.
enum class Sheet : uint8_t {
  None,
  Modes,
  Settings,
  Choice,
  Keys,
  Key,
  Embed,
  Handling,
  Records,
  Record,
  Share,
  Levels,
  NewLevel,
  Level,
  Viewer,
  Editor,
};

enum class Tab : uint8_t { Best, Latest, Progress, Files };

enum class SettingsTab : uint8_t { Play, Touch, Sound, Look };

// Where the player is in the lists.
struct Browsing {
  Tab tab = Tab::Best;
  std::string table;
  int32_t first = 0;
  std::string record_id;
  SettingsTab settings_tab = SettingsTab::Play;
  Pref pref = Pref::Language;  // whose choices are on show
};

struct Rebinding {
  int32_t set = 0;  // among `key_sets`
  int32_t control = 0;
  bool listening = false;
};

// What a replay is opened for. `Reopen` leaves the run paused, and `Load` is the page API's
// `Watch`.
enum class Purpose : uint8_t { Watch, Load, Race, Continue, Reopen, Share };

// A replay on its way from storage, or being recomputed a slice at a time.
struct Opening {
  Purpose purpose = Purpose::Watch;
  std::string record_id;
  std::unique_ptr<Timeline> timeline;
  std::unique_ptr<Timeline> ghost;  // that a continued run was racing
};

class Arcade {
 public:
  explicit Arcade(Catalog games) : catalog(games), records(games) {}

  // The run on screen or under the sheets, or null.
  Session* session() { return session_.get(); }
  const Session* session() const { return session_.get(); }
  // The run that keys and fingers play: that one, or the small one in the handling sheet.
  Session* played() { return sheet() == Sheet::Handling ? trial.get() : session_.get(); }
  // Whether the screen is the controller, by its buttons or by gestures.
  bool by_touch() const;
  bool shows_pad() const { return by_touch() && settings.is(Pref::Scheme, "buttons"); }
  bool vibrates() const {
    return page.device == Device::Screen && settings.is(Pref::Haptics, "on");
  }
  Look look() const { return look_of(settings, page); }
  // Whether a person's or a program's run is going on, which nothing may disturb.
  bool in_play() const { return session_ && session_->running() && !session_->demo; }
  // Whether the run on screen can set a record.
  bool ranked() const;
  bool animating();
  bool cards_play() const;
  // The unfinished run that the game's card offers, or null.
  const Record* unfinished(int32_t game) const;
  // The state that the page API returns, or "null".
  std::string state_json() const;
  // Whether the game's keys are the game's alone, and no widget or host page may act on them.
  bool owns_keys() const;

  void seed_from(uint32_t entropy) { rng_ = Rng(entropy, Stream::Seeds); }
  uint32_t random_seed() { return rng_.next(); }
  uint32_t next_seed() { return fixed_seed ? *fixed_seed : random_seed(); }
  std::string new_id() { return new_row_id(clock, rng_); }
  void notify(std::string_view text);
  // Takes back a notice that is no longer true.
  void withdraw(std::string_view text);
  // For an error whose message is "noun: cause".
  void notify_unopened(const Error& error);

  Sheet sheet() const { return sheets_.empty() ? Sheet::None : sheets_.back().sheet; }
  bool has_sheet(Sheet which) const;
  void show_sheet(Sheet which);
  void close_sheet();
  void close_sheets();

  // Shows a new run, waiting for its first press. A restart keeps a `pinned` seed.
  Session& open(const Plan& plan, bool pinned = false);
  // Shows a run that has begun elsewhere, paused.
  Session& adopt(Run run, const Record* origin);
  Session& start(const Scenario& scenario);
  void start_demo(Plan plan);
  // Somebody has pressed something. Returns whether that ended a demo of a game.
  bool end_demo();
  // An embedding page is about to play the run on screen, so it goes on as a copy.
  void lend_run();
  void restart(Plan plan);
  void rewind();
  void watch(Timeline timeline);
  void pause();
  void leave();

  // Plays the run up to this moment of wall time.
  void advance(double stamp_ms);
  // Tells the page what has changed: sounds, API events and rows to store. Ends every turn.
  void settle();

  const Catalog catalog;
  Clock clock;
  Outbox outbox;
  Settings settings;
  Records records;
  Shelf shelf;
  Surroundings page;
  Translator translator;
  Herald herald;
  Showcase showcase;

  int32_t selected_game = 0;
  std::string notice;
  std::optional<uint32_t> fixed_seed;  // from the URL
  bool seed_is_daily = false;          // the URL says seed=daily, so the fixed seed follows the day
  HeldInputs held;
  Browsing browsing;
  Rebinding rebinding;
  Embedding embedding;
  Parcel parcel;
  std::unique_ptr<Session> trial;
  std::unique_ptr<Opening> opening;
  std::unique_ptr<Viewer> viewer;  // just while its sheet is open
  std::unique_ptr<Editor> editor;  // also while its level is played

 private:
  struct Layer {
    Sheet sheet = Sheet::None;
    int32_t first_below = 0;  // the page that the list under it was on
  };

  Session& show(Run run, std::string_view except_id = "");
  void settle_session();
  void stay_on_one_game();
  std::optional<Plan> todays_in_place_of(const Session& session) const;
  void follow_the_day();

  std::unique_ptr<Session> session_;
  std::vector<Layer> sheets_;
  Rng rng_;
};

}  // namespace cellcade
