#include "app/store/filing.h"

namespace cellcade {

Filing::Progress Filing::Progress::of(const Run& run) {
  return {run.time(), size_of(run.log().inputs), run.rewinds(), run.log().marks};
}

void Filing::keep(const Run& run, bool running, Clock clock, Records& records, Outbox& outbox) {
  // While play rests another tab may take the rows over, so nothing can be built on them.
  if (!running) base_.reset();
  const Progress now = Progress::of(run);
  if (id.empty() || now == written_) return;
  const bool waits = base_ && now.time - written_.time < kSecond && now.rewinds == base_->rewinds &&
                     clock.now - written_at_ms_ < kSecond;
  if (waits) return;
  // A tail costs its length each second and a replay its length once, so this bounds both.
  const bool has_tail = base_ && now.rewinds == base_->rewinds &&
                        now.inputs - base_->inputs <= std::max(500, base_->inputs / 50);
  Record& record = records.row(id);
  record.describe(run);
  record.date = records.next_date(clock);
  record.pinned = pinned;
  record.daily = daily;
  record.guest = guest;
  record.has_replay = true;
  JsonWriter& json = record.write(outbox);
  if (has_tail) write_tail(run, json);
  json.end_object();
  if (!has_tail) {
    outbox.begin_row("replays", id).field("replay", encode_replay(run.replay())).end_object();
    if (running) base_ = now;
  }
  written_ = now;
  written_at_ms_ = clock.now;
  if (!origin_.id.empty()) {
    outbox.remove("records", origin_.id).field("date", origin_.date).end_object();
    records.forget(std::exchange(origin_, {}).id);
  }
  if (!running) records.prune(run.plan(), outbox);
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

void Filing::carry_on(const Record& record, const Run& run) {
  origin_ = {record.id, record.date};
  pinned = record.pinned;
  daily = record.daily;
  written_ = Progress::of(run);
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
