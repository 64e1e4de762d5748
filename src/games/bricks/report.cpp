// Bricks as figures, as state JSON and as a checksum.
#include "games/bricks/bricks.h"

namespace cellcade::bricks {
namespace {

// The music follows the rally. It is at its fullest on the last life, or when the end is near.
int32_t intensity_of(const State& state) {
  const Court& court = state.court;
  if (court.serving || court.between_levels()) return 0;
  const bool near_end = state.rows_come() ? court.wall.lowest().y >= court.line_row() - 3
                                          : court.wall.breakable() <= kLastFew;
  if (near_end || (court.lives == 1 && state.rules[kLives] > 1)) return kHighestIntensity;
  return court.balls.size() > 1 || court.returns >= 6 ? 2 : 1;
}

Status court_status(const State& state, Tick now) {
  const Court& court = state.court;
  const bool campaign = !state.rows_come() && !state.ascends();
  Status status{state.score};
  status.figures.push_back({"score", tr("Score"), state.score});
  status.figures.push_back(
      {"level", tr("Level"), court.level, Notation::Count, state.ascends() ? kAscentWalls : 0});
  status.figures.push_back(Figure{"lives", tr("Lives"), court.lives}.marked(Ink::Text, true));
  status.figures.push_back(
      state.outcome == Outcome::Playing
          ? Figure{"streak", tr("Streak"), court.streak}.only_for(FigureUse::Training)
          : Figure{"topStreak", tr("Top streak"), court.best_streak}.only_for(FigureUse::Result));
  status.figures.push_back(time_figure(now).only_for(FigureUse::Result));
  if (state.ascends()) {
    status.figures.push_back(
        Figure{"cleanWalls", tr("Clean walls"), court.ascent.clean_walls}.only_for(
            FigureUse::Result));
  }
  status.verdict = court.overrun ? tr("The wall reached the line") : tr("The last ball got past");
  if (state.outcome == Outcome::Won) status.verdict = tr("Every wall is down");
  // A cleared level opens the next at once, even for a player who leaves in the pause after it.
  status.reached = campaign ? court.level + (court.between_levels() ? 1 : 0) : 0;
  status.intensity = intensity_of(state);
  status.aim = court.paddle.x / (court.wall.extent().x / kAxisRange);
  return status;
}

// The JSON counts in the picture's columns and rows.
int32_t thousandths_across(int32_t length) { return length / (kBrickSize.x / 1000); }

void write_point(JsonWriter& json, Cell point) {
  json.begin_array().decimal(thousandths_across(point.x));
  json.decimal(point.y / (kBrickSize.y / 1000)).end_array();
}

void report_court(const Court& court, JsonWriter& json) {
  json.field("width", court.wall.columns()).field("height", court.wall.rows());
  json.key("balls").begin_array();
  for (const Ball& ball : court.balls) write_point(json, ball.at);
  json.end_array().key("paddle").begin_object();
  json.key("x").decimal(thousandths_across(court.paddle.x));
  json.key("width").decimal(thousandths_across(2 * court.paddle.half)).end_object();
  json.field("bricks", court.wall.breakable()).field("lives", court.lives);
  json.field("level", court.level).field("serving", court.serving).field("streak", court.streak);
  json.key("capsules").begin_array();
  for (const Capsule& capsule : court.capsules) {
    write_point(json.begin_object().field("kind", kPowers[capsule.power].id).key("at"), capsule.at);
    json.end_object();
  }
  json.end_array();
}

void report_ascent(const Ascent& ascent, JsonWriter& json) {
  json.key("perks").begin_object();
  for (const Perk perk : ascent.build) json.field(kPerks[perk].id, int32_t{ascent.ranks[perk]});
  json.end_object().key("offer").begin_array();
  for (const Perk perk : ascent.offer) {
    if (ascent.is_choosing()) json.value(kPerks[perk].id);
  }
  json.end_array().field("cleanWalls", ascent.clean_walls);
}

void digest_ascent(const Court& court, Digest& digest) {
  const Ascent& ascent = court.ascent;
  for (const int32_t value : {ascent.taken, ascent.clean_walls, ascent.field_ends}) {
    digest.add(value);
  }
  for (const Perk perk : ascent.offer) digest.add(perk);
  for (const Perk perk : ascent.build) {
    digest.add(perk);
    digest.add(Cell{ascent.ranks[perk], ascent.counts[perk]});
  }
  for (const Dart& dart : ascent.darts) digest.add(dart.at);
  for (const Ball& ball : court.balls) digest.add(Cell{ball.drills, ball.armed ? 1 : 0});
}

void digest_court(const Court& court, Digest& digest) {
  for (const int32_t value : {court.level, court.lives, court.streak, court.speed, court.paddle.x,
                              court.paddle.half, court.wall.lift()}) {
    digest.add(value);
  }
  for (const Tick end : court.power_ends) digest.add(end);
  for (const Ball& ball : court.balls) {
    digest.add(ball.at);
    digest.add(ball.heading);
  }
  for (const Capsule& capsule : court.capsules) {
    digest.add(capsule.at);
    digest.add(capsule.power);
  }
  for (const Cell shot : court.shots) digest.add(shot);
  for (int32_t i = 0; i < court.wall.cell_count(); ++i) {
    digest.add_byte(static_cast<uint8_t>(court.wall.at(court.wall.cell(i))));
  }
}

}  // namespace

Status Bricks::status(const State& state, View view) {
  if (state.free_ball()) return court_status(state, view.now);
  Status status{state.score};
  status.figures.push_back(
      {"bricks", tr("Bricks"), state.score, Notation::Count, state.score + state.bricks_left});
  status.figures.push_back(time_figure(view.now));
  status.verdict = state.outcome == Outcome::Won ? tr("Wall cleared") : tr("The ball got past");
  return status;
}

void Bricks::report(const State& state, JsonWriter& json) {
  if (state.free_ball()) {
    report_court(state.court, json);
    if (state.ascends()) report_ascent(state.court.ascent, json);
    return;
  }
  json.field("width", state.width).field("height", state.height);
  json.list("balls", std::array{state.ball}).key("paddle").begin_object();
  json.field("x", state.paddle).field("width", 2 * state.paddle_reach + 1).end_object();
  json.field("bricks", state.bricks_left).field("lives", state.outcome == Outcome::Lost ? 0 : 1);
  json.field("level", 0);
}

void Bricks::digest(const State& state, Digest& digest) {
  digest.add(state.score);
  if (state.free_ball()) {
    digest_court(state.court, digest);
    if (state.ascends()) digest_ascent(state.court, digest);
    return;
  }
  digest.add(state.paddle);
  digest.add(state.ball);
  digest.add(state.velocity);
  for (int32_t i = 0; i < state.width * state.height; ++i) {
    if (state.bricks.has({i % state.width, i / state.width})) digest.add(i);
  }
}

}  // namespace cellcade::bricks
