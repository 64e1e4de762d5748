// Draws the modern look, and picks the look.
#include <cmath>

#include "game/seats.h"
#include "games/blocks/blocks.h"
#include "games/blocks/classic_view.h"
#include "games/blocks/look.h"

namespace cellcade::blocks {
namespace {

constexpr float kMeterWidth = 0.5F;
constexpr float kPreviewHeight = 2.7F;
constexpr Tick kFeatShownMs = 1600;

void outline(Scene& scene, Cell cell, Ink ink, float alpha, float width) {
  scene.add({Form::Tile, Ink::None, box_of(cell), 0, alpha, ink, width});
}

void draw_preview(Scene& scene, Kind kind, Point centre, float size, Ink ink) {
  const Cells cells = Piece{kind, Turning::Super}.cells();
  const Bounds bounds = bounds_of(cells);
  const Point half{point_of(bounds.size).x / 2, point_of(bounds.size).y / 2};
  for (const Cell cell : cells) {
    const Point at = point_of(cell - bounds.corner);
    scene.tile({centre.x + (at.x - half.x) * size, centre.y + (at.y - half.y) * size, size, size},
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
    draw_preview(scene, kind, {first.x, first.y + static_cast<float>(i) * kPreviewHeight * size},
                 size, ink_of(kind));
  }
}

// A slow pulse, well under three a second, in the rows that are left.
void draw_warning(Scene& scene, const Player& player, Tick now) {
  constexpr int32_t kSafeRows = 4;
  const Well& well = player.well;
  if (well.height() <= 2 * kSafeRows || well.stack_top() - player.incoming_rows() > kSafeRows)
    return;
  const float pulse = std::abs(static_cast<float>(now % 1400) / 700 - 1);
  for (int32_t rows = 1; rows <= kSafeRows; ++rows) {
    scene.rect(box_of({0, -1}, {well.width(), rows + 1}), Ink::Red, 0.03F + 0.03F * pulse);
  }
  scene.add({Form::Rect, Ink::None, box_of({0, -1}, {well.width(), well.height() + 1}), 0.2F,
             0.5F + 0.5F * pulse, Ink::Red, 0.08F});
}

void draw_piece(Scene& scene, const State& state, const Player& player, Tick now) {
  const Ink ink = ink_of(player.piece.kind);
  if (state.outcome != Outcome::Playing) return;
  for (const Cell cell : player.piece.moved({0, player.well.room_below(player.piece)}).cells()) {
    scene.rect(box_of(cell).inset(0.1F), ink, 0.13F);
    outline(scene, cell, ink, 0.7F, 0.06F);
  }
  // A resting piece dims as its time runs out.
  const float left =
      static_cast<float>(player.flight.lock_at - now) / static_cast<float>(state.rules[kLockMs]);
  for (const Cell cell : player.piece.cells()) {
    scene.tile(box_of(cell), ink, player.flight.resting ? 0.55F + 0.45F * left : 1);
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
  scene.begin(pane);
  scene.add({Form::Dots, Ink::Line, {0, 0, size.x, size.y}});
  scene.rect({0, 0, size.x, 0}, Ink::Line);
  draw_warning(scene, player, now);
  for (int32_t y = std::max(-1, well.first_row()); y < well.height(); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) {
      if (!well.is_free({x, y}))
        scene.tile(box_of({x, y}), player.topped_out ? Ink::Slate : ink_of(well.at({x, y})));
    }
  }
  draw_piece(scene, state, player, now);
  if (state.seats() == 1) return;
  // The owner's name stands in the top row, to the left of where a piece appears.
  scene.text({1.3F, -0.5F}, 0.55F, seat_name(seat, view, state.two_people()), Ink::Text);
  scene.rect({-kMeterWidth, 0, kMeterWidth - 0.15F, size.y}, Ink::Panel);
  for (int32_t row = 1; row <= std::min(player.incoming_rows(), well.height()); ++row) {
    scene.rect({-kMeterWidth, size.y - static_cast<float>(row) + 0.1F, kMeterWidth - 0.15F, 0.9F},
               Ink::Red);
  }
}

// A person at the other seat needs a hold and a queue too; they go in a strip of the well's pane.
void draw_rival(Scene& scene, const State& state, View view) {
  const uint8_t seat = other_seat(view.seat);
  const Player& rival = state.players[seat];
  if (!state.two_people()) {
    draw_well(scene, state, seat, {.place = Place::Rival, .label = tr("Rival")}, view);
    return;
  }
  constexpr float kStrip = 3.5F;
  constexpr float kSize = 0.65F;
  draw_well(scene, state, seat, {.place = Place::Peer, .width = kStrip}, view);
  const Point well = point_of({rival.well.width(), rival.well.height()});
  scene.add({Form::Rect, Ink::Panel, {well.x + 0.2F, -1, kStrip - 0.2F, well.y + 1}, 0.25F});
  const float x = well.x + 0.1F + kStrip / 2;
  scene.text({x, -0.3F}, 0.45F, tr("HOLD"), Ink::Dim);
  draw_hold(scene, rival, {x, 1.2F}, kSize);
  scene.text({x, 3.2F}, 0.45F, tr("NEXT"), Ink::Dim);
  draw_queue(scene, state, rival, {x, 4.7F}, kSize);
}

void draw_feat(Scene& scene, const Player& player, Tick now) {
  constexpr std::array kNames = {Phrase{}, tr("Single"), tr("Double"), tr("Triple"), tr("Four")};
  scene.begin({Place::Aside, 4, 4.4F, Ink::None});
  const Clear& feat = player.last_feat;
  const Tick left = kFeatShownMs - (now - player.last_feat_at);
  if (left <= 0) return;
  float y = 0.6F;
  const auto say = [&](const Message& text, float size, Ink ink) {
    scene.text({2, y}, size, text, ink, std::min(1.0F, static_cast<float>(left) / 300));
    y += 1.05F;
  };
  const Ink ink = feat.spin != Spin::None ? Ink::Purple : Ink::Cyan;
  if (feat.spin != Spin::None)
    say(feat.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"), 1, ink);
  if (feat.emptied) {
    say(tr("All clear"), 1, Ink::Green);
  } else if (feat.lines > 0) {
    say(kNames[std::min(feat.lines, 4)], 1, feat.difficult() ? ink : Ink::Text);
  }
  if (feat.back_to_back > 0) say(tr("B2B ×%1", feat.back_to_back), 0.85F, Ink::Yellow);
  if (feat.combo > 0) say(tr("Combo %1", feat.combo), 0.85F, Ink::Orange);
}

void draw_tiles(const State& state, View view, Scene& scene) {
  const Player& player = state.players[view.seat];
  draw_well(scene, state, view.seat, {}, view);
  if (state.seats() == 2) draw_rival(scene, state, view);
  if (state.rules[kPreviews] == 0) return;
  scene.begin({Place::Before, 4, 2, Ink::Panel, tr("Hold")});
  draw_hold(scene, player, {2, 1}, 1);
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
    default: draw_tiles(state, {view.now, state.seat_of(view)}, scene);
  }
}

void Blocks::advise(const Bot& bot, const State& state, Scene& scene) {
  const Choice* choice = bot.choice(state);
  if (choice == nullptr) return;
  scene.resume(kOwnWell);
  for (const Cell cell : choice->target.cells) {
    outline(scene, cell, Ink::Text, 1, 0.08F);
    scene.disc(box_of(cell).centre(), 0.16F, ink_of(choice->kind));
  }
  const float middle = static_cast<float>(state.players[0].well.width()) / 2;
  const bool holds = choice->kind != state.players[0].piece.kind;
  if (holds) scene.banner({middle, 3}, 0.55F, tr("Hold first"), Ink::Text);
}

void Blocks::cover(Scene& scene) {
  constexpr std::array<std::string_view, 12> kPicture = {
      "............", "....TTT.....", ".....T......", "............",
      "............", ".ZZ.........", ".JZZ...LL...", ".JJJS.SSLOO.",
      ".OOSSISLLOO.", ".OOSTILLLJ..", ".JTTTIZZLJ..", ".JJJLISZZJJ.",
  };
  scene.begin({Place::Field, 12, 12});
  scene.dots();
  for (int32_t i = 0; i < 12 * 12; ++i) {
    const Kind kind = kind_of(kPicture[i / 12][i % 12]);
    if (kind != Kind::None) scene.tile(box_of({i % 12, i / 12}), ink_of(kind));
  }
  for (const Cell cell : {Cell{4, 6}, Cell{5, 6}, Cell{6, 6}, Cell{5, 7}}) {
    outline(scene, cell, Ink::Purple, 0.7F, 0.07F);
  }
}

}  // namespace cellcade::blocks
