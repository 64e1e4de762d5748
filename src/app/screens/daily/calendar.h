// The days of the daily challenge as a month or as a week, with what the player made of each.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// The first day of the month that this day lies in, or of the month so many later.
uint32_t month_of(uint32_t day, int32_t months_later = 0);

// The days of the month that begins on `first`. Returns the one that was pressed.
std::optional<uint32_t> draw_month(Ui& ui, const Context& app, uint32_t first, uint32_t chosen);
// Seven dots for the present week. They are only a picture, so the caller gives them a twin.
void draw_week(Ui& ui, const Context& app, Box box);

}  // namespace cellcade
