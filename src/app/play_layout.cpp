#include "app/play_layout.h"

#include <algorithm>
#include <cmath>

#include "app/boxes.h"

namespace cellcade {
namespace {

constexpr float kFigureHeight = 44;

struct Problem {
  std::span<const Pane> panes;
  Box area;
  float scale = 1;
};

// Stacks the side panes of one place from the top of a column, and takes their room from it.
void stack_side_panes(const Problem& problem, Place place, Box& column, float spare,
                      PlayLayout& layout) {
  for (int32_t i = 1; i < size_of(problem.panes); ++i) {
    const Pane& pane = problem.panes[i];
    if (pane.place != place) continue;
    const float padding = column.w < 90 ? 4 : 12;
    const float extra = kPaneLabel + padding;
    const float unit =
        std::max(1.0F, std::min({layout.panes[0].unit * 0.8F, (column.w - 2 * padding) / pane.width,
                                 (column.h - spare - extra - kGap) / pane.height}));
    const Box frame = cut_top(column, unit * pane.height + extra, kGap);
    const Box cells{frame.x, frame.y + kPaneLabel, frame.w, unit * pane.height};
    layout.panes[i] = fit_pane(pane, cells.inset(-kPaneMargin), problem.scale);
    layout.panes[i].frame = frame;
  }
}

// The height that the side panes of one place need to be legible.
float side_pane_height(const Problem& problem, Place place) {
  float height = 0;
  for (const Pane& pane : problem.panes) {
    if (pane.place == place) height += kPaneLabel + 2 * kGap + pane.height * 7;
  }
  return height;
}

void keep_above_pad(Box& box, const PadLayout& pad) {
  for (const Box& thumb : pad.thumbs) {
    if (thumb.w > 0 && overlaps(box, thumb)) box.h = thumb.y - kGap - box.y;
  }
}

// Centres the field in `room`, but on the screen's own middle if the room allows that.
void place_field(const Problem& problem, Box room, PlayLayout& layout) {
  const Box frame = fit_pane(problem.panes[0], room, problem.scale).frame;
  const float x =
      std::min(std::max(problem.area.centre().x - frame.w / 2, room.x), room.right() - frame.w);
  room.x += x - frame.x;
  layout.panes[0] = fit_pane(problem.panes[0], room, problem.scale);
}

bool arrange_in_columns(const Problem& problem, PlayLayout& layout) {
  const Box area = problem.area;
  const Box stage = layout.stage;
  const float width = std::clamp(area.w * 0.12F, 64.0F, 140.0F);
  const float gap = area.w < 700 ? kGap : 20;
  const float left_edge = std::max(stage.x, area.x + width + gap);
  const float right_edge = std::min(stage.right(), area.right() - width - gap);
  place_field(problem, {left_edge, stage.y, right_edge - left_edge, stage.h}, layout);

  const Box field = layout.panes[0].frame;
  const Box span = centred(stage, 0, std::clamp(400.0F, field.h, std::max(field.h, stage.h)));
  Box left{field.x - gap - width, span.y, width, span.h};
  Box right{field.right() + gap, span.y, width, span.h};
  keep_above_pad(left, layout.pad);
  keep_above_pad(right, layout.pad);

  constexpr float kCornerButton = 96;
  if (left.x - area.x > kCornerButton + gap && area.right() - right.right() > kCornerButton + gap) {
    layout.games = {area.x, area.y, kCornerButton, kTouchTarget};
    layout.pause = {area.right() - kCornerButton, area.y, kCornerButton, kTouchTarget};
  } else {
    layout.pause = cut_top(right, kTouchTarget, kGap);
    if (left.h > 480) layout.games = cut_top(left, kTouchTarget, kGap);
  }
  const bool tall = right.h > 400;
  layout.speed = cut_bottom(right, kTouchTarget, tall ? 32 : 4);
  // A short right column hands the best score to the left one.
  const bool crowded = right.h - kFigureHeight < side_pane_height(problem, Place::After);
  layout.best = cut_bottom(crowded ? left : right, kFigureHeight);
  if (right.h < side_pane_height(problem, Place::After) - kGap ||
      left.h < side_pane_height(problem, Place::Before) + 2 * kFigureHeight) {
    return false;
  }
  stack_side_panes(problem, Place::Before, left, 2 * kFigureHeight, layout);
  stack_side_panes(problem, Place::After, right, 0, layout);
  layout.figures = left;
  layout.in_columns = true;
  return true;
}

bool arrange_under_bar(const Problem& problem, PlayLayout& layout) {
  Box room = layout.stage;
  Box bar = cut_top(room, kTouchTarget + 2, 6);
  layout.pause = cut_right(bar, bar.h, 4);
  const float side_height =
      side_pane_height(problem, Place::Before) + side_pane_height(problem, Place::After);
  const float side_width = side_height > 0 ? std::clamp(room.w * 0.18F, 56.0F, 120.0F) : 0;
  Box field_room = room;
  cut_right(field_room, side_width, side_height > 0 ? kGap : 0);
  Box field = fit_pane(problem.panes[0], field_room, problem.scale).frame;

  constexpr float kStrip = kTouchTarget + kGap;
  // A slider close above the touch buttons would be moved by a stray thumb.
  const bool strip_fits = room.h - field.h >= kStrip + (layout.pad.keys.empty() ? 0 : 96);
  if (strip_fits) field_room.h -= kStrip;
  layout.panes[0] = fit_pane(problem.panes[0], field_room, problem.scale);
  field = layout.panes[0].frame;
  Box side{field.right() + kGap, field.y, side_width, field.h};
  if (strip_fits) {
    layout.speed = centred({room.x, field.bottom() + kGap, room.w, kTouchTarget},
                           std::min(room.w - 16, 280.0F), kTouchTarget);
  } else if (side_height > 0 && side.h >= side_height + kStrip) {
    layout.speed = cut_bottom(side, kTouchTarget, kGap);
  } else {
    layout.speed = cut_right(bar, 56, 4);
  }
  if (side.h < side_height - kGap || bar.w < 150) return false;
  stack_side_panes(problem, Place::Before, side, side_pane_height(problem, Place::After), layout);
  stack_side_panes(problem, Place::After, side, 0, layout);
  cut_left(bar, 6);
  layout.figures = bar;
  return true;
}

Box stage_of(Box area, const PadLayout& pad, PadPlace place) {
  if (place == PadPlace::Below) {
    cut_bottom(area, std::max(pad.thumbs[0].h, pad.thumbs[1].h), kGap);
    return area;
  }
  if (pad.thumbs[0].w > 0) cut_left(area, pad.thumbs[0].w, kGap);
  if (pad.thumbs[1].w > 0) cut_right(area, pad.thumbs[1].w, kGap);
  return area;
}

// Keeps the best arrangement that it has been shown.
class Contest {
 public:
  explicit Contest(const Problem& problem) : problem_(problem) {}

