#include "games/tag/editor_spec.h"

#include "games/tag/look.h"
#include "games/tag/playground.h"

namespace cellcade::tag {
namespace {

constexpr auto kBrushes = std::to_array<Brush>({{'#', tr("Wall")},
                                                {'.', tr("Erase")},
                                                {'P', tr("Your start"), "P"},
                                                {'C', tr("The rival's start"), "C"}});

void draw_arena_mark(Scene& scene, char mark, int32_t /*row*/, Box box) {
  if (mark == '#') {
    draw_block(scene, box, 0);
    return;
  }
  scene.disc(box.centre(), 0.48F, ink_of(mark == 'P' ? kPlayer : kComputer));
  scene.write({.text = Message::verbatim({&mark, 1}), .centre = box.centre(), .size = 0.6F});
}

// A cell is tiny here, so a start has a ring the size of its runner.
void draw_cga_mark(Scene& scene, char mark, int32_t /*row*/, Box box) {
  if (mark == '#') {
    scene.rect(box, Ink::CgaRed);
    return;
  }
  const Ink ink = mark == 'P' ? Ink::CgaGreen : Ink::CgaYellow;
  scene.disc(box.centre(), 0.5F, ink);
  scene.ring(box.centre(), 1.8F, 0.3F, ink);
}

MaybeError review(const Setup& setup) {
  const Result<Field> field = Field::from(setup.board, kLargest);
  if (!field->route_to(field->starts[0], field->starts[1]).empty()) return std::nullopt;
  return fail(tr("walls keep the two runners apart"));
}

}  // namespace

constinit const EditorSpec kArenaEditor = {.noun = tr("Tag arena"),
                                           .usual = {17, 13},
                                           .smallest = {5, 5},
                                           .largest = kLargestSmooth,
                                           .brushes = kBrushes,
                                           .ground = {Ink::Field, 0x2496AE},
                                           .draw = draw_arena_mark,
                                           .review = review};

constinit const EditorSpec kCgaEditor = {.noun = tr("Classic Tag field"),
                                         .usual = {80, 50},
                                         .smallest = {10, 10},
                                         .largest = kLargest,
                                         .brushes = kBrushes,
                                         .draw = draw_cga_mark,
                                         .review = review};

}  // namespace cellcade::tag
