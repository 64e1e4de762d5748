#include "games/blocks/editor_spec.h"

#include "games/blocks/blocks.h"
#include "games/blocks/look.h"
#include "games/blocks/tiles.h"

namespace cellcade::blocks {
namespace {

constexpr auto kBrushes = std::to_array<Brush>({
    {'#', tr("Garbage")},
    {'.', tr("Erase")},
    {'I', tr("Colour of I")},
    {'O', tr("Colour of O")},
    {'T', tr("Colour of T")},
    {'S', tr("Colour of S")},
    {'Z', tr("Colour of Z")},
    {'J', tr("Colour of J")},
    {'L', tr("Colour of L")},
});

// A stored draft may hold any mark.
void draw_mark(Scene& scene, char mark, int32_t /*row*/, Box box) {
  draw_tile(scene, box, ink_of(is_piece(mark) ? kind_of(mark) : Kind::Filler));
}

MaybeError review(const Setup& setup) {
  const bool has_garbage = setup.rules[kGoalGarbage] > 0 || !setup.board.find('#').empty();
  if (setup.rules[kTask] != kDigOut || has_garbage) return std::nullopt;
  return fail(tr("the task is to clear the grey rows, and there are none"));
}

}  // namespace

constinit const EditorSpec kPositionEditor = {
    .noun = tr("Blocks position"),
    .usual = {10, 20},
    .smallest = {10, 6},
    .largest = {kWidestWell, kMostVisibleRows},
    .brushes = kBrushes,
    .draw = draw_mark,
    .review = review,
    .queue_help = tr("The first pieces, such as IOTSZJL. Begin with [T] to put a T in the hold."),
    .width_rule = kWidth,
    .height_rule = kVisibleRows};

}  // namespace cellcade::blocks
