#include "app/screens/play/prompt_place.h"

namespace cellcade {
namespace {

constexpr float kPromptBeside = 300;
constexpr float kNarrowestColumn = 150;
constexpr float kWidestPrompt = 640;

// Whether the box is clear of all that the layout has placed.
bool is_free(Box box, const PlayLayout& layout) {
  const auto hits = [box](Box other) { return other.w > 0 && other.h > 0 && overlaps(box, other); };
  const auto hits_pane = [&](const PaneSlot& slot) { return hits(slot.frame); };
  return box.y >= layout.stage.y && box.bottom() <= layout.stage.bottom() &&
         std::ranges::none_of(layout.panes, hits_pane) &&
         std::ranges::none_of(layout.tools, hits) &&
         std::ranges::none_of(std::array{layout.figures, layout.spare, layout.best, layout.speed,
                                         layout.pause, layout.games},
                              hits);
}

std::optional<Box> right_of_game(const PlayLayout& layout,
                                 const std::function<float(float)>& height) {
  float used_to = std::max(layout.spare.right(), layout.best.right());
  for (const PaneSlot& slot : layout.panes) used_to = std::max(used_to, slot.frame.right());
  const float width = std::min(kPromptBeside, layout.stage.right() - used_to - 20);
  if (width < kNarrowestPrompt) return std::nullopt;
  const Box column{used_to + 20, layout.stage.y, width, layout.stage.h};
  const Box place = centred(column, width, height(width));
  return is_free(place, layout) ? std::optional(place) : std::nullopt;
}

// The spare part of the right column, widened toward the field and toward the screen's edge.
std::optional<Box> in_right_column(const Ui& ui, StartPrompt& prompt, PlayLayout layout) {
  if (!layout.in_columns) return std::nullopt;
  Box column = std::exchange(layout.spare, {});
  cut_top(column, std::max(0.0F, layout.pause.bottom() + kGap - column.y));
  column.x = std::max(column.x - kGap, layout.panes[0].frame.right() + kGap);
  column.w = std::min(kPromptBeside, layout.stage.right() - column.x);
  if (column.w < kNarrowestColumn || !prompt.fit_hints(ui, column.w)) return std::nullopt;
  const Box place = cut_top(column, prompt.height(ui, column.w));
  // The practice mark needs a line under it.
  return column.h >= kTouchTarget + kGap && is_free(place, layout) ? std::optional(place)
                                                                   : std::nullopt;
}

}  // namespace

std::optional<Box> free_place(const Ui& ui, StartPrompt& prompt, const PlayLayout& layout) {
  const auto height = [&](float width) { return prompt.height(ui, width); };
  if (const std::optional<Box> place = right_of_game(layout, height)) return place;
  if (const std::optional<Box> place = in_right_column(ui, prompt, layout)) return place;
  Box below = strip_at(ui, prompt, layout.stage);
  below.y = std::min(below.y, layout.panes[0].frame.bottom() + 6);
  return is_free(below, layout) ? std::optional(below) : std::nullopt;
}

std::optional<Box> free_place_in_play(const PlayLayout& layout,
                                      const std::function<float(float)>& height) {
  constexpr float kNarrowestSpare = 64;
  const Box field = layout.panes[0].frame;
  const float width = std::min(field.w, kPromptBeside + 60);
  const Box below{field.centre().x - width / 2, field.bottom() + 6, width, height(width)};
  if (width >= kNarrowestColumn && is_free(below, layout)) return below;
  Box spare = layout.spare;
  const bool fits_spare = spare.w >= kNarrowestSpare && spare.h >= height(spare.w);
  if (fits_spare && spare.w >= kNarrowestColumn) return cut_top(spare, height(spare.w));
  if (const std::optional<Box> place = right_of_game(layout, height)) return place;
  return fits_spare ? std::optional(cut_top(spare, height(spare.w))) : std::nullopt;
}

Box strip_at(const Ui& ui, const StartPrompt& prompt, Box stage) {
  const float width = std::min(stage.w, kWidestPrompt);
  const float height = prompt.height(ui, width);
  return centred(cut_bottom(stage, height), width, height);
}

}  // namespace cellcade
