// Tag as figures, as state JSON and as a checksum.
#include "game/seats.h"
#include "game/sound.h"
#include "games/tag/look.h"
#include "games/tag/match.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

Status cga_status(const State& state, Tick now) {
  const int32_t theirs = state.runners[kComputer].score;
  Status status{state.runners[kPlayer].score};
  status.figures.push_back(named_figure("score", kPlayer, tr("You"), status.score));
  status.figures.push_back(named_figure("rivalScore", kComputer, tr("Computer"), theirs));
  status.figures.push_back(time_figure(now));
  if (state.outcome == Outcome::Lost) {
    status.verdict = tr("The computer is ahead");
  } else {
    status.verdict =
        status.score > theirs ? tr("You outran the computer") : tr("A tie goes to you");
  }
  return status;
}

Phrase match_verdict(const State& state, View view) {
  const auto own = static_cast<Side>(view.seat);
  const int32_t lead = match::score_of(state, own) - match::score_of(state, other(own));
  if (lead == 0) return tr("A tie goes to whoever is free at the end");
  if (view.is_shared(state.two_people())) return tr("Time is up");
  if (own == kPlayer && !state.two_people()) {
    return lead > 0 ? tr("You outran the computer") : tr("The computer outran you");
  }
  return lead > 0 ? tr("You outran your rival") : tr("Your rival outran you");
}

int32_t charge_of(const State& state, Side side, Tick now) {
  const Sprinter& sprinter = state.sprinters[side];
  if (now >= sprinter.dash_ready_at) return 100;
  return std::min(100, 100 * (now - sprinter.dashed_at) / state.rules[kDashEveryMs]);
}

// The music grows as the match goes on, and is at its fullest for the last seconds.
int32_t match_intensity(const State& state, Tick now) {
  if (state.rules[kMatchMs] - now <= match::kClosingMs) return kHighestIntensity;
  return now >= state.rules[kMatchMs] / 2 ? 2 : now >= state.rules[kMatchMs] / 9 ? 1 : 0;
}

Status match_status(const State& state, View view) {
  const auto own = static_cast<Side>(view.seat);
  Status status{.score = match::score_of(state, own), .verdict = match_verdict(state, view)};
  status.vital_figures = 3;
  status.intensity = match_intensity(state, view.now);
  status.charge = charge_of(state, own, view.now);
  for (const Side side : {own, other(own)}) {
    const bool computer = side == kComputer && side != own && !state.two_people();
    const Phrase name = computer ? tr("Computer") : seat_name(side, view, state.two_people());
    status.figures.push_back(
        named_figure(side == own ? "score" : "rivalScore", side, name, match::score_of(state, side))
            .marked(ink_of(side)));
  }
  if (state.outcome == Outcome::Playing) {
    const Tick left = match::seconds_left(state, view.now) * kSecond;
    status.figures.push_back({"timeLeft", tr("Time left"), left, Notation::Clock});
  }
  const int32_t tags = state.sprinters[0].tags + state.sprinters[1].tags;
  status.figures.push_back(Figure{"tags", tr("Tags"), tags}.only_for(FigureUse::Result));
  return status;
}

Status survival_status(const State& state, Tick now) {
  const Survival& survival = state.survival;
  Status status{.score = survival.score, .verdict = tr("The chasers caught you")};
  status.intensity =
      survival.lives == 1 ? kHighestIntensity : std::clamp(survival.chasers.size() - 1, 0, 2);
  status.charge = charge_of(state, kPlayer, now);
  status.figures.push_back(Figure{"score", tr("Score"), survival.score}.marked(kSparkInk));
  if (state.outcome == Outcome::Playing) {
    status.figures.push_back(Figure{"lives", tr("Lives"), survival.lives}.marked(Ink::Text, true));
  }
  status.figures.push_back(time_figure(now));
  status.figures.push_back(
      Figure{"sparks", tr("Sparks"), survival.collected}.only_for(FigureUse::Result));
  status.figures.push_back(
      Figure{"chasers", tr("Chasers"), survival.chasers.size()}.only_for(FigureUse::Result));
  return status;
}

void report_cga(const State& state, JsonWriter& json) {
  const auto& [player, computer] = state.runners;
  const Cell size = state.field.size * kPixelsPerCell;
  json.field("width", size.x).field("height", size.y);
  json.list("runners", std::array{player.at, computer.at}).field("it", state.it);
  json.list("scores", std::array{player.score, computer.score});
}

void write_position(Cell at, JsonWriter& json) {
  json.begin_array().decimal(at.x / 1000).decimal(at.y / 1000).end_array();
}

void report_smooth(const State& state, JsonWriter& json) {
  const Survival& survival = state.survival;
  json.field("width", state.field.size.x).field("height", state.field.size.y);
  json.key("runners").begin_array();
  write_position(state.sprinters[kPlayer].body.at, json);
  if (!state.has_chasers()) write_position(state.sprinters[kComputer].body.at, json);
  for (const Chaser& chaser : survival.chasers) write_position(chaser.body.at, json);
  json.end_array().field("it", state.it);
  const int32_t first = state.has_chasers() ? survival.score : match::score_of(state, kPlayer);
  json.list("scores", std::array{first, match::score_of(state, kComputer)});
  json.list("dashReadyAt",
            std::array{state.sprinters[0].dash_ready_at, state.sprinters[1].dash_ready_at});
  json.field("lives", survival.lives).key("sparks").begin_array();
  for (const Spark& spark : survival.sparks) write_position(middle_of(spark.cell), json);
  json.end_array();
}

void digest_smooth(const State& state, Digest& digest) {
  for (const Sprinter& sprinter : state.sprinters) {
    digest.add(sprinter.body.at);
    digest.add(sprinter.dash_ready_at);
    digest.add(sprinter.free_ms);
  }
  digest.add(state.it);
  for (const Chaser& chaser : state.survival.chasers) digest.add(chaser.body.at);
  for (const Spark& spark : state.survival.sparks) digest.add(spark.cell);
  digest.add(state.survival.score);
  digest.add(state.survival.lives);
}

}  // namespace

Status Tag::status(const State& state, View view) {
  if (state.has_chasers()) return survival_status(state, view.now);
  return state.smooth() ? match_status(state, view) : cga_status(state, view.now);
}

void Tag::report(const State& state, JsonWriter& json) {
  if (state.smooth()) {
    report_smooth(state, json);
  } else {
    report_cga(state, json);
  }
}

void Tag::digest(const State& state, Digest& digest) {
  if (state.smooth()) {
    digest_smooth(state, digest);
    return;
  }
  for (const Runner& runner : state.runners) {
    digest.add(runner.at);
    digest.add(runner.score);
  }
  digest.add(state.it);
  digest.add(state.running);
}

}  // namespace cellcade::tag
