#include "app/screens/home/home_screen.h"

#include <cmath>

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/daily/daily_banner.h"
#include "app/screens/editor/levels_screen.h"
#include "app/screens/game/game_screen.h"
#include "app/screens/launch.h"
#include "app/screens/online/friend_banner.h"
#include "app/screens/page_layout.h"
#include "app/screens/progress/awards_screen.h"
#include "app/screens/progress/badges.h"
#include "app/screens/records/records_screen.h"
#include "app/screens/scenery.h"
#include "app/screens/settings/settings_screen.h"
#include "app/screens/share/embed_screen.h"

namespace cellcade {
namespace {

// The cards stop playing this long after the player last did anything, so that the page can rest.
constexpr double kAwakeMs = 5000;
constexpr float kCardFooter = 86;
constexpr float kCardPadding = 12;
constexpr float kCardRadius = 12;

void draw_logo(Ui& ui, Box box) {
  const float scale = ui.viewport().scale;
  const Placement placement{{std::rint(box.x * scale), std::rint(box.y * scale)},
                            std::rint(box.w / 2 * scale),
                            box_of({}, ui.viewport().pixels),
                            {ui.palette().theme}};
  constexpr std::array kInks = {Ink::Cyan, Ink::Purple, Ink::Yellow, Ink::Red};
  for (int32_t i = 0; i < 4; ++i) {
    ui.shapes().add({Form::Tile, kInks[i], box_of({i % 2, i / 2})}, placement);
  }
}

// The mode and the best, or for a game that has no best yet, its tagline where that has room.
void draw_standing(Ui& ui, Box line, const Plan& plan, const Message& best) {
  const TextStyle style{line.w < 200 ? kCaption.size : kNote.size, accent_of(plan.info())};
  const Message remark = best.empty() && line.w >= 200 ? Message(plan.info().tagline) : best;
  const float mode_width = std::ceil(ui.width_of(plan.mode->title, style));
  const bool both = mode_width + kGap + ui.width_of(remark, style) <= line.w;
  if (both || remark.empty()) ui.at(cut_left(line, mode_width, kGap)).text(plan.mode->title, style);
  ui.at(line).text(remark, style.in(Ink::Dim), both ? Align::Right : Align::Left);
}

// The mode's medal in the picture's corner, and along its foot, how much of the game is earned.
void draw_progress(Ui& ui, const Progress& earned, const Plan& plan, Box picture) {
  if (const Medal medal = earned.medal(*plan.mode); medal != Medal::None) {
    const float size = picture.w < 200 ? 24 : 32;
    draw_badge(ui, {picture.right() - size - kGap, picture.y + kGap, size, size}, Badge::of(medal));
  }
  const float share = earned.summary(plan.info()).share();
  if (share > 0)
    draw_bar(ui, {picture.x, picture.bottom(), picture.w, 4}, share, accent_of(plan.info()));
}

}  // namespace

Message home_title(const Site& site) {
  constexpr size_t kMostNamed = 4;
  if (site.title != Site::kUsualTitle) return Message::verbatim(site.title);
  if (site.games().size() > kMostNamed) return tr("Cellcade: arcade games in your browser");
  std::vector<Message> others;
  for (const Entry& game : site.games()) others.emplace_back(game.info->title);
  const Message last = others.back();
  others.pop_back();
  if (others.empty()) return tr("%1: %2", "Cellcade", last);
  return tr("Cellcade: %1 and %2", Message::join(", ", std::move(others)), last);
}

bool HomeScreen::animating() const {
  if (&app_.stack.top() != this) return false;
  const bool awake = app_.clock.now - app_.host.active_at_ms < kAwakeMs;
  return app_.url.demo_at_home || (awake && !app_.look().reduced_motion);
}

void HomeScreen::draw(Ui& ui, Box area) {
  const PageLayout page = PageLayout::of(area);
  // Only the header has text that is not on a card, so only it needs a ground of its own.
  if (ui.palette().site.transparent) {
    ui.draw_ground(centred(page.header, page.header.w + 12, page.header.h + kGap), 16, Ink::Page);
  } else {
    draw_page_backdrop(ui);
  }
  draw_header(ui, page.header);
  const ScrollArea scroll(ui, page.body, page.padding);
  const float top = ui.peek(0).y;
  // The two banners stand side by side if they can. On a small screen the games come before
  // friends.
  const bool abreast = ui.width() >= 740;
  const bool friends_first = abreast || area.h >= 700;
  if (const std::optional<Plan> daily = app_.site.daily(app_.clock.day())) {
    Grid banners(ui, "banners", abreast ? 2 : 1, area.h < 560 ? kGap : 16, abreast ? 0.64F : 0);
    banners.next();
    const float daily_height = draw_daily_banner(ui, app_, *daily);
    if (friends_first) {
      banners.next();
      draw_friend_banner(ui, app_, std::max(kLowFriendBanner, abreast ? daily_height : 0));
    }
  } else if (friends_first) {
    draw_friend_banner(ui, app_, kLowFriendBanner);
  }
  draw_cards(ui, page.body.h - 2 * page.padding.y - (ui.peek(0).y - top));
  if (!friends_first) draw_friend_banner(ui, app_, kLowFriendBanner);
}

void HomeScreen::draw_header(Ui& ui, Box box) {
  const bool worded = box.w >= 620;
  const bool with_embed = box.w >= 720;
  const float gap = box.w < 400 ? 4 : kGap;
  const float pitch = (worded ? std::min(112.0F, box.w / 7.5F) : kTouchTarget) + gap;
  Box tools = cut_right(box, (with_embed ? 5.0F : 4) * pitch - gap, 4);
  draw_logo(ui, centred(cut_left(box, 32, 10), 32, 32));
  if (box.w >= 90) ui.site_title(box, app_.site.title, {28, Ink::Text, true});

  const auto tool = [&](Phrase label, Icon icon) {
    return ui.at(cut_left(tools, pitch - gap, gap))
        .button({label, Ink::None, worded ? Icon::None : icon});
  };
  if (tool(tr("Awards"), Icon::Trophy)) app_.open<AwardsScreen>();
  if (tool(tr("Records"), Icon::Chart)) app_.open<RecordsScreen>();
  if (tool(tr("Levels"), Icon::Pencil)) app_.open<LevelsScreen>();
  if (with_embed && tool(tr("Embed"), Icon::None)) app_.open<EmbedScreen>();
  if (tool(tr("Settings"), Icon::Sliders)) app_.open<SettingsScreen>();
}

void HomeScreen::draw_cards(Ui& ui, float room_height) {
  const bool narrow = ui.width() < 600;
  const float gap = narrow ? kGap : 20;
  const int32_t count = size_of(app_.site.games());
  int32_t columns =
      std::min(Grid::columns_for(ui, narrow ? 140 : 180, gap), std::clamp(count, 2, 4));
  // Four cards look better as two rows of two than as three and one.
  if (count == 4 && columns == 3) columns = 2;
  const float width = (ui.width() + gap) / static_cast<float>(columns) - gap;
  const int32_t rows = (count + columns - 1) / columns;
  // The pictures grow to use the screen's height, and have a least size at which the page scrolls.
  const float share = room_height / static_cast<float>(rows) - gap - kCardFooter;
  const float picture_height =
      std::floor(std::clamp(share, width * (narrow ? 0.52F : 0.44F), width * 1.45F));

  Grid grid(ui, "games", columns, gap);
  for (const Entry& game : app_.site.games()) {
    grid.next();
    draw_card(ui, game, picture_height);
  }
}

void HomeScreen::draw_card(Ui& ui, const Entry& game, float picture_height) {
  const Info& info = *game.info;
  const Record* saved = unfinished_run(app_, game);
  const Plan plan = plan_of_table(app_.catalog, saved != nullptr ? saved->table : "")
                        .value_or(chosen_plan(app_, game, app_.data.settings.mode(info)));
  const Box card = ui.peek(picture_height + kCardFooter);
  Box footer = card;
  const Box picture = cut_top(footer, picture_height);
  footer = {footer.x + kCardPadding, footer.y + 8, footer.w - 2 * kCardPadding, footer.h - 14};
  Box row = cut_top(footer, kTouchTarget, 4);
  const bool worded = card.w >= 230;
  const Box play = cut_right(row, worded ? 112 : kTouchTarget, 4);

  ui.at(row).heading(info.title);
  const Count stars = app_.data.progress.stars(*plan.mode);
  draw_standing(ui, footer, plan, stars.earned > 0 ? stars_text(stars) : best_of_mode(app_, plan));
  // ImGui gives a press to the first widget under it, so Play comes before the card around it.
  if (ui.at(play).button(
          {.label = saved != nullptr ? tr("Continue") : tr("Play"),
           .accent = accent_of(info),
           .icon = worded ? Icon::None : (saved != nullptr ? Icon::StepOn : Icon::Play),
           .name = saved != nullptr ? tr("Continue %1", info.title) : tr("Play %1", info.title),
           .key = info.id,
           .first = &game == app_.recent_game})) {
    if (saved != nullptr) {
      load_record(app_, *saved, Purpose::Continue);
    } else {
      open_fresh_run(app_, plan);
    }
  }
  if (ui.at(card).tile(
          {.name = tr("%1 modes", info.title), .twin_height = picture.h, .own_ground = true})) {
    app_.open<GameScreen>(game, *plan.mode);
  }
  if (!ui.visible(card)) return;
  draw_picture(ui, game, card, picture);
  draw_progress(ui, app_.data.progress, plan, picture);
}

void HomeScreen::draw_picture(Ui& ui, const Entry& game, Box card, Box picture) {
  // A whole field says little in a thumbnail, so a small card keeps the game's cover. Of cards that
  // are wide but low, only the one of the latest game plays, unless the address asks for a demo.
  const bool is_featured = &game == app_.recent_game || app_.url.demo_at_home;
  const bool lively =
      game.make_bot != nullptr && (picture.h >= 150 || (picture.w >= 260 && is_featured));
  const Session* session = nullptr;
  if (lively) session = animating() ? &showcase_.advance(game) : showcase_.find(game);
  if (session != nullptr) {
    session->draw(scene_, {.turned = picture.h > picture.w,
                           .lean = ui.palette().scenery == Scenery::Lean,
                           .skin = app_.skin(*game.info)});
  } else {
    scene_.clear(false, app_.skin(*game.info));
    game.cover(scene_);
  }
  cellcade::draw_picture(ui, scene_, picture.inset(picture.w * 0.025F),
                         {.box = card, .radius = kCardRadius, .footer = kCardFooter});
}

}  // namespace cellcade
