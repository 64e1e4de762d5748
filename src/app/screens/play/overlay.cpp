#include "app/screens/play/overlay.h"

#include "app/data/preferences.h"
#include "app/play/titles.h"
#include "app/screens/play/items.h"
#include "app/ui/containers.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr float kLine = 44;
// A split stands in the best's place for this long.
constexpr Tick kSplitShown = 3 * kSecond;

Message nothing_yet() { return Message::verbatim("–"); }

// The ghost's score, or in a race against the clock, how far it has come.
Message ghost_value(const Ghost& ghost) {
  const World& world = ghost.timeline.world();
  const Mode& mode = *ghost.timeline.replay().plan.mode;
  const Status status = world.status();
  if (mode.measure == Measure::HighestScore) return format_count(status.score);
  for (const Figure& figure : status.figures) {
    if (figure.goal > 0 && !world.over()) return format_figure(figure);
  }
  return ghost.result ? format_result(mode, *ghost.result) : nothing_yet();
}

// What the run is up against: a fresh split, the ghost, a claim or the best.
Readout target_readout(const Standing& standing) {
  if (standing.target) return *standing.target;
  const Status& status = standing.status;
  if (!status.splits.empty() && standing.world.time() - status.splits.back() < kSplitShown) {
    return split_readout(status, standing.best_splits, status.splits.size() - 1);
  }
  if (standing.ghost != nullptr) {
    return {.key = "target",
            .caption = tr("Ghost"),
            .value = ghost_value(*standing.ghost),
            .ink = Ink::Purple};
  }
  const Mode& mode = *standing.plan.mode;
  if (standing.claimed) {
    return {.key = "target",
            .caption = tr("To beat"),
            .value = format_result(mode, *standing.claimed),
            .ink = Ink::Purple};
  }
  const std::optional<int32_t> result = result_of(mode, standing.world);
  const bool beaten = standing.ranked && standing.best && beats(mode, result, standing.best);
  const std::optional<int32_t> best = beaten ? result : standing.best;
  return {.key = "target",
          .caption = tr("Best"),
          .value = best ? format_result(mode, *best) : nothing_yet(),
          .ink = beaten ? accent_of(standing.plan.info()) : Ink::Text};
}

// A ghost is what a race is about, so it then matters more than the mode's second figure.
bool races_alone(const Standing& standing) {
  return (standing.ghost != nullptr || standing.claimed) && standing.plan.seats() == 1;
}

// What a panel leaves free at each side of its text.
float padding_of(Box panel) {
  return panel.w < 62 ? 0.0F : panel.w < 90 ? 3.0F : panel.w < 130 ? 8.0F : 12.0F;
}

Box inside(Box panel) { return centred(panel, panel.w - 2 * padding_of(panel), panel.h); }

void draw_practice_mark(Ui& ui, Box room, Align align) {
  const TextStyle style{kCaption.size, Ink::Yellow, room.w >= 80};
  const float width = std::min(room.w, ui.width_of(tr("Practice"), style) + 16);
  const Box box{room.x + (room.w - width) * static_cast<float>(align) / 2, room.centre().y - 13,
                width, 26};
  ui.draw_glass(box, 13);
  // In a narrow column the word needs all the room, and does without its outline.
  if (width < room.w) ui.draw_panel(box, 13, Ink::None, Ink::Yellow);
  ui.at(centred(box, width, std::min(room.h, 36.0F))).text(tr("Practice"), style, Align::Centre);
}

std::vector<Readout> readouts_for(Ui& ui, const Standing& standing, FigureUse use) {
  std::vector<Readout> readouts;
  for (const Figure& figure : standing.status.figures) {
    if (figure.use != use) continue;
    Readout& readout = readouts.emplace_back(counting_readout(ui, figure, 220, false));
    readout.by_browser = standing.resting_clock && figure.notation == Notation::Clock;
    readout.marker = figure.marker;
    readout.bar_ink = accent_of(standing.plan.info());
    if (figure.as_pips) readout.pips = figure.value;
    if (figure.goal > 0) readout.share = progress(figure.value, 0, figure.goal);
  }
  return readouts;
}

std::vector<Readout> main_readouts(Ui& ui, const Standing& standing, const PlayLayout& layout) {
  std::vector<Readout> readouts = readouts_for(ui, standing, FigureUse::Overlay);
  while (layout.minimal && size_of(readouts) > standing.status.vital_figures) readouts.pop_back();
  return readouts;
}

