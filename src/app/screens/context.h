// The services that all screens share. No screen keeps its own state here.
#pragma once

#include "app/data/player_data.h"
#include "app/host/site.h"
#include "app/play/announcer.h"
#include "app/screens/notices.h"
#include "app/screens/screen_stack.h"

namespace cellcade {

class RoomScreen;

// What the page's address has asked for, beyond the first screen.
struct UrlRequests {
  std::optional<uint32_t> seed;
  bool seed_is_daily = false;    // It says seed=daily, so the seed follows the day.
  bool seed_used = false;        // A run on that seed is on screen.
  bool seed_dropped = false;     // The player has moved on, so the seed goes from the address.
  bool linked = false;           // Its fragment holds what is on screen.
  bool demo_at_home = false;     // The home cards play until somebody presses something.
  bool one_game = false;         // It says menu=off.
  std::optional<Plan> own_plan;  // What a page with one game comes back to.
};

struct Context {
  explicit Context(Catalog games) : catalog(games), recent_game(games.data()) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  // Makes a screen from this context and the arguments, and puts it on top.
  template <class Kind, class... Arguments>
  Kind& open(Arguments&&... arguments) {
    auto screen = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
    Kind& opened = *screen;
    stack.push(std::move(screen));
    return opened;
  }

  Look look() const { return Look::of(data.settings, host); }
  // Whether the screen is the controller, by its buttons or by gestures.
  bool by_touch() const {
    return data.settings.is(Pref::Controls, "on", host.touched && host.device != Device::Gamepad);
  }
  bool shows_game_buttons() const {
    return by_touch() && data.settings.is(Pref::Scheme, "buttons");
  }
  // The plain look and the patterns are there to be legible, so they keep the usual skin.
  bool shows_skins() const { return !look().palette.plain() && !look().palette.patterns; }
  int32_t skin(const Info& info) const { return shows_skins() ? data.skin(info) : 0; }
  int32_t streak() const { return data.records.streak(clock.day(), site); }
  std::optional<uint32_t> fixed_seed() const {
    return url.seed_is_daily ? std::optional(clock.day()) : url.seed;
  }
  uint32_t next_seed() { return fixed_seed().value_or(data.random_seed()); }

  const Catalog catalog;  // It has every game. The menus show those that `site` offers.
  Site site{catalog};
  Clock clock;
  HostInfo host;
  UrlRequests url;
  Outbox outbox;
  PlayerData data{catalog, outbox};
  Translator translator;
  Announcer announcer{outbox, data.settings, host, translator};
  HeldInputs held;
  Notices notices;
  const Entry* recent_game;    // The game that was played or looked at last.
  RoomScreen* room = nullptr;  // The screen of the room that the page is in, wherever on the stack.
  ScreenStack stack;
};

}  // namespace cellcade
