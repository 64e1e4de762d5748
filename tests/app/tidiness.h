// What every screen must be at every size: nothing off screen, overlapping or too small to touch.
#pragma once

#include "app/page.h"
#include "app/screens/play/pad_layout.h"

namespace cellcade::testing {

constexpr auto kSizes = std::to_array<Cell>({{320, 400},
                                             {400, 320},
                                             {320, 568},
                                             {360, 640},
                                             {390, 844},
                                             {844, 390},
                                             {568, 320},
                                             {640, 480},
                                             {600, 600},
                                             {820, 1180},
                                             {1180, 820},
                                             {1280, 720},
                                             {1920, 1080},
                                             {3840, 2160}});

// Widgets may never overlap each other. With `all_apart`, texts and pictures may not either.
void expect_tidy(const Page& page, Box safe, bool all_apart = false,
                 float least_button = kSmallestPadButton);
void expect_tidy_at_every_size(Page& page, std::string_view screen, bool all_apart = true);

}  // namespace cellcade::testing
