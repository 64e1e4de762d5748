#include "games/bricks/canvas.h"

#include "games/bricks/art.h"

namespace cellcade::bricks {
namespace {

constexpr auto kBrushes = std::to_array<Brush>({
    {'#', "Brick, coloured by its row"},
    {kEmpty, "Erase"},
    {'2', "Tough: two hits"},
    {'3', "Tough: three hits"},
    {kSolid, "Solid"},
    {kExplosive, "Explosive"},
    {'R', "Red"},
    {'O', "Orange"},
    {'Y', "Yellow"},
    {'G', "Green"},
    {'T', "Turquoise"},
    {'B', "Blue"},
    {'V', "Violet"},
    {'W', "Capsule: wide"},
    {'M', "Capsule: multiball"},
    {'S', "Capsule: slow"},
    {'C', "Capsule: catch"},
    {'L', "Capsule: laser"},
    {'P', "Capsule: pierce"},
    {'+', "Capsule: life"},
});

void draw_mark(Scene& scene, char mark, int32_t row, Box box) {
  draw_brick(scene, mark, row, box, 1);
}

MaybeError review(const Setup& setup) {
  const Picture& board = setup.board;
  std::string breakable(kAlphabet);
  std::erase_if(breakable, [](char mark) { return !is_breakable(mark); });
  const auto has_brick = [&](const std::string& row) {
    return row.find_first_of(breakable) != std::string::npos;
  };
  if (std::ranges::none_of(board.rows(), has_brick)) return fail("there is no brick to break");
  // A blast reaches places that a ball cannot.
  if (!board.find(kExplosive).empty()) return std::nullopt;
  const std::optional<Cell> cell = board.cut_off({0, board.height() - 1}, {&kSolid, 1}, breakable);
  if (!cell) return std::nullopt;
  return fail("solid bricks shut in the brick in ", place_of(*cell));
}

}  // namespace

constinit const Canvas kWallCanvas = {.noun = "Bricks wall",
                                      .usual = {13, 24},
                                      .smallest = {4, 8},
                                      .largest = kLargestWall,
                                      .cell_width = 2,
                                      .brushes = kBrushes,
                                      .draw = draw_mark,
                                      .review = review};

}  // namespace cellcade::bricks
