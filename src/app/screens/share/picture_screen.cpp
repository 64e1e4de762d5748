#include "app/screens/share/picture_screen.h"

#include <cmath>

#include "app/host/share_item.h"
#include "app/play/titles.h"
#include "app/screens/progress/badges.h"
#include "app/screens/scenery.h"
#include "present/format.h"

namespace cellcade {

PictureScreen::PictureScreen(Context& app, const Session& session, const Showing& showing)
    : Screen(app), occasion_(occasion_words(session.plan(), showing)) {
  const Replay replay = session.replay();
  const Plan& plan = replay.plan;
  scene_.clear(false, app.skin(plan.info()));
  session.world().draw(scene_);
  const std::optional<int32_t> result = result_of(*plan.mode, showing.performance);
  result_ =
      result ? format_result(*plan.mode, *result) : Message(headline_of(plan, session.world()));
  standing_ = standing_words(replay, showing);
  if (replay.ranked()) medal_ = medal_for(plan, showing.performance);
  request_.way = app.host.can_share ? msg::ShareWay::Send : msg::ShareWay::Save;
  request_.name = concat("cellcade-", plan.info().id, "-", plan.mode->id, ".png");
  ShareItem item = ShareItem::challenge(
      replay, result, challenge_words(app.site.title, replay, showing).in(app.translator),
      app.host.address);
  const std::string id = app.data.leaderboards.id_of(key_of(replay));
  if (!id.empty()) item = item.with_short_link(id, app.host.address);
  request_.text = item.message();
}

void PictureScreen::on_shown() {
  if (std::exchange(wanted_, false)) app_.outbox.send(request_);
}

void PictureScreen::on_shared(msg::ShareOutcome outcome) { outcome_ = describe(outcome); }

void PictureScreen::draw(Ui& ui, Box area) {
  constexpr float kLargestCard = 720;
  constexpr float kColumn = 150;
  draw_page_backdrop(ui);
  // The buttons stand beside the card on a wide screen, and under it on a tall one.
  Box room = area.inset(kGap);
  const bool wide = room.w >= room.h + kColumn + kGap;
  const float below = wide ? 0 : kTouchTarget + 40;
  const float side = std::floor(std::min({kLargestCard, room.w, room.h - below}));
  room = centred(room, wide ? side + kGap + kColumn : std::max(side, std::min(room.w, 300.0F)),
                 side + below);
  const Box place =
      wide ? cut_left(room, side, kGap) : centred(cut_top(room, side, kGap), side, side);
  const Box card{std::floor(place.x), std::floor(place.y), side, side};
  draw_card(ui, card);
  const float scale = ui.viewport().scale;
  request_.x = std::lrint(card.x * scale);
  request_.y = std::lrint(card.y * scale);
  request_.size = static_cast<int64_t>(side * scale);

  ui.at(cut_bottom(room, wide ? 60 : 28, 4))
      .text(outcome_, kNote.in(Ink::Green), Align::Centre, Role::Alert);
  int32_t left = app_.host.can_share ? 3 : 2;
  const auto next = [&] {
    return wide ? cut_top(room, kTouchTarget, kGap) : cut_share(room, left--);
  };
  const auto offer = [&](const Button& button, msg::ShareWay way) {
    if (!ui.at(next()).button(button)) return;
    request_.way = way;
    wanted_ = true;
  };
  if (app_.host.can_share) offer({tr("Send")}, msg::ShareWay::Send);
  offer({tr("Save file")}, msg::ShareWay::Save);
  if (ui.at(next()).button({.label = tr("Close"), .accent = Ink::Accent, .first = true})) close();
}

void PictureScreen::draw_card(Ui& ui, Box card) const {
  const bool small = card.w < 480;
  const float padding = small ? 12 : 22;
  const float footer_height = small ? 100 : 150;
  Box footer = card;
  const Box picture = cut_top(footer, card.h - footer_height);
  draw_picture(ui, scene_, picture.inset(padding), {.box = card, .footer = footer_height});
  ui.twins().add("card", {Role::Image, card, join(", ", occasion_, result_, standing_)});

  footer = footer.inset(padding);
  if (medal_ != Medal::None)
    draw_badge(ui, cut_right(footer, footer.h * 0.8F, kGap), Badge::of(medal_));
  const TextStyle line = small ? kCaption : kBody;
  ui.draw_text(cut_top(footer, small ? 20 : 24), occasion_, {line.size, Ink::Text, true});
  // The picture is cut from the canvas, so the browser cannot help with a title in another script.
  const std::string_view site =
      is_plain_ascii(app_.site.title) ? app_.site.title : std::string_view();
  ui.draw_text(cut_bottom(footer, small ? 16 : 22), join(" · ", standing_, site),
               line.in(Ink::Dim));
  ui.draw_text(footer, result_, {small ? 36.0F : 56, Ink::Text, true});
}

}  // namespace cellcade
