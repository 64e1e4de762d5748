#include "app/screens/play/overlay.h"

#include "app/data/preferences.h"
#include "app/play/titles.h"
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

// What the run is up against: a fresh split, the ghost or the best.
Readout target_readout(const Standing& standing, const Status& status) {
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
  const std::optional<int32_t> result = result_of(mode, standing.world);
  const bool beaten = standing.ranked && standing.best && beats(mode, result, standing.best);
  const std::optional<int32_t> best = beaten ? result : standing.best;
  return {.key = "target",
          .caption = tr("Best"),
          .value = best ? format_result(mode, *best) : nothing_yet(),
          .ink = beaten ? standing.plan.info().accent : Ink::Text};
}

// A ghost is what a race is about, so it then matters more than the mode's second figure.
bool races_alone(const Standing& standing) {
  return standing.ghost != nullptr && standing.plan.seats() == 1;
}

void draw_practice_mark(Ui& ui, Box room, Align align) {
  const TextStyle style{kCaption.size, Ink::Yellow, true};
  const float width = ui.width_of(tr("Practice"), style) + 16;
  // In a narrow column the word needs all the room, and does without its outline.
  if (width > room.w) return ui.at(room).text(tr("Practice"), style, align);
  const Box box{room.x + (room.w - width) * static_cast<float>(align) / 2, room.centre().y - 13,
                width, 26};
  ui.draw_panel(box, 13, Ink::None, Ink::Yellow);
  ui.at(box.inset(2)).text(tr("Practice"), style, Align::Centre);
}

std::vector<Readout> readouts_for(const Status& status, FigureUse use) {
  std::vector<Readout> readouts;
  for (const Figure& figure : status.figures) {
    if (figure.use == use) readouts.push_back(figure_readout(figure));
  }
  return readouts;
}

// Draws as many as fit at the bottom of the room.
void draw_column(Ui& ui, Box room, std::span<const Readout> readouts, Align align, float size) {
  const bool large = size > 20;
  const float height = large ? 62 : kLine;
  const int32_t shown = std::clamp(static_cast<int32_t>(room.h / height), 0, size_of(readouts));
  room = cut_bottom(room, static_cast<float>(shown) * height);
  for (int32_t i = 0; i < shown; ++i) {
    Readout readout = readouts[i];
    readout.size = large && i == 0 ? 36 : size;
    readout.align = align;
    ui.at(cut_top(room, height)).readout(readout);
  }
}

void draw_in_columns(Ui& ui, const Standing& standing, const Status& status,
                     const PlayLayout& layout) {
  const std::vector<Readout> main = readouts_for(status, FigureUse::Overlay);
  const bool large =
      layout.figures.w >= 110 && layout.figures.h >= 62 * static_cast<float>(main.size());
  draw_column(ui, layout.figures, main, Align::Right, large ? 28 : 20);

  Readout target = target_readout(standing, status);
  target.align = layout.best.x > layout.figures.x ? Align::Left : Align::Right;
  Box spare = layout.spare;
  // A column that holds only one figure hands the second on, if need be to the best's place.
  if (layout.figures.h < 2 * kLine && main.size() > 1) {
    Readout second = main[1];
    second.align = spare.h >= kLine ? Align::Left : target.align;
    if (spare.h >= kLine) {
      ui.at(cut_bottom(spare, kLine)).readout(second);
    } else if (!races_alone(standing)) {
      target = second;
    }
  }
  const bool room_for_both = spare.h >= kLine;
  if (standing.practice && room_for_both) {
    draw_practice_mark(ui, cut_bottom(spare, kLine), Align::Left);
  }
  if (standing.practice && !room_for_both) {
    draw_practice_mark(ui, layout.best, target.align);
  } else {
    ui.at(layout.best).readout(target);
  }
  if (standing.training) {
    draw_column(ui, spare, readouts_for(status, FigureUse::Training), Align::Left, 20);
  }
}

void draw_in_bar(Ui& ui, const Standing& standing, const Status& status, const PlayLayout& layout) {
  const std::vector<Readout> main = readouts_for(status, FigureUse::Overlay);
  Box bar = layout.figures;
  Box spare = centred(layout.spare, layout.spare.w + kGap, layout.spare.h);
  bool marks_here = standing.practice;
  if (marks_here && spare.h >= kLine) {
    draw_practice_mark(ui, cut_bottom(spare, kLine), Align::Centre);
    marks_here = false;
  }
  if (standing.training) {
    draw_column(ui, spare, readouts_for(status, FigureUse::Training), Align::Centre, 16);
  }

  // The mark and the mode's first two figures come before the best, and the rest after it.
  const int32_t slots = std::max(2, static_cast<int32_t>(bar.w / 68));
  const int32_t free = slots - (marks_here ? 1 : 0);
  const int32_t leading = std::min(size_of(main), races_alone(standing) ? 1 : 2);
  const bool with_target = free > leading;
  const int32_t figures = std::min(size_of(main), free - (with_target ? 1 : 0));
  int32_t left = figures + (with_target ? 1 : 0) + (marks_here ? 1 : 0);
  bar.w = std::min(bar.w, static_cast<float>(left) * 124);
  for (int32_t i = 0; i < figures; ++i) ui.at(cut_share(bar, left--, kGap)).readout(main[i]);
  if (with_target) ui.at(cut_share(bar, left--, kGap)).readout(target_readout(standing, status));
  if (marks_here) draw_practice_mark(ui, bar, Align::Left);
}

}  // namespace

Readout figure_readout(const Figure& figure) {
  return {figure.id, label_of(figure), format_figure(figure)};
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
  const Status status = standing.world.status();
  (layout.in_columns ? draw_in_columns : draw_in_bar)(ui, standing, status, layout);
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

Slider speed_slider(int32_t speed, Ink accent) {
  const Preference& pref = info_of(Pref::Speed);
  return {pref.label, join("", speed, "%"), speed, pref.min, pref.max, pref.step, accent};
}

Button speed_chip(int32_t speed) {
  return {.label = format_factor(speed),
          .name = join(" ", tr("Speed"), join("", speed, "%")),
          .key = "speed"};
}

}  // namespace cellcade