// The minimal overlay leaves out the player's own best, but not a rival's result.
bool shows_target(const Standing& standing, const PlayLayout& layout) {
  return !layout.minimal || standing.target || standing.ghost != nullptr || standing.claimed;
}

// In a narrow column the text is centred, to keep it clear of the panel's corners.
Align align_in(Box panel, Align wanted) { return panel.w < 90 ? Align::Centre : wanted; }

void draw_on_panel(Ui& ui, Box panel, Readout readout) {
  ui.draw_glass(panel, 12);
  readout.align = align_in(panel, readout.align);
  ui.at(inside(panel)).readout(readout);
}

// Draws as many as fit at the bottom of the room, and returns how many that was.
int32_t draw_column(Ui& ui, Box room, std::span<const Readout> readouts, Align align, float size) {
  const bool large = size > 20;
  const float height = large ? 62 : kLine;
  const int32_t shown = std::clamp(static_cast<int32_t>(room.h / height), 0, size_of(readouts));
  if (shown == 0) return 0;
  const float all = static_cast<float>(shown) * height;
  const Box panel = cut_bottom(room, std::min(room.h, all + 2 * padding_of(room)));
  ui.draw_glass(panel);
  room = centred(inside(panel), inside(panel).w, all);
  for (int32_t i = 0; i < shown; ++i) {
    Readout readout = readouts[i];
    readout.size = large && i == 0 ? 36 : size;
    readout.align = align_in(panel, align);
    ui.at(cut_top(room, height)).readout(readout);
  }
  return shown;
}

void draw_in_columns(Ui& ui, const Standing& standing, const PlayLayout& layout) {
  const std::vector<Readout> main = main_readouts(ui, standing, layout);
  const bool large =
      layout.figures.w >= 110 && layout.figures.h >= 62 * static_cast<float>(main.size());
  const int32_t shown = draw_column(ui, layout.figures, main, Align::Right, large ? 28 : 20);

  Readout target = target_readout(standing);
  target.align = layout.best.x > layout.figures.x ? Align::Left : Align::Right;
  bool with_target = shows_target(standing, layout);
  Box spare = layout.spare;
  // A short column hands the next vital figure on. The second may even take the best's place.
  if (shown < std::min(size_of(main), standing.status.vital_figures)) {
    Readout next = main[shown];
    next.align = spare.h >= kLine ? Align::Left : target.align;
    if (spare.h >= kLine) {
      draw_on_panel(ui, cut_bottom(spare, kLine, 2), next);
    } else if (shown < 2 && !races_alone(standing)) {
      target = next;
      with_target = true;
    }
  }
  const bool room_for_both = spare.h >= kLine;
  if (standing.practice && room_for_both) {
    draw_practice_mark(ui, cut_bottom(spare, kLine), Align::Left);
  }
  if (standing.practice && !room_for_both) {
    draw_practice_mark(ui, layout.best, target.align);
  } else if (with_target) {
    draw_on_panel(ui, layout.best, target);
  }
  if (layout.minimal) return;
  draw_inventory_panel(ui, standing.world.machine().inventory(), spare);
  if (standing.training) {
    draw_column(ui, spare, readouts_for(ui, standing, FigureUse::Training), Align::Left, 20);
  }
}

void draw_in_bar(Ui& ui, const Standing& standing, const PlayLayout& layout) {
  const std::vector<Readout> main = main_readouts(ui, standing, layout);
  Box spare = layout.spare;
  bool marks_here = standing.practice;
  if (marks_here && spare.h >= kLine) {
    draw_practice_mark(ui, centred(cut_bottom(spare, kLine), spare.w + kGap, kLine), Align::Centre);
    marks_here = false;
  }
  if (standing.training && !layout.minimal) {
    draw_column(ui, spare, readouts_for(ui, standing, FigureUse::Training), Align::Centre, 16);
  }

  // The mark and the mode's vital figures come before the best, and the rest after it.
  Box bar = layout.figures;
  const int32_t slots = std::max(2, static_cast<int32_t>(bar.w / 68));
  const int32_t free = slots - (marks_here ? 1 : 0);
  const int32_t vital = races_alone(standing) ? 1 : standing.status.vital_figures;
  const bool with_target = shows_target(standing, layout) && free > std::min(size_of(main), vital);
  const int32_t figures = std::min(size_of(main), free - (with_target ? 1 : 0));
  int32_t left = figures + (with_target ? 1 : 0) + (marks_here ? 1 : 0);
  bar.w = std::min(bar.w, static_cast<float>(left) * 124);
  ui.draw_glass(bar, 12);
  bar = centred(bar, bar.w - (bar.w < 180 ? 10.0F : 20.0F), bar.h).moved({0, -1});
  if (marks_here) {
    draw_practice_mark(ui, cut_right(bar, std::max(72.0F, bar.w / static_cast<float>(left--)), 4),
                       Align::Right);
  }
  for (int32_t i = 0; i < figures; ++i) ui.at(cut_share(bar, left--, 6)).readout(main[i]);
  if (with_target) ui.at(cut_share(bar, left--, 6)).readout(target_readout(standing));
}

}  // namespace

