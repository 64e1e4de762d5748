// What is kept of one run, finished or not, besides its replay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/data/rows.h"
#include "run/ranking.h"
#include "run/run.h"
#include "run/table.h"

namespace cellcade {

// A record remembers this many of its earlier rows.
constexpr int32_t kMostEarlierRows = 64;

struct Record {
  // A figure as it stood when the run was last saved. Its label is stored in English.
  struct StoredFigure {
    std::string label;
    Figure figure;
  };

  std::string id;
  std::string table;
  int64_t date = 0;  // when it was last played, by the device's clock
  // Which of two runs was played later. It equals the date until the clock is set back.
  int64_t order = 0;
  int32_t score = 0;
  Tick time = 0;
  Outcome outcome = Outcome::Playing;
  uint32_t seed = 0;
  uint32_t board = 0;  // tells one custom field from another; 0 for none
  bool ranked = false;
  bool pinned = false;  // its seed was chosen, and a restart keeps it
  bool daily = false;
  bool late = false;   // it is the challenge of a day that had passed when it began
  bool guest = false;  // an embedding page began it, so it never stands in for a saved run
  bool over = false;   // it cannot go on, though its game was neither won nor lost
  int32_t import = 0;  // which import brought it, counted from 1; 0 for a run played here
  // The rows that the run had before it was continued. An import knows older copies by them.
  std::vector<Origin> earlier{};
  Splits splits{};
  std::vector<StoredFigure> figures{};

  bool has_replay = false;  // This is not a field of the row.

  static Result<Record> read(const Json& row);
  // The row is left open for `put_row`.
  JsonWriter write() const;
  // Takes on everything that the run itself knows.
  void describe(const Run& run, Viewer viewer = {});

  bool finished() const { return outcome != Outcome::Playing || over || time >= kLongestRun; }
  bool resumable() const { return has_replay && !finished(); }
  // Whether it is a daily challenge that was begun on its day and played to its end, and so counts
  // toward the streak. Practice counts only on the days before the twists, as it did then.
  bool finishes_its_day() const {
    return daily && !late && outcome != Outcome::Playing && (ranked || seed < kFirstTwistDay);
  }
  std::optional<int32_t> result(const Mode& mode) const;
  // Its figures' labels point into this record.
  Performance performance() const;
};

// What `Record::board` is for a run of this plan.
uint32_t board_of(const Plan& plan);

}  // namespace cellcade
