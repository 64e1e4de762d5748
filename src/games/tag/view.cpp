// Draws the smooth modes: the arena, the runners and their marks. A unit is one cell of the arena.
#include "games/tag/cga_view.h"
#include "games/tag/figure.h"
#include "games/tag/look.h"
#include "games/tag/match.h"
#include "games/tag/playground.h"
#include "games/tag/sprinter.h"
#include "games/tag/survival.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

constexpr float kHalo = 0.9F;
// A runner looks scared of a chaser that is this close.
constexpr int64_t kTooClose = 3 * kMicro;

// Each arena has its own paint. It changes for each third of a match, and as chasers join.
int32_t chapter_of(const State& state, Tick now) {
  const int32_t later = state.has_chasers() ? (state.survival.chasers.size() - 1) / 2
                                            : std::min(2, now * 3 / state.rules[kMatchMs]);
  return state.rules[kArena] - 1 + std::max(0, later);
}

void begin_arena(Cell size, int32_t chapter, Scene& scene) {
  scene.set_backdrop(paint_yard, chapter);
  scene.begin({.width = point_of(size).x,
               .height = point_of(size).y,
               .ground = ground_of(chapter),
               .whole_units = false,
               .floor = paint_playground,
               .may_turn = true});
}

// The arena as it is seen, around its centre.
Box seen_arena(const State& state, const Scene& scene) {
  const Box seen = scene.on_screen(box_of({}, state.field.size));
  return box_around({}, seen.w, seen.h);
}

Point centre_of_arena(const State& state) { return point_of(state.field.size) * 0.5F; }

// A meter along the top edge of the arena.
void draw_top_meter(const State& state, float share, Ink ink, Scene& scene) {
  const Box line = seen_arena(state, scene).inset(0.22F);
  const LocalFrame frame(scene, {.at = centre_of_arena(state)});
  if (share > 0) scene.stroke(line.at(0, 0), line.at(share, 0), 0.16F, ink);
}

// A ring round a runner that runs down as `done` goes to 1.
void draw_countdown(Scene& scene, Point at, float done, Ink ink) {
  const LocalFrame frame(scene, {.at = at});
  scene.arc({}, kHalo, 0, 1 - done, 0.09F, ink);
}

void draw_it_mark(const State& state, Tick now, Scene& scene) {
  const Point at = point_at(state.sprinters[state.it].body.at);
  scene.glow(at, 2.2F, Ink::Yellow, 0.75F);
  if (in_grace(state, now)) {
    return draw_countdown(scene, at, progress(now, state.tagged_at, state.rules[kGraceMs]),
                          Ink::Yellow);
  }
  scene.ring(at, kHalo + 0.06F * pulse(now, 700), 0.08F, Ink::Yellow);
}

// Over the head, or under the feet where the arena's edge or the other runner is in the way.
void draw_label(const State& state, const Body& body, Cell other, const Message& text, Ink plate,
                Scene& scene) {
  const Point at = point_at(body.at);
  const float room_above =
      scene.on_screen(at - centre_of_arena(state)).y - seen_arena(state, scene).y;
  const Point to_other = scene.on_screen(point_at(other - body.at));
  const bool crowded = std::abs(to_other.x) < 1.6F && to_other.y < -0.3F && to_other.y > -2.4F;
  const bool below =
      room_above < 1.7F || (crowded && room_above < seen_arena(state, scene).h - 1.4F);
  scene.write({.text = text,
               .centre = at + scene.in_pane({0, below ? 1.15F : -1.35F}),
               .size = 0.4F,
               .ink = Ink::OnAccent,
               .plate = plate});
}

