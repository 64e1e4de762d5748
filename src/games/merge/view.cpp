// Draws Merge: the tiles and their moves.
#include "game/numerals.h"
#include "games/merge/merge.h"
#include "games/merge/scenery.h"

namespace cellcade::merge {
namespace {

// The colours of 2, 4, 8 and so on, for each skin. Higher tiles go round again from 64.
constexpr auto kColours = std::to_array<std::array<Rgb, 11>>({
    {0xFFE9D9, 0xFFD6A0, 0xFFB066, 0xFF9166, 0xFF7B80, 0xFF6FAE, 0xE38AF5, 0xB78BFF, 0x7FB2FF,
     0x66E0C2, 0xFFD53D},
    {0xEEFFF6, 0xC8F7DC, 0x9AEFC0, 0x6FE0B0, 0x55D6C8, 0x5CC8F0, 0x86B0FF, 0xB5A4FF, 0xD4F06B,
     0xFFB8D2, 0xFFD53D},
    {0xFFF4E0, 0xF7E0B5, 0xF0C987, 0xE8B061, 0xE09850, 0xE58A6B, 0xF2A7A0, 0xCFA3C9, 0xB8C98A,
     0x9CCFD1, 0xFFD53D},
    {0xFF9A9A, 0xFFB877, 0xFFE36E, 0xB5EB72, 0x6FE3A5, 0x62DDE6, 0x82B8FF, 0xB39DFF, 0xEE96F2,
     0xFFFFFF, 0xFFD53D},
});
constexpr std::array kInks = {Ink::Text, Ink::Dim,   Ink::Orange, Ink::Yellow,
                              Ink::Red,  Ink::Green, Ink::Cyan,   Ink::Purple,
                              Ink::Blue, Ink::Green, Ink::Yellow};
constexpr Rgb kPlum = 0x35123F;

void begin_tin(Scene& scene, Cell size, int32_t chapter) {
  scene.set_backdrop(paint_cloth, chapter);
  scene.begin({.width = point_of(size).x,
               .height = point_of(size).y,
               .ground = {Ink::Field, kPlum},
               .whole_units = false,
               .floor = paint_tin});
  for (int32_t place = 0; place < size.x * size.y; ++place) {
    scene.sprite(box_of(numbered_cell(place, size.x)).inset(0.055F), 0.16F,
                 {Ink::Raised, 0x4A1D55});
  }
}

void draw_tile(Scene& scene, Point centre, Rank rank, float size = 1) {
  if (rank == kEmpty || size <= 0) return;
  const int32_t shade = rank <= kFamousRank ? rank - 1 : 5 + (rank - kFamousRank - 1) % 6;
  const Rgb colour = rank == kRock ? 0x7A7390 : kColours[scene.skin()][shade];
  const LocalFrame frame(scene, {.at = centre, .scale = {size, size}});
  const Box whole = box_around({}, 0.89F, 0.89F);
  if (rank >= 9 && rank != kRock) scene.haze(whole.inset(-0.04F), 0.2F, decor(colour), 0.7F);
  scene.sprite(whole, 0.16F, decor(blend(colour, kPlum, 0.3F)));
  scene.sprite({whole.x, whole.y, whole.w, whole.h - 0.05F}, 0.16F,
               {rank == kRock ? Ink::Slate : kInks[shade], blend(colour, 0xFFFFFF, 0.2F)},
               {decor(colour)});
  scene.stroke({-0.3F, -0.35F}, {-0.1F, -0.35F}, 0.045F, decor(0xFFFFFF), 0.55F);
  if (rank == kRock) return;
  draw_number(scene, number_of(rank), {{0, -0.015F}, 0.36F, {Ink::OnAccent, kPlum}, 0.7F});
}

Point centre_of(const Board& board, int32_t place) { return box_of(board.cell_at(place)).centre(); }

// Every tile of the board before the move is on its way.
void draw_sliding(const State& state, float done, Scene& scene) {
  const Board& board = state.board;
  for (int32_t place = 0; place < board.area(); ++place) {
    if (board.ranks[place] == kRock) draw_tile(scene, centre_of(board, place), kRock);
  }
  for (const Slide& slide : state.slides) {
    const Point from = centre_of(board, slide.from);
    draw_tile(scene, from + (centre_of(board, slide.to) - from) * ease_out(done), slide.rank);
  }
}

// A merged tile swells and settles, and a new one grows from nothing.
void draw_settled(const State& state, float done, Point lean, Scene& scene) {
  const Board& board = state.board;
  std::array<float, kMostCells> sizes{};
  sizes.fill(1);
  for (const Slide& slide : state.slides) {
    if (slide.merges) sizes[slide.to] = 1 + 0.6F * done * (1 - done) * (1.5F - done);
  }
  for (const uint8_t place : state.fresh) sizes[place] = overshoot(done);
  for (int32_t place = 0; place < board.area(); ++place) {
    const Rank rank = board.ranks[place];
    draw_tile(scene, centre_of(board, place) + (rank == kRock ? Point() : lean), rank,
              sizes[place]);
  }
}

// The words keep to the top edge, between two tiles' numbers, so that play can go on.
void draw_cheer(const State& state, Tick now, Scene& scene) {
  const float done = progress(now, state.cheered_at, kCheerMs);
  if (done == 1) return;
  const auto side = static_cast<float>(state.board.side);
  scene.write({.text = tr("%1! Keep going", number_of(state.board.highest())),
               .centre = {side / 2, 1},
               .size = side * 0.07F,
               .ink = Ink::Yellow,
               .alpha = std::min(1.0F, 6 * (1 - done)),
               .plate = Ink::Panel,
               .zoom = overshoot(std::min(1.0F, 0.3F + 5 * done))});
}

}  // namespace

void Merge::draw(const State& state, View view, Scene& scene) {
  const Board& board = state.board;
  const Rank highest = board.highest();
  begin_tin(scene, {board.side, board.side}, highest >= kFamousRank ? 2 : highest >= 8 ? 1 : 0);
  const Tick now = scene.calm ? view.now + kSecond : view.now;
  const float slid = progress(now, state.moved_at, kSlideMs);
  if (slid < 1) {
    draw_sliding(state, slid, scene);
  } else {
    // The tiles lean toward a move that cannot be made.
    const float nudge = progress(now, state.blocked_at, kPopMs);
    const Point lean = point_of(kWays[state.blocked_control]) * (0.2F * nudge * (1 - nudge));
    draw_settled(state, progress(now, state.moved_at + kSlideMs, kPopMs), lean, scene);
  }
  if (state.outcome == Outcome::Playing) draw_cheer(state, view.now, scene);
}

void Merge::cover(Scene& scene) {
  constexpr auto kRanks = std::to_array<Rank>({1, 3, 6, 0, 2, 5, 8, 11});
  begin_tin(scene, {4, 2}, 0);
  for (int32_t place = 0; place < size_of(kRanks); ++place) {
    draw_tile(scene, box_of(numbered_cell(place, 4)).centre(), kRanks[place]);
  }
}

}  // namespace cellcade::merge
