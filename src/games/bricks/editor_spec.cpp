#include "games/bricks/editor_spec.h"

#include "games/bricks/art.h"

namespace cellcade::bricks {
namespace {

constexpr auto kBrushes = std::to_array<Brush>({
    {'#', tr("Brick, coloured by its row")},
    {kEmpty, tr("Erase")},
    {'2', tr("Tough: two hits")},
    {'3', tr("Tough: three hits")},
    {kSolid, tr("Solid")},
    {kExplosive, tr("Explosive")},
    {'R', tr("Red")},
    {'O', tr("Orange")},
    {'Y', tr("Yellow")},
    {'G', tr("Green")},
    {'T', tr("Turquoise")},
    {'B', tr("Blue")},
    {'V', tr("Violet")},
    {'W', tr("Capsule: wide")},
    {'M', tr("Capsule: multiball")},
    {'S', tr("Capsule: slow")},
    {'C', tr("Capsule: catch")},
    {'L', tr("Capsule: laser")},
    {'P', tr("Capsule: pierce")},
    {'+', tr("Capsule: life")},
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
  if (std::ranges::none_of(board.rows(), has_brick)) return fail(tr("there is no brick to break"));
  // A blast reaches places that a ball cannot.
  if (!board.find(kExplosive).empty()) return std::nullopt;
  const std::optional<Cell> cell = board.cut_off({0, board.height() - 1}, {&kSolid, 1}, breakable);
  if (!cell) return std::nullopt;
  return fail(tr("solid bricks shut in the brick in %1", place_of(*cell)));
}

}  // namespace

constinit const EditorSpec kWallEditor = {.noun = tr("Bricks wall"),
                                          .usual = {13, 24},
                                          .smallest = {4, 8},
                                          .largest = kLargestWall,
                                          .cell_width = 2,
                                          .brushes = kBrushes,
                                          .ground = {Ink::Field, 0x08103A},
                                          .draw = draw_mark,
                                          .review = review};

}  // namespace cellcade::bricks
