#include "app/input/key_caps.h"

#include "app/input/keymap.h"

namespace cellcade {
namespace {

struct NamedKey {
  std::string_view id;
  Phrase name;
};

constexpr auto kNamedKeys = std::to_array<NamedKey>({
    {"Space", tr("Space")},
    {"Enter", tr("Enter")},
    {"Escape", tr("Esc")},
    {"Backspace", tr("Backspace")},
    {"ShiftLeft", tr("Shift")},
    {"ShiftRight", tr("Right Shift")},
    {"Mouse", tr("Mouse")},
});

std::string setting_of(std::string_view code) { return concat("cap.", code); }

Phrase name_of(Cell direction) {
  if (direction.x != 0) return direction.x < 0 ? tr("Left") : tr("Right");
  return direction.y < 0 ? tr("Up") : tr("Down");
}

}  // namespace

KeyCap cap_of(std::string_view code, const Settings& settings) {
  if (const std::string_view seen = settings.text(setting_of(code)); !seen.empty()) {
    return {Message::verbatim(seen), {}, static_cast<uint8_t>(seen[0]) >= 0x80};
  }
  if (const Cell direction = direction_of(code); direction != Cell{}) {
    if (code.starts_with("Stick")) return {tr("Stick: %1", name_of(direction))};
    return {name_of(direction), direction};
  }
  if (const int32_t named = find_id(kNamedKeys, code); named >= 0) return {kNamedKeys[named].name};
  if (code.starts_with("Numpad")) return {tr("Num %1", code.substr(6))};
  if (code == "Delete") return {Message::verbatim("Del")};
  for (const std::string_view start : {"Key", "Digit", "Pad"}) {
    if (code.starts_with(start) && code != start) code.remove_prefix(start.size());
  }
  return {Message::verbatim(code)};
}

void learn_cap(std::string_view code, std::string_view label, Settings& settings) {
  if (trim(label).empty() || code.starts_with("Numpad")) return;
  if (cap_of(code, settings).label.english() != label) settings.set(setting_of(code), label);
}

void keep_cap(std::string_view code, Settings& settings) {
  const std::string label(settings.text(setting_of(code)));
  if (!label.empty()) settings.keep(setting_of(code), label);
}

}  // namespace cellcade
