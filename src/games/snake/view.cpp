// Draws Snake: the field, what lies on it, and the words between bouts.
#include <cmath>

#include "game/seats.h"
#include "games/snake/figure.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

constexpr Tick kNoticeMs = 1800;
constexpr Tick kWarningMs = 3 * kSecond;

void draw_console(const State& state, Scene& scene) {
  const Field& field = state.field;
  scene.begin_console({field.width, field.height}, true);
  for (int32_t i = 0; i < field.area(); ++i) {
    if (field.closed.has(field.cell_at(i))) scene.character(field.cell_at(i), '+', Ink::Grey);
  }
  for (const Cell cell : state.food) scene.character(cell, '$', Ink::CgaYellow);
  for (const Player& player : state.players()) {
    const Body& body = player.body;
    for (int32_t i = 1; i < body.length(); ++i) scene.character(body[i], '#', Ink::CgaGreen);
    scene.character(body.head(), '@', player.crash == Crash::None ? Ink::White : Ink::CgaRed);
  }
}

// A point of the unit circle, clockwise from the top.
Point around(float turns) {
  const float angle = turns * 6.2831853F;
  return {std::sin(angle), -std::cos(angle)};
}

float turns_at(Tick now, Tick period) { return progress(now % period, 0, period); }

// Swells a little past its size, then settles.
float pop(Tick now, Tick since) {
  const float left = 1 - progress(now, since, 240);
  return 1 + left * left * (1.7F - 2.7F * left);
}

// A solid edge is a line, and an open one a row of dashes.
void draw_edges(const State& state, Scene& scene) {
  const Field& field = state.field;
  const Box whole = box_of({}, {field.width, field.height});
  if (!field.wraps) {
    scene.add({.box = whole,
               .size = 0.16F,
               .outline = state.sudden_death ? Ink::Red : Ink::Slate,
               .outline_width = state.sudden_death ? 0.12F : 0.06F});
    return;
  }
  for (int32_t i = 0; i < std::max(field.width, field.height); ++i) {
    const float from = static_cast<float>(i) + 0.38F;
    const float to = from + 0.24F;
    for (const Point side : {Point{}, Point{whole.w, whole.h}}) {
      if (i < field.width) scene.stroke({from, side.y}, {to, side.y}, 0.12F, Ink::Cyan, 0.6F);
      if (i < field.height) scene.stroke({side.x, from}, {side.x, to}, 0.12F, Ink::Cyan, 0.6F);
    }
  }
}

// The two ends of a portal share a colour and a number of pips.
void draw_portal(const Portal& portal, Tick now, Scene& scene) {
  const Ink ink = ink_of(portal);
  const auto pips = static_cast<float>(portal.number);
  const float pulse = turns_at(now, 1200);
  for (const Cell end : portal.ends) {
    const Point centre = centre_of(end);
    scene.ring(centre, 0.75F - 0.25F * pulse, 0.05F, ink, 0.5F * pulse);
    scene.disc(centre, 0.5F, Ink::Panel);
    scene.ring(centre, 0.5F, 0.11F, ink);
    for (int32_t i = 0; i < portal.number; ++i) {
      const Point out = around(static_cast<float>(i) / pips + turns_at(now, 4000));
      scene.disc(centre + out * (portal.number == 1 ? 0 : 0.18F), 0.09F, ink);
    }
  }
}

void draw_apple(Point centre, float size, Scene& scene) {
  const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
  scene.stroke(at(0.02F, -0.3F), at(0.17F, -0.4F), 0.13F * size, Ink::Green);
  scene.stroke(at(-0.04F, 0.05F), at(0.04F, 0.05F), 0.68F * size, Ink::Red);
  scene.stroke(at(-0.2F, -0.02F), at(-0.14F, -0.11F), 0.1F * size, Ink::White, 0.55F);
}

// A star fruit inside a ring of dots, which go out as its time runs down.
void draw_bonus(const Bonus& bonus, Tick now, Scene& scene) {
  constexpr int32_t kDots = 16;
  const Point centre = centre_of(bonus.cell);
  const float size = pop(now, bonus.since);
  const float sway = 0.03F * around(turns_at(now, 900)).x;
  for (int32_t i = 0; i < 5; ++i) {
    const float turns = static_cast<float>(i) / 5 + sway;
    const Point tip = centre + around(turns) * (0.36F * size);
    for (const float side : {-0.1F, 0.1F}) {
      scene.stroke(tip, centre + around(turns + side) * (0.13F * size), 0.14F * size, Ink::Yellow);
    }
  }
  scene.disc(centre, 0.2F * size, Ink::Yellow);
  const float left = 1 - progress(now, bonus.since, bonus.until - bonus.since);
  for (int32_t i = 0; i < kDots; ++i) {
    const float turns = static_cast<float>(i) / kDots;
    const float lit = std::clamp((left - turns) * kDots, 0.0F, 1.0F);
    scene.disc(centre + around(turns) * (0.62F * size), 0.055F, Ink::Yellow, lit);
  }
}

