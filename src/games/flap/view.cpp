// Draws Flap: the walls, the berries and the bird.
#include "game/numerals.h"
#include "games/flap/flap.h"
#include "games/flap/scenery.h"

namespace cellcade::flap {
namespace {

struct Plumage {
  Rgb body;
  Rgb wing;
  Rgb breast;
};

constexpr auto kPlumages = std::to_array<Plumage>({{0xFFD23F, 0xFF9F2E, 0xFFF0A8},
                                                   {0xA9744A, 0x7A4E30, 0xFF7A45},
                                                   {0x4FD65C, 0xF0434F, 0xFFEB5C},
                                                   {0xFF8FB8, 0xE85A93, 0xFFE0EB}});
constexpr Rgb kOutline = 0x3A2A33;
constexpr float kWallWidth = 1.5F;
constexpr Tick kWingBeatMs = 240;
constexpr Tick kNameMs = 2000;

float cells_of(int64_t length) { return static_cast<float>(length) / kMicro; }

// A flight moves on by a time of day every 25 gates, and the courses every three levels.
int32_t chapter_of(const State& state) {
  return state.is_course ? std::max(0, state.rules[kLevel] - 1) / 3 : state.gates / 25;
}

// A wall that moves has another colour, and arrows on the cells beside its gap.
void draw_wall(Scene& scene, float x, float top, const Column& column, float height) {
  const bool moves = column.sway != 0;
  const Paint paint = moves ? Paint{Ink::Purple, 0x9A6BEA} : Paint{Ink::Orange, 0xF5764F};
  const Paint mortar = decor(blend(paint.rgb, kOutline, 0.6F));
  const float bottom = top + static_cast<float>(column.gap);
  scene.sprite({x, -1, kWallWidth, top + 1}, 0.2F, mortar);
  scene.sprite({x, bottom, kWallWidth, height - bottom}, 0.2F, mortar);
  const auto brick = [&](float y) {
    const Box box = Box{x, y, kWallWidth, 1}.inset(0.05F);
    scene.sprite(box, 0.16F, {paint.ink, blend(paint.rgb, 0xFFFFFF, 0.25F)}, {decor(paint.rgb)});
    scene.stroke(box.at(0.14F, 0.18F), box.at(0.45F, 0.18F), 0.08F, decor(0xFFFFFF), 0.5F);
  };
  for (int32_t row = 1; top - static_cast<float>(row) > -1; ++row)
    brick(top - static_cast<float>(row));
  for (int32_t row = 0; bottom + static_cast<float>(row) < height - 1; ++row) {
    brick(bottom + static_cast<float>(row));
  }
  if (!moves) return;
  for (const float y : {top - 0.5F, bottom + 0.5F}) {
    for (const float way : {-1.0F, 1.0F}) {
      const Point at{x + kWallWidth / 2, y + 0.05F * way};
      scene.triangle(at + Point{-0.22F, 0}, at + Point{0.22F, 0}, at + Point{0, 0.26F * way},
                     {Ink::OnAccent, 0xFFFFFF});
    }
  }
}

void draw_berry(Scene& scene, Point centre) {
  scene.stroke(centre + Point{0, -0.3F}, centre + Point{0.22F, -0.42F}, 0.18F,
               {Ink::Green, 0x1F8A43});
  scene.disc(centre, 0.38F, decor(0xFFFFFF));
  scene.sprite(box_around(centre, 0.64F, 0.64F), 1, {Ink::Purple, 0xE0459E}, {decor(0x8E1F8A)});
  scene.disc(centre + Point{-0.1F, -0.12F}, 0.07F, decor(0xFFFFFF), 0.85F);
}

void draw_finish(Scene& scene, float x) {
  for (int32_t i = 0; i < 4 * kSkyRows; ++i) {
    const Cell square{i % 2, i / 2};
    const Ink ink = (square.x + square.y) % 2 == 0 ? Ink::Text : Ink::OnAccent;
    scene.sprite(box_of(square).scaled(0.5F).moved({x, 0}), 0, ink, {}, 0.7F);
  }
}

// Draws the part of the sky that begins at `left_edge` and is so many cells wide.
void draw_columns(const State& state, int64_t left_edge, float width, Scene& scene) {
  const auto first = static_cast<int32_t>(std::max<int64_t>(0, left_edge) / kColumnWidth);
  for (int32_t index = first; index <= first + static_cast<int32_t>(width / kWallWidth) + 1;
       ++index) {
    const Column column = state.sky[index];
    const float x = cells_of(int64_t{index} * kColumnWidth - left_edge);
    if (column.is_wall()) {
      draw_wall(scene, x, cells_of(state.sky.top_of_gap(index, state.bird.x)), column,
                kFieldSize.y);
    }
    if (column.berry >= 0)
      draw_berry(scene, {x + kWallWidth / 2, cells_of(middle_of_row(column.berry))});
  }
  const float finish = cells_of(state.finish() - left_edge);
  if (state.is_course && finish < width) draw_finish(scene, finish);
}

struct Pose {
  Point at;
  float angle = 0;
  float wing = 0;  // From -1, beaten down, to 1, raised.
  bool dazed = false;
  float size = 1;
};

void draw_bird(Scene& scene, const Pose& pose) {
  const Plumage& plumage = kPlumages[scene.skin()];
  const Paint dark{Ink::OnAccent, kOutline};
  const LocalFrame frame(scene, {pose.at, {pose.size, pose.size}, pose.angle});
  scene.triangle({-0.3F, -0.1F}, {-0.8F, -0.28F}, {-0.66F, 0.16F}, {Ink::Orange, plumage.wing});
  scene.add({.form = Form::Sprite,
             .fill = {Ink::Yellow, plumage.body},
             .box = box_around({}, 1.12F, 1),
             .size = 1,
             .outline = decor(kOutline),
             .outline_width = 0.05F});
  scene.stroke({0, 0.24F}, {0.16F, 0.2F}, 0.38F, decor(plumage.breast));
  scene.triangle({0.42F, -0.1F}, {0.8F, 0.05F}, {0.42F, 0.18F}, {Ink::Red, 0xF2582E});
  scene.disc({0.22F, -0.17F}, 0.19F, {Ink::Text, 0xFFFFFF});
  if (pose.dazed) {
    for (const float side : {-0.08F, 0.08F}) {
      scene.stroke({0.22F + side, -0.25F}, {0.22F - side, -0.09F}, 0.055F, dark);
    }
  } else {
    scene.disc({0.28F, -0.17F}, 0.09F, dark);
  }
  const Point tip{-0.44F, 0.06F - 0.36F * pose.wing};
  scene.stroke({-0.14F, 0.06F}, tip, 0.38F, decor(kOutline));
  scene.stroke({-0.14F, 0.06F}, tip, 0.3F, {Ink::Orange, plumage.wing});
}

// After a crash the bird tumbles to the ground, and after the finish it flies off.
Pose pose_of(const State& state, Tick now) {
  Pose pose{{kBirdColumn, cells_of(state.bird.y)},
            now == 0 ? 0 : std::clamp(static_cast<float>(state.bird.fall) / 24'000, -0.4F, 0.9F),
            -around(progress(now, state.flapped_at, kWingBeatMs)).x};
  if (state.outcome == Outcome::Playing) return pose;
  const float seconds = static_cast<float>(now - state.ended_at) / kSecond;
  if (state.outcome == Outcome::Won) {
    return {pose.at + Point{4.5F * seconds, -3 * seconds * seconds}, -0.3F,
            around(cycle(now, kWingBeatMs)).x};
  }
  pose.at.y = std::min(kSkyRows - 0.42F, pose.at.y - 4 * seconds + 24 * seconds * seconds);
  pose.at.x -= 0.7F * ease_out(std::min(1.0F, 2 * seconds));
  pose.angle -= 3.6F * ease_out(std::min(1.0F, 1.6F * seconds));
  pose.dazed = true;
  return pose;
}

// The count stands where the eyes are, and swells at each gate.
void draw_count(const State& state, Tick now, Scene& scene) {
  const Point at{kFieldSize.x / 2.0F, 1.6F};
  if (state.gates == 0) {
    const std::string_view name(state.name.begin(), state.name.end());
    const float alpha = 1 - progress(now, kNameMs - 400, 400);
    if (name.empty() || alpha == 0) return;
    scene.text(at, 0.7F, tr("Level %1: %2", state.rules[kLevel], Message::lookup(name)), Ink::Text,
               alpha);
    return;
  }
  if (state.is_course) return;
  const float height = 1.2F + (scene.calm ? 0 : 0.3F * (1 - progress(now, state.passed_at, 180)));
  draw_number(scene, state.gates, {at + Point{0.04F, 0.08F}, height, {Ink::OnAccent, 0x1D3A6B}, 8});
  draw_number(scene, state.gates, {at, height, {Ink::Text, 0xFFFFFF}, 8});
}

}  // namespace

void Flap::draw(const State& state, View view, Scene& scene) {
  const Point size = point_of(kFieldSize);
  const double flown = scene.calm ? 0 : static_cast<double>(state.bird.x) / kMicro;
  begin_sky(scene, size, chapter_of(state));
  draw_distance(scene, size, flown, chapter_of(state));
  draw_columns(state, state.bird.x - int64_t{kBirdColumn} * kMicro, size.x, scene);
  draw_ground(scene, size, flown);
  draw_count(state, view.now, scene);
  draw_bird(scene, pose_of(state, view.now));
}

// The map shows a course's first walls.
void Flap::map(const State& state, Scene& scene) {
  const Point size{26, kFieldSize.y};
  begin_sky(scene, size, chapter_of(state));
  draw_columns(state, 4 * int64_t{kColumnWidth}, size.x, scene);
  draw_ground(scene, size, 0);
}

void Flap::cover(Scene& scene) {
  const Point size{15, 8.5F};
  begin_sky(scene, size, 0);
  draw_distance(scene, size, 17, 0);
  draw_wall(scene, 7.5F, 2, {.gap = 4}, size.y);
  draw_wall(scene, 12.5F, 1, {.gap = 4}, size.y);
  draw_ground(scene, size, 0);
  draw_bird(scene, {.at = {4, 3.8F}, .angle = -0.2F, .wing = 0.6F, .size = 1.9F});
}

}  // namespace cellcade::flap
