#include "games/snake/figure.h"

#include <cmath>

namespace cellcade::snake {
namespace {

constexpr float kGirth = 0.74F;
constexpr float kTaperCells = 2;
constexpr Tick kSwingMs = 60;
constexpr Tick kSwallowMsPerCell = 45;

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
    const Cell heading = front == back ? Cell{} : field_.heading_between(back, front);
    Link link{{}, point_of(-heading), field_.is_portal(field_.wrapped(back + heading))};
    link.fronts.push_back(centre_of(front));
    if (back + heading != front) link.fronts.push_back(centre_of(back + heading));
    return link;
  }

  void trace(Scene& scene, float from, float to, float thickness, Ink ink, float alpha = 1) const {
    auto index = static_cast<int32_t>(from);
    do {
      const Link part = link(index);
      const auto start = static_cast<float>(index);
      for (const Point front : part.fronts) {
        scene.stroke(front + part.backward * std::max(0.0F, from - start),
                     front + part.backward * std::min(1.0F, to - start), thickness, ink, alpha);
      }
    } while (static_cast<float>(++index) < to);
  }

 private:
  Cell cell(int32_t index) const {
    return index < player_.body.length() ? player_.body[index] : player_.old_tail;
  }

  const Field& field_;
  const Player& player_;
};

struct Pose {
  Point centre;
  Point forward;
  float scale = 1;

  Point at(float ahead, float aside) const {
    return centre + (forward * ahead + Point{-forward.y, forward.x} * aside) * scale;
  }
};

float girth_at(float from_tail) {
  const float thin = std::max(0.0F, 1 - from_tail / kTaperCells);
  return kGirth - 0.34F * thin * thin;
}

void draw_trunk(Scene& scene, const Spine& spine, float head, float tail, Ink ink) {
  constexpr int32_t kSlices = 16;
  const float taper = std::min(kTaperCells, tail - head);
  spine.trace(scene, head, tail - taper, kGirth, ink);
  for (int32_t i = 0; i < kSlices; ++i) {
    const float back = taper * static_cast<float>(i) / kSlices;
    const float front = std::max(head, tail - back - taper / kSlices);
    spine.trace(scene, front, tail - back, girth_at(back), ink);
  }
}

// Dark spots for the first snake and light dashes for the second. Both move with it.
void draw_markings(Scene& scene, const Spine& spine, float head, float tail, int32_t seat) {
  for (int32_t i = 1; head + static_cast<float>(i) < tail - 0.4F; ++i) {
    const float place = head + static_cast<float>(i);
    if (seat == 0) {
      spine.trace(scene, place, place, 0.36F * girth_at(tail - place), Ink::OnAccent, 0.22F);
    } else {
      spine.trace(scene, place - 0.18F, place + 0.18F, 0.15F, Ink::White);
    }
  }
}

void draw_swallow(Scene& scene, const Spine& spine, float head, float tail, Tick since, Ink ink) {
  constexpr float kReach = 9;
  const float down = static_cast<float>(since) / kSwallowMsPerCell - 2;
  if (down < 0 || down > kReach || head + down > tail) return;
  const float swell = 0.3F * (1 - down / kReach);
  spine.trace(scene, head + down, head + down, girth_at(tail - head - down) + swell, ink);
}

Point unit(Point p) { return p * (1 / std::max(0.001F, std::sqrt(p.x * p.x + p.y * p.y))); }

// A third of the swing is there in the very first frame.
Point forward_of(const Player& player, Tick now) {
  if (player.crash != Crash::None) return point_of(player.heading);
  const float swung = 0.35F + 0.65F * progress(now, player.turned_at, kSwingMs);
  return unit(point_of(player.old_facing) * (1 - swung) + point_of(player.facing()) * swung);
}

