#include "app/opening.h"

namespace cellcade {
namespace {

// Under a frame's time in the slowest game.
constexpr Tick kSlice = kMinute;

std::unique_ptr<Opening> end_opening(Arcade& arcade, std::string_view error) {
  arcade.outbox.begin("opened").field("error", error).end_object();
  return std::move(arcade.opening);
}

void give_up(Arcade& arcade, const Error& error) {
  const std::unique_ptr<Opening> opening = end_opening(arcade, error.message());
  // Its rows stay as they are, but it is not offered again on this visit.
  arcade.records.note_replay(opening->record_id, false);
  if (opening->purpose != Purpose::Load) arcade.notify_unopened(error);
}

void begin_opening(Arcade& arcade, Purpose purpose, std::string_view record_id) {
  cancel_opening(arcade);
  const Session* session = arcade.session();
  if (session == nullptr || session->phase() != Phase::Ready) arcade.pause();
  arcade.opening = std::make_unique<Opening>();
  arcade.opening->purpose = purpose;
  arcade.opening->record_id = record_id;
}

void recompute(Arcade& arcade, Replay replay) {
  arcade.opening->timeline = std::make_unique<Timeline>(std::move(replay));
  arcade.outbox.begin("busy").end_object();
}

void finish(Arcade& arcade) {
  const std::unique_ptr<Opening> opening = end_opening(arcade, "");
  Timeline& timeline = *opening->timeline;
  if (opening->purpose == Purpose::Race) {
    race(arcade, std::move(timeline));
  } else if (opening->purpose == Purpose::Continue || opening->purpose == Purpose::Reopen) {
    Session& session = arcade.adopt(timeline.branch(), arcade.records.find(opening->record_id));
    // A ghost that fails its checksums is left out, and the player's own run still opens.
    if (opening->ghost && !opening->ghost->verify())
      session.race(Ghost::of(std::move(*opening->ghost)));
    if (opening->purpose == Purpose::Continue) session.count_down(arcade.clock.now);
  } else {
    arcade.watch(std::move(timeline));
  }
}

Result<Replay> read_fetched(Arcade& arcade, const Json& message) {
  if (!message["replay"].is_text()) return fail("replay: it is no longer stored");
  // Another tab may have played on since the records were read.
  std::string_view text = message["record"].text();
  JsonDocument row(text);
  if (Result<Record> record = Record::read(row.root())) arcade.records.load(std::move(*record));
  return read_filed(arcade.catalog, message["replay"].text(), row.root());
}

void take_ghost(Arcade& arcade, const Json& text) {
  Opening& opening = *arcade.opening;
  const bool goes_on = opening.purpose == Purpose::Continue || opening.purpose == Purpose::Reopen;
  if (!goes_on || opening.ghost || !text.is_text()) return;
  Result<Replay> ghost = decode_replay(arcade.catalog, text.text());
  if (ghost) opening.ghost = std::make_unique<Timeline>(std::move(*ghost));
}

}  // namespace

void open_record(Arcade& arcade, const Record& record, Purpose purpose) {
  begin_opening(arcade, purpose, record.id);
  arcade.outbox.begin("fetch").field("id", record.id).end_object();
}

void open_replay(Arcade& arcade, Replay replay, Purpose purpose) {
  begin_opening(arcade, purpose, "");
  recompute(arcade, std::move(replay));
}

void take_fetched(Arcade& arcade, const Json& message) {
  const Opening* opening = arcade.opening.get();
  if (opening == nullptr || opening->timeline || opening->record_id != message["id"].text()) return;
  if (message["unreadable"].truth()) {
    // The run is still there, so it stays on offer.
    const Error error = fail("replay: storage cannot be read");
    end_opening(arcade, error.message());
    arcade.notify_unopened(error);
    return;
  }
  Result<Replay> replay = read_fetched(arcade, message);
  if (!replay) {
    give_up(arcade, replay.error());
  } else if (opening->purpose == Purpose::Share) {
    end_opening(arcade, "");
    arcade.parcel = Parcel::of(*replay, arcade.page.address);
    arcade.show_sheet(Sheet::Share);
  } else {
    take_ghost(arcade, message["ghost"]);
    recompute(arcade, std::move(*replay));
  }
}

void go_on_opening(Arcade& arcade) {
  if (!arcade.opening || !arcade.opening->timeline) return;
  Timeline& timeline = *arcade.opening->timeline;
  Timeline* ghost = arcade.opening->ghost.get();
  Timeline& next = ghost != nullptr && !ghost->settled() ? *ghost : timeline;
  next.seek(next.world().time() + kSlice);
  if (!next.settled() || !timeline.settled()) {
    arcade.outbox.begin("busy").end_object();
  } else if (const MaybeError error = timeline.verify()) {
    give_up(arcade, *error);
  } else {
    finish(arcade);
  }
}

void cancel_opening(Arcade& arcade) {
  if (arcade.opening) end_opening(arcade, "replay: its opening was cancelled");
}

void race(Arcade& arcade, Timeline timeline) {
  const Plan plan = timeline.replay().plan;
  arcade.open(plan, true).race(Ghost::of(std::move(timeline)));
}

void take_over(Arcade& arcade, Timeline timeline) {
  if (timeline.world().over()) timeline.seek(timeline.world().time() - kRewind);
  Run run = timeline.branch();
  run.mark(kTakenOver);
  Session& session = arcade.adopt(std::move(run), nullptr);
  session.filing.pinned = true;
  session.count_down(arcade.clock.now);
}

}  // namespace cellcade
