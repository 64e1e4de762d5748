#include "app/input/keymap.h"

namespace cellcade {
namespace {

// An empty setting stands for the usual keys.
constexpr std::string_view kNoKeys = "none";
constexpr std::string_view kWays = "Left Right Up Down";  // in the order of Face

struct Command {
  std::string_view id;
  const char* label;
  Verb verb;
  std::string_view keys;
};

// The last two are for coached modes.
constexpr auto kCommands = std::to_array<Command>({
    {"pause", "Pause", Verb::Pause, "KeyP PadStart"},
    {"restart", "Restart", Verb::Restart, "KeyR PadSelect"},
    {"rewind", "Rewind", Verb::Rewind, "Backspace"},
    {"mute", "Mute", Verb::Mute, "KeyM"},
    {"undo", "Undo", Verb::Undo, "KeyU PadLT"},
    {"hint", "Hint", Verb::Hint, "KeyH PadRT"},
});

std::string_view set_id(const Plan& plan) {
  if (plan.mode->classic) return plan.mode->id;
  return plan.two_players() ? "duo" : "solo";
}

std::string usual_keys(const Binding& binding, int32_t& buttons_given) {
  std::string added;
  const int32_t way = static_cast<int32_t>(face_of(binding)) - static_cast<int32_t>(Face::Left);
  if (binding.keys.find("Pad") != std::string_view::npos || !has_button(face_of(binding))) {
    return std::string(binding.keys);
  }
  if (way >= 0 && way < 4) {
    added = concat(" Pad", nth_part(kWays, ' ', way), " Stick", nth_part(kWays, ' ', way));
  } else if (!is_arrow(face_of(binding))) {
    added = concat(" ", nth_part("PadA PadB PadX PadY PadLB PadRB", ' ', buttons_given++));
  }
  return std::string(trim(concat(binding.keys, added)));
}

}  // namespace

void Bindable::add(std::string_view code, Settings& settings, Outbox& outbox) const {
  if (!lists_id(keys, code)) settings.keep(id, trim(concat(keys, " ", code)), outbox);
}

void Bindable::remove(std::string_view code, Settings& settings, Outbox& outbox) const {
  std::string kept;
  for (std::string_view rest = keys; !rest.empty();) {
    if (const std::string_view key = take_until(rest, ' '); key != code) kept += concat(" ", key);
  }
  settings.keep(id, kept.empty() ? kNoKeys : trim(kept), outbox);
}

void Bindable::reset(Settings& settings, Outbox& outbox) const {
  if (!settings.text(id).empty()) settings.keep(id, "", outbox);
}

std::string control_ids(const Info& info, const Binding& binding) {
  std::string ids;
  for (int32_t control = 0; control < size_of(info.controls); ++control) {
    if (!has_control(binding.controls, control)) continue;
    ids += concat(ids.empty() ? "" : "+", info.controls[control].id);
  }
  return ids;
}

Keymap keymap_of(const Plan* plan, const Settings& settings) {
  Keymap keymap;
  std::array<int32_t, kMaxSeats> buttons_given{};
  for (const Binding& binding : plan != nullptr ? plan->bindings() : Bindings()) {
    if (face_of(binding) == Face::Aim) continue;
    keymap.push_back({concat("keys.", plan->info().id, ".", set_id(*plan), ".",
                             binding.seat == 0 ? "" : "2:", control_ids(plan->info(), binding)),
                      binding.label.english, usual_keys(binding, buttons_given[binding.seat]),
                      &binding});
  }
  for (const Command& command : kCommands) {
    if (command.verb == Verb::Undo && (plan == nullptr || !plan->mode->undo)) break;
    keymap.push_back({concat("keys.", command.id), command.label, std::string(command.keys),
                      nullptr, command.verb});
  }
  for (Bindable& entry : keymap) {
    const std::string_view own = trim(settings.text(entry.id));
    if (!own.empty()) entry.keys = same_id(own, kNoKeys) ? "" : own;
  }
  return keymap;
}

const Bindable* clash_in(const Keymap& keymap, const Bindable& entry, std::string_view code) {
  for (const Bindable& other : keymap) {
    // Each seat has a gamepad of its own.
    const bool apart = is_pad_code(code) && entry.seat() != other.seat() &&
                       entry.binding != nullptr && other.binding != nullptr;
    if (&other != &entry && !apart && lists_id(other.keys, code)) return &other;
  }
  return nullptr;
}

std::vector<KeySet> key_sets(Catalog catalog) {
  std::vector<KeySet> sets;
  for (const Entry& game : catalog) {
    const size_t first = sets.size();
    for (const Mode& mode : game.info->modes) {
      Plan plan = Plan::of(game, mode, 0);
      const bool same = sets.size() > first && !mode.classic;
      if (!same) {
        sets.push_back({plan, concat(game.info->title.english, mode.classic ? " · " : "",
                                     mode.classic ? mode.title.english : "")});
      } else if (mode.undo) {
        sets[first].plan = plan;
      }
      const int32_t players = find_id(mode.options, "players");
      if (players < 0 || plan.choose(mode.options[players], "2")) continue;
      sets.push_back({plan, concat(game.info->title.english, " · Two players")});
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

Cap cap_of(std::string_view code, const Settings& settings) {
  if (const std::string_view seen = settings.text(concat("cap.", code)); !seen.empty()) {
    return {std::string(seen)};
  }
  for (int32_t way = 0; way < 4; ++way) {
    const std::string_view name = nth_part(kWays, ' ', way);
    if (code == concat("Stick", name)) return {concat("Stick: ", name)};
    if (code != concat("Arrow", name) && code != concat("Pad", name)) continue;
    return {std::string(name), static_cast<Face>(static_cast<int32_t>(Face::Left) + way)};
  }
  if (code == "Escape" || code == "Delete") return {std::string(code.substr(0, 3))};
  if (code.starts_with("Shift")) return {code == "ShiftLeft" ? "Shift" : "Right Shift"};
  if (code.starts_with("Numpad")) return {concat("Num ", code.substr(6))};
  for (const std::string_view start : {"Key", "Digit", "Pad"}) {
    if (code.starts_with(start) && code != start) code.remove_prefix(start.size());
  }
  return {std::string(code)};
}

void learn_cap(std::string_view code, std::string_view label, Settings& settings, Outbox* outbox) {
  if (trim(label).empty() || code.starts_with("Numpad")) return;
  const std::string id = concat("cap.", code);
  if (cap_of(code, settings).label != label) settings.set(id, label);
  if (outbox != nullptr && !settings.text(id).empty()) settings.keep(id, label, *outbox);
}

}  // namespace cellcade
