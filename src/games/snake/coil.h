// The shape of a gliding snake, which its body and its head are both drawn from.
#pragma once

#include <cmath>

#include "games/snake/figure.h"

namespace cellcade::snake {

constexpr float kGirth = 0.76F;
constexpr float kTaperCells = 2.5F;
constexpr Rgb kSickly = 0x5C7A0E;

// The line through a snake's cells. A place on it is a distance from the head's cell, in cells.
class Spine {
 public:
  Spine(const Field& field, const Player& player) : field_(field), player_(player) {}

  // A link that crosses an edge or a portal is drawn twice: going in, and coming out. One that
  // joins the two ends of a jump lies underground, and has no fronts.
  struct Link {
    FixedVector<Point, 2> fronts;
    Point backward;
    bool warps = false;
  };

  // The link from cell `index` to the one behind it.
  Link link(int32_t index) const {
    const Cell front = cell(index);
    const Cell back = cell(index + 1);
    Link link{{}, point_of(back - front)};
    link.fronts.push_back(centre_of(front));
    if (squared_length(back - front) <= 1) return link;
    const Cell heading = field_.heading_between(back, front);
    if (heading == Cell{}) return {};
    link.backward = point_of(-heading);
    link.warps = field_.is_portal(field_.wrapped(back + heading));
    link.fronts.push_back(centre_of(back + heading));
    return link;
  }

  // Calls `draw(start, end, from, to)` for each straight stretch between two places, from the one
  // nearest the tail. `from` and `to` are the places of that stretch's ends.
  template <class Draw>
  void each_stretch(float from, float to, Draw draw) const {
    const auto first = static_cast<int32_t>(from);
    int32_t last = std::max(first, static_cast<int32_t>(std::ceil(to)) - 1);
    while (last >= first) {
      int32_t index = last;
      const Cell step = cell(last + 1) - cell(last);
      while (index > first && squared_length(step) == 1 && cell(index) - cell(index - 1) == step)
        --index;
      const Link part = link(index);
      const auto start = static_cast<float>(index);
      const float near = std::max(from, start);
      const float far = std::min(to, static_cast<float>(last + 1));
      for (const Point front : part.fronts) {
        draw(front + part.backward * (near - start), front + part.backward * (far - start), near,
             far);
      }
      last = index - 1;
    }
  }

  void trace(Scene& scene, float from, float to, float thickness, Paint paint) const {
    each_stretch(from, to, [&](Point start, Point end, float, float) {
      scene.stroke(start, end, thickness, paint);
    });
  }

  Cell cell(int32_t index) const {
    return index < player_.body.length() ? player_.body[index] : player_.old_tail;
  }

 private:
  const Field& field_;
  const Player& player_;
};

// A snake at one moment. `head` and `tail` are places on its spine.
struct Coil {
  Spine spine;
  int32_t seat;
  int32_t skin;
  float head;
  float tail;
  bool two_headed;
  float unswapped;  // After a swap, the shades run to the other end while this falls from 1 to 0.
  float sickness;

  // A short snake is not long enough to reach the darkest shade.
  Paint skin_at(float place) const {
    const float down = std::lerp(place - head, tail - place, unswapped);
    const Paint paint = skin_of(seat, skin, down / std::max(8.0F, tail - head));
    return {paint.ink, blend(paint.rgb, kSickly, sickness)};
  }
  // How much of its length narrows toward the tip.
  float taper() const { return std::clamp((tail - head) / 2, 0.1F, kTaperCells); }
  float girth_at(float place) const {
    if (two_headed) return kGirth;
    const float thin = std::max(0.0F, 1 - (tail - place) / taper());
    return kGirth - 0.17F * taper() * thin * thin;
  }
};

}  // namespace cellcade::snake
