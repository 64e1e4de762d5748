#include "game/scene.h"

#include "game/backdrop.h"

namespace cellcade {
namespace {

Bitmap console_glyph(char c) {
  switch (c) {
    case '@': return {0x3C, 0x42, 0x9D, 0xA5, 0xA5, 0x9E, 0x40, 0x3C};
    case '#': return {0x00, 0x24, 0x7E, 0x24, 0x24, 0x7E, 0x24, 0x00};
    case 'O': return {0x00, 0x3C, 0x66, 0x66, 0x66, 0x66, 0x3C, 0x00};
    case '*': return {0x00, 0x18, 0x5A, 0x3C, 0x3C, 0x5A, 0x18, 0x00};
    case '|': return {0x18, 0x18, 0x18, 0x18, 0x18, 0x18, 0x18, 0x00};
    case '-': return {0x00, 0x00, 0x00, 0x7E, 0x7E, 0x00, 0x00, 0x00};
    case '+': return {0x00, 0x18, 0x18, 0x7E, 0x7E, 0x18, 0x18, 0x00};
    case '$': return {0x18, 0x3E, 0x58, 0x3C, 0x1A, 0x1A, 0x7C, 0x18};
    default: return {};
  }
}

}  // namespace

void Scene::clear(bool turned, int32_t skin) {
  panes_.clear();
  shapes_.clear();
  words_.clear();
  set_backdrop(nullptr, 0);
  calm = false;
  aim.reset();
  turns_ = turned;
  skin_ = skin;
  current_ = 0;
  frame_ = {};
}

void Scene::set_backdrop(Painter painter, int32_t chapter) {
  backdrop_ = painter;
  chapter_ = std::max(0, chapter);
}

void Scene::begin(Pane pane) {
  if (turns_ && pane.may_turn && !pane.turned) {
    pane.turned = true;
    pane.origin = {pane.origin.y, pane.width - pane.origin.x};
    std::swap(pane.width, pane.height);
  }
  panes_.push_back(pane);
  resume(static_cast<uint8_t>(panes_.size() - 1));
}

Pane& Scene::resume(uint8_t pane) {
  current_ = pane;
  frame_ = {};
  if (panes_[pane].turned) frame_ = {.x_axis = {0, -1}, .y_axis = {1, 0}, .quarter_turn = true};
  return panes_[pane];
}

void Scene::copy_field(const Scene& other, Place place, Phrase label) {
  Pane pane = other.panes_[0];
  pane.place = place;
  pane.label = label;
  pane.whole_units = false;
  begin(pane);
  for (const Shape& shape : other.shapes_) {
    if (shape.pane != 0) continue;
    shapes_.push_back(shape);
    shapes_.back().pane = current_;
  }
}

void Scene::begin_console(Cell size, bool closed_below, bool may_turn) {
  const Point outer = point_of(size + Cell{2, closed_below ? 2 : 1});
  set_backdrop(paint_monitor, 0);
  begin({.width = outer.x,
         .height = outer.y,
         .ground = Ink::Black,
         .origin = {1, 1},
         .may_turn = may_turn});
  const char across = frame_.quarter_turn ? '|' : '-';
  const char down = frame_.quarter_turn ? '-' : '|';
  for (int32_t x = -1; x <= size.x; ++x) {
    character({x, -1}, across, Ink::Grey);
    if (closed_below) character({x, size.y}, across, Ink::Grey);
  }
  for (int32_t y = 0; y < size.y; ++y) {
    character({-1, y}, down, Ink::Grey);
    character({size.x, y}, down, Ink::Grey);
  }
}

Point Scene::on_screen(Point direction) const {
  return panes_[current_].turned ? Point{direction.y, -direction.x} : direction;
}

Box Scene::on_screen(Box box) const {
  return panes_[current_].turned ? Box{box.y, -box.right(), box.h, box.w} : box;
}

// Moves a shape from the present frame's coordinates to the pane's.
void Scene::place(Shape& shape) const {
  const Transform& transform = frame_.transform;
  const Point scale{std::abs(transform.scale.x), std::abs(transform.scale.y)};
  Box& box = shape.box;
  if (shape.form == Form::Polygon) {
    for (Point& corner : shape.corners) corner = frame_.place(corner);
  } else if (shape.form == Form::Stroke) {
    const Point from = frame_.place({box.x, box.y});
    const Point by = frame_.x_axis * box.w + frame_.y_axis * box.h;
    box = {from.x, from.y, by.x, by.y};
  } else if (frame_.quarter_turn) {
    box = on_screen(box);
  } else {
    box = box_around(frame_.place(box.centre()), box.w * scale.x, box.h * scale.y);
    shape.angle = transform.angle + (transform.scale.x < 0 ? -shape.angle : shape.angle);
  }
  const float mean_scale = (scale.x + scale.y) / 2;
  shape.size *= mean_scale;
  shape.outline_width *= mean_scale;
  shape.blur *= mean_scale;
  shape.alpha *= transform.alpha;
  if (shape.layer == Layer::Main) shape.layer = transform.layer;
}

void Scene::add(Shape shape) {
  if (frame_.local || frame_.quarter_turn) place(shape);
  shape.pane = current_;
  shapes_.push_back(shape);
}

void Scene::rect(Box box, Paint paint, float alpha) { add({Form::Rect, paint, box, 0, alpha}); }

void Scene::tile(Box box, Paint paint, float alpha) { add({Form::Tile, paint, box, 0, alpha}); }

void Scene::sprite(Box box, float radius, Paint paint, Gradient gradient, float alpha) {
  add({.form = Form::Sprite,
       .fill = paint,
       .box = box,
       .size = radius,
       .alpha = alpha,
       .gradient = gradient});
}

void Scene::stroke(Point from, Point to, float thickness, Paint paint, float alpha) {
  add({Form::Stroke, paint, {from.x, from.y, to.x - from.x, to.y - from.y}, thickness, alpha});
}

void Scene::disc(Point centre, float radius, Paint paint, float alpha) {
  stroke(centre, centre, 2 * radius, paint, alpha);
}

void Scene::ring(Point centre, float radius, float thickness, Paint paint, float alpha) {
  add({Form::Stroke, {}, {centre.x, centre.y, 0, 0}, 2 * radius, alpha, paint, thickness});
}

void Scene::arc(Point centre, float radius, float from, float to, float thickness, Paint paint) {
  const auto steps = static_cast<int32_t>(std::ceil((to - from) * std::max(28.0F, 24 * radius)));
  Point last = centre + around(from) * radius;
  for (int32_t step = 1; step <= steps; ++step) {
    const Point next = centre + around(from + (to - from) * progress(step, 0, steps)) * radius;
    stroke(last, next, thickness, paint);
    last = next;
  }
}

void Scene::triangle(Point a, Point b, Point c, Paint paint, float alpha) {
  polygon({a, b, c, c}, paint, {}, alpha);
}

void Scene::polygon(const std::array<Point, 4>& corners, Paint paint, Gradient gradient,
                    float alpha) {
  add({.form = Form::Polygon,
       .fill = paint,
       .alpha = alpha,
       .gradient = gradient,
       .corners = corners});
}

// Each point is a kite that reaches past the centre, so that no seam shows between two of them.
void Scene::star(Point centre, float radius, Paint paint, float angle) {
  for (int32_t point = 0; point < 5; ++point) {
    const float share = angle / kFullCircle + static_cast<float>(point) / 5;
    const auto at = [&](float turn, float reach) {
      return centre + around(share + turn) * (radius * reach);
    };
    polygon({at(0, 1), at(0.1F, 0.5F), at(0.5F, 0.3F), at(-0.1F, 0.5F)}, paint);
  }
}

void Scene::glow(Point centre, float radius, Paint paint, float alpha) {
  haze(box_around(centre, radius, radius), radius, paint, alpha);
}

void Scene::haze(Box box, float blur, Paint paint, float alpha) {
  add({.form = Form::Sprite,
       .fill = paint,
       .box = box,
       .size = blur,
       .alpha = alpha,
       .blur = blur,
       .layer = Layer::Under});
}

void Scene::character(Cell cell, char c, Ink ink) {
  add({.form = Form::Glyph, .fill = ink, .box = box_of(cell), .glyph = console_glyph(c)});
}

void Scene::write(Words words) {
  words.centre = frame_.place(words.centre);
  words.alpha *= frame_.transform.alpha;
  words.pane = current_;
  words_.push_back(std::move(words));
}

void Scene::text(Point centre, float size, const Message& text, Ink ink, float alpha) {
  write({text, centre, size, ink, alpha});
}

void Scene::banner(Point centre, float size, const Message& text, Ink ink, float alpha) {
  write({text, centre, size, ink, alpha, Ink::Panel});
}

LocalFrame::LocalFrame(Scene& scene, const Transform& transform)
    : scene_(scene), outer_(scene.frame_) {
  const Transform& outer = outer_.transform;
  const Transform whole{
      .at = outer_.place(transform.at),
      .scale = {outer.scale.x * transform.scale.x, outer.scale.y * transform.scale.y},
      .angle = outer.angle + (outer.scale.x < 0 ? -transform.angle : transform.angle),
      .alpha = outer.alpha * transform.alpha,
      .layer = transform.layer == Layer::Main ? outer.layer : transform.layer};
  const Point right =
      whole.angle == 0 ? Point{1, 0} : Point{std::cos(whole.angle), std::sin(whole.angle)};
  scene.frame_ = {.transform = whole,
                  .x_axis = right * whole.scale.x,
                  .y_axis = Point{-right.y, right.x} * whole.scale.y,
                  .local = true};
}

}  // namespace cellcade
