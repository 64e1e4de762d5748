#include "app/screens/online/friend_banner.h"

#include "app/screens/game/plan_pickers.h"
#include "app/screens/launch.h"
#include "app/screens/online/friend_screen.h"
#include "app/screens/scenery.h"

namespace cellcade {
namespace {

constexpr float kButtonWidth = 88;

// The banner has the world of the last game that two can play at the same time.
const Entry& pictured_game(const Site& site) {
  const Entry* pictured = &site.games().front().get();
  for (const Entry& game : site.games()) {
    const Mode& mode = mode_for_friends(*game.info);
    if (mode.seats > 1 && !mode.turn_based) pictured = &game;
  }
  return *pictured;
}

void draw_buttons(Ui& ui, Context& app, Box row) {
  const bool has_rooms = !app.host.server.empty();
  const Button more{.label = tr("Choose"),
                    .accent = has_rooms ? Ink::None : Ink::Accent,
                    .icon = has_rooms ? Icon::More : Icon::None,
                    .name = tr("Play a friend")};
  if (ui.at(has_rooms ? cut_right(row, kTouchTarget, 4) : row).button(more)) {
    open_friend_screen(app);
  }
  if (!has_rooms) return;
  const bool with_join = row.w >= 2 * 64;
  if (ui.at(cut_share(row, with_join ? 2 : 1, 4)).button({tr("Invite"), Ink::Accent})) {
    host_room(app, plan_for_friends(app));
  }
  if (with_join && ui.at(row).button({tr("Join")})) open_join_screen(app);
}

}  // namespace

void draw_friend_banner(Ui& ui, Context& app, float height) {
  const Box banner = ui.peek(height);
  const bool stacked = height >= 100;
  const bool roomy = height >= 140;
  const bool has_rooms = !app.host.server.empty();
  const float padding = roomy ? 20 : 12;
  Box inner = centred(banner, banner.w - 2 * padding, banner.h - 2 * padding);

  const Entry& game = pictured_game(app.site);
  Scene cover;
  cover.clear(false, app.skin(*game.info));
  game.cover(cover);
  const SceneryFrame frame{.box = banner, .radius = 18, .shaded = roomy ? 0.55F : 1};
  if (roomy && inner.w >= 360) {
    Box beside = inner;
    draw_picture(ui, cover, cut_right(beside, 136).moved({6, 0}), frame);
  } else {
    draw_scenery(ui, cover, cover.chapter(), {}, frame);
    // The shaded world alone would hardly stand out from the page.
    ui.draw_shape({.fill = decor(0x1B8FA6), .box = banner, .size = frame.radius, .alpha = 0.22F});
  }

  const float wanted = has_rooms ? 2 * (kButtonWidth + 4) + kTouchTarget : 1.3F * kButtonWidth;
  const float width = std::min(wanted, stacked ? inner.w : inner.w - 124);
  Box row = stacked ? cut_bottom(inner, kTouchTarget, 10) : cut_right(inner, width, kGap);
  row = centred(cut_left(row, width), width, kTouchTarget);
  ui.enter_world();
  if (stacked) {
    const TextStyle style{roomy ? kNote.size : kCaption.size, Ink::Accent, true};
    const Phrase words = has_rooms ? tr("Two devices, one link") : tr("Two players, one screen");
    ui.at(cut_top(inner, style.size + 4, 2)).text(words, style);
  }
  ui.at(inner).heading(tr("Play a friend"), roomy ? kTitle : kStrong);
  draw_buttons(ui, app, row);
  ui.leave_world();
  ui.at(banner).reserve(banner.h);
}

}  // namespace cellcade
