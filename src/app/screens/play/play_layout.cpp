#include "app/screens/play/play_layout.h"

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"

namespace cellcade {
namespace {

constexpr float kFigureHeight = 44;
// A bar needs this much room for its two most important figures.
constexpr float kLeastFigures = 140;
// A brief start prompt fits in a strip of the first height, and one of a single line in the second.
constexpr float kPromptRoom = 92;
constexpr float kLeastPromptRoom = 50;
constexpr float kNarrowestTool = 72;
constexpr float kWidestTool = 124;
// On a screen that is narrower than this, the field goes right up to the edges.
constexpr float kPhoneWidth = 480;

struct Problem : PlayParts {
  Box area;
  float scale = 1;
  const PlayLayout* fixed = nullptr;  // Its on-screen buttons and its stage are given.
  float least_side_unit = 7;
  bool abreast = false;  // a second field stands beside the first, not in a column

  // The second field's index, or 0.
  int32_t second_field() const {
    for (int32_t i = 1; i < size_of(panes); ++i) {
      if (panes[i].place == Place::Rival || panes[i].place == Place::Peer) return i;
    }
    return 0;
  }
  Place column_of(const Pane& pane) const {
    if (pane.place != Place::Rival && pane.place != Place::Peer) return pane.place;
    return abreast ? Place::Field : Place::Rival;
  }
};

float head_of(const Pane& pane) { return !pane.label.empty() ? kPaneLabel : 0; }

// Stacks the side panes of one place from the top of a column, and takes their room from it.
void stack_side_panes(const Problem& problem, Place place, Box& column, float spare,
                      PlayLayout& layout) {
  for (int32_t i = 1; i < size_of(problem.panes); ++i) {
    const Pane& pane = problem.panes[i];
    if (problem.column_of(pane) != place) continue;
    const float padding = column.w < 90 || pane.ground == Ink::None ? 4 : 12;
    const float extra = head_of(pane) + padding;
    const float unit =
        std::max(1.0F, std::min({layout.panes[0].unit * 0.8F, (column.w - 2 * padding) / pane.width,
                                 (column.h - spare - extra - kGap) / pane.height}));
    if (place == Place::Aside && unit < 11) continue;
    const Box frame = cut_top(column, unit * pane.height + extra, kGap);
    const Box cells{frame.x, frame.y + head_of(pane), frame.w, unit * pane.height};
    layout.panes[i] = fit_pane(pane, cells.inset(-kPaneMargin), problem.scale);
    layout.panes[i].frame = frame;
    layout.panes[i].labelled = true;
  }
}

// The height that the side panes of these places need to be legible.
float side_pane_height(const Problem& problem, std::initializer_list<Place> places) {
  float height = 0;
  for (const Pane& pane : problem.panes) {
    if (std::ranges::find(places, problem.column_of(pane)) == places.end()) continue;
    height +=
        head_of(pane) + 4 + kGap + pane.height * (pane.width > 6 ? 3 : problem.least_side_unit);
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

// Two fields at one size, with room for a column between them.
void place_fields_abreast(const Problem& problem, Box room, float between, PlayLayout& layout) {
  const Pane& first = problem.panes[0];
  const Pane& second = problem.panes[problem.second_field()];
  const float cells_width = room.w - between - 4 * kPaneMargin;
  const float first_width =
      cells_width * first.width / (first.width + second.width) + 2 * kPaneMargin;
  const float unit = fit_pane(first, {room.x, room.y, first_width, room.h}, problem.scale).unit;
  room = centred(room, unit * (first.width + second.width) + between + 4 * kPaneMargin, room.h);
  layout.panes[0] =
      fit_pane(first, cut_left(room, unit * first.width + 2 * kPaneMargin, between), problem.scale);
  layout.panes[problem.second_field()] = fit_pane(second, room, problem.scale);
}

void place_tools_in_row(int32_t count, Box row, PlayLayout& layout) {
  for (; count > 0; --count) layout.tools.push_back(cut_share(row, count, 4));
}

// Two in a row if the column is wide enough, and else one over the other. They go at its bottom.
void place_tools_in_column(int32_t count, Box& column, PlayLayout& layout) {
  const int32_t abreast = column.w >= 2 * kTouchTarget + 40 ? 2 : 1;
  const int32_t rows = (count + abreast - 1) / abreast;
  if (rows == 0) return;
  Box block = cut_bottom(column, static_cast<float>(rows) * (kTouchTarget + 4) - 4, 4);
  for (; count > 0; count -= abreast) {
    place_tools_in_row(std::min(count, abreast), cut_top(block, kTouchTarget, 4), layout);
  }
}

// In the bar if that has the width to spare, and else in a row of their own. That is at the bottom
// of the room, unless a thumb that misses an on-screen button could then land on one of them.
void place_tools_by_field(int32_t count, Box& bar, Box& room, PlayLayout& layout) {
  if (count == 0) return;
  const auto width = [count](float each) { return static_cast<float>(count) * (each + 4) - 4; };
  if (bar.w - width(kNarrowestTool) >= 2 * kLeastFigures) {
    return place_tools_in_row(count, cut_right(bar, width(kNarrowestTool), 4), layout);
  }
  const Box row =
      layout.pad.keys.empty() ? cut_bottom(room, kTouchTarget, 2) : cut_top(room, kTouchTarget, 2);
  place_tools_in_row(count, centred(row, std::min(row.w, width(kWidestTool)), row.h), layout);
}

bool fill_columns(const Problem& problem, Box left, Box right, PlayLayout& layout) {
  place_tools_in_column(problem.tools, left, layout);
  const float left_panes = side_pane_height(problem, {Place::Before, Place::Rival});
  const float right_panes = side_pane_height(problem, {Place::After});
  const bool roomy = right.h > 500;
  const float gap = roomy ? kGap : 4;
  if (!problem.minimal) layout.speed = cut_bottom(right, roomy ? 64 : kTouchTarget, gap);
  // A short right column hands the best score to the left one.
  const float best = roomy ? 60 : kFigureHeight;
  layout.best = cut_bottom(right.h - best < right_panes ? left : right, best, 2);
  if (roomy) cut_bottom(right, 0, gap - 2);
  const float figures = kFigureHeight * (left.h - left_panes >= 2 * kFigureHeight ? 2.0F : 1);
  if (right.h < right_panes - kGap || left.h < left_panes + figures) return false;
  stack_side_panes(problem, Place::Before, left,
                   figures + side_pane_height(problem, {Place::Rival}), layout);
  stack_side_panes(problem, Place::Rival, left, figures, layout);
  stack_side_panes(problem, Place::Aside, left, figures + kFigureHeight, layout);
  stack_side_panes(problem, Place::After, right, right.h > 360 ? 3 * kFigureHeight : 0, layout);
  layout.figures = left;
  layout.spare = right;
  layout.in_columns = true;
  return true;
}

bool arrange_in_columns(const Problem& problem, PlayLayout& layout) {
  const Box area = problem.area;
  const Box stage = layout.stage;
  const float width = std::clamp(area.w * (problem.abreast ? 0.1F : 0.12F), 64.0F, 156.0F);
  const float gap = area.w < 900 ? kGap : 20;
  Box room = stage;
  cut_left(room, std::max(0.0F, area.x + width + gap - stage.x));
  if (problem.abreast) {
    place_fields_abreast(problem, room, width + 2 * gap, layout);
  } else {
    cut_right(room, std::max(0.0F, stage.right() - (area.right() - width - gap)));
    place_field(problem, room, layout);
  }

  const Box field = layout.panes[0].frame;
  const Box span = centred(stage, 0, std::clamp(400.0F, field.h, std::max(field.h, stage.h)));
  Box left{field.x - gap - width, span.y, width, span.h};
  Box right{field.right() + gap, span.y, width, span.h};
  keep_above_pad(left, layout.pad);
  keep_above_pad(right, layout.pad);

  // Games and Pause stand in the screen's corners, or as icons where the columns are short. With no
  // room there, they head the columns.
  const float least_corner = span.h > 500 ? 96 : kTouchTarget;
  const auto corner_width = [&](float free) {
    return free > 96 + gap ? 96 : free > least_corner + gap ? least_corner : 0;
  };
  const float used_to =
      problem.abreast ? layout.panes[problem.second_field()].frame.right() : right.right();
  const float corner = corner_width(std::min(left.x - area.x, area.right() - used_to));
  if (corner > 0) {
    if (problem.games) layout.games = {area.x, area.y, corner, kTouchTarget};
    layout.pause = {area.right() - corner, area.y, corner, kTouchTarget};
  } else {
    layout.pause = cut_top(right, kTouchTarget, 4);
    if (problem.games) layout.games = cut_top(left, kTouchTarget, 4);
  }
  return fill_columns(problem, left, right, layout);
}

// A lone second field goes over the first, where that has height to spare.
bool stack_rival_above(const Problem& problem, Box bar, Box room, PlayLayout& layout) {
  const float spare = room.h - (problem.tools > 0 ? kTouchTarget + 2 : 0) -
                      fit_pane(problem.panes[0], room, problem.scale).frame.h - kGap;
  if (problem.panes.size() != 2 || problem.panes[1].place != Place::Rival || spare < 80) {
    return false;
  }
  place_tools_by_field(problem.tools, bar, room, layout);
  layout.figures = bar;
  layout.panes[1] = fit_pane(problem.panes[1], cut_top(room, std::min(spare, room.h * 0.36F), kGap),
                             problem.scale);
  layout.panes[0] = fit_pane(problem.panes[0], room, problem.scale);
  return true;
}

// Returns the room that is left for the figures.
Box fill_bar(const Problem& problem, Box bar, PlayLayout& layout) {
  const bool wide = bar.w >= 620;
  if (problem.games) layout.games = cut_left(bar, kTouchTarget, 4);
  cut_left(bar, wide ? 4 : 0);
  layout.pause = cut_right(bar, kTouchTarget, wide ? kGap : 4);
  if (!problem.minimal) layout.speed = cut_right(bar, wide ? 156 : 48, wide ? kGap : 4);
  return bar;
}

bool arrange_under_bar(const Problem& problem, PlayLayout& layout) {
  Box room = layout.stage;
  Box bar = fill_bar(problem, cut_top(room, kTouchTarget, room.w < kPhoneWidth ? 2 : 10), layout);
  layout.figures = bar;
  if (bar.w >= kLeastFigures && stack_rival_above(problem, bar, room, layout)) return true;
  const float side_height = side_pane_height(problem, {Place::Before, Place::After, Place::Rival});
  const float side_width = side_height > 0 ? std::clamp(room.w * 0.17F, 56.0F, 120.0F) : 0;
  const float gap = room.w < kPhoneWidth ? 3 : 12;
  if (side_height == 0) place_tools_by_field(problem.tools, bar, room, layout);
  if (room.w < kPhoneWidth) room = centred(room, room.w + 2 * kPaneMargin, room.h);
  cut_right(room, side_height > 0 ? side_width + gap + kPaneMargin : 0);
  // Height that the field cannot use goes to the prompt first, so that the start moves nothing.
  const float spare = room.h - fit_pane(problem.panes[0], room, problem.scale).frame.h;
  if (problem.prompt) cut_bottom(room, std::min(spare, kPromptRoom));
  layout.panes[0] = fit_pane(problem.panes[0], room, problem.scale);
  const Box field = layout.panes[0].frame;
  Box side{field.right() + gap, field.y + kPaneMargin, side_width, field.h - 2 * kPaneMargin};
  if (side_height > 0) place_tools_in_column(problem.tools, side, layout);
  if (side.h < side_height - kGap || bar.w < kLeastFigures) return false;
  stack_side_panes(problem, Place::Before, side,
                   side_pane_height(problem, {Place::After, Place::Rival}), layout);
  stack_side_panes(problem, Place::After, side, side_pane_height(problem, {Place::Rival}) * 1.4F,
                   layout);
  stack_side_panes(problem, Place::Rival, side, 0, layout);
  stack_side_panes(problem, Place::Aside, side, 0, layout);
  if (side_height > 0) layout.spare = side;
  layout.figures = bar;
  return true;
}

// Two people's fields on a narrow screen, with the first one's side panes between them.
bool arrange_abreast_under_bar(const Problem& problem, PlayLayout& layout) {
  constexpr float kSideWidth = 44;
  Box room = layout.stage;
  layout.figures = fill_bar(problem, cut_top(room, kTouchTarget, 2), layout);
  place_fields_abreast(problem, centred(room, room.w + 2 * kPaneMargin, room.h), kSideWidth,
                       layout);
  const Box field = layout.panes[0].frame;
  Box side{field.right(), field.y + kPaneMargin, kSideWidth, field.h - 2 * kPaneMargin};
  const float side_height = side_pane_height(problem, {Place::Before, Place::After});
  if (side.h < side_height - kGap || layout.figures.w < kLeastFigures) return false;
  stack_side_panes(problem, Place::Before, side, side_pane_height(problem, {Place::After}), layout);
  stack_side_panes(problem, Place::After, side, 0, layout);
  return true;
}

Box stage_of(Box area, const PadLayout& pad, PadPlace place) {
  if (place == PadPlace::Below) {
    cut_bottom(area, std::max(pad.thumbs[0].h, pad.thumbs[1].h), 4);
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
    // Columns show more, and are worth a little of the field's size on a wide screen.
    const float columns = problem_.area.w > problem_.area.h ? 1.15F : 1;
    problem_.abreast = false;
    judge(arrange_under_bar, pad, stage, bonus);
    judge(arrange_in_columns, pad, stage, bonus * columns);
    const int32_t second = problem_.second_field();
    if (second == 0) return;
    problem_.abreast = true;
    const bool is_peer = problem_.panes[second].place == Place::Peer;
    judge(arrange_in_columns, pad, stage, bonus * (is_peer ? 10 : 1.4F));
    if (is_peer) judge(arrange_abreast_under_bar, pad, stage, bonus * 10 / columns);
  }

  const PlayLayout& winner() const { return winner_; }

 private:
  void judge(bool (*arrange)(const Problem&, PlayLayout&), const PadLayout& pad, Box stage,
             float bonus) {
    PlayLayout layout;
    layout.pad = pad;
    layout.minimal = problem_.minimal;
    layout.stage = stage;
    while (layout.panes.size() < size_of(problem_.panes)) layout.panes.push_back({});
    layout.fits = arrange(problem_, layout);
    const float below_field = stage.bottom() - layout.panes[0].frame.bottom();
    if (problem_.prompt && below_field >= kPromptRoom - 1) bonus *= 1.03F;
    // Where even the least prompt would shrink the field, the smaller size is the one that counts.
    float unit = layout.panes[0].unit;
    if (problem_.prompt && problem_.area.w < problem_.area.h) {
      unit -= std::max(0.0F, kLeastPromptRoom - below_field) / problem_.panes[0].height;
    }
    const float merit = layout.fits ? std::max(unit, 0.01F) * bonus : -1 / layout.panes[0].unit;
    if (merit <= merit_) return;
    merit_ = merit;
    winner_ = layout;
  }

  Problem problem_;
  PlayLayout winner_;
  float merit_ = -INFINITY;
};

Contest hold_contest(const Problem& problem) {
  Contest contest(problem);
  if (problem.fixed != nullptr) {
    contest.enter(problem.fixed->pad, problem.fixed->stage, 1);
    return contest;
  }
  if (problem.pad.bindings.empty()) {
    contest.enter({}, problem.area, 1);
    return contest;
  }
  // How much of the field's size larger buttons are worth. A tablet has more of it to spare.
  const float usual = std::min(problem.area.w, problem.area.h) >= 600 ? 0.03F : 0.009F;
  const float worth = std::array{-0.1F, usual, 0.09F}[static_cast<size_t>(problem.button_size)];
  for (const PadPlace place : {PadPlace::Below, PadPlace::Beside}) {
    for (const float size : {kSmallestPadButton, 64.0F, 72.0F, 84.0F, 96.0F}) {
      const PadLayout pad = lay_out_pad(problem.pad, problem.area, place, size);
      const Box stage = stage_of(problem.area, pad, place);
      if (stage.w > 0) contest.enter(pad, stage, 1 + std::sqrt(size - kSmallestPadButton) * worth);
    }
  }
  return contest;
}

Box inside_margin(Box safe) {
  const float shorter = std::min(safe.w, safe.h);
  return safe.inset(
      std::rint(shorter < kPhoneWidth ? 6 : std::min(10 + (shorter - 360) * 0.05F, 28.0F)));
}

// Where nothing fits, it does without more and more until something does.
PlayLayout solve(Problem problem) {
  for (int32_t concessions = 0;; ++concessions) {
    const PlayLayout layout = hold_contest(problem).winner();
    if (layout.fits || concessions == 3) return layout;
    problem.least_side_unit = concessions == 0 ? 4 : 2;
    if (concessions == 1) problem.tools = 0;
    if (concessions == 2) problem.games = false;
  }
}

}  // namespace

PlayLayout lay_out_play(const PlayParts& parts, Box safe, float scale) {
  return solve({parts, inside_margin(safe), scale});
}

PlayLayout lay_out_above_strip(const PlayParts& parts, Box safe, float scale,
                               const PlayLayout& whole, float strip) {
  PlayLayout fixed = whole;
  cut_bottom(fixed.stage, strip, 1);
  Problem problem{parts, inside_margin(safe), scale, &fixed};
  // The prompt has its room now, and needs no more.
  problem.prompt = false;
  return solve(problem);
}

}  // namespace cellcade
