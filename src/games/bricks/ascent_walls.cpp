#include "games/bricks/ascent_walls.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade::bricks {
namespace {

constexpr Cell kCourtSize{13, 24};
constexpr int32_t kMiddle = kCourtSize.x / 2;
constexpr int32_t kTopRow = 2;
constexpr int32_t kGap = -1;

// A cell of a wall's right half. The left half mirrors it.
struct Spot {
  int32_t x;  // columns from the middle
  int32_t y;  // rows from the top
  int32_t rows;
  int32_t variant;  // 0, 1 or 2

  int32_t from_bottom() const { return rows - 1 - y; }
  int32_t from_middle() const { return std::abs(y - from_bottom()) / 2; }
};

// A design divides a wall into numbered bands, each of one colour or toughness.
struct Design {
  Phrase name;
  int32_t (*band)(Spot);
};

constexpr auto kDesigns = std::to_array<Design>({
    {tr("Crystal"),
     [](Spot at) {
       const int32_t ring = at.x + at.from_middle();
       return ring <= 4 + at.rows / 4 && ring != at.variant - 1 ? ring : kGap;
     }},
    {tr("Pyramid"),
     [](Spot at) {
       const int32_t depth = at.y + 1 - at.x * at.rows / 7;
       return depth >= 0 && at.x + at.from_bottom() >= at.variant ? depth : kGap;
     }},
    {tr("Orbits"),
     [](Spot at) {
       const int32_t ring = std::min(kMiddle - at.x, std::min(at.y, at.from_bottom()));
       const bool is_door = ring == 0 && at.x < at.variant;
       return ring == 1 || is_door ? kGap : std::max(0, ring - 1) + at.x / 5;
     }},
    {tr("Wings"),
     [](Spot at) {
       const int32_t feather = at.y + (at.variant == 0 ? at.x : at.x / 2 + at.variant);
       return feather % 4 == 3 ? kGap : feather - feather / 4;
     }},
    {tr("Towers"),
     [](Spot at) {
       const bool is_bridge = at.y == 1 + at.variant;
       return (at.x + 1) % 4 != 3 || is_bridge ? (at.y + at.x / 3) / 2 : kGap;
     }},
    {tr("Tides"),
     [](Spot at) {
       const int32_t swell = at.y + std::abs((at.x + at.variant) % 4 - 2);
       return swell >= 2 && swell < at.rows ? swell - 2 : kGap;
     }},
    {tr("Portal"),
     [](Spot at) {
       const int32_t arch =
           (at.x * at.x * at.rows / 6 + at.from_bottom() * at.from_bottom()) / (at.rows + 3);
       return arch > at.variant / 2 && arch <= at.rows + 1 ? arch : kGap;
     }},
    {tr("Mosaic"),
     [](Spot at) {
       const int32_t tile = (at.x + 1) / 2 + (at.y + at.variant) / 2;
       return tile % 3 == 2 ? kGap : tile - tile / 3;
     }},
    {tr("Butterfly"),
     [](Spot at) {
       const int32_t depth = at.x + 1 + at.variant / 2 - at.from_middle();
       return depth >= 1 && at.x < kMiddle + at.variant % 2 ? depth - 1 : kGap;
     }},
    {tr("Comet"),
     [](Spot at) {
       const int32_t depth = at.from_bottom() + 1 - at.x * at.rows / 8;
       return depth >= 0 && (at.y > at.variant || at.x % 2 == 0) ? depth : kGap;
     }},
});

// How hard a wall is. Its bands take turns at the materials, of which # is a colour.
struct Grade {
  int32_t rows;
  std::string_view materials;
  int32_t explosives;
  int32_t solids;
};

constexpr std::array<Grade, kAscentWalls> kGrades = {{
    {5, "#", 4, 0},
    {6, "##2#", 2, 0},
    {8, "#2#", 2, 2},
    {9, "#2##3", 2, 2},
    {10, "#2#3", 4, 2},
    {11, "#3#2", 4, 4},
    {12, "3#2#", 4, 4},
}};

// Each wall of one ascent has another design.
const Design& design_of(uint32_t seed, int32_t wall) {
  Rng rng(seed, Stream::Field);
  FixedVector<const Design*, size_of(kDesigns)> left;
  for (const Design& design : kDesigns) left.push_back(&design);
  for (; wall > 0; --wall) left.remove(rng.below(left.size()));
  return *left[rng.below(left.size())];
}

// A solid brick touches no edge and no other solid one, so it can never shut a brick in.
bool may_be_solid(Cell cell) { return cell.x % 2 == 0 && cell.x > 0 && cell.y % 3 == 0; }

}  // namespace

void sprinkle(Wall& wall, char brick, int32_t count, Rng& rng) {
  for (; count > 0; count -= 2) {
    FixedVector<Cell, 128> places;
    for (int32_t i = 0; i < wall.cell_count(); ++i) {
      const Cell cell = wall.cell(i);
      const bool suits = brick != kSolid || may_be_solid(cell);
      if (suits && cell.x < wall.columns() / 2 && is_coloured(wall.at(cell))) {
        places.push_back(cell);
      }
    }
    if (places.empty()) return;
    const Cell cell = places[rng.below(places.size())];
    const Cell mirrored{wall.columns() - 1 - cell.x, cell.y};
    wall.set(cell, brick);
    if (is_coloured(wall.at(mirrored))) wall.set(mirrored, brick);
  }
}

Phrase build_ascent_wall(State& state) {
  Court& court = state.court;
  const int32_t number = std::min(court.level, kAscentWalls) - 1;
  const Design& design = design_of(court.ascent.seed, number);
  const Grade& grade = kGrades[number];
  Rng rng(court.ascent.seed * kAscentWalls + number, Stream::Pieces);
  const int32_t variant = rng.below(3);
  const int32_t colours = size_of(kColourMarks);
  const int32_t first_colour = rng.below(colours);
  const int32_t colour_step = rng.below(2) == 0 ? 1 : colours - 1;

  court.wall = Wall({kCourtSize.x, state.court_rows(kCourtSize.y)});
  // In a tall court the wall hangs lower, which keeps the rally brisk.
  const int32_t top = kTopRow + (court.wall.rows() - kCourtSize.y) * 3 / 4;
  for (int32_t i = 0; i < kCourtSize.x * grade.rows; ++i) {
    const Cell cell = court.wall.cell(i);
    const int32_t band = design.band({std::abs(cell.x - kMiddle), cell.y, grade.rows, variant});
    if (band == kGap) continue;
    const char material = grade.materials[band % size_of(grade.materials)];
    const char colour = kColourMarks[(first_colour + band * colour_step) % colours];
    court.wall.set(cell + Cell{0, top}, is_tough(material) ? material : colour);
  }
  sprinkle(court.wall, kSolid, grade.solids, rng);
  sprinkle(court.wall, kExplosive, grade.explosives, rng);
  return design.name;
}

}  // namespace cellcade::bricks
