#include "game/scene.h"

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

void Scene::clear() {
  panes_.clear();
  shapes_.clear();
  words_.clear();
}

void Scene::begin(const Pane& pane) {
  current_ = static_cast<uint8_t>(panes_.size());
  panes_.push_back(pane);
}

Pane& Scene::resume(uint8_t pane) {
  current_ = pane;
  return panes_[pane];
}

void Scene::copy_field(const Scene& other, Place place, Phrase label) {
  Pane pane = other.panes_[0];
  pane.place = place;
  pane.label = label;
  pane.whole_units = false;
  begin(pane);
  for (const Shape& shape : other.shapes_) {
    if (shape.pane == 0) add(shape);
  }
}

void Scene::begin_console(Cell size, bool closed_below) {
  const Point outer = point_of(size + Cell{2, closed_below ? 2 : 1});
  begin({.width = outer.x, .height = outer.y, .ground = Ink::Black, .origin = {1, 1}});
  for (int32_t x = -1; x <= size.x; ++x) {
    character({x, -1}, '-', Ink::Grey);
    if (closed_below) character({x, size.y}, '-', Ink::Grey);
  }
  for (int32_t y = 0; y < size.y; ++y) {
    character({-1, y}, '|', Ink::Grey);
    character({size.x, y}, '|', Ink::Grey);
  }
}

void Scene::add(const Shape& shape) {
  shapes_.push_back(shape);
  shapes_.back().pane = current_;
}

void Scene::rect(Box box, Ink ink, float alpha) { add({Form::Rect, ink, box, 0, alpha}); }

void Scene::tile(Box box, Ink ink, float alpha) { add({Form::Tile, ink, box, 0, alpha}); }

void Scene::stroke(Point from, Point to, float thickness, Ink ink, float alpha) {
  add({Form::Stroke, ink, {from.x, from.y, to.x - from.x, to.y - from.y}, thickness, alpha});
}

void Scene::disc(Point centre, float radius, Ink ink, float alpha) {
  stroke(centre, centre, 2 * radius, ink, alpha);
}

void Scene::ring(Point centre, float radius, float thickness, Ink ink, float alpha) {
  add({Form::Stroke, Ink::None, {centre.x, centre.y, 0, 0}, 2 * radius, alpha, ink, thickness});
}

void Scene::character(Cell cell, char c, Ink ink) {
  add({.form = Form::Glyph, .ink = ink, .box = box_of(cell), .glyph = console_glyph(c)});
}

void Scene::dots() {
  add({Form::Dots, Ink::Line, {0, 0, panes_[current_].width, panes_[current_].height}});
}

void Scene::text(Point centre, float size, const Message& text, Ink ink, float alpha) {
  words_.push_back({text, centre, size, ink, alpha, false, current_});
}

void Scene::banner(Point centre, float size, const Message& text, Ink ink, float alpha) {
  words_.push_back({text, centre, size, ink, alpha, true, current_});
}

}  // namespace cellcade
