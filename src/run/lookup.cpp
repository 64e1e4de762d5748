#include "run/lookup.h"

#include <algorithm>

namespace cellcade {

Result<const Entry*> find_game(Catalog catalog, std::string_view id) {
  std::string known;
  for (const Entry& entry : catalog) {
    if (same_id(entry.info->id, id) || lists_id(entry.info->alias, id)) return &entry;
    known += concat(known.empty() ? "" : ", ", entry.info->id);
  }
  return fail(tr("%1 is not a game; the games are %2", quote(id), known));
}

Result<const Mode*> find_mode(const Info& info, std::string_view id) {
  const int32_t index = find_id(info.modes, id);
  if (index >= 0) return &info.modes[index];
  return fail(tr("%1 is not a mode of %2; it has %3", quote(id), info.id, list_ids(info.modes)));
}

Result<Press> parse_press(Catalog catalog, const Info& info, std::string_view text) {
  Press press;
  std::string_view id = trim(text);
  // The sign is taken on either side of the seat: "+2:left" and "2:+left".
  const auto take_sign = [&] {
    if (!press.down || !press.up || !(id.starts_with('+') || id.starts_with('-'))) return;
    (id.front() == '+' ? press.up : press.down) = false;
    id = trim(id.substr(1));
  };
  take_sign();
  if (id.find(':') != std::string_view::npos) {
    const int64_t seat = parse_integer(take_until(id, ':')).value_or(0);
    if (seat < 1 || seat > kMaxSeats) return fail(quote(text), " names no seat; use 1 or 2");
    press.seat = static_cast<uint8_t>(seat - 1);
    id = trim(id);
  }
  take_sign();
  press.control = find_id(info.controls, id);
  if (press.control >= 0) {
    press.kind = info.controls[press.control].kind;
    return press;
  }
  const auto knows = [&](const Entry& entry) { return find_id(entry.info->controls, id) >= 0; };
  if (std::ranges::any_of(catalog, knows)) return press;
  return fail(quote(text), " is not a control; ", info.id, " has ", list_ids(info.controls));
}

}  // namespace cellcade
