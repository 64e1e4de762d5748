// Draws the modern look, and picks the look.
#include <cmath>

#include "game/seats.h"
#include "games/blocks/blocks.h"
#include "games/blocks/captions.h"
#include "games/blocks/city.h"
#include "games/blocks/classic_view.h"
#include "games/blocks/look.h"
#include "games/blocks/tiles.h"

namespace cellcade::blocks {
namespace {

constexpr float kMeterWidth = 0.5F;
constexpr float kPreviewHeight = 2.7F;
constexpr Tick kFeatShownMs = 1300;

void outline(Scene& scene, Cell cell, Ink ink, float alpha, float width) {
  scene.add({Form::Rect, Ink::None, box_of(cell).inset(0.06F), 0.18F, alpha, ink, width});
}

void draw_preview(Scene& scene, Kind kind, Point centre, float size, Ink ink) {
  const Cells cells = Piece{kind, Turning::Super}.cells();
  const Bounds bounds = bounds_of(cells);
  const Point half{point_of(bounds.size).x / 2, point_of(bounds.size).y / 2};
  for (const Cell cell : cells) {
    const Point at = point_of(cell - bounds.corner);
    draw_tile(scene,
              {centre.x + (at.x - half.x) * size, centre.y + (at.y - half.y) * size, size, size},
              ink);
  }
}

void draw_hold(Scene& scene, const Player& player, Point centre, float size) {
  if (player.hold == Kind::None) return;
  draw_preview(scene, player.hold, centre, size,
               player.hold_used ? Ink::Slate : ink_of(player.hold));
}

void draw_queue(Scene& scene, const State& state, const Player& player, Point first, float size) {
  for (int32_t i = 0; i < state.rules[kPreviews]; ++i) {
    const Kind kind = player.dealer.peek(i);
    if (kind == Kind::None) return;
    draw_preview(scene, kind, {first.x, first.y + static_cast<float>(i) * kPreviewHeight * size},
                 size, ink_of(kind));
  }
}

// The frame reddens as the stack rises. Near the top it pulses, well under three times a second.
void draw_danger(Scene& scene, const Player& player, Tick now) {
  const float danger = danger_of(player);
  if (danger == 0) return;
  const Box frame = box_of({0, -1}, {player.well.width(), player.well.height() + 1}).inset(-0.09F);
  const float strength = danger * (danger == 1 ? 0.7F + 0.3F * pulse(now, 1400) : 0.8F);
  const LocalFrame over(scene, {.alpha = strength, .layer = Layer::Over});
  const std::array corners = {frame.at(0, 0), frame.at(1, 0), frame.at(1, 1), frame.at(0, 1)};
  for (size_t i = 0; i < corners.size(); ++i) {
    scene.stroke(corners[i], corners[(i + 1) % corners.size()], 0.2F, {Ink::Red, 0xFF3355});
  }
  scene.add({.fill = Ink::Red,
             .box = {0, -1, frame.w - 0.18F, 5},
             .alpha = 0.35F,
             .gradient = {.alpha = 0},
             .layer = Layer::Under});
}

void draw_landing_place(Scene& scene, const Cells& cells, Ink ink) {
  for (const Cell cell : cells) {
    scene.add({Form::Rect, ink, box_of(cell).inset(0.06F), 0.18F, 0.16F});
    outline(scene, cell, ink, 0.85F, 0.06F);
  }
}

// Where a piece should go, in the drill or by a hint.
void draw_target(Scene& scene, const Cells& cells, Kind kind) {
  for (const Cell cell : cells) {
    outline(scene, cell, Ink::Text, 1, 0.08F);
    scene.disc(box_of(cell).centre(), 0.16F, ink_of(kind));
  }
}

void draw_stack(Scene& scene, const Player& player) {
  const Well& well = player.well;
  for (int32_t y = std::max(-1, well.first_row()); y < well.height(); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) {
      if (!well.is_free({x, y}))
        draw_tile(scene, box_of({x, y}), player.topped_out ? Ink::Slate : ink_of(well.at({x, y})));
    }
  }
}

void draw_piece(Scene& scene, const State& state, const Player& player, Tick now) {
  const Ink ink = ink_of(player.piece.kind);
  if (state.outcome != Outcome::Playing || state.between_rounds()) return;
  if (state.is_drill()) draw_target(scene, state.drill.target.cells(), state.drill.target.kind);
  draw_landing_place(scene, player.piece.moved({0, player.well.room_below(player.piece)}).cells(),
                     ink);
  for (const Cell cell : player.piece.cells())
    scene.haze(box_of(cell).inset(-0.15F), 0.9F, ink, 0.4F);
  // A resting piece dims as its time runs out.
  const float left =
      static_cast<float>(player.flight.lock_at - now) / static_cast<float>(state.rules[kLockMs]);
  for (const Cell cell : player.piece.cells()) {
    draw_tile(scene, box_of(cell), ink, player.flight.resting ? 0.55F + 0.45F * left : 1);
  }
}

// One hidden row is shown, so that a new piece can be seen whole.
void draw_well(Scene& scene, const State& state, uint8_t seat, Pane pane, View view) {
  const Tick now = view.now;
  const Player& player = state.players[seat];
  const Well& well = player.well;
  const Point size = point_of({well.width(), well.height()});
  pane.origin = {state.seats() == 2 ? kMeterWidth : 0, 1};
  pane.width += pane.origin.x + size.x;
  pane.height = size.y + 1;
  pane.inner = {pane.origin.x, 0, size.x, pane.height};
  pane.floor = paint_well;
  scene.begin(pane);
  if (!state.is_puzzle()) draw_danger(scene, player, now);
  draw_stack(scene, player);
  draw_piece(scene, state, player, now);
  draw_captions(scene, state, seat, view);
  if (state.seats() == 1) return;
  scene.add({Form::Rect, Ink::Field, {-kMeterWidth, 0, kMeterWidth - 0.22F, size.y}, 0.14F, 0.8F});
  for (int32_t row = 1; row <= std::min(player.incoming_rows(), well.height()); ++row) {
    scene.rect({-kMeterWidth, size.y - static_cast<float>(row) + 0.1F, kMeterWidth - 0.22F, 0.9F},
               Ink::Red);
  }
}

// A person at the other seat needs a hold and a queue too; they go in a strip of the well's pane.
void draw_rival(Scene& scene, const State& state, View view) {
  const uint8_t seat = other_seat(view.seat);
  const Player& rival = state.players[seat];
  if (!view.is_shared(state.two_people())) {
    draw_well(scene, state, seat, {.place = Place::Rival, .label = tr("Rival")}, view);
    return;
  }
  constexpr float kStrip = 3.5F;
  constexpr float kSize = 0.65F;
  draw_well(scene, state, seat, {.place = Place::Peer, .width = kStrip}, view);
  const Point well = point_of({rival.well.width(), rival.well.height()});
  scene.add({Form::Rect, Ink::Panel, {well.x + 0.3F, -1, kStrip - 0.3F, 18}, 0.4F, 0.9F});
  const float x = well.x + 0.1F + kStrip / 2;
  scene.text({x, -0.3F}, 0.45F, tr("HOLD"), Ink::Dim);
  draw_hold(scene, rival, {x, 1.2F}, kSize);
  scene.text({x, 3.2F}, 0.45F, tr("NEXT"), Ink::Dim);
  draw_queue(scene, state, rival, {x, 4.7F}, kSize);
}

void draw_feat(Scene& scene, const Player& player, Tick now) {
  constexpr std::array kNames = {Phrase{}, tr("Single"), tr("Double"), tr("Triple"), tr("Four")};
  scene.begin({Place::Aside, 5.5F, 5, Ink::None});
  const Clear& feat = player.last_feat;
  const Tick since = player.last_feat_at;
  if (now - since >= kFeatShownMs) return;
  float y = 0.2F;
  const auto say = [&](const Message& text, float size, Ink ink) {
    scene.write({.text = text,
                 .centre = {2.75F, y + size * 0.6F},
                 .size = size,
                 .ink = ink,
                 .alpha = 1 - progress(now, since + kFeatShownMs - 250, 250),
                 .zoom = overshoot(0.3F + 0.7F * progress(now, since, 220))});
    y += size * 1.15F;
  };
  if (feat.spin != Spin::None) {
    say(feat.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"), 1, Ink::Purple);
  }
  if (feat.emptied) {
    say(tr("All clear"), 1.5F, Ink::Green);
  } else if (feat.lines > 0) {
    say(kNames[std::min(feat.lines, 4)], feat.lines >= 4 ? 2 : 1.5F,
        feat.lines >= 4 ? Ink::Cyan : Ink::Text);
  }
  if (feat.back_to_back > 0) say(tr("B2B ×%1", feat.back_to_back), 0.8F, Ink::Yellow);
  if (feat.combo > 0) say(tr("Combo %1", feat.combo), 0.8F, Ink::Orange);
}

// The sky changes with each level, or in a mode without levels, with every ten lines.
int32_t chapter_of(const State& state, const Player& player) {
  if (state.is_puzzle()) return (state.rules[kPuzzle] - 1) / 5;
  if (state.is_drill()) return state.drill.placed / 10;
  const bool has_levels = state.rules[kLinesPerLevel] > 0 || state.rules[kMsPerLevel] > 0;
  return has_levels ? player.level - 1 : player.lines / 10;
}

void draw_tiles(const State& state, View view, Scene& scene) {
  const Player& player = state.players[view.seat];
  scene.set_backdrop(paint_city, chapter_of(state, player));
  draw_well(scene, state, view.seat, {}, view);
  if (state.seats() == 2) draw_rival(scene, state, view);
  if (state.rules[kNoHold] == 0) {
    scene.begin({Place::Before, 4, 2, Ink::Panel, tr("Hold")});
    draw_hold(scene, player, {2, 1}, 1);
  }
  if (state.rules[kPreviews] == 0) return;
  scene.begin({Place::After, 4, static_cast<float>(state.rules[kPreviews] - 1) * kPreviewHeight + 2,
               Ink::Panel, tr("Next")});
  draw_queue(scene, state, player, {2, 1}, 1);
  draw_feat(scene, player, view.now);
}

}  // namespace

void Blocks::draw(const State& state, View view, Scene& scene) {
  switch (state.rules[kLook]) {
    case kVga: draw_vga(state, scene); break;
    case kGrid: draw_grid(state, scene); break;
    default: draw_tiles(state, {view.now, state.seat_of(view), view.online}, scene);
  }
}

void Blocks::advise(const Bot& bot, const State& state, Scene& scene) {
  const Choice* choice = bot.choice(state);
  if (choice == nullptr || state.outcome != Outcome::Playing) return;
  scene.resume(kOwnWell);
  const Point words{static_cast<float>(state.players[0].well.width()) / 2, 4.6F};
  if (bot.is_stuck(state))
    return scene.banner(words, 0.55F, tr("No way found. Undo."), Ink::Yellow);
  draw_target(scene, choice->target.cells, choice->kind);
  const bool holds = choice->kind != state.players[0].piece.kind;
  if (holds) scene.banner(words, 0.55F, tr("Hold first"), Ink::Text);
}

// A puzzle is known by its stack, with its pieces in a row above that.
void Blocks::map(const State& state, Scene& scene) {
  if (!state.is_puzzle()) return draw(state, {}, scene);
  constexpr float kRowsShown = 8.5F;
  const Player& player = state.players[0];
  const Point size = point_of({player.well.width(), player.well.height()});
  scene.begin({.width = size.x,
               .height = size.y,
               .close_up = {-0.3F, size.y - kRowsShown, size.x + 0.6F, kRowsShown + 0.3F},
               .dotted = false});
  draw_stack(scene, player);
  Point at{0.9F, size.y - kRowsShown + 0.9F};
  for (const char letter : letter_of(player.piece.kind) + player.dealer.preview(kMostPreviews)) {
    draw_preview(scene, kind_of(letter), at, 0.38F, ink_of(kind_of(letter)));
    at.x += 1.65F;
  }
}

void Blocks::cover(Scene& scene) {
  constexpr std::array<std::string_view, 4> kStack = {"J........I", "JJS...LLLI", "ZSSO.OOZLI",
                                                      "ZSJJ.OOZZI"};
  constexpr Cells kFalling = {{{3, 1}, {4, 1}, {5, 1}, {4, 2}}};
  scene.set_backdrop(paint_city, 0);
  scene.begin({.width = 10, .height = 8, .floor = paint_well});
  for (int32_t i = 0; i < 4 * 10; ++i) {
    const Kind kind = kind_of(kStack[i / 10][i % 10]);
    if (kind != Kind::None) draw_tile(scene, box_of({i % 10, 4 + i / 10}), ink_of(kind));
  }
  Cells landed = kFalling;
  for (Cell& cell : landed) {
    scene.haze(box_of(cell).inset(-0.15F), 0.9F, Ink::Purple, 0.4F);
    draw_tile(scene, box_of(cell), Ink::Purple);
    cell.y += 4;
  }
  draw_landing_place(scene, landed, Ink::Purple);
}

}  // namespace cellcade::blocks
