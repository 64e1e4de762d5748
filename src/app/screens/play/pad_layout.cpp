#include "app/screens/play/pad_layout.h"

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"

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

bool is_action(const PadSpec& spec, const Binding& binding) {
  return !binding.is_arrow() &&
         (binding.offer == Offer::Button || (binding.offer == Offer::Extra && spec.extras));
}

Cluster arrow_cluster(Bindings bindings) {
  const bool four_way = has_arrow(bindings, {0, -1});
  Cluster cluster;
  for (int32_t index = 0; index < size_of(bindings); ++index) {
    if (!bindings[index].is_arrow()) continue;
    const Cell way = bindings[index].direction;
    const Slot slot = four_way
                          ? Slot{index, {way.x + 1, way.y > 0 ? 1 : 0}, {1, way.x != 0 ? 2 : 1}}
                          : Slot{index, {way.x > 0 ? 1 : 0, way.y}, {way.y > 0 ? 2 : 1, 1}};
    cluster.slots.push_back(slot);
    cluster.size = {std::max(cluster.size.x, slot.at.x + slot.span.x),
                    std::max(cluster.size.y, slot.at.y + slot.span.y)};
  }
  return cluster;
}

// Row by row, as tall as the arrows. The last button takes what is left of its row.
Cluster action_cluster(const PadSpec& spec, const Cluster& arrows) {
  Cluster cluster;
  for (int32_t index = 0; index < size_of(spec.bindings); ++index) {
    if (is_action(spec, spec.bindings[index])) cluster.slots.push_back({index, {}});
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

// The stick is under one thumb, and the round buttons are in a row under the other.
PadLayout lay_out_stick(const PadSpec& spec, Box area, PadPlace place, float size) {
  const float wanted = size <= kSmallestPadButton ? kTouchTarget : std::rint(size * 0.4F) + 30;
  const float ninth = std::min(wanted, std::max(kTouchTarget, std::floor(area.w * 0.18F)));
  const float side = 3 * ninth;
  const float button = std::max(kSmallestPadButton, std::rint(side * 0.56F));
  const float indent = place == PadPlace::Below ? std::min(48.0F, std::rint(area.w * 0.04F)) : 0;
  const auto from_edge = [&](bool left, float distance, float width) {
    return left ? area.x + indent + distance : area.right() - indent - distance - width;
  };
  PadLayout pad;
  pad.sticks[0] = {from_edge(!spec.left_handed, 0, side), area.bottom() - side, side, side};
  pad.thumbs[spec.left_handed ? 1 : 0] = pad.sticks[0];
  float used = 0;
  for (int32_t index = 0; index < size_of(spec.bindings); ++index) {
    const Binding& binding = spec.bindings[index];
    if (binding.is_arrow()) {
      const Point centre = pad.sticks[0].centre() + point_of(binding.direction) * ninth;
      pad.keys.push_back({index, box_around(centre, ninth, ninth)});
    } else if (is_action(spec, binding)) {
      const float top = pad.sticks[0].centre().y - button / 2;
      pad.keys.push_back({index, {from_edge(spec.left_handed, used, button), top, button, button}});
      used += button + kGap;
      pad.thumbs[spec.left_handed ? 0 : 1] = {from_edge(spec.left_handed, 0, used - kGap), top,
                                              used - kGap, area.bottom() - top};
    }
  }
  return pad;
}

PadLayout lay_out_clusters(const PadSpec& spec, Box area, PadPlace place, float size) {
  const Cluster arrows = arrow_cluster(spec.bindings);
  std::array clusters = {arrows, action_cluster(spec, arrows)};
  if (spec.left_handed) std::swap(clusters[0], clusters[1]);
  const auto columns = static_cast<float>(clusters[0].size.x + clusters[1].size.x);
  const bool both = clusters[0].size.x > 0 && clusters[1].size.x > 0;
  const bool narrow = area.w < columns * 64 + 24;
  const float gap = narrow || size < 64 ? 4 : 8;
  const float between = both && !narrow ? 16 : 0;
  const float share = (area.w - between + gap) / columns - gap;
  const Point pitch{
      (place == PadPlace::Below ? std::min(share, std::max(size, 104.0F) * 1.2F) : size) + gap,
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

// One seat's arrows at the bottom of its corner, of which they take their room.
void add_seats_arrows(const PadSpec& spec, uint8_t seat, float size, Box& corner, PadLayout& pad) {
  const bool is_stick = has_arrow(spec.bindings, {-1, -1});
  const bool four_way = has_arrow(spec.bindings, {0, -1});
  const float side = std::min(corner.w, 3 * std::max(kTouchTarget, size - 16));
  const float rows = four_way ? 2 : 1;
  const Box room = cut_bottom(corner, is_stick ? side : rows * (size + 4) - 4, 4);
  if (is_stick) pad.sticks[seat] = centred(room, side, side);
  const float pitch = (room.w + 4) / 3;
  for (int32_t index = 0; index < size_of(spec.bindings); ++index) {
    const Binding& binding = spec.bindings[index];
    if (binding.seat != seat || !binding.is_arrow()) continue;
    const Point way = point_of(binding.direction);
    const Box key{room.x + (way.x + 1) * pitch, way.y > 0 ? room.bottom() - size : room.y,
                  pitch - 4, way.y != 0 ? size : room.h};
    const Box ninth = box_around(room.centre() + way * (side / 3), side / 3, side / 3);
    pad.keys.push_back({index, is_stick ? ninth : key});
  }
}

// Its other buttons go over the arrows, two in a row, or four if they are then still square.
void add_seats_actions(const PadSpec& spec, uint8_t seat, float size, Box& corner, PadLayout& pad) {
  std::vector<int32_t> actions;
  for (int32_t index = 0; index < size_of(spec.bindings); ++index) {
    const Binding& binding = spec.bindings[index];
    if (binding.seat == seat && is_action(spec, binding)) actions.push_back(index);
  }
  const int32_t in_a_row = corner.w >= 4 * size + 12 ? 4 : 2;
  Box row;
  for (int32_t i = 0; i < size_of(actions); ++i) {
    if (i % in_a_row == 0) row = cut_bottom(corner, size, 4);
    const int32_t left_in_row = std::min(in_a_row - i % in_a_row, size_of(actions) - i);
    pad.keys.push_back({actions[i], cut_share(row, left_in_row, 4)});
  }
}

PadLayout lay_out_two_seats(const PadSpec& spec, Box area, PadPlace place, float size) {
  const bool is_stick = has_arrow(spec.bindings, {-1, -1});
  const bool cramped = place == PadPlace::Below && std::max(area.w, area.h) < 400;
  const float half = std::floor((area.w - 12) / 2);
  const float width = cramped ? half : std::min(3 * size + 8, half);
  // Under the field, the buttons are little taller than they are wide. In a small frame, they are
  // as low as a finger allows, or the field would have no room. A stick's round button keeps the
  // size that its label needs, and stands beside the stick if both fit.
  if (cramped) {
    size = is_stick ? kSmallestPadButton : kTouchTarget;
  } else if (place == PadPlace::Below) {
    size = std::clamp(std::floor(width / 3) + 8, kSmallestPadButton, size);
  }
  const bool beside_stick = cramped && is_stick && width >= 3 * kTouchTarget + size;
  PadLayout pad;
  pad.for_two = true;
  for (const uint8_t seat : {0, 1}) {
    const float left = seat == 0 ? area.x : area.right() - width;
    Box corner{left, area.y, width, area.h};
    Box strip;
    if (beside_stick) strip = seat == 0 ? cut_right(corner, size) : cut_left(corner, size);
    add_seats_arrows(spec, seat, size, corner, pad);
    add_seats_actions(spec, seat, size, beside_stick ? strip : corner, pad);
    const float top = corner.bottom() - kSeatLabel;
    pad.thumbs[seat] = {left, top, width, area.bottom() - top};
  }
  return pad;
}

}  // namespace

PadLayout lay_out_pad(PadSpec spec, Box area, PadPlace place, float size) {
  if (spec.bindings.back().seat != 0) return lay_out_two_seats(spec, area, place, size);
  if (has_arrow(spec.bindings, {-1, -1})) return lay_out_stick(spec, area, place, size);
  if (!spec.drags || place == PadPlace::Beside || size <= kSmallestPadButton) {
    return lay_out_clusters(spec, area, place, size);
  }
  // The zone takes the larger size, over a row of the smallest buttons.
  PadLayout pad = lay_out_clusters(spec, area, place, kSmallestPadButton);
  Box rest = area;
  cut_bottom(rest, std::max(pad.thumbs[0].h, pad.thumbs[1].h), 4);
  pad.zone = cut_bottom(rest, size + 20);
  pad.thumbs[0] = {area.x, pad.zone.y, area.w, area.bottom() - pad.zone.y};
  return pad;
}

}  // namespace cellcade
