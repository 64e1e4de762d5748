// What a player chooses before a run of Blocks, up to every rule of the custom mode.
#pragma once

#include "game/info.h"
#include "games/blocks/bot/bot.h"
#include "games/blocks/goals.h"
#include "games/blocks/puzzles.h"

namespace cellcade::blocks {

constexpr std::array<Phrase, kStrengths> kStrengthNames = {
    tr("Beginner"), tr("Casual"), tr("Steady"), tr("Strong"), tr("Expert")};

constexpr std::array kMatchLengths = {1, 3, 5};
constexpr std::array kSprintLengths = {20, 40, 100};

constexpr auto kSprintOptions = std::to_array<Option>({{.id = "lines",
                                                        .label = tr("Lines"),
                                                        .rule = kGoalLines,
                                                        .min = 20,
                                                        .max = 100,
                                                        .values = kSprintLengths,
                                                        .medals = kSprintMedals,
                                                        .newer_than_mode = true}});
constexpr auto kPuzzleOptions = std::to_array<Option>({{.id = "level",
                                                        .label = tr("Level"),
                                                        .rule = kPuzzle,
                                                        .min = 1,
                                                        .max = kPuzzles,
                                                        .role = OptionRole::Level}});
constexpr auto kMarathonOptions =
    std::to_array<Option>({{"level", tr("Level"), kFirstLevel, 1, 20}});
constexpr auto kVersusOptions = std::to_array<Option>({
    players_option(kPlayers),
    strength_option(kStrength, tr("Rival"), kStrengthNames),
    {.id = "wins",
     .label = tr("First to"),
     .rule = kRoundsToWin,
     .min = 1,
     .max = 5,
     .values = kMatchLengths,
     .newer_than_mode = true},
});

inline Message as_number(int32_t value) { return value; }
inline Message as_number_or_none(int32_t value) { return value > 0 ? Message(value) : tr("None"); }
inline Message as_ms(int32_t ms) { return tr("%1 ms", ms); }
inline Message as_seconds_or_none(int32_t ms) {
  return ms > 0 ? tr("%1 s", ms / kSecond) : tr("None");
}

constexpr Option custom_switch(std::string_view id, Phrase label, Rule rule, Phrase note = {}) {
  return {.id = id, .label = label, .rule = rule, .max = 1, .section = tr("Rules"), .note = note};
}

struct Scale {
  int32_t min = 0;
  int32_t max = 0;
  Message (*reading)(int32_t value) = as_number;
  int32_t step = 1;
};

constexpr Option custom_slider(std::string_view id, Phrase label, Rule rule, Scale scale,
                               Phrase note = {}) {
  Option option = custom_switch(id, label, rule, note);
  option.min = scale.min;
  option.max = scale.max;
  option.reading = scale.reading;
  option.step = scale.step;
  return option;
}

// In the order of Task.
constexpr std::array kTaskNames = {tr("None"),          tr("All clear"),     tr("Dig"),
                                   tr("T-spin single"), tr("T-spin double"), tr("T-spin triple")};

constexpr auto kCustomOptions = std::to_array<Option>({
    custom_switch("gravity", tr("Gravity"), kGravity),
    custom_slider("level", tr("Level"), kFirstLevel, {1, 30}),
    custom_slider("levellines", tr("Lines a level"), kLinesPerLevel, {0, 50, as_number_or_none}),
    custom_slider("leveltime", tr("Time a level"), kMsPerLevel,
                  {0, 5 * kMinute, as_seconds_or_none, 5 * kSecond}),
    custom_slider("lock", tr("Lock delay"), kLockMs, {50, 10 * kSecond, as_ms, 50}),
    custom_slider("resets", tr("Moves that restart it"), kLockResets, {0, 100}),
    custom_slider("previews", tr("Previews"), kPreviews, {0, kMostPreviews}),
    custom_switch("nohold", tr("No hold"), kNoHold),
    custom_switch("symmetric", tr("Symmetric kicks"), kSymmetricKicks,
                  tr("The I kicks alike to the left and to the right.")),
    custom_switch("nobags", tr("No bags"), kNoBags, tr("Each piece is drawn by itself.")),
    custom_switch("queueends", tr("The queue ends"), kQueueEnds,
                  tr("No pieces follow those that you have typed.")),
    custom_switch("endless", tr("A full well empties"), kFullWellEmpties),
    {.id = "task",
     .label = tr("Task"),
     .rule = kTask,
     .max = kSpinTriple,
     .names = kTaskNames,
     .section = tr("Rules")},
    custom_slider("times", tr("Times to do the task"), kTaskCount, {1, 20}),
    custom_slider("lines", tr("Lines to clear"), kGoalLines, {0, 200, as_number_or_none}),
    custom_slider("limit", tr("Time limit"), kGoalMs,
                  {0, 10 * kMinute, as_seconds_or_none, 10 * kSecond}),
    custom_slider("garbage", tr("Garbage to dig"), kGoalGarbage, {0, 100, as_number_or_none},
                  tr("A painted board takes the place of these rows.")),
    custom_slider("garbagerows", tr("Garbage at a time"), kGarbageShown, {1, 18}),
    custom_slider("columns", tr("Width"), kWidth, {10, kWidestWell}),
    custom_slider("rows", tr("Height"), kVisibleRows, {6, kMostVisibleRows}),
});

}  // namespace cellcade::blocks
