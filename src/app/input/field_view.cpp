#include "app/input/field_view.h"

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"

namespace cellcade {
namespace {

// Zooming stops when a cell is as large as a button.
constexpr float kLargestUnit = kTouchTarget;
// Below this many pixels, keeping a unit to whole pixels would waste much of the room.
constexpr float kSmallestWholeUnit = 8;

}  // namespace

void FieldView::fit(Box room, Point size, float scale) {
  room_ = room;
  room_.w = std::max(1.0F, room_.w);
  room_.h = std::max(1.0F, room_.h);
  size_ = size;
  scale_ = scale;
  place();
}

void FieldView::place() {
  const float fitting = std::min(room_.w / size_.x, room_.h / size_.y);
  most_zoom_ = fitting * 1.2F < kLargestUnit ? kLargestUnit / fitting : 1;
  zoom_ = std::clamp(zoom_, 1.0F, most_zoom_);
  unit_ = fitting * zoom_;
  if (unit_ >= kSmallestWholeUnit) unit_ = std::floor(unit_ * scale_ + 0.001F) / scale_;

  // A field that is smaller than the room is centred, and a larger one leaves no gap at an edge.
  const auto within = [this](float centre, float size, float room) {
    const float half = std::min(size, room / unit_) / 2;
    return std::clamp(centre, half, std::max(half, size - half));
  };
  centre_ = {within(centre_.x, size_.x, room_.w), within(centre_.y, size_.y, room_.h)};
  const auto snapped = [this](float at) { return std::rint(at * scale_) / scale_; };
  whole_ = {snapped(room_.centre().x - centre_.x * unit_),
            snapped(room_.centre().y - centre_.y * unit_), size_.x * unit_, size_.y * unit_};
  window_ = whole_;
  if (whole_.w > room_.w) window_ = {room_.x, window_.y, room_.w, window_.h};
  if (whole_.h > room_.h) window_ = {window_.x, room_.y, window_.w, room_.h};
}

void FieldView::zoom_by(float factor, Point around) {
  const Point fixed{(around.x - whole_.x) / unit_, (around.y - whole_.y) / unit_};
  zoom_ *= factor;
  place();
  centre_ = {fixed.x - (around.x - room_.centre().x) / unit_,
             fixed.y - (around.y - room_.centre().y) / unit_};
  place();
}

void FieldView::pan_by(Point pixels) {
  centre_ = {centre_.x - pixels.x / unit_, centre_.y - pixels.y / unit_};
  place();
}

void FieldView::pinch(Point from, Point to, Point other) {
  const float before = length_of(from - other);
  pan_by((to - from) * 0.5F);
  if (before >= 1) zoom_by(length_of(to - other) / before, (to + other) * 0.5F);
}

void FieldView::reveal(Box box) {
  const Box seen{whole_.x + box.x * unit_, whole_.y + box.y * unit_, box.w * unit_, box.h * unit_};
  pan_by({std::max(0.0F, window_.x - seen.x) + std::min(0.0F, window_.right() - seen.right()),
          std::max(0.0F, window_.y - seen.y) + std::min(0.0F, window_.bottom() - seen.bottom())});
}

}  // namespace cellcade
