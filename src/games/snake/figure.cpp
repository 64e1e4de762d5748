#include "games/snake/figure.h"

#include <cmath>

namespace cellcade::snake {
namespace {

constexpr float kGirth = 0.76F;
constexpr float kTaperCells = 2.5F;
constexpr Paint kTongue{Ink::Red, 0xE0244A};
constexpr Tick kSwingMs = 60;
constexpr Tick kSwallowMsPerCell = 55;

// The line through a snake's cells. A place on it is a distance from the head's cell, in cells.
class Spine {
 public:
  Spine(const Field& field, const Player& player) : field_(field), player_(player) {}

  // A link that crosses an edge or a portal is drawn twice: going in, and coming out.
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

 private:
  Cell cell(int32_t index) const {
    return index < player_.body.length() ? player_.body[index] : player_.old_tail;
  }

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

  // A short snake is not long enough to reach the darkest shade.
  Paint skin_at(float place) const {
    return skin_of(seat, skin, (place - head) / std::max(8.0F, tail - head));
  }
  // How much of its length narrows toward the tip.
  float taper() const { return std::clamp((tail - head) / 2, 0.1F, kTaperCells); }
  float girth_at(float place) const {
    const float thin = std::max(0.0F, 1 - (tail - place) / taper());
    return kGirth - 0.17F * taper() * thin * thin;
  }
};

struct Pose {
  Point centre;
  Point forward;
  float scale = 1;

  Point at(float ahead, float aside) const {
    return centre + (forward * ahead + Point{-forward.y, forward.x} * aside) * scale;
  }
};

void draw_trunk(Scene& scene, const Coil& coil, Paint shadow) {
  constexpr int32_t kSlices = 10;
  const Point down = scene.in_pane({0.04F, 0.14F});
  const auto draw = [&](float from, float to, float girth) {
    coil.spine.each_stretch(from, to, [&](Point start, Point end, float near, float far) {
      const Box line{start.x, start.y, end.x - start.x, end.y - start.y};
      scene.add({.form = Form::Stroke,
                 .fill = shadow,
                 .box = line.moved(down),
                 .size = girth,
                 .layer = Layer::Under});
      scene.add({.form = Form::Stroke,
                 .fill = coil.skin_at(near),
                 .box = line,
                 .size = girth,
                 .gradient = {coil.skin_at(far)}});
    });
  };
  const float taper = coil.taper();
  for (int32_t i = 0; i < kSlices; ++i) {
    const float back = coil.tail - taper * progress(i, 0, kSlices);
    draw(std::max(coil.head, back - taper / kSlices), back, coil.girth_at(back));
  }
  draw(coil.head, std::max(coil.head, coil.tail - taper), kGirth);
}

// Spots for the first snake and dashes for the second. Both move with it.
void draw_markings(Scene& scene, const Coil& coil) {
  const float half = coil.seat == 0 ? 0 : 0.2F;
  const Paint paint(Ink::OnAccent, scales_of(coil.seat, coil.skin).markings);
  for (int32_t i = 1; coil.head + static_cast<float>(i) < coil.tail - 0.4F; ++i) {
    const float place = coil.head + static_cast<float>(i);
    coil.spine.trace(scene, place - half, place + half,
                     coil.girth_at(place) * (0.36F - 0.8F * half), paint);
  }
}

// A meal travels down the body as a bulge, which shrinks on its way.
void draw_swallow(Scene& scene, const Coil& coil, Tick since) {
  constexpr float kReach = 14;
  const float down = static_cast<float>(since) / kSwallowMsPerCell - 1.5F;
  if (down < 0 || down > kReach) return;
  const float swell = 0.36F * (1 - 0.7F * down / kReach);
  for (const float offset : {-0.44F, -0.22F, 0.44F, 0.22F, 0.0F}) {
    const float place = coil.head + down + offset;
    if (place < coil.head || place > coil.tail) continue;
    coil.spine.trace(scene, place, place,
                     coil.girth_at(place) + swell * (1 - 3.4F * offset * offset),
                     coil.skin_at(place));
  }
}

// A third of the swing is there in the very first frame.
Point forward_of(const Player& player, Tick now) {
  if (player.crash != Crash::None) return point_of(player.heading);
  const float swung = 0.35F + 0.65F * progress(now, player.turned_at, kSwingMs);
  return normalised(point_of(player.old_facing) * (1 - swung) + point_of(player.facing()) * swung);
}

void draw_eyes(Scene& scene, const Pose& pose, Point gaze, bool dazed, Paint ink) {
  for (const float side : {-0.25F, 0.25F}) {
    const Point eye = pose.at(-0.02F, side);
    scene.disc(eye, 0.25F * pose.scale, ink);
    scene.disc(eye, 0.2F * pose.scale, Ink::White);
    if (!dazed) {
      scene.disc(eye + gaze * (0.08F * pose.scale), 0.11F * pose.scale, Ink::OnAccent);
      continue;
    }
    for (const Point arm : {Point{0.08F, 0.08F}, Point{0.08F, -0.08F}}) {
      scene.stroke(eye + arm, eye - arm, 0.07F, Ink::OnAccent);
    }
  }
}

void draw_tongue(Scene& scene, const Pose& pose, Tick now) {
  const float flick = progress(now % 2300, 1900, 300);
  const float out = 0.5F + 1.2F * flick * (1 - flick);
  if (out <= 0.5F) return;
  scene.stroke(pose.at(0.4F, 0), pose.at(out, 0), 0.07F, kTongue);
  for (const float side : {-0.08F, 0.08F}) {
    scene.stroke(pose.at(out, 0), pose.at(out + 0.1F, side), 0.055F, kTongue);
  }
}

// The jaws open over the last two cells before a meal, and close on it.
float gape_of(const State& state, const Player& player, float glided) {
  if (player.crash != Crash::None) return 0;
  if (player.ate_at == state.stepped_at) return 1 - glided * glided;
  Cell ahead = player.body.head();
  for (const float open : {0.5F, 0.0F}) {
    ahead = state.field.next(ahead, player.facing());
    if (state.has_food(ahead) || state.has_bonus(ahead)) return open + glided / 2;
    if (!state.field.is_open(ahead)) break;
  }
  return 0;
}

void draw_head(Scene& scene, const State& state, int32_t seat, const Pose& pose, float gape) {
  const Player& player = state.seats[seat];
  const Paint ink = skin_of(seat, scene.skin());
  scene.disc(pose.centre, 0.47F * pose.scale, ink);
  scene.stroke(pose.centre, pose.at(0.2F, 0), (0.7F + 0.24F * gape) * pose.scale, ink);
  if (gape > 0.1F) {
    scene.stroke(pose.at(0.42F, -0.12F * gape), pose.at(0.42F, 0.12F * gape),
                 0.42F * gape * pose.scale, Ink::OnAccent);
    scene.disc(pose.at(0.46F, 0), 0.12F * gape * pose.scale, kTongue);
  }
  Point gaze = pose.forward;
  if (player.turns.empty() && !state.food.empty()) {
    gaze = normalised(normalised(centre_of(state.food[0]) - pose.centre) + pose.forward * 0.6F);
  }
  draw_eyes(scene, pose, gaze, player.crash != Crash::None, ink);
}

// Stars circle over the head of a snake that has crashed.
void draw_daze(Scene& scene, const Pose& pose, Tick now) {
  const LocalFrame frame(scene, {.at = pose.centre, .layer = Layer::Over});
  for (int32_t star = 0; star < 3; ++star) {
    const float share = cycle(now, 1100) + progress(star, 0, 3);
    const Point at{around(share).x * 0.62F, around(share).y * 0.2F - 0.68F};
    scene.star(at, 0.3F, decor(0x8A5A00), 6 * share);
    scene.star(at, 0.21F, Ink::Yellow, 6 * share);
  }
}

// The longer snake of a duel wins a clash, so it wears a crown.
void draw_crown(Scene& scene, const Pose& pose) {
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    const Point tip = pose.at(side == 0 ? -0.76F : -0.68F, 0.3F * side);
    for (const float foot : {0.22F * side, 0.08F * side}) {
      scene.stroke(pose.at(-0.38F, foot), tip, 0.14F * pose.scale, Ink::Yellow);
    }
  }
  scene.stroke(pose.at(-0.38F, -0.2F), pose.at(-0.38F, 0.2F), 0.18F * pose.scale, Ink::Yellow);
}

}  // namespace

