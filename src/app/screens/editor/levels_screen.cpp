#include "app/screens/editor/levels_screen.h"

#include "app/screens/editor/editor_screen.h"
#include "app/screens/editor/position_screens.h"
#include "app/screens/launch.h"

namespace cellcade {
namespace {

bool has_editor(const Entry& game) {
  return std::ranges::any_of(game.info->modes,
                             [](const Mode& mode) { return mode.editor != nullptr; });
}

// Asks which kind of level to paint.
class NewLevelScreen final : public DialogScreen {
 public:
  using DialogScreen::DialogScreen;

  Message name() const override { return tr("New level"); }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 340});
    if (dialog.title(name())) close();
    dialog.begin_body();
    for (const Entry& game : app_.site.games()) {
      for (const Mode& mode : game.info->modes) {
        if (mode.editor != nullptr && ui.button({mode.editor->noun})) begin(game, mode);
      }
    }
    for (const Entry& game : app_.site.games()) offer_position_format(ui, app_, game);
  }

 private:
  void begin(const Entry& game, const Mode& mode) {
    CustomLevel level = CustomLevel::blank(game, mode);
    level.rename(Message(mode.editor->noun).in(app_.translator));
    close();
    app_.open<EditorScreen>(StoredLevel{"", 0, level});
  }
};

}  // namespace

void LevelsScreen::draw_dialog(Ui& ui) {
  const bool can_paint = std::ranges::any_of(app_.site.games(), has_editor);
  Dialog dialog(ui, {name(), 440});
  if (dialog.title(name(), !can_paint)) close();
  dialog.begin_body();
  const auto is_offered = [&](const StoredLevel& it) { return app_.site.offers(it.level.game); };
  if (std::ranges::none_of(app_.data.levels.all(), is_offered)) {
    ui.text(can_paint ? tr("Paint a level of your own, play it, and send it to a friend as a link.")
                      : tr("None of these games has levels to paint."));
  }
  for (const StoredLevel& stored : app_.data.levels.all()) {
    if (is_offered(stored)) draw_level(ui, stored);
  }
  dialog.begin_footer();
  const Row row(ui, "actions");
  if (can_paint && ui.button({.label = tr("New level"), .accent = Ink::Accent, .first = true}))
    app_.open<NewLevelScreen>();
  if (ui.button({tr("Open a file")})) app_.outbox.send(msg::PickFile());
}

void LevelsScreen::draw_level(Ui& ui, const StoredLevel& stored) {
  const CustomLevel& level = stored.level;
  const Ink accent = accent_of(*level.game->info);
  const Message details = join(" · ", level.mode->editor->noun,
                               join("×", level.picture.width(), level.picture.height()),
                               stored.playable ? Phrase() : tr("Draft"));
  const float words_width = ui.width() - 2 * kTouchTarget - 4 - kGap;
  const Box whole = ui.peek(28 + ui.height_of(details, kCaption, words_width));
  Box box = whole;
  const Box play = centred(cut_right(box, kTouchTarget, 4), kTouchTarget, kTouchTarget);
  const Box edit = centred(cut_right(box, kTouchTarget, kGap), kTouchTarget, kTouchTarget);
  ui.at(cut_top(box, 26)).user_text(level.name);
  ui.draw_text(box, details, kCaption.in(accent));
  if (ui.at(edit).button({tr("Edit level %1", level.name), Ink::None, Icon::Pencil})) {
    app_.open<EditorScreen>(stored);
  }
  if (ui.at(play).button({.label = tr("Play level %1", level.name),
                          .accent = stored.playable ? accent : Ink::None,
                          .icon = Icon::Play,
                          .enabled = stored.playable})) {
    open_level(app_, stored);
  }
  ui.at(centred(whole, whole.w, std::max(whole.h, kTouchTarget))).reserve(0);
}

}  // namespace cellcade
