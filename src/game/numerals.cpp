#include "game/numerals.h"

#include "core/text.h"

namespace cellcade {
namespace {

// A digit's centre line is 1 high, around (0, 0).
constexpr float kThickness = 0.25F;
constexpr float kPitch = 0.96F;

class Pen {
 public:
  Pen(Scene& scene, const Numeral& numeral) : scene_(scene), numeral_(numeral) {}

  void line(std::initializer_list<Point> points) {
    for (const Point* to = points.begin() + 1; to != points.end(); ++to) {
      scene_.stroke(*(to - 1), *to, kThickness, numeral_.paint);
    }
  }

  // A part of a circle, as in Scene::arc.
  void arc(Point centre, float radius, float from, float to) {
    const auto steps =
        static_cast<int32_t>(std::ceil((to - from) * static_cast<float>(numeral_.smoothness)));
    const auto at = [&](int32_t step) {
      return centre + around(from + (to - from) * progress(step, 0, steps)) * radius;
    };
    for (int32_t step = 0; step < steps; ++step) line({at(step), at(step + 1)});
  }

  void loop(Point centre, float radius) {
    scene_.ring(centre, radius + kThickness / 2, kThickness, numeral_.paint);
  }

  void digit(char digit);

 private:
  Scene& scene_;
  const Numeral& numeral_;
};

void Pen::digit(char digit) {
  switch (digit) {
    case '0':
      scene_.add({Form::Sprite,
                  {},
                  box_around({}, 0.58F + kThickness, 1 + kThickness),
                  1,
                  1,
                  numeral_.paint,
                  kThickness});
      break;
    case '1': line({{-0.2F, -0.3F}, {0.08F, -0.5F}, {0.08F, 0.5F}}); break;
    case '2':
      arc({0, -0.23F}, 0.27F, -0.22F, 0.36F);
      line({{0.208F, -0.058F}, {-0.27F, 0.5F}, {0.29F, 0.5F}});
      break;
    case '3':
      line({{-0.25F, -0.5F}, {0.25F, -0.5F}, {-0.05F, -0.1F}});
      arc({-0.02F, 0.2F}, 0.3F, -0.015F, 0.68F);
      break;
    case '4': line({{0.15F, 0.5F}, {0.15F, -0.5F}, {-0.33F, 0.23F}, {0.33F, 0.23F}}); break;
    case '5':
      line({{0.24F, -0.5F}, {-0.18F, -0.5F}, {-0.22F, -0.04F}});
      arc({-0.01F, 0.19F}, 0.31F, -0.118F, 0.67F);
      break;
    case '6':
      loop({0, 0.2F}, 0.3F);
      line({{0.1F, -0.5F}, {-0.25F, 0.04F}});
      break;
    case '7': line({{-0.28F, -0.5F}, {0.28F, -0.5F}, {-0.08F, 0.5F}}); break;
    case '8':
      loop({0, -0.27F}, 0.24F);
      loop({0, 0.23F}, 0.28F);
      break;
    default:
      loop({0, -0.2F}, 0.3F);
      line({{-0.1F, 0.5F}, {0.25F, -0.04F}});
      break;
  }
}

}  // namespace

void draw_number(Scene& scene, int32_t number, const Numeral& numeral) {
  const std::string digits = concat(number);
  const float width = kPitch * static_cast<float>(digits.size());
  const float scale = std::min(numeral.height / (1 + kThickness), numeral.widest / width);
  const LocalFrame whole(scene, {.at = numeral.centre, .scale = {scale, scale}});
  float x = (kPitch - width) / 2;
  for (const char digit : digits) {
    const LocalFrame one(scene, {.at = {x, 0}});
    Pen(scene, numeral).digit(digit);
    x += kPitch;
  }
}

}  // namespace cellcade
