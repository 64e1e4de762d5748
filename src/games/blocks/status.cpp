// The figures and the verdict of Blocks.
#include "game/seats.h"
#include "games/blocks/blocks.h"
#include "games/blocks/look.h"

namespace cellcade::blocks {
namespace {

int32_t hundredths(int64_t amount, int64_t per) {
  return per > 0 ? static_cast<int32_t>(amount * 100 / per) : 0;
}

Figure piece_rate(std::string_view id, const Player& player, Tick now) {
  const int32_t rate = hundredths(int64_t{player.tally.pieces} * kSecond, now);
  return {id, tr("Pieces/s"), rate, Notation::Hundredths, 0, FigureUse::Training};
}

void add_classic_figures(const State& state, Tick now, Figures& figures) {
  const Player& player = state.players[0];
  const bool scores = state.rules[kScoring] == kPointsByRows;
  if (scores) {
    figures.push_back({"score", tr("Score"), player.score});
    figures.push_back({"level", tr("Level"), player.level});
  }
  figures.push_back({"lines", tr("Lines"), player.lines});
  figures.push_back(time_figure(now).only_for(scores ? FigureUse::Result : FigureUse::Overlay));
}

// What is left to do leads until the race is won. From then on, the time is what matters.
void add_race_figures(const State& state, const Player& player, Tick now, Figures& figures) {
  const Figure time{"time", tr("Time"), now, Notation::Stopwatch};
  const Figure progress =
      state.rules[kGoalGarbage] > 0
          ? Figure{"toDig", tr("To dig"), player.garbage_left}
          : Figure{"lines", tr("Lines"), player.lines, Notation::Count, state.rules[kGoalLines]};
  figures.push_back(state.reached_goal ? time : progress);
  figures.push_back(state.reached_goal ? progress : time);
}

void add_score_figures(const Rules& rules, const Player& player, Tick now, Figures& figures) {
  const bool timed = rules[kGoalMs] > 0;
  figures.push_back({"score", tr("Score"), player.score});
  if (timed) {
    figures.push_back(
        {"timeLeft", tr("Time left"), rules[kGoalMs] - now + kSecond - 1, Notation::Clock});
  }
  figures.push_back({"lines", tr("Lines"), player.lines, Notation::Count, rules[kGoalLines]});
  if (rules[kLinesPerLevel] == 0) return;
  const Figure level{"level", tr("Level"), player.level};
  figures.push_back(timed ? level.only_for(FigureUse::Result) : level);
  figures.push_back(time_figure(now).only_for(FigureUse::Result));
}

void add_versus_figures(const Player& player, Tick now, Figures& figures) {
  figures.push_back({"sent", tr("Sent"), player.tally.attack});
  figures.push_back({"incoming", tr("Incoming"), player.incoming_rows()});
  figures.push_back(time_figure(now));
}

// Two people get each figure as a pair, with the viewer's first.
void add_paired_figures(const State& state, uint8_t seat, Tick now, Figures& figures) {
  const Player& own = state.players[seat];
  const Player& rival = state.players[other_seat(seat)];
  const auto add_pair = [&](Figure first, Figure second) {
    first.seat = static_cast<int8_t>(seat);
    second.seat = static_cast<int8_t>(other_seat(seat));
    second.use = first.use;
    figures.push_back(first);
    figures.push_back(second);
  };
  add_pair({"sent", tr("Sent"), own.tally.attack}, {"rivalSent", tr("Sent"), rival.tally.attack});
  figures.push_back(time_figure(now));
  add_pair(Figure{"lines", tr("Lines"), own.lines}.only_for(FigureUse::Result),
           {"rivalLines", tr("Lines"), rival.lines});
  add_pair(piece_rate("pieceRate", own, now), piece_rate("rivalPieceRate", rival, now));
}

void add_training(const Player& player, Tick now, Status& status) {
  const Tally& tally = player.tally;
  status.figures.push_back(piece_rate("pieceRate", player, now));
  status.figures.push_back({"keysPerPiece", tr("Keys/piece"), hundredths(tally.keys, tally.pieces),
                            Notation::Hundredths, 0, FigureUse::Training});
  status.figures.push_back(
      Figure{"faults", tr("Faults"), tally.faults}.only_for(FigureUse::Training));
  status.splits = tally.splits;
  status.split_every = kLinesPerSplit;
  status.pace_label = tr("Pieces a second");
  // A last stretch that is less than half played would only show noise.
  for (int32_t i = 0; i < kPacePoints && i * tally.stretch + tally.stretch / 2 <= now; ++i) {
    status.pace.push_back(hundredths(int64_t{tally.pace[i]} * kSecond,
                                     std::min(tally.stretch, now - i * tally.stretch)));
  }
}

Phrase verdict_of(const State& state, View view) {
  if (state.reached_goal) {
    return state.rules[kGoalMs] > 0 ? tr("You lasted the whole time") : tr("Every line is cleared");
  }
  if (state.seats() == 1) return tr("The well is full");
  if (state.outcome == Outcome::Drawn) return tr("Both wells filled at once");
  if (view.is_shared(state.two_people())) {
    return state.outcome == Outcome::Won ? tr("Player 2's well filled first")
                                         : tr("Player 1's well filled first");
  }
  return outcome_for(view.seat, state.outcome) == Outcome::Won
             ? tr("Your rival's well filled first")
             : tr("Your well filled first");
}

// The music grows as the run goes on, and is at its fullest when the stack nears the top.
int32_t intensity_of(const Player& player, Tick now) {
  if (danger_of(player) > 0.5F) return kHighestIntensity;
  if (player.level >= 4 || player.lines >= 20 || danger_of(player) > 0) return 2;
  return player.lines >= 2 || now > 20 * kSecond ? 1 : 0;
}

}  // namespace

Status Blocks::status(const State& state, View view) {
  const uint8_t seat = state.seat_of(view);
  const Player& player = state.players[seat];
  Status status{.score = player.score, .verdict = verdict_of(state, view)};
  if (state.reached_goal)
    status.headline = state.rules[kGoalMs] > 0 ? tr("Time is up") : tr("Finished");
  status.move_began = player.last_lock_at;
  if (!state.modern()) {
    add_classic_figures(state, view.now, status.figures);
    return status;
  }
  status.intensity = intensity_of(player, view.now);
  if (view.is_shared(state.two_people())) {
    add_paired_figures(state, seat, view.now, status.figures);
    return status;
  }
  if (state.is_race()) {
    add_race_figures(state, player, view.now, status.figures);
    status.headway = state.rules[kGoalGarbage] > 0 ? -player.garbage_left : player.lines;
  } else if (state.seats() == 2) {
    add_versus_figures(player, view.now, status.figures);
  } else {
    add_score_figures(state.rules, player, view.now, status.figures);
  }
  add_training(player, view.now, status);
  return status;
}

}  // namespace cellcade::blocks
