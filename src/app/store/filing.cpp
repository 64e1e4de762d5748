#include "app/store/filing.h"

namespace cellcade {

Filing::Progress Filing::Progress::of(const Run& run) {
  return {run.time(), size_of(run.log().inputs), run.rewinds(), run.log().marks, run.over()};
}

void Filing::keep(const Run& run, bool running, Clock clock, Records& records, Outbox& outbox) {
  std::optional<RankedPart> part = std::exchange(ranked_part_, {});
  if (id.empty()) return;
  if (part) keep_ranked_part(std::move(*part), clock, records, outbox);

  // Another tab may have taken the run over and removed its rows. A tail is useless without them.
  const Record* stored = records.find(id);
  const bool lost_replay = base_ && stored != nullptr && !stored->has_replay;
  if (stored == nullptr || lost_replay) base_.reset();
  const Progress now = Progress::of(run);
  if (now == written_ && !lost_replay) return;
  // A tail costs its length at each write and a replay its length once, so this bounds both.
  const bool has_tail = base_ && !now.over && now.rewinds == base_->rewinds &&
                        now.inputs - base_->inputs <= std::max(500, base_->inputs / 50);
  const bool recent = now.time - written_.time < kSecond && clock.now - written_at_ms_ < kSecond;
  if (running && has_tail && recent) return;

  JsonWriter& json = begin_record(record_of(run), clock, records, outbox);
  if (has_tail) write_tail(run, json);
  json.end_object();
  if (!has_tail) {
    write_replay(run.replay(), outbox);
    base_ = now.over ? std::nullopt : std::optional(now);
  }
  written_ = now;
  written_at_ms_ = clock.now;
  if (!running) records.prune(run.plan(), outbox);
}

Record Filing::record_of(const Run& run) const {
  Record record{.id = id,
                .table = "",
                .pinned = pinned,
                .daily = daily,
                .guest = guest,
                .earlier = earlier_,
                .has_replay = true};
  record.describe(run);
  return record;
}

// The page stores all of one turn's changes or none, so the old row can go before the new one
// comes.
JsonWriter& Filing::begin_record(Record record, Clock clock, Records& records, Outbox& outbox) {
  if (!origin_.id.empty()) {
    outbox.remove("records", origin_.id).field("date", origin_.date).end_object();
    records.forget(std::exchange(origin_, {}).id);
  }
  return records.add(std::move(record), clock).write(outbox);
}

void Filing::write_replay(const Replay& replay, Outbox& outbox) const {
  JsonWriter& json = outbox.begin_row("replays", id).field("replay", encode_replay(replay));
  if (!ghost.empty()) json.field("ghost", ghost);
  json.end_object();
}

void Filing::end_ranked_part(const Run& run) {
  const bool filed = !id.empty() && written_.time >= 0;
  if (filed && (run.over() || result_of(*run.plan().mode, run.world()))) {
    ranked_part_ = RankedPart{record_of(run), run.replay()};
  }
}

void Filing::keep_ranked_part(RankedPart part, Clock clock, Records& records, Outbox& outbox) {
  // A run that came to its end is stored already. Any other must not be continued as ranked, now
  // that the player has seen what comes next.
  if (!written_.over) {
    part.record.over = part.record.outcome == Outcome::Playing;
    begin_record(std::move(part.record), clock, records, outbox).end_object();
    write_replay(part.replay, outbox);
  }
  id += "-practice";
  origin_ = {};
  written_ = {};
}

void Filing::write_tail(const Run& run, JsonWriter& json) const {
  const Replay& log = run.log();
  const Progress base = base_.value_or(Progress{});
  json.key("tail").begin_object().field("after", base.time).field("marks", log.marks);
  json.field("checksum", run.world().checksum());
  json.list("checksums", std::span(log.checksums).subspan(base.time / kChecksumEvery));
  json.key("inputs").begin_array();
  for (const Input& input : std::span(log.inputs).subspan(base.inputs)) {
    json.value(input.at).value(input.seat).value(input.control).value(input.value);
  }
  json.end_array().end_object();
}

void Filing::discard(Records& records, Outbox& outbox) const {
  if (records.find(id) == nullptr) return;
  records.forget(id);
  outbox.remove("records", id).end_object();
}

void Filing::follow(const Record& record) {
  origin_ = {record.id, record.date};
  earlier_ = record.earlier;
  if (size_of(earlier_) == kMostEarlierRows) earlier_.erase(earlier_.begin());
  earlier_.push_back(origin_);
}

void Filing::carry_on(const Record& record, const Run& run) {
  follow(record);
  pinned = record.pinned;
  daily = record.daily;
  written_ = Progress::of(run);
  written_.over = record.finished();
}

void Filing::move_to(std::string new_id, const Records& records) {
  if (const Record* record = records.find(id)) follow(*record);
  id = std::move(new_id);
}

Result<Replay> read_filed(Catalog catalog, std::string_view text, const Json& record) {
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