void draw_eyes(Scene& scene, const Pose& pose, Point gaze, bool dazed, Ink ink) {
  for (const float side : {-0.25F, 0.25F}) {
    const Point eye = pose.at(-0.02F, side);
    scene.disc(eye, 0.235F * pose.scale, ink);
    scene.disc(eye, 0.17F * pose.scale, Ink::White);
    if (!dazed) {
      scene.disc(eye + gaze * (0.065F * pose.scale), 0.1F * pose.scale, Ink::OnAccent);
      continue;
    }
    for (const Point arm : {Point{0.08F, 0.08F}, Point{0.08F, -0.08F}}) {
      scene.stroke(eye + arm, eye + arm * -1, 0.07F, Ink::OnAccent);
    }
  }
}

void draw_tongue(Scene& scene, const Pose& pose, Tick now) {
  const float flick = progress(now % 2300, 1900, 300);
  const float out = 0.5F + 1.2F * flick * (1 - flick);
  if (out <= 0.5F) return;
  scene.stroke(pose.at(0.4F, 0), pose.at(out, 0), 0.07F, Ink::Red);
  for (const float side : {-0.08F, 0.08F}) {
    scene.stroke(pose.at(out, 0), pose.at(out + 0.1F, side), 0.055F, Ink::Red);
  }
}

// The jaws open over the last cells before a meal, and close on it.
float gape_of(const State& state, const Player& player, float glided) {
  if (player.crash != Crash::None) return 0;
  if (player.ate_at == state.stepped_at) return 1 - glided * glided;
  const Cell ahead = state.field.next(player.body.head(), player.facing());
  return state.has_food(ahead) || state.has_bonus(ahead) ? glided : 0;
}

void draw_head(Scene& scene, const State& state, int32_t seat, const Pose& pose, float gape) {
  const Player& player = state.seats[seat];
  const Ink ink = ink_of(seat);
  scene.disc(pose.centre, 0.44F * pose.scale, ink);
  scene.stroke(pose.centre, pose.at(0.2F, 0), (0.66F + 0.14F * gape) * pose.scale, ink);
  if (gape > 0.1F) {
    scene.stroke(pose.at(0.36F, -0.12F * gape), pose.at(0.36F, 0.12F * gape),
                 0.3F * gape * pose.scale, Ink::OnAccent);
  }
  Point gaze = pose.forward;
  if (player.turns.empty() && !state.food.empty()) {
    gaze = unit(unit(centre_of(state.food[0]) + pose.centre * -1) + pose.forward * 0.6F);
  }
  draw_eyes(scene, pose, gaze, player.crash != Crash::None, ink);
}

void draw_impact(Scene& scene, const Pose& pose) {
  for (const float side : {-1.0F, 1.0F}) {
    scene.stroke(pose.at(0.62F, 0.3F * side), pose.at(0.85F, 0.5F * side), 0.09F, Ink::Yellow);
    scene.stroke(pose.at(0.42F, 0.52F * side), pose.at(0.42F, 0.8F * side), 0.09F, Ink::Yellow);
  }
  scene.stroke(pose.at(0.68F, 0), pose.at(1, 0), 0.09F, Ink::Yellow);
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

void draw_snake(const State& state, int32_t seat, Tick now, Scene& scene) {
  const Player& player = state.seats[seat];
  const Spine spine(state.field, player);
  // Time stops at the end of a run, so the last glide cannot be waited for.
  const float glided =
      state.outcome == Outcome::Playing ? progress(now, state.stepped_at, state.step_ms) : 1;
  const float head = 1 - glided;
  const bool grew = player.old_tail == player.body.tail();
  const float tail = static_cast<float>(player.body.length() - 1) + (grew ? 0 : head);
  draw_trunk(scene, spine, head, std::max(head, tail), ink_of(seat));
  if (state.outcome == Outcome::Playing) {
    draw_swallow(scene, spine, head, tail, now - player.ate_at, ink_of(seat));
  }
  draw_markings(scene, spine, head, tail, seat);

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
    if (player.crash != Crash::None) draw_impact(scene, pose);
    if (leads) draw_crown(scene, pose);
  }
}

}  // namespace cellcade::snake
