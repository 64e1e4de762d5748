// A game's picture: panes of shapes in the game's own units, later ones on top. The page decides
// where each pane goes and how many pixels a unit gets.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/message.h"
#include "core/units.h"
#include "game/ink.h"

namespace cellcade {

struct Point {
  float x = 0;
  float y = 0;
};

struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Box inset(float by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr bool overlaps(Box a, Box b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

constexpr Point point_of(Cell cell) {
  return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

constexpr Box box_of(Cell cell, Cell size = {1, 1}) {
  return {point_of(cell).x, point_of(cell).y, point_of(size).x, point_of(size).y};
}

// An 8 by 8 bitmap, top row first, leftmost pixel in the highest bit.
using Bitmap = std::array<uint8_t, 8>;

enum class Form : uint8_t {
  Rect,    // edges on whole pixels, at least one apart; `size` is the corner radius
  Tile,    // a rounded block with a gap around it and a lit top edge
  Stroke,  // a round-ended line from (x, y) by (w, h), `size` thick; it moves between pixels
  Glyph,
  Dots,  // a dot at each inner corner of the unit grid
};

struct Shape {
  Form form = Form::Rect;
  Ink ink = Ink::None;
  Box box{};
  float size = 0;
  float alpha = 1;
  Ink outline = Ink::None;  // drawn inside the edge
  float outline_width = 0;  // never thinner than a pixel
  Bitmap glyph{};
  uint8_t pane = 0;
};

// Text in a pane. It is drawn over all the shapes.
struct Words {
  Message text;
  Point centre;
  float size = 1;  // a wish: the page has only a few sizes, and keeps text within the pane
  Ink ink = Ink::Text;
  float alpha = 1;
  bool on_plate = false;
  uint8_t pane = 0;
};

enum class Place : uint8_t {
  Field,
  Before,  // this and the next two stand in the columns beside the field
  After,
  Aside,  // left out where there is no room
  Rival,  // a second field: as large as the first on a wide screen, else in a column
  Peer,   // a second person's field: always as large as the first
};

struct Pane {
  Place place = Place::Field;
  float width = 0;
  float height = 0;
  Ink ground = Ink::Field;
  Phrase label{};
  // Whether a unit must be a whole number of pixels. A field of tiny units gives that up for size.
  bool whole_units = true;
  Point origin{};  // where (0, 0) lies, from the pane's top left
};

class Scene {
 public:
  void clear();
  // Shapes go to the pane begun last. The first pane is the field.
  void begin(const Pane& pane);
  // Makes an earlier pane the one that shapes go to.
  Pane& resume(uint8_t pane);
  // Adds a copy of another scene's field, without its words, as a pane in this place.
  void copy_field(const Scene& other, Place place, Phrase label);
  // Begins a black field of this many characters, with a border of | and - outside it.
  void begin_console(Cell size, bool closed_below);

  void add(const Shape& shape);
  void rect(Box box, Ink ink, float alpha = 1);
  void tile(Box box, Ink ink, float alpha = 1);
  void stroke(Point from, Point to, float thickness, Ink ink, float alpha = 1);
  void disc(Point centre, float radius, Ink ink, float alpha = 1);
  void ring(Point centre, float radius, float thickness, Ink ink, float alpha = 1);
  // Draws one of the console characters @ # O * | - + $.
  void character(Cell cell, char c, Ink ink);
  void dots();
  void text(Point centre, float size, const Message& text, Ink ink, float alpha = 1);
  // Draws text on a plate, so that it can be read over anything.
  void banner(Point centre, float size, const Message& text, Ink ink, float alpha = 1);

  const std::vector<Pane>& panes() const { return panes_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<Words>& words() const { return words_; }

 private:
  std::vector<Pane> panes_;
  std::vector<Shape> shapes_;
  std::vector<Words> words_;
  uint8_t current_ = 0;
};

}  // namespace cellcade