// The meter is under the runner because that is where the player is looking.
void draw_dash(const State& state, Side side, Tick now, Scene& scene) {
  const Sprinter& sprinter = state.sprinters[side];
  const Point way = normalised(scene.on_screen(point_of(sprinter.body.heading)));
  const LocalFrame frame(scene, {.at = point_at(sprinter.body.at)});
  if (is_dashing(state, side, now) && sprinter.body.moving) {
    const float length = 0.8F + 1.4F * progress(now, sprinter.dashed_at, state.rules[kDashMs]);
    for (const float lane : {-0.3F, 0.0F, 0.3F}) {
      const Point from = Point{way.y, -way.x} * lane - way * 0.4F - Point{0, 0.15F};
      const Point by = way * (std::abs(lane) - length);
      scene.add({.form = Form::Stroke,
                 .fill = ink_of(side),
                 .box = {from.x, from.y, by.x, by.y},
                 .size = 0.14F,
                 .gradient = {.alpha = 0}});
    }
  }
  if (now >= sprinter.dash_ready_at) return;
  const float charged = progress(now, sprinter.dashed_at, state.rules[kDashEveryMs]);
  scene.stroke({-0.42F, 0.72F}, {0.42F, 0.72F}, 0.16F, {Ink::Slate, 0}, 0.4F);
  scene.stroke({-0.42F, 0.72F}, {-0.42F + 0.84F * charged, 0.72F}, 0.1F, Ink::Text);
}

float stretch_of(const State& state, Side side, Tick now) {
  return 1 - progress(now, state.sprinters[side].dashed_at + state.rules[kDashMs] / 2,
                      state.rules[kDashMs]);
}

Message name_tag(const State& state, Side side, View view) {
  if (view.is_shared(state.two_people())) {
    return side == state.it ? tr("P%1 is it", side + 1) : tr("P%1", side + 1);
  }
  if (side == view.seat) return side == state.it ? tr("You're it!") : tr("YOU");
  return side == state.it ? tr("IT") : Phrase();
}

void draw_match_clock(const State& state, Tick now, Scene& scene) {
  const bool closing = state.rules[kMatchMs] - now <= match::kClosingMs;
  draw_top_meter(state, 1 - progress(now, 0, state.rules[kMatchMs]),
                 closing ? Ink::Yellow : Ink::Text, scene);
  if (!closing || state.outcome != Outcome::Playing) return;
  scene.write(
      {.text = match::seconds_left(state, now),
       .centre = centre_of_arena(state) + scene.in_pane({0, seen_arena(state, scene).y + 1.2F}),
       .size = 1.2F,
       .ink = Ink::Yellow,
       .zoom = 1.3F - 0.3F * progress(now % kSecond, 0, 200)});
}

void draw_match(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  draw_match_clock(state, now, scene);
  draw_it_mark(state, now, scene);
  for (const Side side : {kComputer, kPlayer}) {
    const Body& body = state.sprinters[side].body;
    const Cell rival = state.sprinters[other(side)].body.at;
    Mood mood = within(body.at, rival, kTooClose) ? Mood::Scared : Mood::Happy;
    if (side == state.it) mood = chasers_frozen(state, now) ? Mood::Dazed : Mood::Fierce;
    draw_dash(state, side, now, scene);
    draw_figure(scene, body,
                {side == kPlayer ? Costume::First : Costume::Second, mood, point_at(rival),
                 stretch_of(state, side, now)},
                now);
    const Message tag = name_tag(state, side, view);
    if (!tag.empty())
      draw_label(state, body, rival, tag, side == state.it ? Ink::Yellow : Ink::Text, scene);
  }
}

void draw_spark(const Spark& spark, Tick now, Scene& scene) {
  const Point sway = around(cycle(now + spark.cell.x * 300, 1500));
  const float size = overshoot(progress(now, spark.since, 240));
  const LocalFrame frame(scene, {.at = point_at(middle_of(spark.cell)), .scale = {size, size}});
  scene.glow({}, 1.1F, kSparkInk, 0.7F);
  scene.star({0, 0.06F * sway.y}, 0.46F, decor(0x8A5A00), 0.25F * sway.x);
  scene.star({0, 0.06F * sway.y}, 0.37F, {kSparkInk, 0xFFE14D}, 0.25F * sway.x);
}