void draw_snake(const State& state, int32_t seat, Tick now, Paint shadow, Scene& scene) {
  const Player& player = state.seats[seat];
  const Spine spine(state.field, player);
  // Time stops at the end of a run, so the last glide cannot be waited for.
  const float glided =
      state.outcome == Outcome::Playing ? progress(now, state.stepped_at, state.step_ms) : 1;
  const float head = 1 - glided;
  const bool grew = player.old_tail == player.body.tail();
  const float tail = static_cast<float>(player.body.length() - 1) + (grew ? 0 : head);
  const Coil coil{spine, seat, scene.skin(), head, std::max(head, tail)};
  draw_trunk(scene, coil, shadow);
  if (state.outcome == Outcome::Playing) draw_swallow(scene, coil, now - player.ate_at);
  draw_markings(scene, coil);

  const Spine::Link neck = spine.link(0);
  const float gape = gape_of(state, player, glided);
  const bool leads = state.is_duel() && player.body.length() > state.seats[1 - seat].body.length();
  for (int32_t i = 0; i < neck.fronts.size(); ++i) {
    if (i == 1 && head == 0) break;
    // The head shrinks into a portal, which is drawn over it.
    const float sunk = !neck.warps ? 0 : i == 0 ? head : glided;
    const Pose pose{neck.fronts[i] + neck.backward * head, forward_of(player, now),
                    1 - 0.4F * sunk};
    if (gape == 0 && player.crash == Crash::None) draw_tongue(scene, pose, now + 700 * seat);
    draw_head(scene, state, seat, pose, gape);
    if (player.crash != Crash::None) draw_daze(scene, pose, now);
    if (leads) draw_crown(scene, pose);
  }
}

}  // namespace cellcade::snake
