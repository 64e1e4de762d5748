// Draws Five: the lines, the stones, and whose turn it is.
#include "game/seats.h"
#include "games/five/five.h"
#include "games/five/scenery.h"

namespace cellcade::five {
namespace {

// The dark and the light stones of each skin.
constexpr auto kStoneColours = std::to_array<std::array<Rgb, 2>>(
    {{0x151A26, 0xF4F2EC}, {0x0B4230, 0xE0F7E4}, {0x14286E, 0xE6F0FF}, {0x5C0F22, 0xFFEBE6}});
constexpr Paint kLinePaint{Ink::Slate, 0x7D5322};
// The line above the board says whose turn it is.
constexpr float kHeader = 1.2F;
constexpr Tick kLightMs = 450;

void draw_lines(Scene& scene, Cell size) {
  constexpr float kThickness = 0.03F;
  const Point far = point_of(size) - Point{1, 1};
  for (int32_t i = 0; i < size.x; ++i) {
    scene.stroke(box_of({i, 0}).centre(), box_of({i, 0}).centre() + Point{0, far.y}, kThickness,
                 kLinePaint);
  }
  for (int32_t i = 0; i < size.y; ++i) {
    scene.stroke(box_of({0, i}).centre(), box_of({0, i}).centre() + Point{far.x, 0}, kThickness,
                 kLinePaint);
  }
}

// `height` is 1 for a stone that is still in the air, and 0 for one that has settled.
void draw_stone(Scene& scene, Point centre, Stone stone, float height = 0, float alpha = 1) {
  const float size = 1 + 0.35F * height;
  const LocalFrame frame(scene, {.at = centre, .scale = {size, size}, .alpha = alpha});
  if (stone == Stone::Rock) {
    scene.add({.form = Form::Sprite,
               .fill = {Ink::Orange, 0x9A9587},
               .box = box_around({}, 0.72F, 0.72F),
               .size = 0.16F,
               .outline = decor(0x4F4A40),
               .outline_width = 0.05F,
               .gradient = {decor(0x6E695E)},
               .angle = 0.3F * (centre.x + 2 * centre.y)});
    return;
  }
  const bool dark = stone == Stone::Black;
  const Rgb colour = kStoneColours[scene.skin()][dark ? 0 : 1];
  scene.disc(Point{0.04F, 0.07F} * (1 + 2 * height), 0.46F, decor(0x3A2008), 0.35F);
  scene.add({.form = Form::Sprite,
             .fill = {dark ? Ink::Panel : Ink::Text, blend(colour, 0xFFFFFF, dark ? 0.26F : 1)},
             .box = box_around({}, 0.92F, 0.92F),
             .size = 1,
             .outline = {Ink::Text, blend(colour, 0, dark ? 0.3F : 0.28F)},
             .outline_width = 0.035F,
             .gradient = {decor(blend(colour, 0, dark ? 0.1F : 0.12F))},
             .angle = -0.5F});
  scene.stroke({-0.2F, -0.16F}, {-0.12F, -0.24F}, 0.13F, decor(0xFFFFFF), dark ? 0.3F : 0.9F);
}

// Whether the person who is looking is the one to move.
bool is_own_turn(const State& state, View view) {
  return state.turn == view.seat || view.is_shared(state.two_people());
}

// The lines through the cell show where it is, even under a finger.
void draw_aim(const State& state, Cell cell, Scene& scene) {
  if (state.board[spot_at(cell)] != Stone::None) return;
  const Point at = box_of(cell).centre();
  const Paint guide{Ink::Orange, 0xC2410C};
  scene.stroke({0.5F, at.y}, {kSide - 0.5F, at.y}, 0.07F, guide, 0.55F);
  scene.stroke({at.x, 0.5F}, {at.x, kSide - 0.5F}, 0.07F, guide, 0.55F);
  draw_stone(scene, at, stone_of(state.turn), 0, 0.6F);
}

Message turn_words(const State& state, View view) {
  if (view.is_shared(state.two_people()))
    return tr("%1 to move", seat_name(state.turn, view, true));
  if (state.turn != view.seat) return tr("Your rival is thinking");
  if (!state.is_puzzle()) return tr("Your move");
  return tr_n("Win with %1 stone", "Win with %1 stones", state.stones_left());
}

void draw_header(const State& state, View view, Scene& scene) {
  const float y = -kHeader / 2 - 0.08F;
  for (const float x : {0.5F, kSide - 0.5F}) draw_stone(scene, {x, y}, stone_of(state.turn), -0.3F);
  scene.text({kSide / 2.0F, y}, 0.62F, turn_words(state, view),
             is_own_turn(state, view) ? Ink::Text : Ink::Dim);
}

// The light runs from one end of the line to the other.
void draw_winning_line(Cell from, Cell to, float done, Scene& scene) {
  const Point start = box_of(from).centre();
  const Point end = start + point_of(to - from) * ease_out(done);
  scene.stroke(start, end, 1.5F, decor(0xFFF3B0), 0.35F);
  scene.stroke(start, end, 1.16F, {Ink::Yellow, 0xFFF9DB}, 0.9F);
}

// The smallest square of the board that shows every stone with a cell to spare.
Box close_up_of(const Board& board) {
  Cell low{kSide, kSide};
  Cell high;
  for (Spot spot = 0; spot < kCells; ++spot) {
    if (board[spot] == Stone::None) continue;
    low = {std::min(low.x, cell_of(spot).x), std::min(low.y, cell_of(spot).y)};
    high = {std::max(high.x, cell_of(spot).x), std::max(high.y, cell_of(spot).y)};
  }
  if (high.x < low.x) return {};
  return box_of(low, high - low + Cell{1, 1}).inset(-0.4F).moved({0, kHeader});
}

}  // namespace

void Five::draw(const State& state, View view, Scene& scene) {
  scene.set_backdrop(paint_table, 0);
  scene.begin({.width = kSide,
               .height = kSide + kHeader,
               .ground = {Ink::Field, kWood},
               .whole_units = false,
               .origin = {0, kHeader},
               .floor = paint_board,
               .inner = {0, kHeader, kSide, kSide},
               .close_up = state.is_puzzle() && !state.last ? close_up_of(state.board) : Box(),
               .dotted = false});
  draw_lines(scene, {kSide, kSide});
  for (const Cell star : {Cell{3, 3}, Cell{11, 3}, Cell{7, 7}, Cell{3, 11}, Cell{11, 11}}) {
    scene.disc(box_of(star).centre(), 0.1F, kLinePaint);
  }
  const Tick since = (scene.calm ? kMinute : 0) + view.now - state.last_placed_at();
  if (state.line_from != state.line_to) {
    draw_winning_line(state.line_from, state.line_to, progress(since, 0, kLightMs), scene);
  }
  if (scene.aim && is_own_turn(state, view)) draw_aim(state, *scene.aim, scene);
  for (Spot spot = 0; spot < kCells; ++spot) {
    if (state.board[spot] == Stone::None || spot == state.last) continue;
    draw_stone(scene, box_of(cell_of(spot)).centre(), state.board[spot]);
  }
  if (state.last) {
    const Point at = box_of(cell_of(*state.last)).centre();
    draw_stone(scene, at, state.board[*state.last], 1 - overshoot(progress(since, 0, kSettleMs)));
    scene.disc(at, 0.13F, {Ink::Red, 0xF0503C});
  }
  if (state.outcome == Outcome::Playing) draw_header(state, view, scene);
}

void Five::cover(Scene& scene) {
  constexpr Cell kSize{9, 5};
  scene.set_backdrop(paint_table, 0);
  scene.begin({.width = kSize.x,
               .height = kSize.y,
               .ground = {Ink::Field, kWood},
               .whole_units = false,
               .floor = paint_board,
               .dotted = false});
  draw_lines(scene, kSize);
  draw_winning_line({2, 4}, {6, 0}, 1, scene);
  for (const Cell cell : {Cell{2, 4}, {3, 3}, {4, 2}, {5, 1}, {6, 0}, {3, 1}, {5, 3}}) {
    draw_stone(scene, box_of(cell).centre(), Stone::Black);
  }
  for (const Cell cell : {Cell{2, 2}, {3, 2}, {4, 1}, {5, 2}, {4, 3}, {6, 4}}) {
    draw_stone(scene, box_of(cell).centre(), Stone::White);
  }
}

}  // namespace cellcade::five
