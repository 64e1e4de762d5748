// A game's picture: a backdrop, and panes of shapes in the game's own units. The page decides where
// each pane goes, how many pixels a unit gets, and whether the field is turned to fit the screen.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/message.h"
#include "game/geometry.h"
#include "game/ink.h"

namespace cellcade {

class Scene;

// An 8 by 8 bitmap, top row first, leftmost pixel in the highest bit.
using Bitmap = std::array<uint8_t, 8>;

enum class Form : uint8_t {
  Rect,     // Its edges are on whole pixels, at least one apart. `size` is the corner radius.
  Tile,     // A glossy block on whole pixels, with a gap around it.
  Sprite,   // A rounded box like a Rect, which moves between pixels and can rotate.
  Stroke,   // A round-ended line from (x, y) by (w, h), `size` thick.
  Polygon,  // A convex shape with three or four `corners`.
  Veil,     // A square-cornered Rect whose opacity changes smoothly between its four corners.
  Glyph,
};

// Within a pane, the layers are drawn in this order, and within a layer later shapes are on top.
enum class Layer : uint8_t {
  Under,  // For shadows and glows. It is clipped to the pane.
  Main,   // It is clipped to the pane.
  Over,   // It may reach outside the pane, as flying sparks do.
};

// Makes a fill change along its shape: from the top down, from a stroke's start to its end, or from
// a polygon's first edge to its third.
struct Gradient {
  Paint to{};       // If this is empty, the colour stays the same.
  float alpha = 1;  // The share of the opacity that is left at the end.
};

struct Shape {
  Form form = Form::Rect;
  Paint fill{};
  Box box{};
  float size = 0;
  float alpha = 1;
  Paint outline{};          // It is drawn inside the edge.
  float outline_width = 0;  // It is never thinner than a pixel.
  Gradient gradient{};
  // The width over which the edge fades out, for a glow or a soft shadow. The plain look and a slow
  // device leave such shapes out, so nothing that matters may be blurred.
  float blur = 0;
  float angle = 0;  // Of a Sprite, about its centre.
  std::array<Point, 4> corners{};
  Bitmap glyph{};
  // Of a Veil as it lies on screen: top left, top right, bottom left and bottom right. The blend
  // between them is eased with a smoothstep, so that it has no crease where it reaches 0 or 1.
  std::array<float, 4> opacities{};
  Layer layer = Layer::Main;
  uint8_t pane = 0;
};

// Text in a pane. It is always upright, and is drawn over all the shapes.
struct Words {
  Message text;
  Point centre;
  float size = 1;  // This is a wish. The page has only a few sizes, and keeps text in the pane.
  Ink ink = Ink::Text;
  float alpha = 1;
  Ink plate = Ink::None;  // Without a plate, the letters get a dark outline.
  float zoom = 1;         // It scales the finished text, for words that pop in.
  uint8_t pane = 0;
};

// Paints something that does not move. The result depends on the arguments alone, so the page draws
// it once and reuses it. `area` is upright, even where the field is turned.
using Painter = void (*)(Scene& scene, Box area, int32_t chapter);

enum class Place : uint8_t {
  Field,
  Before,  // This and the next two stand in the columns beside the field.
  After,
  Aside,  // It holds only words. Where it has no room, they are shown faintly over the field.
  Rival,  // A second field. It is as large as the first on a wide screen, and else in a column.
  Peer,   // A second person's field. It is always as large as the first.
};

struct Pane {
  Place place = Place::Field;
  float width = 0;
  float height = 0;
  // A flat colour for where the floor is not drawn: in the plain look and in small pictures.
  Paint ground = Ink::Field;
  Phrase label{};
  // Whether a unit must be a whole number of pixels. A field of tiny units gives that up for size.
  bool whole_units = true;
  Point origin{};           // Where (0, 0) lies, from the pane's top left.
  Painter floor = nullptr;  // It paints the playing area, and may paint a frame around it.
  Box inner{};  // The playing area, from the pane's top left, where that is not the whole pane.
  // The part that tells one level from another, if that is not all of it. The pictures in the grid
  // of levels show this part.
  Box close_up{};
  bool may_turn = false;  // The page may turn it by a quarter, if that makes it larger.
  bool dotted = true;     // Where it has no floor, dots mark the corners of its cells.
  bool turned = false;    // The scene sets this, and then swaps the width and the height.

