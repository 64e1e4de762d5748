#include "app/screens/settings/keys_screen.h"

#include "app/screens/key_hints.h"
#include "app/screens/launch.h"
#include "app/screens/picker_screen.h"

namespace cellcade {
namespace {

// One control's keys: each can be removed, and another added by pressing it.
class ControlScreen final : public DialogScreen {
 public:
  ControlScreen(Context& app, const KeysScreen& list, std::string id)
      : DialogScreen(app), list_(list), id_(std::move(id)) {}

  Message name() const override { return list_.name_of(entry()); }
  bool outranks_widget(const KeyPress& /*key*/) const override { return listening_; }

  bool on_key(const KeyPress& key) override {
    const bool bindable = can_bind(key.code);
    if (!listening_ || (!bindable && key.code != "Escape")) return false;
    listening_ = false;
    if (!bindable) return true;
    entry().add(key.code, app_.data.settings);
    keep_cap(key.code, app_.data.settings);
    return true;
  }

  void draw_dialog(Ui& ui) override {
    const Bindable control = entry();
    Dialog dialog(ui, {name(), 400});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    if (listening_) {
      ui.text(tr("Press a key or a gamepad button."), kBody.in(Ink::Accent), Align::Left,
              Role::Alert);
    } else {
      draw_keys(ui, control);
    }
    dialog.begin_footer();
    const Row row(ui, "actions");
    if (ui.button({.label = listening_ ? tr("Cancel") : tr("Add a key"),
                   .accent = listening_ ? Ink::None : Ink::Accent,
                   .key = "add",
                   .enabled = size_of(control.codes()) < kMostKeys,
                   .first = true})) {
      listening_ = !listening_;
    }
    if (!listening_ && ui.button({tr("Reset")})) control.reset(app_.data.settings);
  }

 private:
  Bindable entry() const {
    const Keymap keymap = list_.entries();
    return *std::ranges::find(keymap, id_, &Bindable::id);
  }

  void draw_keys(Ui& ui, const Bindable& control) {
    Message trouble;
    {
      Grid grid(ui, "keys", Grid::columns_for(ui, 110, 4), 4);
      for (const std::string_view code : control.codes()) {
        // A gamepad's A must not be taken for the keyboard's.
        const bool on_pad = code.starts_with("Pad");
        const Cap cap = Cap::of(code, app_.data.settings);
        const Message label = on_pad ? tr("Pad: %1", cap.key.label) : cap.key.label;
        const Message clash = list_.clash_of(control, code);
        grid.next();
        if (ui.button({.label = label,
                       .name = tr("Remove %1", label),
                       .key = code,
                       .verbatim = cap.key.foreign})) {
          control.remove(code, app_.data.settings);
        }
        if (!clash.empty()) ui.draw_panel(ui.last_box(), 12, Ink::None, Ink::Red);
        if (trouble.empty()) trouble = clash;
      }
    }
    if (!trouble.empty()) {
      ui.text(tr("Also used for: %1", trouble), kNote.in(Ink::Red), Align::Left, Role::Alert);
    }
    ui.text(control.keys.empty() ? tr("It has no key.") : tr("Choose a key to remove it."));
  }

  const KeysScreen& list_;
  std::string id_;
  bool listening_ = false;
};

}  // namespace

KeysScreen::KeysScreen(Context& app) : DialogScreen(app), sets_(key_sets(app.catalog)) {
  std::erase_if(sets_, [&](const KeySet& set) { return !app.site.offers(set.plan.game); });
  const std::string at_hand = key_set_id(plan_at_hand(app));
  for (int32_t set = 0; set < size_of(sets_); ++set) {
    if (key_set_id(sets_[set].plan) == at_hand) set_ = set;
  }
}

Keymap KeysScreen::entries() const {
  Keymap keymap = keymap_of(sets_[set_].plan, app_.data.settings);
  std::erase_if(keymap, [](const Bindable& entry) {
    return entry.binding == nullptr || entry.follows_mouse();
  });
  for (Bindable& entry : shared_keymap(app_.data.settings)) keymap.push_back(std::move(entry));
  return keymap;
}

Message KeysScreen::name_of(const Bindable& entry) const {
  if (!sets_[set_].plan.two_players() || entry.binding == nullptr) return entry.label;
  return join(" · ", tr("P%1", entry.seat() + 1), entry.label);
}

Message KeysScreen::clash_of(const Bindable& entry, std::string_view code) const {
  // The game on show is looked at first.
  for (int32_t i = 0; i < (entry.binding != nullptr ? 1 : size_of(sets_)); ++i) {
    const KeySet& set = sets_[(set_ + i) % size_of(sets_)];
    const Keymap keymap = keymap_of(set.plan, app_.data.settings);
    // Undo and Hint are no keys at all in the modes that lack them.
    if (std::ranges::count(keymap, entry.id, &Bindable::id) == 0) continue;
    if (const Bindable* other = clash_in(keymap, entry, code)) {
      return i == 0 ? name_of(*other) : join(" · ", set.title, other->label);
    }
  }
  return {};
}

void KeysScreen::draw_dialog(Ui& ui) {
  Dialog dialog(ui, {name(), 720, 660});
  if (dialog.title(name())) close();
  Picker picker{tr("Game"), {}, set_};
  for (const KeySet& set : sets_) picker.items.push_back({set.title});
  picker_button(ui, app_, picker, [this](int32_t place) { set_ = place; });

  dialog.begin_body(set_);
  const Keymap keymap = entries();
  draw_list(ui, keymap, false);
  ui.heading(tr("In every game"), kStrong);
  draw_list(ui, keymap, true);
}

void KeysScreen::draw_list(Ui& ui, const Keymap& keymap, bool shortcuts) {
  const auto listed = [shortcuts](const Bindable& it) {
    return (it.binding == nullptr) == shortcuts;
  };
  Grid grid(ui, shortcuts ? "shortcuts" : "controls", std::min(2, Grid::columns_for(ui, 280)), 6);
  for (const Bindable& entry : keymap) {
    if (!listed(entry)) continue;
    grid.next();
    draw_entry(ui, entry);
  }
  grid.next();
  if (!ui.button({shortcuts ? tr("Reset shared keys") : tr("Reset these keys")})) return;
  for (const Bindable& entry : keymap) {
    if (listed(entry)) entry.reset(app_.data.settings);
  }
}

void KeysScreen::draw_entry(Ui& ui, const Bindable& entry) {
  const bool on_pad = app_.host.device == Device::Gamepad;
  std::vector<std::pair<Cap, Ink>> shown;
  bool clashes = false;
  for (const std::string_view code : entry.codes()) {
    const bool clash = !clash_of(entry, code).empty();
    clashes = clashes || clash;
    if (is_pad_code(code) != on_pad || shown.size() == 2) continue;
    shown.emplace_back(Cap::of(code, app_.data.settings), clash ? Ink::Red : Ink::None);
  }
  const Message name = name_of(entry);
  if (ui.tile({.name = join(" · ", name, clashes ? tr("Conflict") : Phrase()),
               .outline = clashes ? Ink::Red : Ink::None,
               .key = entry.id})) {
    app_.open<ControlScreen>(*this, entry.id);
  }
  Box box = centred(ui.last_box(), ui.last_box().w - 20, ui.last_box().h - 4);
  for (size_t i = shown.size(); i-- > 0;) draw_cap(ui, box, shown[i].first, shown[i].second);
  if (clashes) ui.draw_text(cut_bottom(box, 18), tr("Conflict"), kCaption.in(Ink::Red));
  ui.draw_text(box, name, kNote.in(Ink::Text));
}

}  // namespace cellcade
