#include "app/ui/icons.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace cellcade {
namespace {

// The directions of the arrow icons, in their order.
constexpr std::array<Cell, 8> kArrows = {
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr int32_t kFirstArrow = static_cast<int32_t>(Icon::Left);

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

void draw_tool(Icon icon, Pen& pen) {
  switch (icon) {
    case Icon::Chart:
      for (const Point top : {Point{-0.7F, 0.1F}, Point{0, -0.8F}, Point{0.7F, -0.3F}}) {
        pen.line({top, {top.x, 0.8F}}, 1.6F);
      }
      break;
    case Icon::Pencil:
      pen.facing({-1, 1}).fill(
          {{-1.15F, -0.3F}, {0.6F, -0.3F}, {1.2F, 0}, {0.6F, 0.3F}, {-1.15F, 0.3F}});
      break;
    case Icon::Sliders:
      for (const Point knob : {Point{0.4F, -0.5F}, Point{-0.4F, 0.5F}}) {
        pen.line({{-0.9F, knob.y}, {0.9F, knob.y}});
        pen.line({{knob.x, knob.y - 0.25F}, {knob.x, knob.y + 0.25F}}, 1.7F);
      }
      break;
    case Icon::Share:
      pen.line({{-0.8F, 0.2F}, {-0.8F, 0.85F}, {0.8F, 0.85F}, {0.8F, 0.2F}});
      pen.line({{0, 0.3F}, {0, -0.85F}});
      pen.line({{-0.45F, -0.45F}, {0, -0.9F}, {0.45F, -0.45F}});
      break;
    case Icon::Erase:
      pen.facing({1, -1}).line({{-0.2F, -0.45F}, {0.9F, -0.45F}, {0.9F, 0.45F}, {-0.2F, 0.45F}});
      pen.fill({{-0.95F, -0.56F}, {-0.2F, -0.56F}, {-0.2F, 0.56F}, {-0.95F, 0.56F}});
      break;
    case Icon::Flag:
      pen.line({{-0.65F, -0.85F}, {-0.65F, 0.9F}});
      pen.fill({{-0.65F, -0.85F}, {0.9F, -0.35F}, {-0.65F, 0.2F}});
      break;
    case Icon::Rewind:
      for (const float x : {-0.95F, -0.05F}) {
        pen.fill({{x, 0}, {x + 0.9F, -0.65F}, {x + 0.9F, 0.65F}});
      }
      break;
    case Icon::StepBack:
    case Icon::StepOn:
      pen.facing({icon == Icon::StepOn ? 1.0F : -1.0F, 0}).line({{0.55F, -0.6F}, {0.55F, 0.6F}});
      pen.fill({{-0.65F, -0.65F}, {0.35F, 0}, {-0.65F, 0.65F}});
      break;
    default: break;
  }
}

void draw_object(Icon icon, const Pen& pen) {
  switch (icon) {
    case Icon::Trophy:
      pen.fill({{-0.6F, -0.9F},
                {0.6F, -0.9F},
                {0.55F, -0.15F},
                {0.2F, 0.3F},
                {-0.2F, 0.3F},
                {-0.55F, -0.15F}});
      for (const float side : {-1.0F, 1.0F}) {
        pen.line(
            {{0.6F * side, -0.68F}, {side, -0.68F}, {0.9F * side, -0.25F}, {0.5F * side, -0.05F}},
            0.7F);
      }
      pen.line({{0, 0.3F}, {0, 0.8F}});
      pen.line({{-0.45F, 0.85F}, {0.45F, 0.85F}});
      break;
    case Icon::Calendar:
      pen.line({{-0.85F, -0.6F}, {0.85F, -0.6F}, {0.85F, 0.85F}, {-0.85F, 0.85F}, {-0.85F, -0.6F}});
      pen.line({{-0.85F, -0.15F}, {0.85F, -0.15F}});
      for (const float x : {-0.4F, 0.4F}) pen.line({{x, -0.95F}, {x, -0.6F}});
      break;
    case Icon::Picture:
      pen.line({{-0.9F, -0.75F}, {0.9F, -0.75F}, {0.9F, 0.75F}, {-0.9F, 0.75F}, {-0.9F, -0.75F}});
      pen.fill({{-0.75F, 0.7F}, {-0.15F, -0.2F}, {0.6F, 0.7F}});
      pen.line({{0.4F, -0.25F}, {0.42F, -0.25F}}, 1.4F);
      break;
    default: break;
  }
}

void draw_view_tool(Icon icon, Pen& pen) {
  constexpr std::array<Point, 4> kWays = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  if (icon == Icon::Outward) {
    pen.line({{-0.15F, -0.7F}, {-0.8F, -0.7F}, {-0.8F, 0.8F}, {0.7F, 0.8F}, {0.7F, 0.15F}});
    pen.line({{0.3F, -0.85F}, {0.85F, -0.85F}, {0.85F, -0.3F}});
    pen.line({{0, 0}, {0.8F, -0.8F}});
  }
  if (icon == Icon::More) {
    for (const float x : {-0.75F, 0.0F, 0.75F}) pen.line({{x, 0}, {x, 0}}, 1.6F);
  }
  for (const Point way : kWays) {
    pen.facing(way);
    if (icon == Icon::Expand) pen.line({{0.3F, -0.8F}, {0.8F, -0.8F}, {0.8F, -0.3F}});
    if (icon == Icon::Games) pen.fill({{0.14F, 0.14F}, {0.9F, 0.14F}, {0.9F, 0.9F}, {0.14F, 0.9F}});
    if (icon == Icon::Pan) pen.fill({{0.55F, -0.36F}, {1.05F, 0}, {0.55F, 0.36F}});
    const bool has_arm =
        icon == Icon::Plus || icon == Icon::Pan || (icon == Icon::Minus && way.y == 0);
    if (has_arm) pen.line({{0, 0}, {0.7F, 0}});
  }
}

}  // namespace

Icon arrow_icon(Cell direction) {
  return static_cast<Icon>(std::ranges::find(kArrows, direction) - kArrows.begin() + kFirstArrow);
}

Icon icon_of(const Binding& binding) {
  if (binding.is_arrow()) return arrow_icon(binding.direction);
  switch (binding.icon) {
    case ControlIcon::Stop: return Icon::Stop;
    case ControlIcon::Clockwise: return Icon::Clockwise;
    case ControlIcon::Anticlockwise: return Icon::Anticlockwise;
    case ControlIcon::None: break;
  }
  return Icon::None;
}

void draw_icon(Icon icon, Point centre, float size, Colour colour) {
  Pen pen(centre, size, ImGui::GetColorU32(colour));
  if (const int32_t arrow = static_cast<int32_t>(icon) - kFirstArrow; arrow < size_of(kArrows)) {
    if (arrow < 0) return;
    pen.facing(point_of(kArrows[arrow])).line({{-0.35F, -0.75F}, {0.4F, 0}, {-0.35F, 0.75F}});
    return;
  }
  switch (icon) {
    case Icon::Stop:
      pen.fill({{-0.55F, -0.55F}, {0.55F, -0.55F}, {0.55F, 0.55F}, {-0.55F, 0.55F}});
      break;
    case Icon::Clockwise:
    case Icon::Anticlockwise: draw_turn(pen.mirrored(icon == Icon::Anticlockwise)); break;
    case Icon::Pause:
      for (const float x : {-0.45F, 0.45F}) pen.line({{x, -0.6F}, {x, 0.6F}}, 1.9F);
      break;
    case Icon::Play: pen.fill({{-0.55F, -0.8F}, {0.8F, 0}, {-0.55F, 0.8F}}); break;
    case Icon::Lock:
      pen.line({{-0.4F, -0.1F},
                {-0.4F, -0.55F},
                {-0.2F, -0.8F},
                {0.2F, -0.8F},
                {0.4F, -0.55F},
                {0.4F, -0.1F}});
      pen.fill({{-0.7F, -0.15F}, {0.7F, -0.15F}, {0.7F, 0.85F}, {-0.7F, 0.85F}});
      break;
    case Icon::Close:
      for (const float y : {-0.6F, 0.6F}) pen.line({{-0.6F, y}, {0.6F, -y}});
      break;
    case Icon::Expand:
    case Icon::Games:
    case Icon::Plus:
    case Icon::Minus:
    case Icon::Pan:
    case Icon::More:
    case Icon::Outward: draw_view_tool(icon, pen); break;
    case Icon::Trophy:
    case Icon::Calendar:
    case Icon::Picture: draw_object(icon, pen); break;
    default: draw_tool(icon, pen);
  }
}

}  // namespace cellcade
