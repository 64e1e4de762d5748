#include "app/screens/progress/awards_screen.h"

#include <cmath>

#include "app/play/goal_words.h"
#include "app/screens/page_layout.h"
#include "app/screens/progress/badges.h"
#include "app/screens/scenery.h"

namespace cellcade {

AwardsScreen::AwardsScreen(Context& app) : Screen(app), game_(app.recent_game) {}

void AwardsScreen::draw(Ui& ui, Box area) {
  draw_page_backdrop(ui, game_);
  PageLayout page = PageLayout::of(area);
  const Box back = cut_left(page.header, kTouchTarget, 12);
  if (ui.at(back).button({.label = tr("Back"), .icon = Icon::Left, .first = true})) close();
  ui.at(page.header).heading(name(), {28, Ink::Text, true});

  const ScrollArea scroll(ui, page.body, page.padding);
  draw_games(ui);
  const Count count = app_.data.progress.awards(*game_->info);
  if (count.most == 0) return ui.text(tr("This game has no awards."));
  ui.heading(awards_text(count));
  draw_awards(ui);
  ui.text(tr("Practice and runs for two players earn nothing."));
  draw_skins(ui);
}

void AwardsScreen::draw_games(Ui& ui) {
  if (app_.site.games().size() == 1) return;
  std::vector<Phrase> titles;
  for (const Entry& game : app_.site.games()) titles.push_back(game.info->title);
  if (const auto place = ui.tabs(titles, app_.site.place_of(game_))) {
    game_ = &app_.site.games()[*place].get();
  }
}

void AwardsScreen::draw_awards(Ui& ui) const {
  const Info& info = *game_->info;
  const int32_t columns = std::min(3, Grid::columns_for(ui, 290));
  const float width = std::floor((ui.width() + kGap) / static_cast<float>(columns) - kGap) - 1;
  std::vector<BadgeRow> rows;
  float tallest = 0;
  for (int32_t award = 0; award < size_of(info.awards); ++award) {
    const bool earned = app_.data.progress.has_award(info, award);
    rows.push_back({.badge = {Badge::Kind::Award, Medal::None, earned},
                    .title = info.awards[award].title,
                    .detail = info.awards[award].goal,
                    .state = earned ? tr("Earned") : tr("Not earned yet")});
    tallest = std::max(tallest, height_of(ui, rows.back(), width));
  }
  Grid grid(ui, "awards", columns);
  for (BadgeRow& row : rows) {
    if (columns > 1) row.least_height = tallest;
    grid.next();
    draw_badge_row(ui, row);
  }
}

void AwardsScreen::draw_skins(Ui& ui) {
  const int32_t count = size_of(game_->info->skins);
  if (count < 2) return;
  ui.heading(tr("Looks"));
  if (!app_.shows_skins()) {
    ui.text(tr("Games keep their usual look while patterns or plain scenery are on."),
            kNote.in(Ink::Yellow));
  }
  const Group group(ui, Role::RadioGroup, tr("Looks"));
  Grid grid(ui, "skins", Grid::columns_for(ui, 150) >= count ? count : 2);
  for (int32_t place = 0; place < count; ++place) {
    grid.next();
    draw_skin(ui, place);
  }
}

void AwardsScreen::draw_skin(Ui& ui, int32_t place) {
  const Info& info = *game_->info;
  const Skin& skin = info.skins[place];
  const bool open = app_.data.progress.has_skin(info, skin);
  const Message price = open ? Message() : tr_n("%1 award", "%1 awards", skin.awards);
  const float picture_height = std::floor(std::min(150.0F, ui.width() * 0.62F));
  if (ui.tile({.name = open ? Message(skin.title) : join(", ", skin.title, tr("Needs %1", price)),
               .height = picture_height + 36,
               .outline = place == app_.data.skin(info) ? accent_of(info) : Ink::None,
               .role = Role::Radio,
               .key = skin.id,
               .enabled = open,
               .own_ground = true})) {
    app_.data.settings.keep_skin(info, skin);
  }
  const Box card = ui.last_box();
  Box caption = card;
  const Box picture = cut_top(caption, picture_height);
  if (ui.visible(card)) {
    scene_.clear(false, place);
    game_->cover(scene_);
    draw_picture(ui, scene_, picture.inset(6), {.box = card, .radius = 12, .footer = caption.h});
  }
  caption = centred(caption, caption.w - 24, caption.h);
  ui.draw_text(caption, skin.title, kStrong.in(open ? Ink::Text : Ink::Dim));
  if (open) return;
  const TextStyle style{kCaption.size, Ink::Text, true};
  Box plate{picture.x + 6, picture.y + 6, std::ceil(ui.width_of(price, style)) + 34, 24};
  ui.draw_panel(plate, 12, Ink::Panel);
  ui.draw_icon(Icon::Lock, cut_left(plate, 24).centre(), 12);
  ui.draw_text(plate, price, style);
}

}  // namespace cellcade
