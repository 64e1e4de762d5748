// A run's numbers: beside the field while it is played, and on its result.
#pragma once

#include "app/dialog.h"
#include "app/screens.h"

namespace cellcade {

void draw_live_figures(const Screen& screen, const PlayLayout& layout);
// The figures, the splits against the best run, and the pace chart.
void draw_result_figures(Dialog& dialog, const Screen& screen, const Status& status);

}  // namespace cellcade
