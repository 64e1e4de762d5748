#include "games/bricks/art.h"

#include "games/bricks/look.h"

namespace cellcade::bricks {
namespace {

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

// The colours of the paddle, from its top to its bottom, and of the light round it and the ball.
struct Livery {
  std::array<Rgb, 2> body;
  std::array<Rgb, 2> ends;
  Paint light;
  Paint lamps{};  // They stand in a row along the paddle.
};

// In the order of kSkins.
constexpr auto kLiveries = std::to_array<Livery>({
    {{0xFFFFFF, 0x74CCF5}, {0xFFBE6E, 0xF5842A}, Ink::Cyan},
    {{0xC9FFD9, 0x3DBE72}, {0xE8ECF8, 0x8F98B8}, Ink::Green, decor(0x0B5B2E)},
    {{0xF3C4FF, 0x9A4DF0}, {0xFF9ACB, 0xE83E8C}, Ink::Purple, decor(0xFFFFFF)},
    {{0xFFF7C7, 0xF2B21C}, {0xFFFFFF, 0xFFE08A}, Ink::Yellow, decor(0xD6342B)},
});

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

void draw_lines(Scene& scene, std::span<const Line> lines, Point centre, Ink ink, float alpha) {
  const auto place = [centre](float x, float y) {
    return Point{centre.x + x / 100, centre.y + y / 100};
  };
  for (const Line& line : lines) {
    const float thickness = static_cast<float>(line.thickness) / 100;
    if (line.radius > 0) {
      scene.ring(place(line.x1, line.y1), static_cast<float>(line.radius) / 100, thickness, ink,
                 alpha);
    } else {
      scene.stroke(place(line.x1, line.y1), place(line.x2, line.y2), thickness, ink, alpha);
    }
  }
}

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
  const Livery& livery = kLiveries[scene.skin()];
  const LocalFrame frame(scene, {.at = centre + Point{0, 0.04F + 0.16F * squash},
                                 .scale = {1 + 0.5F * squash / width, 1 - 0.3F * squash}});
  const Box body = box_around({}, width, kThickness);
  scene.haze(body.inset(-0.3F), 1.2F, livery.light, 0.45F + 0.4F * squash);
  scene.sprite(body, kThickness, {Ink::Cyan, livery.body[0]}, {decor(livery.body[1])});
  if (!livery.lamps.empty()) {
    for (const float x : {-0.16F, 0.0F, 0.16F}) scene.disc({x * width, 0}, 0.15F, livery.lamps);
  }
  for (const float x : {body.x, body.right() - 0.85F}) {
    scene.sprite({x, body.y, 0.85F, kThickness}, kThickness, {Ink::Orange, livery.ends[0]},
                 {decor(livery.ends[1])});
  }
}

void draw_ball(Scene& scene, Point centre, Point tail, bool piercing) {
  const Paint ink = piercing ? Ink::Orange : kLiveries[scene.skin()].light;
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
  } else if (brick == kGold) {
    scene.add({Form::Tile, {ink, 0xE8A10C}, box, 0, alpha, Ink::Text, 0.1F});
    scene.star(box.centre(), 0.38F * alpha, Ink::Text);
  } else if (const size_t power = kCapsuleMarks.find(brick); power != std::string_view::npos) {
    scene.tile(box, ink, alpha);
    draw_sign(scene, static_cast<Power>(power), box.centre(), Ink::OnAccent, alpha);
  } else {
    scene.tile(box, ink, alpha);
  }
}

}  // namespace cellcade::bricks
