// Which keys and gamepad buttons do what. Keys are known by KeyboardEvent.code, their place on the
// keyboard, so W A S D stay together on any layout. Gamepad codes begin with Pad or Stick.
#pragma once

#include <string>
#include <vector>

#include "app/action.h"
#include "app/face.h"
#include "app/store/settings.h"

namespace cellcade {

constexpr int32_t kMostKeys = 8;  // for one control

// A game's control, or one of the commands that every game has.
struct Bindable {
  std::string id;  // of its setting
  const char* label = "";
  std::string keys;  // with spaces between
  const Binding* binding = nullptr;
  Verb verb = Verb::None;

  uint8_t seat() const { return binding != nullptr ? binding->seat : 0; }
  void add(std::string_view code, Settings& settings, Outbox& outbox) const;
  void remove(std::string_view code, Settings& settings, Outbox& outbox) const;
  void reset(Settings& settings, Outbox& outbox) const;
};

using Keymap = std::vector<Bindable>;

// The plan's controls, then the commands. Without a plan, only those.
Keymap keymap_of(const Plan* plan, const Settings& settings);
// Another entry that has this code too, or null.
const Bindable* clash_in(const Keymap& keymap, const Bindable& entry, std::string_view code);

// Modes that share their keys.
struct KeySet {
  Plan plan;
  std::string title;
};
std::vector<KeySet> key_sets(Catalog catalog);
// "left", or "up+left" for a diagonal.
std::string control_ids(const Info& info, const Binding& binding);

bool is_pad_code(std::string_view code);
// False for what belongs to the browser, and for Escape.
bool can_bind(std::string_view code);

// What is printed on a key. A label outside ASCII is for the browser to show.
struct Cap {
  std::string label;
  Face face = Face::Label;

  bool foreign() const { return static_cast<uint8_t>(label[0]) >= 0x80; }
};
Cap cap_of(std::string_view code, const Settings& settings);
// The player's keyboard has this character at that place. With an outbox, it is stored.
void learn_cap(std::string_view code, std::string_view label, Settings& settings, Outbox* outbox);

}  // namespace cellcade