void draw_food(const State& state, Tick now, Scene& scene) {
  const float breath = 1 + 0.05F * around(turns_at(now, 1100)).x;
  for (const Cell cell : state.food) {
    draw_apple(centre_of(cell), pop(now, state.food_since) * breath, scene);
  }
  for (const Bonus& bonus : state.bonus) draw_bonus(bonus, now, scene);
  // The head is still on its way to what it has eaten.
  for (const Player& player : state.players()) {
    if (player.old_tail != player.body.tail() || player.ate_at != state.stepped_at) continue;
    const float left = 1 - progress(now, player.ate_at, state.step_ms);
    if (left > 0) draw_apple(centre_of(player.body.head()), left, scene);
  }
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
  if (winner == view.seat && !state.two_people()) {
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

// While the snakes move, words are faint and have no plate, so that they hide nothing.
void draw_notices(const State& state, Tick now, Scene& scene) {
  const Point top{static_cast<float>(state.field.width) / 2, 1};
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

// The row furthest from every head, so that a banner never hides what matters.
float quiet_row(const State& state) {
  float best = 0;
  float best_room = -1;
  for (const float share : {0.5F, 0.2F, 0.8F}) {
    const float y = share * static_cast<float>(state.field.height);
    float room = 4;
    for (const Player& player : state.players()) {
      room = std::min(room, std::abs(centre_of(player.body.head()).y - y));
    }
    if (room <= best_room) continue;
    best_room = room;
    best = y;
  }
  return best;
}

void draw_words(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  if (state.phase == Phase::Moving) {
    draw_notices(state, now, scene);
    return;
  }
  // The banner goes in time for the player to see the whole field before the first step.
  const float alpha = 1 - progress(now, state.phase_since + 800, 200);
  const bool ready = state.phase == Phase::Ready;
  const Message text = ready ? bout_title(state) : bout_result(state, view);
  if (ready && alpha == 0) return;
  scene.banner({static_cast<float>(state.field.width) / 2, quiet_row(state)}, 0.9F, text, Ink::Text,
               ready ? alpha : 1);
}

// Before a snake sets off again, a ring closes on its head.
void draw_start(const State& state, int32_t seat, Tick now, Scene& scene) {
  if (state.phase != Phase::Ready) return;
  const float left = 1 - progress(now, state.phase_since, state.next_step - state.phase_since);
  scene.ring(centre_of(state.seats[seat].body.head()), 0.55F + 1.6F * left, 0.08F, ink_of(seat),
             1 - 0.6F * left);
}

// In a duel, each snake has its player's name in front of it until it sets off. After that the name
// glides along with the head, faint enough to hide nothing.
void draw_name(const State& state, uint8_t seat, View view, Scene& scene) {
  const Player& player = state.seats[seat];
  const Phrase name = seat_name(seat, view, state.two_people());
  const Cell head = player.body.head();
  if (state.phase == Phase::Ready || view.now == 0) {
    scene.text(centre_of(head) + point_of(player.heading) * 1.5F, 0.6F, name, ink_of(seat));
    return;
  }
  const Cell back = player.body.length() > 1 ? player.body[1] - head : Cell{};
  const float lag =
      squared_length(back) == 1 ? 1 - progress(view.now, state.stepped_at, state.step_ms) : 0;
  const Point at = centre_of(head) + point_of(back) * lag;
  const float x = std::max(1.5F, std::min(at.x, static_cast<float>(state.field.width) - 1.5F));
  // It goes below the head where the body or the field's edge is in the way above.
  const bool below = at.y < 1.4F || (back.y < 0 && head.y + 1 < state.field.height);
  scene.text({x, at.y + (below ? 1.0F : -1.0F)}, 0.5F, name, ink_of(seat), 0.7F);
}

}  // namespace

void Snake::draw(const State& state, View view, Scene& scene) {
  const Tick now = view.now;
  if (state.rules[kLook] == kConsole) {
    draw_console(state, scene);
    return;
  }
  const Field& field = state.field;
  scene.begin({Place::Field, static_cast<float>(field.width), static_cast<float>(field.height)});
  scene.dots();
  draw_edges(state, scene);
  for (int32_t i = 0; i < field.area(); ++i) {
    if (field.is_wall(field.cell_at(i))) scene.tile(box_of(field.cell_at(i)), Ink::Slate);
  }
  if (state.outcome != Outcome::Won || state.is_duel()) draw_food(state, now, scene);
  for (int32_t seat = size_of(state.players()) - 1; seat >= 0; --seat) {
    draw_snake(state, seat, now, scene);
    draw_start(state, seat, now, scene);
    if (state.is_duel()) draw_name(state, static_cast<uint8_t>(seat), view, scene);
  }
  for (const Portal& portal : field.portals) draw_portal(portal, now, scene);
  if (state.outcome == Outcome::Playing) draw_words(state, view, scene);
}

void Snake::cover(Scene& scene) {
  constexpr auto kBends = std::to_array<Point>(
      {{2, 9.5F}, {2, 6.5F}, {6, 6.5F}, {6, 9.5F}, {9.5F, 9.5F}, {9.5F, 3.5F}, {6.5F, 3.5F}});
  scene.begin({Place::Field, 12, 12});
  scene.dots();
  for (size_t i = 1; i < kBends.size(); ++i)
    scene.stroke(kBends[i - 1], kBends[i], 0.8F, Ink::Green);
  scene.disc(kBends.back(), 0.5F, Ink::Green);
  scene.disc({6.4F, 3.3F}, 0.11F, Ink::OnAccent);
  scene.disc({6.4F, 3.7F}, 0.11F, Ink::OnAccent);
  draw_apple({3.5F, 3.5F}, 1.1F, scene);
}

}  // namespace cellcade::snake
