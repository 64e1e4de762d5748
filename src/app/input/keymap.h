// Which keys and gamepad buttons do what. A key is known by its KeyboardEvent.code, which is its
// place on the keyboard, so W A S D stay together on any layout. Gamepad codes begin with Pad or
// Stick.
#pragma once

#include <string>
#include <vector>

#include "app/data/settings.h"

namespace cellcade {

constexpr int32_t kMostKeys = 8;  // One control can have this many.

// What a key can do in any game, besides pressing one of the game's own controls.
enum class Shortcut : uint8_t { None, Pause, Restart, Rewind, Mute, Undo, Hint };

// Something that keys can be bound to: a game's control, or a shortcut.
struct Bindable {
  std::string id;  // The key of its setting.
  Phrase label;
  std::string keys;  // Codes with spaces between them.
  const Binding* binding = nullptr;
  Shortcut shortcut = Shortcut::None;

  uint8_t seat() const { return binding != nullptr ? binding->seat : 0; }
  // An axis that follows the mouse is listed among the hints, but cannot be given keys.
  bool follows_mouse() const { return binding != nullptr && binding->keys == "Mouse"; }
  std::vector<std::string_view> codes() const;
  void add(std::string_view code, Settings& settings) const;
  void remove(std::string_view code, Settings& settings) const;
  void reset(Settings& settings) const;
};

using Keymap = std::vector<Bindable>;

// The plan's controls, and then the shortcuts that it has.
Keymap keymap_of(const Plan& plan, const Settings& settings);
// All shortcuts, which every game shares.
Keymap shared_keymap(const Settings& settings);
Shortcut shortcut_for(const Keymap& keymap, std::string_view code);
// Another entry of the keymap that has this code too, or null.
const Bindable* clash_in(const Keymap& keymap, const Bindable& entry, std::string_view code);

// Modes that share their keys. `plan` stands for all of them.
struct KeySet {
  Plan plan;
  Message title;
};
std::vector<KeySet> key_sets(Catalog catalog);
// Modes have the same keys if they have the same id here, such as "snake.solo".
std::string key_set_id(const Plan& plan);
// "left", or "up+left" for a diagonal.
std::string control_ids(const Info& info, const Binding& binding);

bool is_pad_code(std::string_view code);
// False for the keys that belong to the browser, and for Escape.
bool can_bind(std::string_view code);
// The way that an arrow key, a direction pad or a stick points. It is zero for any other code.
Cell direction_of(std::string_view code);

}  // namespace cellcade
