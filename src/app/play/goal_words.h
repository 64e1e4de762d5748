// The words for medals, stars, awards and days, on screen and to a screen reader.
#pragma once

#include "app/data/progress.h"

namespace cellcade {

// "Gold". It is empty for none.
Phrase name_of(Medal medal);
// "Gold medal". It is empty for none.
Phrase title_of(Medal medal);
// "Score 160" or "Finish within 1:50".
Message words_for(const Plan& plan, const Goal& goal);
// The goal of one of this level's stars.
Message words_for_star(const Plan& plan, int32_t level, int32_t star);
// "41 of 90 stars". These three are empty if there are none to earn.
Message stars_text(Count stars);
Message medals_text(Count medals);
Message awards_text(Count awards);

// A prize in two parts, such as "Award: Close shave" and what it was for.
struct PrizeWords {
  Message title;
  Message detail;
};
PrizeWords words_for(const Plan& plan, const Prize& prize);

// "Daily #5"
Message daily_name(uint32_t day);
// "Blocks: two minutes, no hold", or the game and the mode for a day without a twist.
Message daily_title(const Plan& plan);
// "Daily #5 · Blocks: two minutes, no hold"
Message full_daily_title(const Plan& plan);
// The twist's summary, or else the mode's with these options.
Message summary_of(const Plan& plan);
// "4-day streak". It is empty for no days.
Message streak_text(int32_t days);

}  // namespace cellcade
