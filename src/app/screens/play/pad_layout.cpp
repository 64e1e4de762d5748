#include "app/screens/play/pad_layout.h"

#include <algorithm>

namespace cellcade {
namespace {

struct Slot {
  int32_t binding = 0;
  Cell at;
  Cell span{1, 1};
};

// One thumb's buttons on a grid.
struct Cluster {
  Cell size;
  FixedVector<Slot, 16> slots{};
};

bool has_arrow(Bindings bindings, Cell direction) {
  return std::ranges::count(bindings, direction, &Binding::direction) > 0;
}

Cluster arrow_cluster(Bindings bindings) {
  const bool eight_way = has_arrow(bindings, {-1, -1});
  const bool four_way = has_arrow(bindings, {0, -1});
  Cluster cluster;
  for (int32_t index = 0; index < size_of(bindings); ++index) {
    const Binding& binding = bindings[index];
    // Among eight arrows, Stop takes the middle.
    if (!binding.is_arrow() && !(eight_way && binding.icon == ControlIcon::Stop)) continue;
    const Cell way = binding.direction;
    Slot slot{index, way + Cell{1, 1}};
    if (!eight_way && four_way) {
      slot = {index, {way.x + 1, way.y > 0 ? 1 : 0}, {1, way.x != 0 ? 2 : 1}};
    } else if (!eight_way) {
      slot = {index, {way.x > 0 ? 1 : 0, way.y}, {way.y > 0 ? 2 : 1, 1}};
    }
    cluster.slots.push_back(slot);
    cluster.size = {std::max(cluster.size.x, slot.at.x + slot.span.x),
                    std::max(cluster.size.y, slot.at.y + slot.span.y)};
  }
  return cluster;
}

// Row by row, as tall as the arrows. The last button takes what is left of its row.
Cluster action_cluster(Bindings bindings, const Cluster& arrows) {
  Cluster cluster;
  for (int32_t index = 0; index < size_of(bindings); ++index) {
    const bool placed =
        std::ranges::find(arrows.slots, index, &Slot::binding) != arrows.slots.end();
    if (!placed && bindings[index].offer == Offer::Button) cluster.slots.push_back({index, {}});
  }
  const int32_t count = cluster.slots.size();
  if (count == 0) return cluster;
  const int32_t height = std::max(1, arrows.size.y);
  const int32_t rows = std::min(count, height);
  cluster.size = {(count + rows - 1) / rows, count == 1 ? std::min(height, 2) : rows};
  for (int32_t i = 0; i < count; ++i) {
    cluster.slots[i].at = {i % cluster.size.x, i / cluster.size.x};
  }
  Slot& last = cluster.slots.back();
  last.span = cluster.size - last.at;
  return cluster;
}

}  // namespace

PadLayout lay_out_pad(Bindings bindings, Box area, PadPlace place, float size, bool left_handed) {
  // The first seat's bindings come first, and the screen has room for no more.
  bindings = bindings.first(std::ranges::count(bindings, 0, &Binding::seat));
  const Cluster arrows = arrow_cluster(bindings);
  std::array clusters = {arrows, action_cluster(bindings, arrows)};
  if (left_handed) std::swap(clusters[0], clusters[1]);
  const auto columns = static_cast<float>(clusters[0].size.x + clusters[1].size.x);
  const bool both = clusters[0].size.x > 0 && clusters[1].size.x > 0;
  const bool narrow = area.w < columns * 64 + 24;
  const float gap = narrow || size < 64 ? 4 : 8;
  const float between = both && !narrow ? 16 : 0;
  const float share = (area.w - between + gap) / columns - gap;
  const Point pitch{
      (place == PadPlace::Below ? std::min(share, std::max(size, 88.0F) * 1.2F) : size) + gap,
      size + gap};

  PadLayout pad;
  for (const int32_t side : {0, 1}) {
    if (clusters[side].slots.empty()) continue;
    const Point cells = point_of(clusters[side].size);
    Box& thumb = pad.thumbs[side];
    thumb = {area.x, area.bottom() - cells.y * pitch.y + gap, cells.x * pitch.x - gap,
             cells.y * pitch.y - gap};
    if (side == 1) thumb.x = area.right() - thumb.w;
    if (!both && place == PadPlace::Below) thumb.x = area.centre().x - thumb.w / 2;
    for (const Slot& slot : clusters[side].slots) {
      const Box box = box_of(slot.at, slot.span);
      pad.keys.push_back({slot.binding,
                          {thumb.x + box.x * pitch.x, thumb.y + box.y * pitch.y,
                           box.w * pitch.x - gap, box.h * pitch.y - gap}});
    }
  }
  return pad;
}

}  // namespace cellcade
