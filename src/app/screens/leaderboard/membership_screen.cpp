#include "app/screens/leaderboard/membership_screen.h"

#include "app/host/reports.h"
#include "app/screens/online/lobby.h"

namespace cellcade {
namespace {

class MembershipScreen final : public DialogScreen {
 public:
  explicit MembershipScreen(Context& app)
      : DialogScreen(app),
        typed_(leaderboards().joined() ? leaderboards().name()
                                       : app.data.settings.text(kNameSetting)) {}

  Message name() const override {
    if (confirming_) return tr("Remove all your entries?");
    return leaderboards().joined() ? tr("Your name and entries") : tr("Join the leaderboards");
  }

  // Enter in the field does what the main button does. A button that has the focus keeps the key.
  bool outranks_widget(const KeyPress& key) const override {
    return key.is("Enter NumpadEnter") && key.on_main_widget && !confirming_;
  }

  bool on_key(const KeyPress& key) override {
    if (!outranks_widget(key)) return false;
    if (may_submit()) submit();
    return true;
  }

  bool on_membership_changed(const msg::MembershipChanged& change) override {
    if (!std::exchange(awaited_, false)) return false;
    refusal_ = change.refusal;
    if (refusal_) return true;
    if (confirming_) app_.notices.add(tr("Your entries are removed, and no more runs are sent."));
    close();
    return true;
  }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {.name = name(), .width = 440, .accent = Ink::Accent});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    confirming_ ? draw_warning(ui) : draw_name(ui);
    dialog.begin_footer();
    if (refusal_)
      ui.text(describe_unchanged(*refusal_), kNote.in(Ink::Yellow), Align::Left, Role::Alert);
    if (awaited_ && leaderboards().joined()) ui.text(tr("Asking the server"));
    const Row row(ui, "answers");
    confirming_ ? draw_confirmation(ui) : draw_actions(ui);
  }

 private:
  Leaderboards& leaderboards() const { return app_.data.leaderboards; }
  bool is_too_long() const { return trim(typed_).size() > net::kLongestName; }

  bool may_submit() const {
    const std::string_view name = trim(typed_);
    return !awaited_ && !name.empty() && !is_too_long() && name != leaderboards().name();
  }

  void await_answer() {
    awaited_ = true;
    refusal_.reset();
  }

  void submit() {
    await_answer();
    leaderboards().take_name(trim(typed_));
  }

  void draw_name(Ui& ui) {
    if (std::optional<std::string> typed = ui.field(tr("Your name"), typed_, true)) {
      typed_ = std::move(*typed);
    }
    if (is_too_long()) {
      ui.text(tr("This name is too long."), kNote.in(Ink::Yellow), Align::Left, Role::Alert);
    }
    draw_group(ui, app_);
    if (leaderboards().joined()) {
      ui.text(tr("An export, in Records, takes your name and your entries to another device."));
      if (const int64_t unsent = leaderboards().unsent(); unsent > 0) {
        ui.text(tr("Runs that wait to be sent: %1", unsent));
      }
      return;
    }
    ui.text(tr("This name, your best runs so far and each ranked run from now on go to this site's "
               "server, where anybody can watch them. There is no account, and you can remove them "
               "all at any time."),
            kNote.in(Ink::Text));
    const msg::Trouble trouble = app_.data.storage_trouble;
    if (trouble == msg::Trouble::Blocked || trouble == msg::Trouble::Full) {
      ui.text(tr("Nothing can be stored here, so you can rename or remove your entries only during "
                 "this visit."),
              kNote.in(Ink::Yellow));
    }
  }

  void draw_actions(Ui& ui) {
    const bool joined = leaderboards().joined();
    if (ui.button({.label = joined ? tr("Rename") : tr("Agree and join"),
                   .accent = Ink::Accent,
                   .enabled = may_submit()})) {
      submit();
    }
    if (joined && ui.button({.label = tr("Remove my entries"), .enabled = !awaited_})) {
      confirming_ = true;
      refusal_.reset();
    }
  }

  static void draw_warning(Ui& ui) {
    ui.text(
        tr("Your name and your runs go from every leaderboard of this site, and your short links "
           "stop working. The records on this device stay."),
        kBody);
  }

  void draw_confirmation(Ui& ui) {
    if (ui.button({.label = tr("Keep them"),
                   .accent = Ink::Accent,
                   .enabled = !awaited_,
                   .first = true})) {
      close();
    }
    if (ui.button({.label = tr("Remove them"), .enabled = !awaited_})) {
      await_answer();
      leaderboards().leave();
    }
  }

  std::string typed_;
  bool confirming_ = false;
  bool awaited_ = false;
  std::optional<msg::Refusal> refusal_;
};

}  // namespace

void open_membership_screen(Context& app) { app.open<MembershipScreen>(); }

void draw_group(Ui& ui, const Context& app) {
  const std::string group = app.data.leaderboards.group();
  if (group.empty()) return;
  const Box whole = ui.peek(24);
  Box line = whole;
  const Phrase label = tr("Group");
  ui.at(cut_left(line, ui.width_of(label, kNote) + 1, kGap)).text(label);
  ui.at(line).user_text(group);
  ui.at(whole).reserve(whole.h);
}

}  // namespace cellcade
