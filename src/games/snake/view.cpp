// Draws Snake: the field, what lies on it, and the words between bouts.
#include <cmath>

#include "game/seats.h"
#include "games/snake/darkness.h"
#include "games/snake/figure.h"
#include "games/snake/garden.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr Tick kNoticeMs = 1800;
constexpr Tick kWarningMs = 3 * kSecond;

void draw_console(const State& state, Scene& scene) {
  const Field& field = state.field;
  scene.begin_console({field.width, field.height}, true, true);
  for (int32_t i = 0; i < field.area(); ++i) {
    if (field.closed.has(field.cell_at(i))) scene.character(field.cell_at(i), '+', Ink::Grey);
  }
  for (const Food& food : state.food) scene.character(food.cell, '$', Ink::CgaYellow);
  for (const Player& player : state.players()) {
    const Body& body = player.body;
    for (int32_t i = 1; i < body.length(); ++i) scene.character(body[i], '#', Ink::CgaGreen);
    scene.character(body.head(), '@', player.crash == Crash::None ? Ink::White : Ink::CgaRed);
  }
}

float pop(Tick now, Tick since) { return overshoot(progress(now, since, 240)); }

// A maze has three levels in each season, a duel one round, and a garden twenty meals.
int32_t season_of(const State& state) {
  if (state.is_duel()) return std::max(0, state.round - 1);
  return state.level > 0 ? (state.level - 1) / 3 : state.eaten / 20;
}

// An open edge is a row of dashes. A solid one turns red in sudden death.
void draw_edges(const State& state, Scene& scene) {
  const Field& field = state.field;
  const Box whole = box_of({}, {field.width, field.height});
  if (state.sudden_death) {
    const std::array corners = {whole.at(0, 0), whole.at(1, 0), whole.at(1, 1), whole.at(0, 1)};
    for (size_t i = 0; i < corners.size(); ++i) {
      scene.stroke(corners[i], corners[(i + 1) % corners.size()], 0.3F, {Ink::Red, 0xE0244A});
    }
  }
  if (!field.wraps) return;
  const Paint dash{Ink::Cyan, 0xFFFFFF};
  for (int32_t i = 0; i < std::max(field.width, field.height); ++i) {
    const float from = static_cast<float>(i) + 0.34F;
    const float to = from + 0.32F;
    for (const Point side : {Point{}, Point{whole.w, whole.h}}) {
      if (i < field.width) scene.stroke({from, side.y}, {to, side.y}, 0.18F, dash, 0.8F);
      if (i < field.height) scene.stroke({side.x, from}, {side.x, to}, 0.18F, dash, 0.8F);
    }
  }
}

// The two ends of a portal share a colour and a number of pips.
void draw_portal(const Portal& portal, Tick now, Scene& scene) {
  const Ink ink = ink_of_portal(portal.number);
  const auto pips = static_cast<float>(portal.number);
  const float beat = cycle(now, 1200);
  for (const Cell end : portal.ends) {
    const Point centre = centre_of(end);
    scene.glow(centre, 1.3F, ink, 0.8F);
    scene.ring(centre, 0.8F - 0.3F * beat, 0.07F, ink, 0.9F * beat);
    scene.disc(centre, 0.52F, Ink::Panel);
    for (const float side : {0.0F, 0.5F}) {
      const float from = side + cycle(now, 1500);
      scene.arc(centre, 0.42F, from, from + 0.36F, 0.13F, ink);
    }
    for (int32_t i = 0; i < portal.number; ++i) {
      const Point out = around(static_cast<float>(i) / pips + cycle(now, 4000));
      scene.disc(centre + out * (portal.number == 1 ? 0 : 0.18F), 0.09F, ink);
    }
  }
}

