#include "app/screens/figures.h"

#include "app/ui/format.h"

namespace cellcade {
namespace {

constexpr float kLine = 44;

// Against the best run's split where there is one: ahead is minus.
void draw_split(const Screen& screen, Box box, const Status& status, const Splits& best,
                int32_t index, float size, Align align) {
  const Tick time = status.splits[index];
  const std::string caption = concat("Split ", (index + 1) * status.split_every);
  if (index >= best.size()) {
    screen.ui.figure(box, caption, format_figure({"", {}, time, Notation::Stopwatch}), size, align);
    return;
  }
  const Tick behind = time - best[index];
  const std::string value = concat(
      behind > 0 ? "+" : "–", format_figure({"", {}, std::abs(behind) / 10, Notation::Hundredths}));
  screen.ui.figure(box, caption, value, size, align, behind > 0 ? Ink::Red : Ink::Green);
}

// Its score, or in a race against the clock, how far it has come.
std::string ghost_text(const Ghost& ghost) {
  const World& world = ghost.timeline.world();
  const Mode& mode = *ghost.timeline.replay().plan.mode;
  const Status status = world.status();
  if (mode.measure == Measure::HighestScore) return format_count(status.score);
  for (const Figure& figure : status.figures) {
    if (figure.goal > 0 && !world.over()) return format_figure(figure);
  }
  return ghost.result ? format_result(mode, *ghost.result) : "–";
}

// A fresh split takes the best's place for a moment, and a ghost for the whole race.
void draw_best(const Screen& screen, Box box, const Standing& standing, const Status& status,
               Align align) {
  if (!status.splits.empty() && standing.world.time() - status.splits.back() < 3 * kSecond) {
    draw_split(screen, box, status, standing.best_splits, status.splits.size() - 1, 20, align);
    return;
  }
  if (standing.ghost != nullptr) {
    screen.ui.figure(box, "Ghost", ghost_text(*standing.ghost), 20, align, Ink::Purple);
    return;
  }
  const Mode& mode = *standing.plan.mode;
  const std::optional<int32_t> result = result_of(mode, standing.world);
  const bool beaten = standing.ranked && standing.best && beats(mode, result, standing.best);
  const std::optional<int32_t> best = beaten ? result : standing.best;
  screen.ui.figure(box, "Best", best ? format_result(mode, *best) : "–", 20, align,
                   beaten ? standing.plan.info().accent : Ink::Text);
}

void draw_figure(Ui& ui, Box box, const Figure& figure, float size, Align align) {
  ui.figure(box, figure.label.english, format_figure(figure), size, align);
}

void draw_column(Ui& ui, Box room, std::span<const Figure> figures) {
  const bool large = room.w >= 110 && room.h >= 62 * static_cast<float>(figures.size()) + 10;
  const float height = large ? 62 : kLine;
  const int32_t shown = std::min(size_of(figures), static_cast<int32_t>(room.h / height));
  room = cut_bottom(room, static_cast<float>(shown) * height + (large ? 10.0F : 0));
  for (int32_t i = 0; i < shown; ++i) {
    const bool main = large && i == 0;
    const float size = large ? 28 : 20;
    draw_figure(ui, cut_top(room, height + (main ? 10.0F : 0)), figures[i], main ? 36 : size,
                Align::Right);
  }
}

// Returns the last slot, which is the best's.
Box draw_bar(Ui& ui, Box bar, std::span<const Figure> figures) {
  const int32_t slots = std::clamp(static_cast<int32_t>(bar.w / 70), 2, size_of(figures) + 1);
  bar.w = std::min(bar.w, static_cast<float>(slots) * 120);
  for (int32_t i = 0; i < slots - 1; ++i)
    draw_figure(ui, cut_share(bar, slots - i, 12), figures[i], 20, Align::Left);
  return bar;
}

}  // namespace

void draw_chart(Ui& ui, Box box, const Chart& chart) {
  const int32_t count = size_of(chart.values);
  const int32_t peak = std::max(1, std::ranges::max(chart.values));
  ui.twins().add("chart", {Role::Image, box, std::string(chart.words)});
  ui.lettering(cut_top(box, 15, 3), chart.words, kCaption);
  ui.panel(cut_bottom(box, 1, 1), 0, Ink::Line);
  box.w = std::min(box.w, static_cast<float>(count) * 44);
  const float gap = box.w > 12 * static_cast<float>(count) ? 3 : 2;
  for (int32_t i = 0; i < count; ++i) {
    Box bar = cut_share(box, count - i, gap);
    const float share = static_cast<float>(chart.values[i]) / static_cast<float>(peak);
    ui.panel(cut_bottom(bar, std::max(2.0F, bar.h * share)), 2, chart.accent, Ink::None,
             chart.values[i] == chart.best ? 1 : 0.55F);
  }
}

Standing standing_of(const Arcade& arcade) {
  const Session& session = *arcade.session();
  return {session.plan(),      session.run().world(), session.best_before,
          session.best_splits, arcade.ranked(),       session.ghost.get()};
}

void draw_live_figures(const Screen& screen, const Standing& standing, const PlayLayout& layout) {
  const Status status = standing.world.status();
  std::span<const Figure> figures(status.figures.begin(), status.figures.end());
  const auto lesser = static_cast<int32_t>(
      std::ranges::find_if(figures.rbegin(), figures.rend(),
                           [](const Figure& it) { return it.use != FigureUse::Training; }) -
      figures.rbegin());
  // The lesser figures go to the spare column, as far as they fit.
  Box spare = layout.spare;
  const int32_t moved = std::clamp(static_cast<int32_t>(spare.h / kLine), 0, lesser);
  const int32_t first_lesser = size_of(figures) - lesser;
  spare = cut_bottom(spare, static_cast<float>(moved) * kLine);
  // A narrow column borrows from the gaps beside it.
  if (!layout.in_columns) spare = centred(spare, spare.w + kGap, spare.h);
  Figures rest;
  for (int32_t i = 0; i < size_of(figures); ++i) {
    if (i < first_lesser || i >= first_lesser + moved) {
      rest.push_back(figures[i]);
    } else {
      draw_figure(screen.ui, cut_top(spare, kLine), figures[i], layout.in_columns ? 20 : 16,
                  layout.in_columns ? Align::Left : Align::Centre);
    }
  }
  figures = {rest.begin(), rest.end()};
  if (layout.in_columns) {
    draw_column(screen.ui, layout.figures, figures);
    draw_best(screen, layout.best, standing, status,
              layout.best.x > layout.figures.x ? Align::Left : Align::Right);
  } else {
    draw_best(screen, draw_bar(screen.ui, layout.figures, figures), standing, status, Align::Left);
  }
}

void draw_figure_grid(Dialog& dialog, const Screen& screen, const Figures& figures) {
  const int32_t count = figures.size();
  const bool low = screen.area.h < 340;
  const int32_t across = count == 4 ? 2 : std::min(count, low && count > 6 ? 4 : 3);
  const bool small = dialog.cramped() || count > 6;
  for (int32_t first = 0; first < count; first += across) {
    Box row = dialog.row(small ? 38 : 52);
    for (int32_t i = 0; dialog.drawing() && i < across && first + i < count; ++i) {
      draw_figure(screen.ui, cut_share(row, across - i), figures[first + i], small ? 20 : 28,
                  Align::Left);
    }
  }
}

void draw_result_figures(Dialog& dialog, const Screen& screen, const Status& status) {
  const Session& session = *screen.arcade.session();
  const bool low = screen.area.h < 340;
  draw_figure_grid(dialog, screen, status.figures);
  // Up to four splits, evenly chosen and ending with the last.
  const int32_t splits = low ? 0 : std::min(4, status.splits.size());
  Box row = splits > 0 ? dialog.row(34) : Box{};
  for (int32_t i = 0; dialog.drawing() && i < splits; ++i) {
    draw_split(screen, cut_share(row, 4 - i, 4), status, session.best_splits,
               (i + 1) * status.splits.size() / splits - 1, 14, Align::Left);
  }
  if (status.pace.size() < 2) return;
  const Box chart = dialog.row(dialog.cramped() ? 50 : 84);
  if (!dialog.drawing()) return;
  const int32_t peak = std::ranges::max(status.pace);
  const std::string words = concat(status.pace_label.english, ", peak ",
                                   format_figure({"", {}, peak, Notation::Hundredths}));
  draw_chart(screen.ui, chart,
             {words, {status.pace.begin(), status.pace.end()}, peak, session.plan().info().accent});
}

}  // namespace cellcade
