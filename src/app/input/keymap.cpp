#include "app/input/keymap.h"

namespace cellcade {
namespace {

// An empty setting stands for the usual keys, so having none needs a word of its own.
constexpr std::string_view kNoKeys = "none";

struct Way {
  std::string_view name;
  Cell direction;
};

constexpr auto kWays =
    std::to_array<Way>({{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}});

struct ShortcutInfo {
  std::string_view id;
  Phrase label;
  Shortcut shortcut;
  std::string_view keys;
};

constexpr auto kShortcuts = std::to_array<ShortcutInfo>({
    {"pause", tr("Pause"), Shortcut::Pause, "KeyP PadStart"},
    {"restart", tr("Restart"), Shortcut::Restart, "KeyR PadSelect"},
    {"rewind", tr("Rewind"), Shortcut::Rewind, "Backspace"},
    {"mute", tr("Mute"), Shortcut::Mute, "KeyM"},
    {"undo", tr("Undo"), Shortcut::Undo, "KeyU PadLT"},
    {"hint", tr("Hint"), Shortcut::Hint, "KeyH PadRT"},
});

// A touch button that names no gamepad button gets its arrow's direction, or the next free button.
std::string usual_keys(const Binding& binding, int32_t& buttons_given) {
  std::string keys(binding.keys);
  const bool is_button = binding.offer == Offer::Button || binding.offer == Offer::Extra;
  if (keys.find("Pad") != std::string::npos || !is_button) return keys;
  for (const Way& way : kWays) {
    if (way.direction == binding.direction) keys += concat(" Pad", way.name, " Stick", way.name);
  }
  if (!binding.is_arrow()) {
    keys += concat(" ", nth_part("PadA PadB PadX PadY PadLB PadRB", ' ', buttons_given++));
  }
  return std::string(trim(keys));
}

std::string keys_in_force(const Settings& settings, std::string_view id, std::string_view usual) {
  const std::string_view own = trim(settings.text(id));
  if (own.empty()) return std::string(usual);
  return std::string(same_id(own, kNoKeys) ? "" : own);
}

}  // namespace

std::vector<std::string_view> Bindable::codes() const {
  std::vector<std::string_view> list;
  for (std::string_view rest = keys; !rest.empty() && size_of(list) < kMostKeys;) {
    if (const std::string_view code = take_until(rest, ' '); !code.empty()) list.push_back(code);
  }
  return list;
}

void Bindable::add(std::string_view code, Settings& settings) const {
  if (!lists_id(keys, code)) settings.keep(id, trim(concat(keys, " ", code)));
}

void Bindable::remove(std::string_view code, Settings& settings) const {
  std::string kept;
  for (const std::string_view key : codes()) {
    if (key != code) kept += concat(" ", key);
  }
  settings.keep(id, kept.empty() ? kNoKeys : trim(kept));
}

void Bindable::reset(Settings& settings) const {
  if (!settings.text(id).empty()) settings.keep(id, "");
}

std::string control_ids(const Info& info, const Binding& binding) {
  std::string ids;
  for (int32_t control = 0; control < size_of(info.controls); ++control) {
    if (!has_control(binding.controls, control)) continue;
    ids += concat(ids.empty() ? "" : "+", info.controls[control].id);
  }
  return ids;
}

std::string key_set_id(const Plan& plan) {
  const std::string_view players = plan.has_two_sets_of_controls() ? "duo" : "solo";
  return concat(plan.info().id, ".", plan.mode->classic ? plan.mode->id : players);
}

Keymap shared_keymap(const Settings& settings) {
  Keymap keymap;
  for (const ShortcutInfo& info : kShortcuts) {
    const std::string id = concat("keys.", info.id);
    keymap.push_back(
        {id, info.label, keys_in_force(settings, id, info.keys), nullptr, info.shortcut});
  }
  return keymap;
}

Keymap keymap_of(const Plan& plan, const Settings& settings) {
  Keymap keymap;
  std::array<int32_t, kMaxSeats> buttons_given{};
  for (const Binding& binding : plan.bindings()) {
    // An axis follows the mouse or a finger, and has no keys.
    if (binding.offer == Offer::Pointer && binding.keys.empty()) continue;
    const std::string id = concat("keys.", key_set_id(plan), ".",
                                  binding.seat == 0 ? "" : "2:", control_ids(plan.info(), binding));
    const std::string usual = usual_keys(binding, buttons_given[binding.seat]);
    keymap.push_back({id, binding.label, keys_in_force(settings, id, usual), &binding});
  }
  for (Bindable& entry : shared_keymap(settings)) {
    if (entry.shortcut == Shortcut::Undo && !plan.mode->undo) continue;
    if (entry.shortcut == Shortcut::Hint && !plan.mode->hints) continue;
    keymap.push_back(std::move(entry));
  }
  return keymap;
}

Shortcut shortcut_for(const Keymap& keymap, std::string_view code) {
  for (const Bindable& entry : keymap) {
    if (entry.binding == nullptr && lists_id(entry.keys, code)) return entry.shortcut;
  }
  return Shortcut::None;
}

const Bindable* clash_in(const Keymap& keymap, const Bindable& entry, std::string_view code) {
  for (const Bindable& other : keymap) {
    // Each seat has a gamepad of its own.
    const bool apart = is_pad_code(code) && entry.seat() != other.seat() &&
                       entry.binding != nullptr && other.binding != nullptr;
    if (other.id != entry.id && !apart && lists_id(other.keys, code)) return &other;
  }
  return nullptr;
}

std::vector<KeySet> key_sets(Catalog catalog) {
  std::vector<KeySet> sets;
  const auto add = [&](const Plan& plan, Phrase variant) {
    const auto same = std::ranges::find(sets, key_set_id(plan),
                                        [](const KeySet& set) { return key_set_id(set.plan); });
    if (same == sets.end()) {
      sets.push_back({plan, join(" · ", plan.info().title, variant)});
    } else if (plan.mode->undo || plan.mode->hints) {
      // This mode has more shortcuts that the set's keys could clash with.
      same->plan = plan;
    }
  };
  for (const Entry& game : catalog) {
    for (const Mode& mode : game.info->modes) {
      const Plan plan = Plan::of(game, mode, 0);
      add(plan, mode.classic ? mode.title : Phrase());
      if (mode.seats > 1) add(plan.with_players(2), tr("Two players"));
    }
  }
  return sets;
}

bool is_pad_code(std::string_view code) {
  return code.starts_with("Pad") || code.starts_with("Stick");
}

bool can_bind(std::string_view code) {
  const bool function_key = code.starts_with('F') && parse_integer(code.substr(1));
  for (const std::string_view start : {"Control", "Alt", "Meta", "OS", "Tab", "Escape", "Unid"}) {
    if (code.starts_with(start)) return false;
  }
  return !code.empty() && !function_key && code.find(' ') == std::string_view::npos;
}

Cell direction_of(std::string_view code) {
  for (const std::string_view device : {"Arrow", "Pad", "Stick"}) {
    for (const Way& way : kWays) {
      if (code.starts_with(device) && code.substr(device.size()) == way.name) return way.direction;
    }
  }
  return {};
}

}  // namespace cellcade
