// The home screen: a card for each game.
#include "app/screens.h"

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

void draw_header(Ui& ui, Box box) {
  const Box settings = cut_right(box, box.w < 400 ? 96 : 116, kGap);
  const Box logo = centred(cut_left(box, 32, 10), 32, 32);
  const float scale = ui.viewport().scale;
  const Placement placement{{std::rint(logo.x * scale), std::rint(logo.y * scale)},
                            std::rint(16 * scale),
                            box_of({}, ui.viewport().pixels)};
  constexpr std::array kInks = {Ink::Cyan, Ink::Purple, Ink::Yellow, Ink::Red};
  for (int32_t i = 0; i < 4; ++i)
    ui.batch().add({Form::Tile, kInks[i], box_of({i % 2, i / 2})}, placement);
  ui.label(box, "Cellcade", {28, Ink::Text, true}, Align::Left, Role::Heading);
  ui.button(settings, {"Settings", {Verb::ShowSettings}});
}

class Card {
 public:
  Card(const Screen& screen, int32_t game)
      : screen_(screen),
        ui_(screen.ui),
        game_(game),
        entry_(screen.arcade.catalog[game]),
        info_(*entry_.info),
        parked_(screen.arcade.parked(game)),
        plan_(parked_ != nullptr
                  ? parked_->plan()
                  : screen.arcade.settings.plan(entry_, screen.arcade.settings.mode(info_))) {}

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
    ui_.label(cut_top(box, large ? 24 : 20), info_.tagline, kNote);
    Box line = cut_bottom(box, 24);
    const std::string best = best_text(screen_.arcade, plan_);
    ui_.label(cut_left(line, ui_.width_of(plan_.mode->title, kNote), 6), plan_.mode->title,
              {kNote.size, info_.accent});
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
    ui_.label(mode, plan_.mode->title, {kNote.size, info_.accent});
    ui_.label(words, best_text(screen_.arcade, plan_), two_storeys ? kNote : kCaption,
              two_storeys ? Align::Right : Align::Left);
    buttons(actions, actions.w >= 170 ? actions.w * 0.39F : kTouchTarget);
  }

  void picture(Box box) {
    ui_.ground(box, 10, Ink::Field, Ink::Line);
    screen_.scene.clear();
    entry_.cover(screen_.scene);
    const Pane& pane = screen_.scene.panes()[0];
    draw_pane(ui_, screen_.scene, 0, fit_pane(pane, box.inset(-2), ui_.viewport().scale));
  }

  void title(Box box, float size) {
    ui_.label(box, info_.title, {size, Ink::Text, true}, Align::Left, Role::Heading);
  }

  void buttons(Box box, float modes_width) {
    const Box modes = cut_right(box, modes_width, 6);
    const char* verb = parked_ != nullptr ? "Continue" : "Play";
    ui_.button(box, {verb,
                     {Verb::Play, game_},
                     info_.accent,
                     Face::Label,
                     concat(verb, " ", info_.title),
                     game_ == screen_.arcade.selected_game});
    ui_.button(modes, {"Modes",
                       {Verb::ShowModes, game_},
                       Ink::None,
                       modes.w > kTouchTarget ? Face::Label : Face::List,
                       concat(info_.title, " modes")});
  }

  const Screen& screen_;
  Ui& ui_;
  int32_t game_;
  const Entry& entry_;
  const Info& info_;
  const Session* parked_;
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

  const int32_t count = size_of(screen.arcade.catalog);
  const Grid grid = choose_grid(count, cards, gap);
  const int32_t rows = (count + grid.columns - 1) / grid.columns;
  const float height = header_height + static_cast<float>(rows) * (grid.card.y + gap) - gap;
  room.y += std::rint((room.h - height) * 0.4F);
  Box header = cut_top(room, header_height);
  draw_header(screen.ui, cut_top(header, kTouchTarget));
  for (int32_t game = 0; game < count; ++game) {
    const Point place = point_of({game % grid.columns, game / grid.columns});
    Card(screen, game)
        .draw({room.x + place.x * (grid.card.x + gap), room.y + place.y * (grid.card.y + gap),
               grid.card.x, grid.card.y},
              grid.upright);
  }
}

}  // namespace cellcade
