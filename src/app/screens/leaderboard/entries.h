// What the small leaderboard on a page and the whole one in a dialog have in common.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// How many of the best are asked for at first.
constexpr int32_t kTopEntries = 10;

// A daily challenge opens on its day, and a mode on the period that the player chose last.
msg::Period usual_period(const Context& app, const Plan& plan);
void keep_period(Context& app, const Plan& plan, msg::Period period);
msg::LeaderboardQuery query_for(const Plan& plan, msg::Period period, int32_t limit = kTopEntries);

// Up to `count` entries in a row, with the player's own as near to the middle as it can be. If the
// player has none, they are the best.
std::span<const msg::LeaderboardEntry> entries_near_own(const LeaderboardView& view, int32_t count);

// "All time", "This week" or "Today". An earlier day's challenge has "That week" and "That day".
Phrase period_words(const Context& app, const Plan& plan, msg::Period period);
// "Place 5 of 120", or else "120 players". It is empty while there is no answer.
Message standing_words(const LeaderboardView& view);
// Why the view has no entries to show. It is empty if it has some.
Message absence_words(const LeaderboardView& view);
// Why a run is not on the leaderboard. It is empty for null, and for a run that is or may soon be.
Message trouble_with(const Posting* posting);
// The entry's score or time, by the mode's measure.
Message result_words(const Mode& mode, const msg::LeaderboardEntry& entry);
Message rank_words(int64_t rank);

// Draws a list's line: the rank, the name and the result. `last_rank` is the list's highest number.
void draw_entry(Ui& ui, Box box, const Plan& plan, const msg::LeaderboardEntry& entry,
                int64_t last_rank);

}  // namespace cellcade
