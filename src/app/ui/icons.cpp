#include "app/ui/icons.h"

#include <imgui.h>

#include <cmath>
#include <initializer_list>

namespace cellcade {
namespace {

// Draws in a square from -1 to 1, turned and perhaps mirrored.
class Pen {
 public:
  Pen(Point centre, float size, Colour colour)
      : centre_(centre), radius_(size / 2), colour_(colour) {}

  // The direction that +x is to point in.
  Pen& facing(Point direction) {
    const float length = std::sqrt(direction.x * direction.x + direction.y * direction.y);
    across_ = {direction.x / length, direction.y / length};
    down_ = {-across_.y, across_.x};
    return *this;
  }
  Pen& mirrored(bool mirror) {
    if (mirror) across_ = {-1, 0};
    return *this;
  }

  void line(std::initializer_list<Point> points, float weight = 1) const {
    const float thickness = std::fmax(1.6F, radius_ * 0.26F) * weight;
    for (const Point point : points) list_->PathLineTo(at(point));
    list_->PathStroke(colour_, 0, thickness);
    list_->AddCircleFilled(at(*points.begin()), thickness / 2, colour_, 8);
    list_->AddCircleFilled(at(*(points.end() - 1)), thickness / 2, colour_, 8);
  }
  // The corners go clockwise.
  void fill(std::initializer_list<Point> points) const {
    for (const Point point : points) list_->PathLineTo(at(point));
    list_->PathFillConvex(colour_);
  }

 private:
  ImVec2 at(Point p) const {
    return {centre_.x + radius_ * (p.x * across_.x + p.y * down_.x),
            centre_.y + radius_ * (p.x * across_.y + p.y * down_.y)};
  }

  ImDrawList* list_ = ImGui::GetWindowDrawList();
  Point centre_;
  float radius_;
  Colour colour_;
  Point across_{1, 0};
  Point down_{0, 1};
};

void draw_turn(const Pen& pen) {
  pen.line({{0.72F, 0.38F},
            {0.5F, 0.65F},
            {0.2F, 0.8F},
            {-0.15F, 0.81F},
            {-0.47F, 0.67F},
            {-0.71F, 0.41F},
            {-0.82F, 0.07F},
            {-0.77F, -0.28F},
            {-0.58F, -0.58F},
            {-0.28F, -0.77F},
            {0.07F, -0.82F},
            {0.41F, -0.71F},
            {0.76F, -0.36F}});
  pen.line({{0.82F, -0.88F}, {0.82F, -0.3F}, {0.24F, -0.3F}});
}

void draw_tool(Face face, Pen& pen) {
  switch (face) {
    case Face::Chart:
      for (const Point top : {Point{-0.7F, 0.1F}, Point{0, -0.8F}, Point{0.7F, -0.3F}}) {
        pen.line({top, {top.x, 0.8F}}, 1.6F);
      }
      break;
    case Face::Pencil:
      pen.facing({-1, 1}).fill(
          {{-1.15F, -0.3F}, {0.6F, -0.3F}, {1.2F, 0}, {0.6F, 0.3F}, {-1.15F, 0.3F}});
      break;
    case Face::Sliders:
      for (const Point knob : {Point{0.4F, -0.5F}, Point{-0.4F, 0.5F}}) {
        pen.line({{-0.9F, knob.y}, {0.9F, knob.y}});
        pen.line({{knob.x, knob.y - 0.25F}, {knob.x, knob.y + 0.25F}}, 1.7F);
      }
      break;
    case Face::Calendar:
      pen.line({{-0.8F, -0.7F}, {0.8F, -0.7F}, {0.8F, 0.85F}, {-0.8F, 0.85F}, {-0.8F, -0.7F}});
      pen.line({{-0.35F, 0.1F}, {-0.08F, 0.38F}, {0.38F, -0.15F}});
      for (const float x : {-0.4F, 0.4F}) pen.line({{x, -1}, {x, -0.7F}});
      break;
    case Face::Share:
      pen.line({{-0.8F, 0.2F}, {-0.8F, 0.85F}, {0.8F, 0.85F}, {0.8F, 0.2F}});
      pen.line({{0, 0.3F}, {0, -0.85F}});
      pen.line({{-0.45F, -0.45F}, {0, -0.9F}, {0.45F, -0.45F}});
      break;
    case Face::Erase:
      pen.facing({1, -1}).line({{-0.2F, -0.45F}, {0.9F, -0.45F}, {0.9F, 0.45F}, {-0.2F, 0.45F}});
      pen.fill({{-0.95F, -0.56F}, {-0.2F, -0.56F}, {-0.2F, 0.56F}, {-0.95F, 0.56F}});
      break;
    case Face::Rewind:
      for (const float x : {-0.95F, -0.05F})
        pen.fill({{x, 0}, {x + 0.9F, -0.65F}, {x + 0.9F, 0.65F}});
      break;
    case Face::StepBack:
    case Face::StepOn:
      pen.facing({face == Face::StepOn ? 1.0F : -1.0F, 0}).line({{0.55F, -0.6F}, {0.55F, 0.6F}});
      pen.fill({{-0.65F, -0.65F}, {0.35F, 0}, {-0.65F, 0.65F}});
      break;
    default: break;
  }
}

void draw_window_tool(Face face, Pen& pen) {
  if (face == Face::Outward) {
    pen.line({{-0.15F, -0.7F}, {-0.8F, -0.7F}, {-0.8F, 0.8F}, {0.7F, 0.8F}, {0.7F, 0.15F}});
    pen.line({{0.3F, -0.85F}, {0.85F, -0.85F}, {0.85F, -0.3F}});
    pen.line({{0, 0}, {0.8F, -0.8F}});
    return;
  }
  for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
    pen.facing(way).line({{0.3F, -0.8F}, {0.8F, -0.8F}, {0.8F, -0.3F}});
  }
}

}  // namespace

void draw_icon(Face face, Point centre, float size, Colour colour) {
  Pen pen(centre, size, colour);
  if (is_arrow(face)) {
    pen.facing(point_of(direction_of(face))).line({{-0.35F, -0.75F}, {0.4F, 0}, {-0.35F, 0.75F}});
    return;
  }
  switch (face) {
    case Face::Stop:
      pen.fill({{-0.55F, -0.55F}, {0.55F, -0.55F}, {0.55F, 0.55F}, {-0.55F, 0.55F}});
      break;
    case Face::Clockwise:
    case Face::Anticlockwise: draw_turn(pen.mirrored(face == Face::Anticlockwise)); break;
    case Face::Pause:
      for (const float x : {-0.45F, 0.45F}) pen.line({{x, -0.6F}, {x, 0.6F}}, 1.9F);
      break;
    case Face::Play: pen.fill({{-0.55F, -0.8F}, {0.8F, 0}, {-0.55F, 0.8F}}); break;
    case Face::List:
      for (const float y : {-0.6F, 0.0F, 0.6F}) pen.line({{-0.75F, y}, {0.75F, y}});
      break;
    case Face::Close:
      for (const float y : {-0.6F, 0.6F}) pen.line({{-0.6F, y}, {0.6F, -y}});
      break;
    case Face::Expand:
    case Face::Outward: draw_window_tool(face, pen); break;
    default: draw_tool(face, pen);
  }
}

}  // namespace cellcade