// A star fruit inside a ring, which runs down with its time.
void draw_bonus(const Bonus& bonus, Tick now, Scene& scene) {
  const float size = pop(now, bonus.since);
  const LocalFrame frame(scene, {.at = centre_of(bonus.cell), .scale = {size, size}});
  const float sway = 0.2F * around(cycle(now, 900)).x;
  scene.glow({}, 1.5F, decor(0xFFF3A0), 0.9F);
  scene.star({}, 0.54F, decor(0x9A6200), sway);
  scene.star({}, 0.43F, {Ink::Yellow, 0xFFD52E}, sway);
  const float left = 1 - progress(now, bonus.since, bonus.until - bonus.since);
  scene.arc({}, 0.68F, 0, left, 0.09F, {Ink::Yellow, 0x9A6200});
}

// The two foods of a pair lie in rings of one colour, with one number of gaps.
void draw_pair_ring(const Food& food, Tick now, Scene& scene) {
  const Point centre = centre_of(food.cell);
  const Ink ink = ink_of_portal(food.number);
  const float size = pop(now, food.since);
  scene.glow(centre, 1.3F, ink, 0.8F);
  scene.disc(centre, 0.62F * size, kHole);
  for (int32_t i = 0; i < food.number; ++i) {
    const float from = progress(i, 0, food.number) + (scene.calm ? 0 : cycle(now, 2400));
    scene.arc(centre, 0.56F * size, from, from + 1 / static_cast<float>(food.number) - 0.13F, 0.14F,
              ink);
  }
}

// As the head comes near one food of a pair, a line of dots leads the eye to the other.
void draw_lead(const State& state, const Food& food, Cell exit, Tick now, Scene& scene) {
  const Cell span = state.field.apart(state.seats[0].body.head(), food.cell);
  const float nearness = 1 - progress(span.x + span.y, 1, 4);
  if (nearness == 0) return;
  const Point way = point_of(exit - food.cell);
  const float flow = scene.calm ? 0 : cycle(now, 300);
  const LocalFrame frame(scene,
                         {.at = centre_of(food.cell), .alpha = nearness, .layer = Layer::Over});
  for (int32_t dot = 1; static_cast<float>(dot) + 1.5F < 1.5F * length_of(way); ++dot) {
    const Point at = scene.on_screen(normalised(way)) * ((static_cast<float>(dot) + flow) / 1.5F);
    scene.disc(at, 0.1F, kHole);
    scene.disc(at, 0.07F, ink_of_portal(food.number));
  }
}

void draw_obstacles(const State& state, Tick now, Paint shadow, Scene& scene) {
  const Field& field = state.field;
  for (int32_t i = 0; i < field.area(); ++i) {
    const Cell cell = field.cell_at(i);
    if (!field.is_wall(cell)) continue;
    const int32_t stone = index_at(state.stones, cell);
    const float size = stone < 0 ? 1 : pop(now, state.stones[stone].since);
    const LocalFrame frame(scene, {.at = centre_of(cell), .scale = {size, size}});
    draw_stone(scene, box_around({}, 1, 1), shadow);
  }
  for (const Obstacle& toadstool : state.poison) {
    draw_toadstool(scene, centre_of(toadstool.cell), pop(now, toadstool.since), shadow);
  }
}

void draw_food(const State& state, Tick now, Paint shadow, Scene& scene) {
  const float breath = 1.04F + 0.05F * around(cycle(now, 1100)).x;
  for (const Food& food : state.food) {
    const bool is_exit = state.phase == Phase::Jumping && food.cell == state.exit;
    const std::optional<Cell> partner = state.partner_of(food.cell);
    const bool is_paired = is_exit || partner;
    if (partner && state.outcome == Outcome::Playing) draw_lead(state, food, *partner, now, scene);
    if (is_paired) draw_pair_ring(food, now, scene);
    const float size = pop(now, food.since) * breath * (is_paired ? 0.8F : 1);
    draw_apple(scene, centre_of(food.cell), size, is_paired ? Paint() : shadow);
  }
  for (const Bonus& bonus : state.bonus) draw_bonus(bonus, now, scene);
  // The head is still on its way to what it has eaten.
  for (const Player& player : state.players()) {
    if (player.old_tail != player.body.tail() || player.ate_at != state.stepped_at) continue;
    const float left = 1 - progress(now, player.ate_at, state.step_ms);
    if (left > 0) draw_apple(scene, centre_of(player.body.head()), left, shadow);
  }
}

