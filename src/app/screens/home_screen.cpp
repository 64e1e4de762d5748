// The home screen: a card for each game, and the daily challenge.
#include "app/daily.h"
#include "app/screens/screens.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

struct Grid {
  int32_t columns = 1;
  Point card;
  bool upright = false;  // the picture stands over the words, not beside them
};

bool roomy(Point card) { return card.x >= 230 && card.y >= 400; }
float padding_of(Point card) { return roomy(card) ? 16 : 10; }
// The height of everything under an upright card's picture, with the padding.
float words_height(Point card) { return roomy(card) ? 212 : 158; }

Grid grid_of(int32_t count, int32_t columns, Box room, float gap) {
  const Point cells = point_of({columns, (count + columns - 1) / columns});
  return {columns, {(room.w + gap) / cells.x - gap, (room.h + gap) / cells.y - gap}};
}

// The grid with the largest pictures, or failing any, a list.
Grid choose_grid(int32_t count, Box room, float gap) {
  Grid best = grid_of(count, room.w >= 560 ? 2 : 1, room, gap);
  best.card.y = std::min(best.card.y, 132.0F);
  float largest = 96;
  for (int32_t columns = 1; columns <= count; ++columns) {
    const Point card = grid_of(count, columns, room, gap).card;
    const float picture = std::min(card.x - 2 * padding_of(card), card.y - words_height(card));
    if (card.x < 160 || picture <= largest) continue;
    largest = picture;
    best = {columns, {card.x, picture + words_height(card)}, true};
  }
  return best;
}

constexpr std::string_view kDailyName = "Play today's challenge";

void draw_header(Ui& ui, Box box, bool with_daily) {
  const bool words = box.w >= 640;
  const float gap = box.w < 400 ? 4 : kGap;
  const bool with_embed = box.w >= (with_daily ? 780.0F : 700);
  int32_t count = 3 + (with_daily ? 1 : 0) + (with_embed ? 1 : 0);
  Box tools =
      cut_right(box, static_cast<float>(count) * ((words ? 104 : kTouchTarget) + gap) - gap, 4);
  const auto tool = [&](std::string_view label, Action action, Face face,
                        std::string_view name = "") {
    ui.button(cut_share(tools, count--, gap),
              {label, action, Ink::None, words ? Face::Label : face, name});
  };
  const Box logo = centred(cut_left(box, 32, 10), 32, 32);
  const float scale = ui.viewport().scale;
  const Placement placement{{std::rint(logo.x * scale), std::rint(logo.y * scale)},
                            std::rint(16 * scale),
                            box_of({}, ui.viewport().pixels),
                            {ui.palette.theme}};
  constexpr std::array kInks = {Ink::Cyan, Ink::Purple, Ink::Yellow, Ink::Red};
  for (int32_t i = 0; i < 4; ++i)
    ui.batch().add({Form::Tile, kInks[i], box_of({i % 2, i / 2})}, placement);
  ui.lettering(box, "Cellcade", {28, Ink::Text, true});
  if (with_daily) tool("Daily", Verb::PlayDaily, Face::Calendar, kDailyName);
  tool("Records", Verb::ShowRecords, Face::Chart);
  tool("Levels", {Verb::ShowSheet, Sheet::Levels}, Face::Pencil);
  if (with_embed) tool("Embed", Verb::ShowEmbed, Face::Label);
  tool("Settings", {Verb::ShowSheet, Sheet::Settings}, Face::Sliders);
}

void draw_daily(const Screen& screen, Box box) {
  Ui& ui = screen.ui;
  const Arcade& arcade = screen.arcade;
  const Plan plan = daily_plan(arcade.catalog, day_of(arcade.clock));
  const std::optional<int32_t> best = arcade.records.best_of_day(plan);
  const int32_t streak = arcade.records.streak(day_of(arcade.clock));
  ui.ground(box, 18, Ink::Panel);
  const bool wide = box.w >= 560;
  box = centred(box, box.w - (wide ? 40.0F : 24), kTouchTarget);
  const Box button = cut_right(box, wide ? 112 : 80, kGap);
  ui.label(cut_top(box, 24),
           concat("Today's challenge", streak > 0 ? concat(" · ", streak, "-day streak") : ""),
           {wide ? 20.0F : 16.0F, Ink::Text, true}, Align::Left, Role::Heading);
  const std::string remark = best ? concat(" · your best ", format_result(*plan.mode, *best))
                                  : " · the same for everybody";
  ui.label(box, title_of(plan) + (wide || best ? remark : ""), kNote);
  ui.button(button,
            {best ? "Again" : "Try it", Verb::PlayDaily, Ink::Purple, Face::Label, kDailyName});
}

class Card {
 public:
  Card(const Screen& screen, int32_t game)
      : screen_(screen),
        ui_(screen.ui),
        game_(game),
        entry_(screen.arcade.catalog[game]),
        info_(*entry_.info),
        saved_(screen.arcade.unfinished(game)),
        plan_(plan_of_table(screen.arcade.catalog, saved_ != nullptr ? saved_->table : "")
                  .value_or(
                      screen.arcade.settings.plan(entry_, screen.arcade.settings.mode(info_)))) {}

  void draw(Box box, bool upright) {
    const bool selected = game_ == screen_.arcade.selected_game;
    ui_.ground(box, 18, Ink::Panel, selected ? info_.accent : Ink::None);
    if (upright) {
      draw_upright(box);
    } else {
      draw_row(box.inset(kGap));
    }
  }