bool shows_clock(const Status& status) {
  return std::ranges::any_of(status.figures, [](const Figure& figure) {
    return figure.use == FigureUse::Overlay && figure.notation == Notation::Clock;
  });
}

Readout figure_readout(const Figure& figure) {
  return {figure.id, label_of(figure), format_figure(figure)};
}

Readout counting_readout(Ui& ui, Figure figure, float ms, bool from_zero) {
  Readout readout = figure_readout(figure);
  // A clock counts by itself, until the result shows it.
  if (figure.notation != Notation::Count && !from_zero) return readout;
  const int32_t shown = ui.motion().count(ui.twins().hash(figure.id), figure.value, ms, from_zero);
  if (std::exchange(figure.value, shown) != shown) readout.counting = format_figure(figure);
  return readout;
}

Readout split_readout(const Status& status, const Splits& best, int32_t index) {
  const Tick time = status.splits[index];
  Readout readout{"target", tr("Split %1", (index + 1) * status.split_every),
                  format_value(time, Notation::Stopwatch)};
  if (index >= best.size()) return readout;
  const Tick behind = time - best[index];
  readout.value =
      join("", behind > 0 ? "+" : "–", format_value(std::abs(behind) / 10, Notation::Hundredths));
  readout.ink = behind > 0 ? Ink::Red : Ink::Green;
  return readout;
}

void draw_figures(Ui& ui, const Standing& standing, const PlayLayout& layout) {
  (layout.in_columns ? draw_in_columns : draw_in_bar)(ui, standing, layout);
}

Box draw_main_figure(Ui& ui, const Standing& standing, const PlayLayout& layout) {
  const std::vector<Readout> main = readouts_for(ui, standing, FigureUse::Overlay);
  Box room = layout.figures;
  if (main.empty()) return room;
  if (layout.in_columns) {
    draw_on_panel(ui, layout.best, main[0]);
  } else if (room.w >= 260) {
    draw_on_panel(ui, cut_left(room, 64, 4), main[0]);
  }
  return room;
}

void draw_figure_grid(Ui& ui, std::span<const Readout> readouts) {
  if (readouts.empty()) return;
  const int32_t count = size_of(readouts);
  const int32_t columns = std::min({count == 4 ? 2 : 3, count, Grid::columns_for(ui, 84)});
  Grid grid(ui, "figures", columns);
  for (Readout readout : readouts) {
    readout.align = Align::Centre;
    grid.next();
    ui.readout(readout);
  }
}

void draw_countdown(Ui& ui, Box field, int32_t count) {
  if (count == 0) return;
  const float zoom = ui.motion().follow(ui.twins().hash("countdown") + count, 1, 160, 1.5F);
  ui.draw_lettering(field, count, {56, Ink::Text, true}, Ink::None, zoom);
}

Slider speed_slider(int32_t speed, Ink accent) {
  const Preference& pref = info_of(Pref::Speed);
  return {pref.label, join("", speed, "%"), speed, pref.min, pref.max, pref.step, accent};
}

std::optional<int32_t> draw_speed_slider(Ui& ui, Box box, int32_t speed, const Plan& plan) {
  ui.draw_glass(box);
  const Box place = centred(box, inside(box).w, kTouchTarget);
  return ui.at(place).slider(speed_slider(speed, accent_of(plan.info())));
}

Button speed_chip(int32_t speed) {
  return {.label = format_factor(speed),
          .name = join(" ", tr("Speed"), join("", speed, "%")),
          .key = "speed"};
}

}  // namespace cellcade
