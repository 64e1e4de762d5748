// Rebinding: the list of a game's controls, and one control's keys.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

std::string name_of(const Bindable& entry, const Plan& plan) {
  if (!plan.two_players() || entry.binding == nullptr) return entry.label;
  return concat("P", entry.seat() + 1, " · ", entry.label);
}

// A gamepad's A must not be taken for the keyboard's.
Cap full_cap(std::string_view code, const Settings& settings) {
  const Cap cap = cap_of(code, settings);
  return code.starts_with("Pad") ? Cap{concat("Pad: ", cap.label)} : cap;
}

void draw_control(const Screen& screen, Box box, const Keymap& keymap, int32_t index,
                  const Plan& plan) {
  Ui& ui = screen.ui;
  const Bindable& entry = keymap[index];
  const std::string name = name_of(entry, plan);
  const bool on_pad = screen.arcade.page.device == Device::Gamepad;
  std::vector<std::string_view> shown;
  bool clashes = false;
  for (std::string_view rest = entry.keys; !rest.empty();) {
    const std::string_view code = take_until(rest, ' ');
    clashes = clashes || clash_in(keymap, entry, code) != nullptr;
    if (is_pad_code(code) == on_pad && shown.size() < 2) shown.push_back(code);
  }
  ui.button(box, {.label = "",
                  .action = {Verb::ShowKey, index},
                  .name = concat(name, clashes ? " · Conflict" : ""),
                  .key = entry.id});
  if (clashes) ui.panel(box, 12, Ink::None, Ink::Red);
  box = centred(box, box.w - 20, box.h - 8);
  for (size_t i = shown.size(); i-- > 0;) {
    const bool clash = clash_in(keymap, entry, shown[i]) != nullptr;
    draw_cap(ui, box, cap_of(shown[i], screen.arcade.settings), clash ? Ink::Red : Ink::None);
  }
  if (clashes) ui.lettering(cut_bottom(box, 15), "Conflict", {kCaption.size, Ink::Red});
  ui.lettering(box, name, {kNote.size});
}

// Returns what the first of them clashes with, in words.
std::string draw_bound_keys(Dialog& dialog, const Screen& screen, const Keymap& keymap,
                            const Bindable& entry, const Plan& plan) {
  constexpr int32_t kAcross = 3;
  std::string trouble;
  Box row;
  for (int32_t index = 0; index < kMostKeys; ++index) {
    const std::string_view code = nth_part(entry.keys, ' ', index);
    if (code.empty()) break;
    if (index % kAcross == 0) row = dialog.row(kTouchTarget);
    const Cap cap = full_cap(code, screen.arcade.settings);
    const Bindable* other = clash_in(keymap, entry, code);
    if (other != nullptr && trouble.empty())
      trouble = concat("Also used for: ", name_of(*other, plan));
    const Box box = cut_share(row, kAcross - index % kAcross, 4);
    if (!dialog.drawing()) continue;
    screen.ui.button(box, {.label = cap.label,
                           .action = {Verb::Unbind, index},
                           .face = cap.face,
                           .name = concat("Remove ", cap.label),
                           .key = code,
                           .verbatim = cap.foreign()});
    if (other != nullptr) screen.ui.panel(box, 12, Ink::None, Ink::Red);
  }
  return trouble;
}

}  // namespace

void draw_keys(const Screen& screen) {
  const std::vector<KeySet> sets = key_sets(screen.arcade.catalog);
  const int32_t set = screen.arcade.rebinding.set;
  const Plan& plan = sets[set].plan;
  const Keymap keymap = keymap_of(&plan, screen.arcade.settings);
  const auto turn = [&](int32_t by) {
    return Action(Verb::SetKeySet, (set + by + size_of(sets)) % size_of(sets));
  };
  const bool wide = screen.area.w >= 640;
  Dialog::show(screen.ui, screen.area, wide ? 720 : 420, "Keys", [&](Dialog& dialog) {
    dialog.title("Keys", Ink::Text, true);
    Box head = dialog.row(kTouchTarget);
    const Box body = dialog.rest(294, wide ? 344 : 544);
    if (!dialog.drawing()) return;
    const Box reset = cut_right(head, wide ? 120 : kTouchTarget, 4);
    screen.ui.stepper(head, "Game", sets[set].title, turn(-1), turn(1), plan.info().accent);
    screen.ui.button(
        reset, {"Reset all", Verb::ResetKeys, Ink::None, wide ? Face::Label : Face::Anticlockwise});
    for (const auto& [index, box] : lay_out_list(screen, body, size_of(keymap))) {
      draw_control(screen, box, keymap, index, plan);
    }
  });
}

void draw_key(const Screen& screen) {
  const Rebinding& rebinding = screen.arcade.rebinding;
  const Plan plan = key_sets(screen.arcade.catalog)[rebinding.set].plan;
  const Keymap keymap = keymap_of(&plan, screen.arcade.settings);
  const Bindable& entry = keymap[rebinding.control];
  const std::string name = name_of(entry, plan);
  if (rebinding.listening) {
    Dialog::show(screen.ui, screen.area, 360, "Press a key or a gamepad button.",
                 [&](Dialog& dialog) {
                   dialog.title(name);
                   dialog.note("Press a key or a gamepad button.", Ink::Cyan, Role::Alert);
                   dialog.buttons({{"Cancel", {Verb::Listen, 0}}});
                 });
    return;
  }
  const bool has_room = nth_part(entry.keys, ' ', kMostKeys - 1).empty();
  Dialog::show(screen.ui, screen.area, 400, name, [&](Dialog& dialog) {
    dialog.title(name, Ink::Text, true);
    const std::string trouble = draw_bound_keys(dialog, screen, keymap, entry, plan);
    if (trouble.empty()) {
      dialog.note(entry.keys.empty() ? "It has no key." : "Choose a key to remove it.");
    } else {
      dialog.note(trouble, Ink::Red, Role::Alert);
    }
    dialog.buttons({{.label = "Add a key",
                     .action = Action(Verb::Listen, 1).only_if(has_room),
                     .accent = has_room ? Ink::Cyan : Ink::None,
                     .first = true},
                    {"Reset", Verb::ResetKeys}});
  });
}

}  // namespace cellcade
