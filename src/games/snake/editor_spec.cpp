#include "games/snake/editor_spec.h"

#include "games/snake/figure.h"
#include "games/snake/garden.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr std::string_view kHeads = "^V<>@";  // the first four by Control

constexpr auto kBrushes = std::to_array<Brush>({
    {'#', tr("Wall")},
    {'.', tr("Erase")},
    {'^', tr("Start, heading up"), kHeads},
    {'>', tr("Start, heading right"), kHeads},
    {'V', tr("Start, heading down"), kHeads},
    {'<', tr("Start, heading left"), kHeads},
    {'1', tr("Portal 1")},
    {'2', tr("Portal 2")},
    {'3', tr("Portal 3")},
    {'4', tr("Portal 4")},
});

void draw_mark(Scene& scene, char mark, int32_t /*row*/, Box box) {
  const Point centre = box.centre();
  if (const size_t head = kHeads.find(mark); head != std::string_view::npos) {
    const Point way = point_of(kDirections[head % kDirections.size()]);
    scene.disc(centre, 0.48F, skin_of(0));
    for (const float side : {-0.2F, 0.2F}) {
      scene.stroke(centre + way * 0.18F, centre + way * -0.08F + Point{way.y, way.x} * side, 0.12F,
                   Ink::White);
    }
  } else if (mark >= '1' && mark <= '4') {
    const Ink ink = ink_of_portal(mark - '0');
    scene.disc(centre, 0.5F, Ink::Panel);
    scene.ring(centre, 0.5F, 0.11F, ink);
    scene.text(centre, 0.6F, Message::verbatim({&mark, 1}), ink);
  } else {
    draw_stone(scene, box, shadow_of(0));
  }
}

MaybeError review(const Setup& setup) {
  const State state = Snake::start(setup);
  const Picture& board = setup.board;
  if (const std::optional<Cell> cell = board.cut_off(state.starts[0].head, "#", ".", "1234")) {
    return fail(tr("the snake cannot reach food in %1; open it or fill it in", place_of(*cell)));
  }
  if (size_of(board.find('.')) >= state.goal_length) return std::nullopt;
  return fail(tr("the snake needs %1 open cells to grow to its goal", state.goal_length));
}

}  // namespace

constinit const EditorSpec kMazeEditor = {.noun = tr("Snake maze"),
                                          .usual = {19, 15},
                                          .smallest = {5, 5},
                                          .largest = {kLargest, kLargest},
                                          .brushes = kBrushes,
                                          .ground = {Ink::Field, 0x7FC872},
                                          .draw = draw_mark,
                                          .review = review};

}  // namespace cellcade::snake
