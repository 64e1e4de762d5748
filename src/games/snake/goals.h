// The medals, stars, awards, looks and daily challenges of Snake. docs/progress.md says how the
// goals were set.
#pragma once

#include "game/bot.h"
#include "game/goals.h"
#include "games/snake/state.h"

namespace cellcade::snake {

constexpr StandIns kStandIns = {{{.reaction_ms = 400, .error_percent = 12},
                                 {.reaction_ms = 300, .error_percent = 5},
                                 {.reaction_ms = 250, .error_percent = 2},
                                 {.reaction_ms = 150}}};

constexpr Medals kGardenMedals = medals_for_scores(10, 40, 80, 180);
constexpr Medals kWrapMedals = medals_for_scores(20, 60, 100, 200);
constexpr Medals kMazeMedals = medals_for_scores(10, 60, 140, 320);
constexpr Medals kDuelMedals = {{beating(1),
                                 beating(2),
                                 {.score = 1, .strength = 3, .words = tr("Win a round on Hard")},
                                 beating(3)}};
constexpr Medals kConsoleMedals = medals_for_scores(10, 20, 31, 40);

// The time that a level's third star allows, from the snake's first step.
constexpr Tick par_time(int32_t level) {
  constexpr std::array<uint8_t, 12> kSeconds = {20, 30, 30, 45, 40, 55, 55, 90, 50, 75, 125, 75};
  return kSeconds[level - 1] * kSecond;
}

inline StarGoals maze_stars(const Rules& /*rules*/, int32_t level) {
  return {{{.words = tr("Finish the level")},
           {.words = tr("Let no bonus get away")},
           {.words = tr("Finish within %1 s", par_time(level) / kSecond)}}};
}

// In the order of kAwards.
enum AwardNumber : uint8_t {
  kCloseShave,
  kGobble,
  kNickOfTime,
  kStargazer,
  kShortCut,
  kDizzy,
  kOuroboros,
  kCleanSweep,
  kHalfFull,
  kRockGarden,
  kPickyEater,
  kNightOwl,
  kTheWorks,
};

constexpr auto kAwards = std::to_array<Award>({
    {"close-shave", tr("Close shave"),
     tr("At length 10 or more, turn away from a wall at the last cell.")},
    {"gobble", tr("Gobble"), tr("Eat three times within two seconds.")},
    {"nick-of-time", tr("Nick of time"), tr("Catch a star in its last second.")},
    {"stargazer", tr("Stargazer"), tr("Catch five stars running, and miss none.")},
    {"short-cut", tr("Short cut"), tr("Eat within a second of leaving a portal.")},
    {"dizzy", tr("Dizzy"), tr("Turn the same way twelve times running.")},
    {"ouroboros", tr("Ouroboros"), tr("At length 10 or more, turn onto the tip of your own tail.")},
    {"clean-sweep", tr("Clean sweep"), tr("Win a Duel on Normal or Hard without losing a round.")},
    {"half-full", tr("Half full"), tr("Cover half of the field.")},
    {"rock-garden", tr("Rock garden"), tr("With Walls, have twenty stones on the field.")},
    {"picky-eater", tr("Picky eater"),
     tr("With Poison, eat 25 times running without a toadstool.")},
    {"night-owl", tr("Night owl"),
     tr("With Darkness, eat 20 times running before the lantern burns low.")},
    {"the-works", tr("The works"), tr("Grow to length 25 with six twists at once.")},
});

// In the order of the colours in look.h.
constexpr auto kSkins = std::to_array<Skin>({{"violet", tr("Violet")},
                                             {"lagoon", tr("Lagoon"), 1},
                                             {"midnight", tr("Midnight"), 4},
                                             {"rainbow", tr("Rainbow"), 7}});

inline constexpr std::array<Twist, 5> kGardenDailies = {{
    {.id = "starry",
     .title = tr("a starry night"),
     .summary = tr("Every meal brings out a star, which is worth five points."),
     .rules = {{kBonusEvery, 1}},
     .medals = medals_for_scores(15, 80, 180, 400),
     .since = kFirstTwistDay},
    {.id = "rush",
     .title = tr("in a rush"),
     .summary = tr("A large garden, at full speed from the first step."),
     .rules = {{kSize, 3}, {kFirstStepMs, 100}},
     .medals = medals_for_scores(10, 40, 80, 200),
     .since = kFirstTwistDay},
    {.id = "pocket",
     .title = tr("a pocket garden"),
     .summary = tr("A slow snake on only 64 cells. How many can you fill?"),
     .rules = {{kSize, 0}, {kWidth, 8}, {kHeight, 8}, {kFirstStepMs, 280}, {kFastestStepMs, 200}},
     .medals = medals_for_scores(10, 20, 50, 90),
     .since = kFirstTwistDay},
    {.id = "midnight-feast",
     .title = tr("a midnight feast"),
     .summary = tr("Five apples glow in the dark, and every third meal brings a star."),
     .rules = {{kFeast, 1}, {kDarkness, 1}, {kBonusEvery, 3}},
     .medals = medals_for_scores(12, 70, 130, 260),
     .since = kPerksAndTwistsDay},
    {.id = "overgrown",
     .title = tr("an overgrown garden"),
     .summary = tr("A slow snake among stones and toadstools."),
     .rules = {{kWalls, 1}, {kPoison, 1}, {kFirstStepMs, 240}, {kFastestStepMs, 140}},
     .medals = medals_for_scores(8, 30, 55, 150),
     .since = kPerksAndTwistsDay},
}};

inline constexpr std::array<Twist, 3> kWrapDailies = {{
    {.id = "ribbon",
     .title = tr("on a ribbon"),
     .summary = tr("A long, narrow field with no walls."),
     .rules = {{kSize, 0}, {kWidth, 20}, {kHeight, 8}},
     .medals = medals_for_scores(20, 55, 90, 170),
     .since = kFirstTwistDay},
    {.id = "wormholes",
     .title = tr("through the wormholes"),
     .summary = tr("Three pairs of apples are portals, and stars are worth ten."),
     .rules = {{kFeast, 1}, {kPortals, 1}, {kBonusPoints, 10}},
     .medals = medals_for_scores(60, 150, 200, 280),
     .since = kPerksAndTwistsDay},
    {.id = "two-heads",
     .title = tr("with two heads"),
     .summary = tr("Each meal swaps head and tail and leaves a stone. The pace never changes."),
     .rules = {{kSwap, 1}, {kWalls, 1}, {kFirstStepMs, 150}, {kFastestStepMs, 150}},
     .medals = medals_for_scores(25, 45, 75, 180),
     .since = kPerksAndTwistsDay},
}};

inline constexpr std::array<Twist, 1> kMazeDailies = {{
    {.id = "deep-end",
     .title = tr("in at the deep end"),
     .summary = tr("Begin in the fifth maze, with a slower snake."),
     .rules = {{kLevel, 5}, {kFirstStepMs, 250}},
     .medals = medals_for_scores(6, 20, 80, 250),
     .since = kFirstTwistDay},
}};

}  // namespace cellcade::snake
