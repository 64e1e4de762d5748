// A run's numbers: beside the field while it is played or watched, and on its result.
#pragma once

#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {

// A run and what it is measured against.
struct Standing {
  const Plan& plan;
  const World& world;
  std::optional<int32_t> best;
  Splits best_splits{};
  bool ranked = false;
  const Ghost* ghost = nullptr;
};

// Of the run on screen.
Standing standing_of(const Arcade& arcade);

void draw_live_figures(const Screen& screen, const Standing& standing, const PlayLayout& layout);
void draw_figure_grid(Dialog& dialog, const Screen& screen, const Figures& figures);
// The figures, the splits against the best run, and the pace chart.
void draw_result_figures(Dialog& dialog, const Screen& screen, const Status& status);

struct Chart {
  std::string_view words;
  std::span<const int32_t> values;
  int32_t best = 0;  // bars of this value stand out
  Ink accent = Ink::Cyan;
};

void draw_chart(Ui& ui, Box box, const Chart& chart);

}  // namespace cellcade