  bool is_classic() const { return ground.ink > Ink::Slate; }
  Box playing_area() const { return inner.w > 0 ? inner : Box{0, 0, width, height}; }
};

// Where and how a LocalFrame draws.
struct Transform {
  Point at{};
  Point scale{1, 1};  // A negative x mirrors.
  float angle = 0;
  float alpha = 1;
  Layer layer = Layer::Main;
};

class Scene {
 public:
  // The page sets `turned` to have the panes that may turn drawn turned, and `skin` to the place
  // in Info::skins of the look that the player has chosen.
  void clear(bool turned = false, int32_t skin = 0);
  // The painter of all that lies behind the panes. Its units are logical pixels. When the chapter
  // changes, the page fades from one picture to the next. The floors get the same chapter.
  void set_backdrop(Painter painter, int32_t chapter);
  // Shapes go to the pane begun last. The first pane is the field.
  void begin(Pane pane);
  // Makes an earlier pane the one that shapes go to.
  Pane& resume(uint8_t pane);
  // Adds a copy of another scene's field, without its words, as a pane in this place.
  void copy_field(const Scene& other, Place place, Phrase label);
  // Begins a black field of this many characters, with a border of | and - outside it.
  void begin_console(Cell size, bool closed_below, bool may_turn = false);

  // A direction or a box of the present pane, as it lies on screen.
  Point on_screen(Point direction) const;
  Box on_screen(Box box) const;
  // The direction of the present pane that goes this way on screen, as a shadow's offset should.
  Point in_pane(Point direction) const {
    return on_screen(direction) * (panes_[current_].turned ? -1.0F : 1.0F);
  }

  void add(Shape shape);
  void rect(Box box, Paint paint, float alpha = 1);
  void tile(Box box, Paint paint, float alpha = 1);
  void sprite(Box box, float radius, Paint paint, Gradient gradient = {}, float alpha = 1);
  void stroke(Point from, Point to, float thickness, Paint paint, float alpha = 1);
  void disc(Point centre, float radius, Paint paint, float alpha = 1);
  void ring(Point centre, float radius, float thickness, Paint paint, float alpha = 1);
  // A part of a ring. `from` and `to` are shares of the way round, clockwise from the top.
  void arc(Point centre, float radius, float from, float to, float thickness, Paint paint);
  void triangle(Point a, Point b, Point c, Paint paint, float alpha = 1);
  void polygon(const std::array<Point, 4>& corners, Paint paint, Gradient gradient = {},
               float alpha = 1);
  // A five-pointed star.
  void star(Point centre, float radius, Paint paint, float angle = 0);
  // Light that fades out from the centre to this radius, under everything else.
  void glow(Point centre, float radius, Paint paint, float alpha);
  // A rounded box with soft edges, under everything else.
  void haze(Box box, float blur, Paint paint, float alpha);
  // Draws one of the console characters @ # O * | - + $.
  void character(Cell cell, char c, Ink ink);
  void write(Words words);
  void text(Point centre, float size, const Message& text, Ink ink, float alpha = 1);
  // Draws text on a plate.
  void banner(Point centre, float size, const Message& text, Ink ink, float alpha = 1);

  int32_t skin() const { return skin_; }
  Painter backdrop() const { return backdrop_; }
  int32_t chapter() const { return chapter_; }
  const std::vector<Pane>& panes() const { return panes_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<Words>& words() const { return words_; }

  // The page sets these two after `clear`, for the game to read.
  bool calm = false;        // The player wants less motion, so what need not move should not.
  std::optional<Cell> aim;  // The cell of Status::grid that the player is pointing at.

 private:
  friend class LocalFrame;

  // What takes a shape's coordinates to the pane's.
  struct Frame {
    Transform transform{};
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    bool quarter_turn = false;  // It is that of a turned pane, with no LocalFrame within it.
    bool local = false;

    Point place(Point p) const { return transform.at + x_axis * p.x + y_axis * p.y; }
  };

  void place(Shape& shape) const;

  std::vector<Pane> panes_;
  std::vector<Shape> shapes_;
  std::vector<Words> words_;
  Painter backdrop_ = nullptr;
  int32_t chapter_ = 0;
  int32_t skin_ = 0;
  bool turns_ = false;
  uint8_t current_ = 0;
  Frame frame_;
};

// While one of these lives, the scene is drawn around a point, scaled, rotated and faded. What is
// drawn stands upright on screen even in a turned field, as a character or an apple should:
//
//   const LocalFrame frame(scene, {.at = centre, .scale = {size, size}});
//   scene.disc({0, -0.3F}, 0.1F, Ink::Green);  // This is above the centre on any screen.
class LocalFrame {
 public:
  LocalFrame(Scene& scene, const Transform& transform);
  LocalFrame(const LocalFrame&) = delete;
  LocalFrame& operator=(const LocalFrame&) = delete;
  ~LocalFrame() { scene_.frame_ = outer_; }

 private:
  Scene& scene_;
  Scene::Frame outer_;
};

}  // namespace cellcade
