#include "games/bricks/court_view.h"

#include <algorithm>
#include <cmath>

#include "games/bricks/art.h"
#include "games/bricks/ascent_view.h"
#include "games/bricks/look.h"
#include "games/bricks/space.h"

namespace cellcade::bricks {
namespace {

constexpr Tick kNewsMs = 800;
constexpr int32_t kLevelsInAChapter = 5;

Point along(Point from, Cell heading, float distance) {
  const Point way = point_of(heading);
  return {from.x + way.x * distance / kHeadingLength, from.y + way.y * distance / kHeadingLength};
}

Message text_of(const Caption& caption) {
  return Message::lookup({caption.begin(), caption.end()});
}

void draw_halos(const Wall& wall, Tick now, Scene& scene) {
  for (int32_t i = 0; i < wall.cell_count(); ++i) {
    if (!is_breakable(wall.at(wall.cell(i)))) continue;
    const Box halo = box_of({2 * wall.cell(i).x, wall.cell(i).y}, {2, 1}).inset(-0.2F);
    scene.add({Form::Rect, Ink::Text, halo, 0.35F, 0.1F + 0.25F * pulse(now, 900)});
    if (wall.breakable() > 1) continue;
    // The very last brick calls for the ball.
    const float spread = cycle(now, 1200);
    scene.ring(halo.centre(), 1.3F + 1.6F * spread, 0.08F, Ink::Yellow, 0.7F * (1 - spread));
  }
}

// Neighbours of one colour share one glow, which is much cheaper than a glow for each.
void draw_glows(const Wall& wall, float alpha, Scene& scene) {
  for (Cell cell; cell.y < wall.rows(); ++cell.y) {
    for (cell.x = 0; cell.x < wall.columns();) {
      const Cell first = cell;
      const char brick = wall.at(first);
      while (cell.x < wall.columns() && wall.at(cell) == brick) ++cell.x;
      if (!is_breakable(brick) || is_tough(brick)) continue;
      const Point corner = units(wall.corner_of(first));
      const Box run{corner.x, corner.y, 2 * point_of(cell - first).x, 1};
      scene.haze(run.inset(-0.12F), 0.7F, ink_of(brick, first.y), alpha);
    }
  }
}

void draw_wall(const State& state, Tick now, Scene& scene) {
  const Court& court = state.court;
  const Wall& wall = court.wall;
  if (!state.rows_come() && wall.breakable() <= kLastFew) draw_halos(wall, now, scene);
  draw_glows(wall, state.rows_come() ? 0.45F : 0.45F * progress(now, court.level_began, 400),
             scene);
  for (int32_t i = 0; i < wall.cell_count(); ++i) {
    const Cell cell = wall.cell(i);
    const char brick = wall.at(cell);
    if (brick == kEmpty) continue;
    // A new level settles into place from its top left.
    const float shown =
        state.rows_come() ? 1 : progress(now, court.level_began + 8 * (cell.x + cell.y), 120);
    const Point corner = units(wall.corner_of(cell));
    const Box box{corner.x, corner.y - (1 - shown) / 2, 2, 1};
    draw_brick(scene, brick, cell.y, box, shown);
  }
}

// It thickens and throbs when the wall is near.
void draw_line(const Court& court, Tick now, Scene& scene) {
  const bool near = court.wall.lowest().y >= court.line_row() - 3;
  const auto y = static_cast<float>(court.line_row());
  for (int32_t dash = 0; dash < 2 * court.wall.columns(); ++dash) {
    const auto x = static_cast<float>(dash);
    scene.stroke({x + 0.3F, y}, {x + 0.7F, y}, near ? 0.22F : 0.1F, near ? Ink::Red : Ink::Slate,
                 near ? 0.5F + 0.5F * pulse(now, 700) : 1);
  }
}

void draw_player(const Court& court, Tick now, Scene& scene) {
  const float thickness = units(kPaddleThickness);
  const Point centre{units(court.paddle.x), units(paddle_top(court.wall)) + thickness / 2};
  const float arm = units(court.paddle.half) - thickness / 2;
  if (court.has(kLaser, now)) {
    for (const float end : {centre.x - arm, centre.x + arm}) {
      scene.stroke({end, centre.y}, {end, centre.y - 0.6F}, 0.26F, Ink::Red);
    }
  }
  draw_paddle(scene, centre, 2 * units(court.paddle.half),
              1 - overshoot(progress(now, court.touched, 220)));
  if (!court.has(kCatch, now)) return;
  for (int32_t bead = -3; bead <= 3; ++bead) {
    scene.disc(centre + Point{arm * static_cast<float>(bead) / 3.4F, -0.3F}, 0.17F, Ink::Green);
  }
}

void draw_ball_in_play(const Court& court, const Ball& ball, Tick now, Scene& scene) {
  const Point at = units(ball.at);
  const bool piercing = court.pierces(ball, now);
  for (int32_t i = 1; ball.held() && i <= 5; ++i) {
    const float far = static_cast<float>(i) / 5;
    const Point dot = along(at, court.paddle.heading_from(ball.grip), 0.3F + 3.5F * far);
    scene.disc(dot, 0.1F, Ink::Text, 0.8F - 0.5F * far);
  }
  const float tail = units(court.speed * std::min(now - ball.bounced, piercing ? 260 : 200));
  draw_ball(scene, at, along(at, ball.heading, -tail), piercing);
  if (piercing) scene.ring(at, 0.6F, 0.12F, Ink::Orange);
}

void draw_bolt(const Court& court, Tick now, Scene& scene) {
  constexpr int32_t kJoints = 9;
  const float left = 1 - progress(now, court.bolted, 280);
  if (left == 0) return;
  const Point from = units(court.bolt[0]);
  const Point to = units(court.bolt[1]);
  Point last = from;
  for (int32_t joint = 1; joint <= kJoints; ++joint) {
    const float share = static_cast<float>(joint) / kJoints;
    const float jag =
        static_cast<float>((kJoints - joint) * 2 % 5) * (joint % 2 == 0 ? 0.2F : -0.2F);
    const Point next{from.x + (to.x - from.x) * share + jag, from.y + (to.y - from.y) * share};
    scene.stroke(last, next, 0.5F, Ink::Yellow, 0.3F * left);
    scene.stroke(last, next, 0.16F, Ink::Text, left);
    last = next;
  }
}

void draw_timer(Scene& scene, Point centre, float left, Ink ink) {
  const Point start{centre.x - 0.9F, centre.y};
  scene.stroke(start, {start.x + 1.8F, start.y}, 0.16F, Ink::Line);
  scene.stroke(start, {start.x + 1.8F * left, start.y}, 0.16F, ink);
}

void draw_powers(const Court& court, Tick now, Point first, Scene& scene) {
  for (int32_t index = 0; index < kPowerCount; ++index) {
    const auto power = static_cast<Power>(index);
    if (!court.has(power, now)) continue;
    const Tick lasts = court.duration_of(power);
    draw_sign(scene, power, {first.x, first.y - 0.2F}, kPowerInks[power]);
    draw_timer(scene, {first.x, first.y + 0.45F},
               1 - progress(now, court.power_ends[power] - lasts, lasts), kPowerInks[power]);
    first.x += 2.5F;
  }
}

// News goes here too, since words in the field could hide a ball.
void draw_strip(const State& state, Tick now, Scene& scene) {
  const Court& court = state.court;
  const Point extent = units(court.wall.extent());
  const float y = extent.y + kStripHeight / 2;
  for (int32_t life = 0; life < court.lives; ++life) {
    scene.disc({0.9F + static_cast<float>(life), y}, 0.3F, Ink::Text, 0.85F);
  }
  if (now < court.collected + kNewsMs) {
    scene.text({extent.x / 2, y}, 0.9F, kPowers[court.last_power].title,
               kPowerInks[court.last_power]);
  } else if (state.rows_come() && now < court.level_began + 2 * kNewsMs) {
    scene.text({extent.x / 2, y}, 0.9F, tr("Level %1", court.level), Ink::Text);
  } else {
    draw_powers(court, now, {extent.x / 2 - 5, y}, scene);
  }
  if (court.multiplier() == 1) return;
  scene.text({extent.x - 1.6F, y}, 0.9F, tr("x%1", court.multiplier()), Ink::Yellow);
  draw_timer(scene, {extent.x - 3.8F, y},
             1 - progress(now, court.streak_ends - court.streak_ms(), court.streak_ms()),
             Ink::Yellow);
}

void draw_titles(const Court& court, Tick now, Scene& scene) {
  const Point extent = units(court.wall.extent());
  const Point title{extent.x / 2, extent.y - 8};
  const Point note{title.x, title.y + 2};
  if (court.between_levels()) {
    if (!court.ascent.offer.empty() || court.wall.breakable() > 0) return;
    scene.text(title, 2, tr("Level clear"), Ink::Yellow);
    scene.text(note, 0.8F, tr("Bonus +%1", court.level_bonus()), Ink::Text);
  } else if (court.introducing && now > 0) {
    scene.text(title, 1.4F, tr("%1. %2", court.level, text_of(court.name)), Ink::Text);
    scene.text(note, 0.9F, text_of(court.hint), Ink::Dim);
  }
}

}  // namespace

void draw_court(const State& state, Tick now, Scene& scene) {
  const Court& court = state.court;
  const Point extent = units(court.wall.extent());
  const bool ascends = state.ascends();
  scene.set_backdrop(paint_space, (court.level - 1) / (ascends ? 1 : kLevelsInAChapter));
  scene.begin(
      {.width = extent.x,
       .height = extent.y + kStripHeight + (ascends ? kShelfHeight : 0),
       .ground = {Ink::Field, 0x08103A},
       .floor = ascends ? paint_court_with_shelf : paint_court,
       .inner = {0, 0, extent.x, extent.y},
       .close_up = {0, 0, extent.x, units(court.wall.corner_of(court.wall.lowest())).y + 3}});
  if (state.rows_come()) draw_line(court, now, scene);
  draw_wall(state, now, scene);
  draw_strip(state, now, scene);
  for (const Cell shot : court.shots) {
    scene.glow(units(shot), 0.8F, Ink::Red, 0.6F);
    scene.stroke(units(shot), units(shot + Cell{0, 700'000}), 0.2F, Ink::Red);
  }
  for (const Capsule& capsule : court.capsules)
    draw_capsule(scene, capsule.power, units(capsule.at));
  draw_player(court, now, scene);
  for (const Ball& ball : court.balls) draw_ball_in_play(court, ball, now, scene);
  if (ascends) draw_ascent(state, now, scene);
  if (state.outcome != Outcome::Playing) return;
  draw_bolt(court, now, scene);
  draw_titles(court, now, scene);
}

}  // namespace cellcade::bricks
