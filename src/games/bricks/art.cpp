#include "games/bricks/art.h"

#include <span>

#include "games/bricks/look.h"

namespace cellcade::bricks {
namespace {

// Its ends and thickness, in hundredths of a unit from a centre.
struct Line {
  int8_t x1, y1, x2, y2;
  int8_t thickness = 13;
};

constexpr auto kArrows = std::to_array<Line>(
    {{-48, 0, 48, 0}, {-48, 0, -28, -19}, {-48, 0, -28, 19}, {48, 0, 28, -19}, {48, 0, 28, 19}});
constexpr auto kThreeBalls =
    std::to_array<Line>({{-40, 8, -40, 8, 32}, {0, -9, 0, -9, 32}, {40, 8, 40, 8, 32}});
constexpr auto kHourglass = std::to_array<Line>({{-22, -23, 22, -23, 11},
                                                 {22, -23, -22, 23, 11},
                                                 {-22, 23, 22, 23, 11},
                                                 {22, 23, -22, -23, 11}});
constexpr auto kCup = std::to_array<Line>(
    {{-38, -12, -26, 21}, {-26, 21, 26, 21}, {26, 21, 38, -12}, {0, -10, 0, -10, 28}});
constexpr auto kBeams = std::to_array<Line>({{-20, -20, -20, 20, 17}, {20, -20, 20, 20, 17}});
constexpr auto kChevrons =
    std::to_array<Line>({{-28, 0, 0, -22}, {0, -22, 28, 0}, {-28, 23, 0, 1}, {0, 1, 28, 23}});
constexpr auto kPlus = std::to_array<Line>({{-22, 0, 22, 0, 17}, {0, -21, 0, 21, 17}});
constexpr std::array<std::span<const Line>, kPowerCount> kSigns = {
    kArrows, kThreeBalls, kHourglass, kCup, kBeams, kChevrons, kPlus};

constexpr auto kStar = std::to_array<Line>({{-56, 0, 56, 0, 12},
                                            {0, -27, 0, 27, 12},
                                            {-30, -22, 30, 22, 12},
                                            {-30, 22, 30, -22, 12},
                                            {0, 0, 0, 0, 40}});
constexpr auto kHatching =
    std::to_array<Line>({{-68, 26, -32, -26, 12}, {-18, 26, 18, -26, 12}, {32, 26, 68, -26, 12}});

void draw_lines(Scene& scene, std::span<const Line> lines, Point centre, Ink ink, float alpha) {
  const auto place = [centre](float x, float y) {
    return Point{centre.x + x / 100, centre.y + y / 100};
  };
  for (const Line& line : lines) {
    scene.stroke(place(line.x1, line.y1), place(line.x2, line.y2),
                 static_cast<float>(line.thickness) / 100, ink, alpha);
  }
}

// A stud for each hit that it still takes.
void draw_tough(Scene& scene, int32_t hits, Box box, float alpha) {
  const auto count = static_cast<float>(hits);
  scene.tile(box, hits == 3 ? Ink::Text : Ink::Dim, alpha * (hits == 1 ? 0.7F : 1));
  for (int32_t stud = 0; stud < hits; ++stud) {
    const float x = box.centre().x + (static_cast<float>(stud) - (count - 1) / 2) * 0.48F;
    scene.disc({x, box.centre().y + 0.02F}, 0.15F, Ink::Field, alpha);
  }
}

}  // namespace

void draw_sign(Scene& scene, Power power, Point centre, Ink ink, float alpha) {
  draw_lines(scene, kSigns[power], centre, ink, alpha);
}

void draw_capsule(Scene& scene, Power power, Point centre) {
  const Point left{centre.x - 0.42F, centre.y};
  const Point right{centre.x + 0.42F, centre.y};
  scene.haze(box_around(centre, 2.3F, 1.5F), 1, kPowerInks[power], 0.6F);
  scene.stroke(left, right, 1.12F, Ink::Field);
  scene.stroke(left, right, 0.98F, kPowerInks[power]);
  draw_sign(scene, power, centre, Ink::OnAccent);
}

void draw_paddle(Scene& scene, Point centre, float width, float squash) {
  constexpr float kThickness = 0.68F;
  const LocalFrame frame(scene, {.at = centre + Point{0, 0.04F + 0.16F * squash},
                                 .scale = {1 + 0.5F * squash / width, 1 - 0.3F * squash}});
  const Box body = box_around({}, width, kThickness);
  scene.haze(body.inset(-0.3F), 1.2F, Ink::Cyan, 0.45F + 0.4F * squash);
  scene.sprite(body, kThickness, {Ink::Cyan, 0xFFFFFF}, {decor(0x74CCF5)});
  for (const float x : {body.x, body.right() - 0.85F}) {
    scene.sprite({x, body.y, 0.85F, kThickness}, kThickness, {Ink::Orange, 0xFFBE6E},
                 {decor(0xF5842A)});
  }
}

void draw_ball(Scene& scene, Point centre, Point tail, Ink ink) {
  // A little more than the ball collides with, so that it is seen to touch.
  constexpr float kRadius = 0.37F;
  const Point back = normalised(tail - centre);
  const Point side = Point{-back.y, back.x} * kRadius;
  scene.glow(centre, 1.7F, ink, 0.6F);
  if (tail != centre) {
    scene.polygon({centre - side, centre + side, tail + side * 0.2F, tail - side * 0.2F}, ink,
                  {.alpha = 0}, 0.6F);
  }
  scene.disc(centre, kRadius, Ink::Text);
}

void draw_brick(Scene& scene, char brick, int32_t row, Box box, float alpha) {
  const Ink ink = ink_of(brick, row);
  if (is_tough(brick)) {
    draw_tough(scene, brick - '0', box, alpha);
  } else if (brick == kSolid) {
    scene.add({Form::Rect, Ink::Line, box, 0, alpha, ink, 0.1F});
    draw_lines(scene, kHatching, box.centre(), ink, alpha);
  } else if (brick == kExplosive || brick == kLit) {
    scene.add({Form::Tile, brick == kLit ? Ink::Text : Ink::Panel, box, 0, alpha, Ink::Red, 0.1F});
    draw_lines(scene, kStar, box.centre(), ink, alpha);
  } else if (const size_t power = kCapsuleMarks.find(brick); power != std::string_view::npos) {
    scene.tile(box, ink, alpha);
    draw_sign(scene, static_cast<Power>(power), box.centre(), Ink::OnAccent, alpha);
  } else {
    scene.tile(box, ink, alpha);
  }
}

}  // namespace cellcade::bricks
