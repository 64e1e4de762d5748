// Keeps one run in storage while it is played. Its whole replay is written whenever play stops or
// starts. In between, its record is rewritten each second with a tail: the log since that replay.
#pragma once

#include "app/store/records.h"

namespace cellcade {

class Filing {
 public:
  // Writes the run if it has changed and is due: at once unless it is `running`.
  void keep(const Run& run, bool running, Clock clock, Records& records, Outbox& outbox);
  // Takes the run out of storage again.
  void discard(Records& records, Outbox& outbox) const;
  // The run is as this record has it. Nothing is written until it changes.
  void carry_on(const Record& record, const Run& run);

  std::string id;  // empty for a run that is not kept
  bool pinned = false;
  bool daily = false;
  bool guest = false;

 private:
  struct Progress {
    Tick time = -1;
    int32_t inputs = 0;
    int32_t rewinds = 0;
    uint32_t marks = 0;

    static Progress of(const Run& run);
    friend bool operator==(const Progress&, const Progress&) = default;
  };

  void write_tail(const Run& run, JsonWriter& json) const;

  Origin origin_;
  Progress written_;
  double written_at_ms_ = 0;
  std::optional<Progress> base_;  // of the stored replay, while a tail may follow it
};

// A stored replay, followed by the tail in its record's row.
Result<Replay> read_filed(Catalog catalog, std::string_view text, const Json& record);

}  // namespace cellcade