// Returns the place of the chaser that is nearest to the player.
Cell draw_chasers(const State& state, Tick now, bool harmless, Scene& scene) {
  const Cell prey = state.sprinters[kPlayer].body.at;
  const auto distance = [prey](Cell at) { return length_of(point_at(at - prey)); };
  Cell nearest;
  for (int32_t index = 0; index < state.survival.chasers.size(); ++index) {
    const auto& [body, wakes_at] = state.survival.chasers[index];
    const bool waking = now < wakes_at;
    if (waking) {
      const float done = progress(now, wakes_at - survival::kWarningMs, survival::kWarningMs);
      draw_countdown(scene, point_at(body.at), done, kChaserInk);
    }
    draw_figure(scene, body,
                {.costume = survival::is_ambusher(index) ? Costume::Ambusher : Costume::Chaser,
                 .mood = waking || chasers_frozen(state, now) ? Mood::Dazed : Mood::Fierce,
                 .looks_at = point_at(prey),
                 .alpha = waking || harmless ? 0.55F : 1},
                now);
    if (index == 0 || distance(body.at) < distance(nearest)) nearest = body.at;
  }
  return nearest;
}

void draw_survival(const State& state, Tick now, Scene& scene) {
  const Survival& survival = state.survival;
  draw_top_meter(state, 1 - progress(now, survival.collected_at, state.rules[kStreakMs]), kSparkInk,
                 scene);
  for (const Spark& spark : survival.sparks) draw_spark(spark, now, scene);
  const bool playing = state.outcome == Outcome::Playing;
  const bool safe = in_grace(state, now) && playing;
  const Cell threat = draw_chasers(state, now, safe, scene);
  const Body& body = state.sprinters[kPlayer].body;
  if (safe) {
    draw_countdown(scene, point_at(body.at), progress(now, state.tagged_at, state.rules[kGraceMs]),
                   Ink::Text);
  }
  const Mood mood = within(body.at, threat, kTooClose) ? Mood::Scared : Mood::Happy;
  draw_dash(state, kPlayer, now, scene);
  draw_figure(scene, body,
              {Costume::First, playing ? mood : Mood::Dazed, point_at(threat),
               stretch_of(state, kPlayer, now)},
              now);
  // The label gives way to the points for a spark. After that it says what the next one is worth.
  if (now - survival.collected_at < 700) return;
  const int32_t worth = survival::spark_value(state, now);
  draw_label(state, body, threat, worth > 1 ? tr("x%1", worth) : tr("YOU"),
             worth > 1 ? kSparkInk : Ink::Text, scene);
}

}  // namespace

void Tag::draw(const State& state, View view, Scene& scene) {
  if (!state.smooth()) {
    draw_cga(state, scene);
    return;
  }
  begin_arena(state.field.size, chapter_of(state, view.now), scene);
  draw_blocks(scene, state.field);
  if (state.has_chasers()) {
    draw_survival(state, view.now, scene);
  } else {
    draw_match(state, view, scene);
  }
}

void Tag::cover(Scene& scene) {
  const Body chaser{
      .at = {2'700'000, 2'900'000}, .heading = {1, 0}, .stride = 500'000, .moving = true};
  const Body runner{
      .at = {5'200'000, 2'200'000}, .heading = {1, 0}, .stride = 1'600'000, .moving = true};
  begin_arena({7, 5}, 0, scene);
  draw_block(scene, {0.7F, 0.7F, 1.8F, 0.8F}, 1);
  draw_block(scene, {4.6F, 3.5F, 1.7F, 0.8F}, 0);
  scene.glow(point_at(chaser.at), 2, Ink::Yellow, 0.75F);
  draw_figure(scene, chaser, {Costume::Second, Mood::Fierce, point_at(runner.at)}, 0);
  draw_figure(scene, runner, {Costume::First, Mood::Scared, point_at(chaser.at)}, 0);
}

}  // namespace cellcade::tag