// The field's size as it is seen.
Point seen_size(const State& state, const Scene& scene) {
  const Box seen = scene.on_screen(box_of({}, {state.field.width, state.field.height}));
  return {seen.w, seen.h};
}

// The point of the field that is seen at the middle of its width, this far below its centre.
Point below_centre(const State& state, float down, const Scene& scene) {
  return point_of({state.field.width, state.field.height}) * 0.5F + scene.in_pane({0, down});
}

Message bout_title(const State& state) {
  if (state.is_duel()) return tr("Round %1", state.round);
  const std::string_view name(state.level_name.begin(), state.level_name.end());
  return name.empty() ? Message() : tr("Level %1: %2", state.level, Message::lookup(name));
}

Message round_result(const State& state, View view) {
  if (state.round_winner < 0) return tr("A draw");
  const auto winner = static_cast<uint8_t>(state.round_winner);
  const bool by_length = state.seats[winner].crash != Crash::None;
  if (winner == view.seat && !view.is_shared(state.two_people())) {
    return by_length ? tr("You win by length") : tr("You win the round");
  }
  const Phrase name = seat_name(winner, view, state.two_people());
  return by_length ? tr("%1 wins by length", name) : tr("%1 wins the round", name);
}

Message bout_result(const State& state, View view) {
  if (state.is_duel()) return round_result(state, view);
  if (state.seats[0].crash == Crash::None) return tr("Level clear");
  if (state.lives == 1) return tr("Last life");
  return tr_n("%1 life left", "%1 lives left", state.lives);
}

// While the snakes move, words have no plate, so that they hide nothing.
void draw_notices(const State& state, Tick now, Scene& scene) {
  const Point top = below_centre(state, 1 - seen_size(state, scene).y / 2, scene);
  if (state.phase_since == 0 && now < kNoticeMs) {
    scene.text(top, 0.7F, bout_title(state), Ink::Text, 1 - progress(now, kNoticeMs - 400, 400));
  }
  if (!state.is_duel()) return;
  const Tick left = state.phase_since + state.rules[kSuddenDeathMs] - now;
  if (left > 0 && left <= kWarningMs) {
    scene.text(top, 0.7F, tr("Tails stop in %1", (left - 1) / kSecond + 1), Ink::Text, 0.8F);
  } else if (left <= 0 && left > -kNoticeMs) {
    scene.text(top, 0.7F, tr("Sudden death"), Ink::Red);
  }
}

// The row on screen that is furthest from every head, so that a banner never hides what matters.
Point quiet_row(const State& state, const Scene& scene) {
  Point best;
  float best_room = -1;
  for (const float share : {0.0F, -0.3F, 0.3F}) {
    const Point row = below_centre(state, share * seen_size(state, scene).y, scene);
    float room = 4;
    for (const Player& player : state.players()) {
      room = std::min(room, std::abs(scene.on_screen(centre_of(player.body.head()) - row).y));
    }
    if (room <= best_room) continue;
    best_room = room;
    best = row;
  }
  return best;
}

void draw_words(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  const Tick sleeps_in = state.bedtime() - now;
  if (state.has(kPeaceful) && sleeps_in <= kSleepMs / 2) {
    const Message text = tr("Asleep in %1", std::max(0, sleeps_in - 1) / kSecond + 1);
    scene.banner(quiet_row(state, scene), 0.7F, text, Ink::Text);
  }
  if (state.phase != Phase::Aftermath && state.phase != Phase::Ready) {
    draw_notices(state, now, scene);
    return;
  }
  // The banner goes in time for the player to see the whole field before the first step.
  const float alpha = 1 - progress(now, state.phase_since + 800, 200);
  const bool ready = state.phase == Phase::Ready;
  const Message text = ready ? bout_title(state) : bout_result(state, view);
  if (ready && alpha == 0) return;
  scene.banner(quiet_row(state, scene), 0.9F, text, Ink::Text, ready ? alpha : 1);
}

