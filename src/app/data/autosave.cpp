#include "app/data/autosave.h"

namespace cellcade {

Autosave::Extent Autosave::Extent::of(const Run& run) {
  return {run.time(), size_of(run.log().inputs), run.rewinds(), run.log().marks, run.over()};
}

void Autosave::save(const Run& run, bool running, Clock clock) {
  std::optional<RankedPart> part = std::exchange(ranked_part_, {});
  if (part) keep_ranked_part(std::move(*part), clock);

  // Another tab may have taken the run over and removed its rows. A tail is useless without them.
  const Record* stored = records_.find(id_);
  const bool lost_replay = base_ && stored != nullptr && !stored->has_replay;
  if (stored == nullptr || lost_replay) base_.reset();
  const Extent now = Extent::of(run);
  if (now == written_ && !lost_replay) return;
  // A tail costs its length at each write and a replay its length once, so this bounds both.
  const bool has_tail = base_ && !now.over && now.rewinds == base_->rewinds &&
                        now.inputs - base_->inputs <= std::max(500, base_->inputs / 50);
  const bool recent = now.time - written_.time < kSecond && clock.now - written_at_ms_ < kSecond;
  if (running && has_tail && recent) return;

  JsonWriter row = begin_record(record_of(run), clock);
  if (has_tail) write_tail(run, row);
  put_row(outbox_, Store::Records, id_, row);
  if (!has_tail) {
    write_replay(run.replay());
    base_ = now.over ? std::nullopt : std::optional(now);
  }
  written_ = now;
  written_at_ms_ = clock.now;
  if (!running) records_.prune(run.plan(), outbox_);
}

Record Autosave::record_of(const Run& run) const {
  Record record{.id = id_,
                .table = "",
                .pinned = tags_.pinned,
                .daily = tags_.daily,
                .late = tags_.late,
                .guest = tags_.guest,
                .earlier = earlier_,
                .has_replay = true};
  record.describe(run, tags_.viewer);
  return record;
}

// The page stores all of one turn's changes or none, so the old row can go before the new one
// comes.
JsonWriter Autosave::begin_record(Record record, Clock clock) {
  if (!origin_.id.empty()) {
    remove_row(outbox_, Store::Records, origin_.id, origin_.date);
    records_.forget(std::exchange(origin_, {}).id);
  }
  return records_.add(std::move(record), clock).write();
}

void Autosave::write_replay(const Replay& replay) const {
  JsonWriter row = begin_row(id_);
  row.field("replay", encode_replay(replay));
  if (!ghost_.empty()) row.field("ghost", ghost_);
  put_row(outbox_, Store::Replays, id_, row);
}

void Autosave::end_ranked_part(const Run& run) {
  const bool saved = written_.time >= 0;
  if (saved && (run.over() || result_of(*run.plan().mode, run.world()))) {
    ranked_part_ = RankedPart{record_of(run), run.replay()};
  }
}

void Autosave::keep_ranked_part(RankedPart part, Clock clock) {
  // A run that came to its end is stored already. Any other must not be continued as ranked, now
  // that the player has seen what comes next.
  if (!written_.over) {
    part.record.over = part.record.outcome == Outcome::Playing;
    JsonWriter row = begin_record(std::move(part.record), clock);
    put_row(outbox_, Store::Records, id_, row);
    write_replay(part.replay);
  }
  id_ += "-practice";
  origin_ = {};
  written_ = {};
}

void Autosave::write_tail(const Run& run, JsonWriter& json) const {
  const Replay& log = run.log();
  const Extent base = base_.value_or(Extent{});
  json.key("tail").begin_object().field("after", base.time).field("marks", log.marks);
  json.field("checksum", run.world().checksum());
  json.list("checksums", std::span(log.checksums).subspan(base.time / kChecksumEvery));
  json.key("inputs").begin_array();
  for (const Input& input : std::span(log.inputs).subspan(base.inputs)) {
    json.value(input.at).value(input.seat).value(input.control).value(input.value);
  }
  json.end_array().end_object();
}

void Autosave::discard() const {
  if (records_.find(id_) == nullptr) return;
  records_.forget(id_);
  remove_row(outbox_, Store::Records, id_);
}

void Autosave::follow(const Record& record) {
  origin_ = {record.id, record.date};
  earlier_ = record.earlier;
  if (size_of(earlier_) == kMostEarlierRows) earlier_.erase(earlier_.begin());
  earlier_.push_back(origin_);
}

void Autosave::carry_on(const Record& record, const Run& run) {
  follow(record);
  written_ = Extent::of(run);
  written_.over = record.finished();
}

void Autosave::move_to(std::string new_id) {
  if (const Record* record = records_.find(id_)) follow(*record);
  id_ = std::move(new_id);
}

Result<Replay> read_saved_replay(Catalog catalog, std::string_view text, const Json& record) {
  Result<Replay> replay = decode_replay(catalog, text);
  const Json tail = record["tail"];
  // Where storage is full, a record may be newer than its replay; the run then resumes from that.
  if (!replay || !tail.present() || tail["after"].number() != replay->end) return replay;
  Replay whole = *replay;
  whole.end = record["time"].int32(replay->end, kLongestRun);
  whole.marks = tail["marks"].int32(0, INT32_MAX);
  whole.final_checksum = static_cast<uint32_t>(tail["checksum"].integer(0, UINT32_MAX));
  for (const Json& checksum : tail["checksums"].items(kLongestRun / kChecksumEvery)) {
    whole.checksums.push_back(static_cast<uint16_t>(checksum.integer(0, UINT16_MAX)));
  }
  const std::vector<Json> numbers = tail["inputs"].items(4 * (kMostInputs - size_of(whole.inputs)));
  for (size_t i = 0; i + 3 < numbers.size() && !tail.error(); i += 4) {
    const Tick earliest = whole.inputs.empty() ? 0 : whole.inputs.back().at;
    whole.inputs.push_back({numbers[i].int32(earliest, whole.end + 1),
                            static_cast<uint8_t>(numbers[i + 1].integer(0, UINT8_MAX)),
                            static_cast<uint8_t>(numbers[i + 2].integer(0, UINT8_MAX)),
                            static_cast<int16_t>(numbers[i + 3].integer(0, INT16_MAX))});
    if (!whole.plan.allows(whole.inputs.back())) tail.reject("has an input out of range");
  }
  if (tail.error() || size_of(whole.checksums) != whole.end / kChecksumEvery) return replay;
  // The text form cannot hold a button that goes down twice, which no game expects.
  return decode_replay(catalog, encode_replay(whole));
}

}  // namespace cellcade
