// Keeps one run in storage while it is played. Its whole replay is written at the start, at the end
// and now and then. In between, only its record is rewritten, with a tail: the log since that
// replay.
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
  // The run is about to become practice. What it has earned so far will stay as a ranked record,
  // and the practice will go on as another.
  void end_ranked_part(const Run& run);
  // The run goes on under a new id, and its present row is removed once the new one is written.
  void move_to(std::string new_id, const Records& records);

  std::string id;  // empty for a run that is not kept
  bool pinned = false;
  bool daily = false;
  bool guest = false;
  std::string ghost;  // the replay that it races, if any

 private:
  struct Progress {
    Tick time = -1;
    int32_t inputs = 0;
    int32_t rewinds = 0;
    uint32_t marks = 0;
    bool over = false;

    static Progress of(const Run& run);
    friend bool operator==(const Progress&, const Progress&) = default;
  };

  struct RankedPart {
    Record record;
    Replay replay;
  };

  Record record_of(const Run& run) const;
  JsonWriter& begin_record(Record record, Clock clock, Records& records, Outbox& outbox);
  void write_replay(const Replay& replay, Outbox& outbox) const;
  void write_tail(const Run& run, JsonWriter& json) const;
  void keep_ranked_part(RankedPart part, Clock clock, Records& records, Outbox& outbox);
  void follow(const Record& record);

  Origin origin_;
  std::vector<Origin> earlier_;
  std::optional<RankedPart> ranked_part_;  // until it is written
  Progress written_;
  double written_at_ms_ = 0;
  std::optional<Progress> base_;  // of the stored replay, while a tail may follow it
};

// A stored replay, followed by the tail in its record's row.
Result<Replay> read_filed(Catalog catalog, std::string_view text, const Json& record);

}  // namespace cellcade