// Before a snake sets off again, a ring closes on its head.
void draw_start(const State& state, int32_t seat, Tick now, Scene& scene) {
  if (state.phase != Phase::Ready) return;
  const float left = 1 - progress(now, state.phase_since, state.next_step - state.phase_since);
  scene.ring(centre_of(state.seats[seat].body.head()), 0.55F + 1.6F * left, 0.1F,
             skin_of(seat, scene.skin()), 1 - 0.6F * left);
}

// In a duel, each snake has its player's name in front of it until it sets off. After that the name
// glides along with the head, small enough to hide nothing.
void draw_name(const State& state, uint8_t seat, View view, Scene& scene) {
  const Player& player = state.seats[seat];
  const Phrase name = seat_name(seat, view, state.two_people());
  const Cell head = player.body.head();
  if (state.phase == Phase::Ready || view.now == 0) {
    scene.text(centre_of(head) + point_of(player.heading) * 1.5F, 0.6F, name, Ink::Text);
    return;
  }
  const Cell back = player.body.length() > 1 ? player.body[1] - head : Cell{};
  const float lag =
      squared_length(back) == 1 ? 1 - progress(view.now, state.stepped_at, state.step_ms) : 0;
  const Point at = centre_of(head) + point_of(back) * lag;
  // It goes below the head where the body or the field's edge is in the way above.
  const float half_height = seen_size(state, scene).y / 2;
  const float y = scene.on_screen(at - below_centre(state, 0, scene)).y;
  const bool body_above = scene.on_screen(point_of(back)).y < 0;
  const bool below = y < 1.4F - half_height || (body_above && y < half_height - 1.4F);
  scene.text(at + scene.in_pane({0, below ? 1.0F : -1.0F}), 0.45F, name, Ink::Text);
}

}  // namespace

void Snake::draw(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  if (state.rules[kLook] == kConsole) {
    draw_console(state, scene);
    return;
  }
  const Field& field = state.field;
  const int32_t season = season_of(state);
  const Paint shadow = shadow_of(season);
  scene.set_backdrop(state.has(kDarkness) ? paint_hedges_by_night : paint_hedges, season);
  scene.begin({.width = static_cast<float>(field.width),
               .height = static_cast<float>(field.height),
               .ground = grass_of(season),
               .floor = field.wraps ? paint_open_lawn : paint_lawn,
               .may_turn = true});
  draw_edges(state, scene);
  draw_obstacles(state, now, shadow, scene);
  if (state.outcome != Outcome::Won || state.is_duel()) draw_food(state, now, shadow, scene);
  for (int32_t seat = size_of(state.players()) - 1; seat >= 0; --seat) {
    draw_snake(state, seat, now, shadow, scene);
    draw_start(state, seat, now, scene);
    if (state.is_duel()) draw_name(state, static_cast<uint8_t>(seat), view, scene);
  }
  for (const Portal& portal : field.portals) draw_portal(portal, now, scene);
  if (state.has(kDarkness)) draw_darkness(state, now, scene);
  if (state.outcome == Outcome::Playing) draw_words(state, view, scene);
}

void Snake::cover(Scene& scene) {
  constexpr auto kBends = std::to_array<Cell>({{1, 4}, {1, 1}, {4, 1}, {4, 4}, {6, 4}});
  State state;
  state.rules[kLook] = kSmooth;
  state.field.width = 9;
  state.field.height = 6;
  state.field.closed.add({7, 1});
  state.food.push_back({{8, 4}});
  state.step_ms = 1;
  Player& player = state.seats[0];
  player.body.push_head(player.old_tail = kBends[0]);
  for (const Cell bend : kBends) {
    while (player.body.head() != bend) {
      const Cell way = bend - player.body.head();
      player.old_facing = player.heading = {sign(way.x), sign(way.y)};
      player.body.push_head(player.body.head() + player.heading);
    }
  }
  draw(state, {}, scene);
}

}  // namespace cellcade::snake