  void enter(const PadLayout& pad, Box stage, float bonus) {
    for (const bool columns : {false, true}) {
      PlayLayout layout;
      layout.pad = pad;
      layout.stage = stage;
      while (layout.panes.size() < size_of(problem_.panes)) layout.panes.push_back({});
      const bool fits =
          columns ? arrange_in_columns(problem_, layout) : arrange_under_bar(problem_, layout);
      // Columns show more and are worth a little of the field's size on a wide screen.
      const float preference = columns && problem_.area.w > problem_.area.h ? 1.15F : 1;
      const float merit = layout.panes[0].unit * bonus * preference * (fits ? 1 : 0.01F);
      if (merit <= merit_) continue;
      merit_ = merit;
      winner_ = layout;
    }
  }

  const PlayLayout& winner() const { return winner_; }

 private:
  const Problem& problem_;
  PlayLayout winner_;
  float merit_ = -1;
};

}  // namespace

PaneSlot fit_pane(const Pane& pane, Box room, float scale) {
  const Box inner = room.inset(kPaneMargin);
  float unit = std::max(1.0F, std::min(inner.w / pane.width, inner.h / pane.height) * scale);
  // The small addition keeps an exact fit from losing a pixel to rounding.
  if (pane.whole_units) unit = std::floor(unit + 0.001F);
  const Box exact = centred(inner, pane.width * unit / scale, pane.height * unit / scale);
  const Box cells{std::rint(exact.x * scale) / scale, std::rint(exact.y * scale) / scale, exact.w,
                  exact.h};
  return {cells.inset(-kPaneMargin), cells, unit / scale};
}

PlayLayout lay_out_play(std::span<const Pane> panes, Bindings buttons, Box safe, float scale) {
  const float shorter = std::min(safe.w, safe.h);
  const float margin = shorter < 360 ? 6 : std::min(10 + (shorter - 360) * 0.05F, 28.0F);
  const Problem problem{panes, safe.inset(std::rint(margin)), scale};
  Contest contest(problem);
  if (buttons.empty()) {
    contest.enter({}, problem.area, 1);
    return contest.winner();
  }
  for (const PadPlace place : {PadPlace::Below, PadPlace::Beside}) {
    for (const float size : {kSmallestPadButton, 64.0F, 72.0F, 84.0F, 96.0F}) {
      const PadLayout pad = lay_out_pad(buttons, problem.area, place, size);
      const Box stage = stage_of(problem.area, pad, place);
      // Larger buttons are worth a little of the field's size too.
      if (stage.w > 0) contest.enter(pad, stage, 1 + std::sqrt(size - kSmallestPadButton) * 0.016F);
    }
  }
  return contest.winner();
}

}  // namespace cellcade
