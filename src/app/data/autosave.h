// Keeps one run in storage while it is played. Its whole replay is written at the start, at the end
// and now and then. In between, only its record is rewritten, with a tail: the log since that
// replay.
#pragma once

#include "app/data/records.h"

namespace cellcade {

// A run that is given up sooner was a false start, and is not worth a record.
constexpr Tick kShortestKept = 10 * kSecond;

// What a record says of how its run came about.
struct RunTags {
  bool pinned = false;  // Its seed was chosen, so a restart keeps it.
  bool daily = false;
  bool late = false;   // It is the challenge of a day that has passed.
  bool guest = false;  // An embedding page began it.
  // Its record is from this side. A run from a room cannot be continued.
  Viewer viewer{};
};

class Autosave {
 public:
  Autosave(Records& records, Outbox& outbox, std::string id, RunTags tags)
      : records_(records), outbox_(outbox), id_(std::move(id)), tags_(tags) {}

  // Writes the run if it has changed. While it is `running`, that is about once a second.
  void save(const Run& run, bool running, Clock clock);
  bool has_every_input(const Run& run) const {
    return written_.inputs == size_of(run.log().inputs);
  }
  // Takes the run out of storage again.
  void discard() const;
  // The run is as this record has it. Nothing is written until it changes.
  void carry_on(const Record& record, const Run& run);
  // The run is about to become practice. What it has earned so far will stay as a ranked record,
  // and the practice will go on as another.
  void end_ranked_part(const Run& run);
  // The run goes on under a new id, and its present row is removed once the new one is written.
  void move_to(std::string new_id);
  // The replay that the run races is stored with it.
  void set_ghost(std::string replay) { ghost_ = std::move(replay); }

 private:
  // How much of a run there is.
  struct Extent {
    Tick time = -1;
    int32_t inputs = 0;
    int32_t rewinds = 0;
    uint32_t marks = 0;
    bool over = false;

    static Extent of(const Run& run);
    friend bool operator==(const Extent&, const Extent&) = default;
  };

  struct RankedPart {
    Record record;
    Replay replay;
  };

  Record record_of(const Run& run) const;
  JsonWriter begin_record(Record record, Clock clock);
  void write_replay(const Replay& replay) const;
  void write_tail(const Run& run, JsonWriter& json) const;
  void keep_ranked_part(RankedPart part, Clock clock);
  void follow(const Record& record);

  Records& records_;
  Outbox& outbox_;
  std::string id_;
  RunTags tags_;
  std::string ghost_;
  Origin origin_;
  std::vector<Origin> earlier_;
  std::optional<RankedPart> ranked_part_;  // until it is written
  Extent written_;
  double written_at_ms_ = 0;
  std::optional<Extent> base_;  // of the stored replay, while a tail may follow it
};

// A stored replay, followed by the tail in its record's row.
Result<Replay> read_saved_replay(Catalog catalog, std::string_view text, const Json& record);

}  // namespace cellcade
