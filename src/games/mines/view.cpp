// Draws Mines: turf that comes away from the sand.
#include "game/numerals.h"
#include "games/mines/mines.h"
#include "games/mines/scenery.h"

namespace cellcade::mines {
namespace {

// The turf of each skin.
constexpr auto kTurfs = std::to_array<Rgb>({0x35BBA8, 0x6CBF4A, 0x9B7BDB, 0x6FB4EE});
constexpr auto kSands = std::to_array<Rgb>({0xF6E8C6, 0xEDDBB2});
constexpr auto kNumberPaints = std::to_array<Paint>({{Ink::Blue, 0x1F5FD6},
                                                     {Ink::Green, 0x14763A},
                                                     {Ink::Red, 0xCC2438},
                                                     {Ink::Purple, 0x6A2FB8},
                                                     {Ink::Orange, 0x9C4A00},
                                                     {Ink::Cyan, 0x00707C},
                                                     {Ink::Text, 0x22262F},
                                                     {Ink::Dim, 0x5E6270}});
// A narrower field has large cells on any screen, and is never turned.
constexpr int32_t kWideField = 20;
constexpr Rgb kIron = 0x232838;

// In the plain look, turf that bears a flag or a flower is darker, so that those stand out.
void draw_turf(Scene& scene, Cell cell, Ink role, float light = 0, float size = 1) {
  const Rgb turf = blend(kTurfs[scene.skin()], kDeep, (cell.x + cell.y) % 2 == 0 ? 0 : 0.07F);
  if (size == 1) scene.rect(box_of(cell), decor(blend(turf, kDeep, 0.5F)));
  scene.tile(box_around(box_of(cell).centre(), size, size),
             {light > 0 ? Ink::Dim : role, blend(turf, 0xFFFFFF, light)});
}

void draw_flag(Scene& scene, Cell cell, float size) {
  const LocalFrame frame(scene, {.at = box_of(cell).centre(), .scale = {size, size}});
  scene.stroke({-0.24F, 0.29F}, {0.02F, 0.29F}, 0.08F, decor(kDeep), 0.4F);
  scene.triangle({-0.13F, -0.36F}, {0.36F, -0.13F}, {-0.13F, 0.1F}, decor(0x8E1528));
  scene.triangle({-0.13F, -0.31F}, {0.27F, -0.13F}, {-0.13F, 0.05F}, {Ink::Red, 0xFF4A5C});
  scene.stroke({-0.14F, -0.3F}, {-0.14F, 0.27F}, 0.085F, {Ink::Text, 0xFFFFFF});
}

void draw_mine(Scene& scene, Cell cell, float size, Paint paint) {
  const LocalFrame frame(scene, {.at = box_of(cell).centre(), .scale = {size, size}});
  for (const float share : {0.0F, 0.125F, 0.25F, 0.375F}) {
    scene.stroke(around(share) * 0.32F, around(share) * -0.32F, 0.09F, paint);
  }
  scene.disc({}, 0.25F, paint);
  scene.disc({-0.08F, -0.08F}, 0.06F, decor(0xFFFFFF), 0.8F);
}

void draw_flower(Scene& scene, Cell cell, float size) {
  constexpr auto kPetals = std::to_array<Rgb>({0xFFFFFF, 0xFFC2DC, 0xFFE9A0});
  const LocalFrame frame(scene, {box_of(cell).centre(), {size, size}, 2 * size});
  const Paint petal{Ink::Text, kPetals[(cell.x + 2 * cell.y) % size_of(kPetals)]};
  for (int32_t i = 0; i < 5; ++i) scene.disc(around(progress(i, 0, 5)) * 0.2F, 0.15F, petal);
  scene.disc({}, 0.12F, {Ink::Orange, 0xF59A23});
}

void draw_sand(Scene& scene, Cell cell) {
  scene.rect(box_of(cell),
             {(cell.x + cell.y) % 2 == 0 ? Ink::Field : Ink::Panel, kSands[(cell.x + cell.y) % 2]});
}

// The end spreads from the last move. A win turns the mines into flowers, and a loss uncovers them.
// Returns whether it has reached this cell and changed it.
bool draw_ending(const State& state, Cell cell, Tick now, Scene& scene) {
  if (state.ended_at == kNever) return false;
  const float reach = length_of(point_of(cell - state.last)) / length_of(point_of(state.plot.size));
  const Tick spread_ms = state.is_cleared() ? 350 : 700;
  const float done = progress(
      now, state.ended_at + static_cast<Tick>(reach * static_cast<float>(spread_ms)), kCellMs);
  const bool is_mine = state.mines.has(cell);
  const bool went_off = cell == state.last && state.has_exploded();
  if ((done == 0 && !went_off) || state.open.has(cell)) return false;
  if (state.is_cleared()) {
    draw_turf(scene, cell, Ink::Raised);
    draw_flower(scene, cell, overshoot(done));
  } else if (went_off) {
    draw_sand(scene, cell);
    scene.add({Form::Rect, {Ink::Red, 0xFF4A5C}, box_of(cell), 0.15F});
    draw_mine(scene, cell, 1.1F, {Ink::OnAccent, kIron});
  } else if (is_mine && !state.flags.has(cell)) {
    draw_sand(scene, cell);
    draw_mine(scene, cell, overshoot(done), {Ink::Text, kIron});
  } else if (!is_mine && state.flags.has(cell)) {
    // A flag that was wrong becomes a cross.
    draw_sand(scene, cell);
    for (const float side : {0.28F, 0.72F}) {
      scene.stroke(box_of(cell).at(side, 0.28F), box_of(cell).at(1 - side, 0.72F), 0.14F,
                   kNumberPaints[2]);
    }
  } else {
    return false;
  }
  return true;
}

// A hidden cell lights up under the pointer. So do those round a number that could not be chorded.
float light_on(const State& state, Cell cell, Tick now, const Scene& scene) {
  if (state.flags.has(cell)) return 0;
  const bool beside_refusal = squared_length(cell - state.last) <= 2;
  const float refusal = beside_refusal ? 0.4F * (1 - progress(now, state.refused_at, kCellMs)) : 0;
  return std::max(refusal, cell == scene.aim ? 0.3F : 0);
}

void draw_cell(const State& state, Cell cell, Tick now, Scene& scene) {
  const float done = progress(now, state.changed_at[cell_number(cell, state.plot.size.x)], kCellMs);
  if (draw_ending(state, cell, now, scene)) return;
  if (!state.open.has(cell) || done == 0) {
    draw_turf(scene, cell, state.flags.has(cell) ? Ink::Raised : Ink::Slate,
              light_on(state, cell, now, scene));
    if (state.flags.has(cell)) draw_flag(scene, cell, overshoot(0.4F + 0.6F * done));
    return;
  }
  draw_sand(scene, cell);
  const int32_t number = state.mines.count_around(cell);
  if (number > 0) {
    draw_number(scene, number, {box_of(cell).centre(), 0.6F, kNumberPaints[number - 1], 1, 12});
  }
  if (done < 0.8F) draw_turf(scene, cell, Ink::Slate, 0.5F * done, 1 - ease_out(done));
}

void draw_start_mark(Cell cell, Scene& scene) {
  const Point centre = box_of(cell).centre();
  scene.disc(centre, 0.4F, {Ink::OnAccent, kDeep});
  scene.ring(centre, 0.34F, 0.09F, Ink::Yellow);
  scene.disc(centre, 0.13F, Ink::Yellow);
}

}  // namespace

void Mines::draw(const State& state, View view, Scene& scene) {
  const Cell size = state.plot.size;
  scene.set_backdrop(paint_dunes, 0);
  scene.begin({.width = point_of(size).x,
               .height = point_of(size).y,
               .ground = {Ink::Field, kDeep},
               .floor = paint_plot,
               .may_turn = size.x >= kWideField});
  const Tick now = scene.calm ? view.now + kMinute : view.now;
  for (int32_t i = 0; i < state.plot.area(); ++i)
    draw_cell(state, numbered_cell(i, size.x), now, scene);
  if (const std::optional<Cell> start = state.marked_start()) draw_start_mark(*start, scene);
  const Point middle = point_of(size) * 0.5F;
  if (state.next_board_at != kNever) {
    scene.banner(middle, middle.x * 0.2F,
                 join("", "+", tr("%1 s", chain_bonus(state.board) / kSecond)), Ink::Yellow);
  }
}

void Mines::cover(Scene& scene) {
  constexpr auto kMines =
      std::to_array<Cell>({{0, 0}, {1, 1}, {0, 2}, {1, 3}, {6, 2}, {8, 1}, {5, 4}});
  State state;
  state.plot = {{9, 5}, size_of(kMines)};
  state.dealt = true;
  for (const Cell mine : kMines) state.mines.add(mine);
  for (const Cell flag : {kMines[1], kMines[3], kMines[4]}) state.flags.add(flag);
  for (int32_t i = 0; i < 4 * 9; ++i) {
    const Cell cell = numbered_cell(i, 9);
    if (cell.x > 0 && cell.x < (cell.y < 2 ? 8 : 6) && !state.mines.has(cell)) state.open.add(cell);
  }
  draw(state, {kMinute}, scene);
}

}  // namespace cellcade::mines
