// The figures and the verdict of Blocks.
#include "game/seats.h"
#include "games/blocks/blocks.h"
#include "games/blocks/drill.h"
#include "games/blocks/events.h"
#include "games/blocks/look.h"
#include "games/blocks/puzzles.h"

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
  const Figure time = time_figure(now, Notation::Stopwatch);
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

// A clock in view would only hurry the player, so it comes first only in the result of a win.
void add_puzzle_figures(const State& state, Tick now, Status& status) {
  const Player& player = state.players[0];
  const bool in_hand = state.outcome == Outcome::Playing;
  const Figure left{"piecesLeft", tr("Pieces left"),
                    player.dealer.left() + (player.hold != Kind::None ? 1 : 0) + (in_hand ? 1 : 0)};
  const Figure time = time_figure(now, Notation::Stopwatch);
  status.figures.push_back(state.reached_goal ? time : left);
  status.figures.push_back({"level", tr("Level"), state.rules[kPuzzle]});
  if (!state.reached_goal) status.figures.push_back(time_figure(now).only_for(FigureUse::Result));
  if (state.reached_goal && state.rules[kPuzzle] < kPuzzles) {
    status.next_level = state.rules[kPuzzle] + 1;
  }
}

void add_drill_figures(const State& state, Tick now, Status& status) {
  const Figure time = time_figure(now, Notation::Stopwatch);
  const Figure placed{"placed", tr("Placed"), state.drill.placed, Notation::Count,
                      state.rules[kDrillPieces]};
  status.figures.push_back(state.reached_goal ? time : placed);
  status.figures.push_back(state.reached_goal ? placed : time);
  status.figures.push_back({"faults", tr("Faults"), state.players[0].tally.faults});
  status.figures.push_back(
      Figure{"streak", tr("Best streak"), state.drill.best_streak}.only_for(FigureUse::Result));
  status.headway = state.drill.placed;
}

// Each well shows its attack a minute during play, so the figure is only for the result.
Figure attack_rate(std::string_view id, Phrase label, const Player& player, Tick now) {
  return {id, label, player.tally.attack_a_minute(now), Notation::Hundredths, 0, FigureUse::Result};
}

// In a match of several rounds, those that each seat has won lead the figures.
void add_round_figures(const State& state, View view, Figures& figures) {
  for (const uint8_t seat : {view.seat, other_seat(view.seat)}) {
    figures.push_back(named_figure(seat == view.seat ? "wins" : "rivalWins", seat,
                                   seat_name(seat, view, state.two_people()),
                                   state.players[seat].rounds_won, state.rules[kRoundsToWin]));
  }
}

void add_versus_figures(const State& state, uint8_t seat, Tick now, Figures& figures) {
  const Player& own = state.players[seat];
  const FigureUse use = state.has_rounds() ? FigureUse::Result : FigureUse::Overlay;
  figures.push_back(Figure{"sent", tr("Sent"), own.tally.attack}.only_for(use));
  if (!state.has_rounds()) figures.push_back({"incoming", tr("Incoming"), own.incoming_rows()});
  figures.push_back(time_figure(now));
  figures.push_back(attack_rate("attackRate", tr("Attack/min"), own, now));
  figures.push_back(
      attack_rate("rivalAttackRate", tr("Rival's APM"), state.players[other_seat(seat)], now));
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
  const FigureUse use = state.has_rounds() ? FigureUse::Result : FigureUse::Overlay;
  add_pair(Figure{"sent", tr("Sent"), own.tally.attack}.only_for(use),
           {"rivalSent", tr("Sent"), rival.tally.attack});
  figures.push_back(time_figure(now));
  add_pair(attack_rate("attackRate", tr("Attack/min"), own, now),
           attack_rate("rivalAttackRate", tr("Attack/min"), rival, now));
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

bool is_time_up(const State& state, Tick now) {
  return state.reached_goal && now == state.rules[kGoalMs];
}

bool is_task_done(const State& state) {
  return state.players[0].tasks_done >= state.rules[kTaskCount];
}

Phrase headline_of(const State& state, Tick now) {
  if (is_time_up(state, now)) return tr("Time is up");
  if (is_task_done(state)) return tr("Solved");
  if (state.out_of_pieces && state.outcome == Outcome::Lost) return tr("Not this way");
  return state.reached_goal || state.out_of_pieces ? tr("Finished") : Phrase();
}

Phrase verdict_of(const State& state, View view) {
  if (is_time_up(state, view.now)) return tr("You lasted the whole time");
  if (is_task_done(state)) return tr("The task is done");
  if (state.reached_goal) {
    return state.is_drill() ? tr("Every target is met") : tr("Every line is cleared");
  }
  if (state.out_of_pieces) return tr("No pieces are left");
  if (state.seats() == 1) return tr("The well is full");
  const int32_t most_won = std::max(state.players[0].rounds_won, state.players[1].rounds_won);
  if (state.has_rounds() && most_won < state.rules[kRoundsToWin]) return tr("No rounds are left");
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
  status.headline = headline_of(state, view.now);
  status.move_began = player.last_lock_at;
  if (!state.modern()) {
    add_classic_figures(state, view.now, status.figures);
    return status;
  }
  status.intensity = intensity_of(player, view.now);
  if (state.is_puzzle() || state.is_drill()) {
    (state.is_drill() ? add_drill_figures : add_puzzle_figures)(state, view.now, status);
    return status;
  }
  if (state.has_rounds()) add_round_figures(state, {view.now, seat, view.online}, status.figures);
  if (view.is_shared(state.two_people())) {
    add_paired_figures(state, seat, view.now, status.figures);
    return status;
  }
  if (state.is_race()) {
    add_race_figures(state, player, view.now, status.figures);
    status.headway = state.rules[kGoalGarbage] > 0 ? -player.garbage_left : player.lines;
  } else if (state.seats() == 2) {
    add_versus_figures(state, seat, view.now, status.figures);
  } else {
    add_score_figures(state.rules, player, view.now, status.figures);
  }
  add_training(player, view.now, status);
  return status;
}

// Only the drill is narrated, because its lesson is otherwise only drawn.
Message Blocks::narrate(const State& state, const Event& event, View /*view*/) {
  if (event.kind != kFaulted || !state.is_drill()) return {};
  std::vector<Message> steps;
  for (const Move move : state.drill.fewest_keys) steps.emplace_back(name_of(move));
  steps.emplace_back(tr("Drop"));
  return join(": ", tr("Fewest keys"), Message::join(", ", std::move(steps)));
}

}  // namespace cellcade::blocks