 private:
  void draw_upright(Box box) {
    const Point size{box.w, box.h};
    const bool large = roomy(size);
    box = box.inset(padding_of(size));
    picture(cut_top(box, size.y - words_height(size), large ? 14 : 8));
    const Box actions = cut_bottom(box, large ? 48 : kTouchTarget, large ? 16 : 6);
    cut_left(box, 3);
    cut_right(box, 3);
    title(cut_top(box, large ? 32 : 28), large ? 28 : 20);
    ui_.label(cut_top(box, large ? 24 : 20), info_.tagline.english, kNote);
    Box line = cut_bottom(box, 24);
    const std::string best = best_text(screen_.arcade, plan_);
    ui_.label(cut_left(line, ui_.width_of(plan_.mode->title.english, kNote), 6),
              plan_.mode->title.english, {kNote.size, info_.accent});
    ui_.label(line, best, kNote, Align::Right);
    buttons(actions, actions.w >= 170 ? actions.w * 0.39F : kTouchTarget);
  }

  void draw_row(Box box) {
    if (box.w >= 280 || box.h < 70) picture(cut_left(box, std::min(box.h, box.w * 0.26F), 10));
    const bool two_storeys = box.h >= 96;
    const Box actions = two_storeys ? cut_bottom(box, kTouchTarget, 2)
                                    : centred(cut_right(box, 124, 4), 124, kTouchTarget);
    Box words = centred(box, box.w, std::min(box.h, 62.0F));
    title(cut_top(words, 26), 20);
    Box mode = two_storeys ? cut_left(words, words.w / 2) : cut_top(words, words.h / 2);
    ui_.label(mode, plan_.mode->title.english, {kNote.size, info_.accent});
    ui_.label(words, best_text(screen_.arcade, plan_), two_storeys ? kNote : kCaption,
              two_storeys ? Align::Right : Align::Left);
    buttons(actions, actions.w >= 170 ? actions.w * 0.39F : kTouchTarget);
  }

  void picture(Box box) {
    ui_.ground(box, 10, Ink::Field, Ink::Line);
    screen_.scene.clear();
    // A whole field says little in a thumbnail.
    const Session* live = box.h < 80 ? nullptr : screen_.arcade.showcase.session(game_);
    if (live == nullptr) {
      entry_.cover(screen_.scene);
    } else {
      live->run().world().draw(screen_.scene);
      live->effects().decorate(screen_.scene, screen_.arcade.clock.now, false);
    }
    Pane& pane = screen_.scene.resume(0);
    // Of a tall field, the lower part is the one to watch.
    const float cut = pane.height > 1.5F * pane.width ? pane.height - pane.width : 0;
    pane.height -= cut;
    pane.origin.y -= cut;
    pane.whole_units = pane.whole_units && (live == nullptr || pane.width <= 12);
    PaneSlot slot = fit_pane(pane, box.inset(-2), ui_.viewport().scale);
    slot.worded = false;
    draw_pane(ui_, screen_.scene, 0, slot);
  }

  void title(Box box, float size) {
    ui_.label(box, info_.title.english, {size, Ink::Text, true}, Align::Left, Role::Heading);
  }

  void buttons(Box box, float modes_width) {
    const Box modes = cut_right(box, modes_width, 6);
    const char* verb = saved_ != nullptr ? "Continue" : "Play";
    ui_.button(box, {verb,
                     {Verb::Play, game_},
                     info_.accent,
                     Face::Label,
                     concat(verb, " ", info_.title.english),
                     game_ == screen_.arcade.selected_game});
    ui_.button(modes, {"Modes",
                       {Verb::ShowModes, game_},
                       Ink::None,
                       modes.w > kTouchTarget ? Face::Label : Face::List,
                       concat(info_.title.english, " modes")});
  }

  const Screen& screen_;
  Ui& ui_;
  int32_t game_;
  const Entry& entry_;
  const Info& info_;
  const Record* saved_;
  Plan plan_;
};

}  // namespace

void draw_home(const Screen& screen) {
  const bool small = std::min(screen.area.w, screen.area.h) < 560;
  const float gap = small ? kGap : 24;
  Box room = screen.area.inset(small ? kGap : 36);
  room = centred(room, std::min(room.w, 1152.0F), room.h);
  const float header_height = kTouchTarget + (small ? kGap : 36);
  Box cards = room;
  cut_top(cards, header_height);
  // On a low screen the challenge is a button in the header.
  const float daily_height = screen.area.h < 540 ? 0 : gap + (small ? 60.0F : 76);
  cut_bottom(cards, daily_height);

  const int32_t count = size_of(screen.arcade.catalog);
  const Grid grid = choose_grid(count, cards, gap);
  const int32_t rows = (count + grid.columns - 1) / grid.columns;
  const float height =
      header_height + static_cast<float>(rows) * (grid.card.y + gap) - gap + daily_height;
  room.y += std::rint((room.h - height) * 0.4F);
  Box header = cut_top(room, header_height);
  draw_header(screen.ui, cut_top(header, kTouchTarget), daily_height == 0);
  for (int32_t game = 0; game < count; ++game) {
    const Point place = point_of({game % grid.columns, game / grid.columns});
    Card(screen, game)
        .draw({room.x + place.x * (grid.card.x + gap), room.y + place.y * (grid.card.y + gap),
               grid.card.x, grid.card.y},
              grid.upright);
  }
  if (daily_height == 0) return;
  draw_daily(screen, {room.x, header.bottom() + height - header_height - daily_height + gap, room.w,
                      daily_height - gap});
}

}  // namespace cellcade
