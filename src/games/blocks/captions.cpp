#include "games/blocks/captions.h"

#include "game/seats.h"
#include "games/blocks/drill.h"
#include "games/blocks/puzzles.h"

namespace cellcade::blocks {
namespace {

float middle_of(const Player& player) { return static_cast<float>(player.well.width()) / 2; }

void draw_task(Scene& scene, const State& state) {
  const Player& player = state.players[0];
  const int32_t times = state.rules[kTaskCount];
  scene.text({middle_of(player), 2.6F}, 0.55F, name_of(static_cast<Task>(state.rules[kTask])),
             Ink::Text, 0.85F);
  if (times == 1) return;
  scene.text({middle_of(player), 3.5F}, 0.55F, join(" / ", player.tasks_done, times), Ink::Yellow);
}

// After a fault the keys are listed. As many as the player has pressed since are dimmed.
void draw_lesson(Scene& scene, const State& state) {
  const Player& player = state.players[0];
  const Drill& drill = state.drill;
  Point at{middle_of(player), 3};
  if (!drill.missed) {
    if (drill.streak >= 3) scene.text(at, 0.6F, tr("Streak %1", drill.streak), Ink::Green, 0.85F);
    return;
  }
  scene.text(at, 0.55F, tr("Fewest keys"), Ink::Yellow);
  for (int32_t step = 0; step <= drill.fewest_keys.size(); ++step) {
    at.y += 1.25F;
    const Phrase key =
        step < drill.fewest_keys.size() ? name_of(drill.fewest_keys[step]) : tr("Drop");
    scene.banner(at, 0.55F, key, step < player.flight.presses ? Ink::Dim : Ink::Text);
  }
}

// It is worked out for whole seconds, so that it stands still long enough to be read.
int32_t whole_attack_rate(const Player& player, Tick now) {
  return (player.tally.attack_a_minute(std::max(kSecond, now / kSecond * kSecond)) + 50) / 100;
}

// The top row has the owner's name to the left of where a piece appears, and the attack to its
// right.
void draw_match(Scene& scene, const State& state, uint8_t seat, View view) {
  const Player& player = state.players[seat];
  const auto width = static_cast<float>(player.well.width());
  scene.text({1.05F, -0.5F}, 0.55F, seat_name(seat, view, state.two_people()), Ink::Text);
  scene.text({width - 1.5F, -0.5F}, 0.55F, tr("%1 APM", whole_attack_rate(player, view.now)),
             Ink::Text, 0.8F);
  // On a small screen the rival's well is too small for words, so one's own speaks for both.
  const bool is_shared = view.is_shared(state.two_people());
  const Player& rival = state.players[other_seat(seat)];
  if (seat == view.seat && !is_shared) {
    scene.text({width - 1.5F, 0.35F}, 0.45F,
               join(" ", tr("Rival"), whole_attack_rate(rival, view.now)), Ink::Dim, 0.8F);
  }
  for (int32_t round = 0; state.has_rounds() && round < state.rules[kRoundsToWin]; ++round) {
    const Point at{0.4F + 0.55F * static_cast<float>(round), 0.5F};
    scene.ring(at, 0.22F, 0.05F, Ink::Yellow, 0.7F);
    if (round < player.rounds_won) scene.disc(at, 0.22F, Ink::Yellow);
  }
  if (!state.between_rounds() || (seat != view.seat && !is_shared)) return;
  const bool is_drawn = player.topped_out && rival.topped_out;
  const Phrase lost = is_drawn ? tr("A draw") : tr("Round lost");
  scene.banner({width / 2, 6}, 0.9F, player.topped_out ? lost : tr("Round won"),
               player.topped_out ? Ink::Text : Ink::Yellow);
  scene.text({width / 2, 9}, 2.4F, (state.next_round_at - view.now + kSecond - 1) / kSecond,
             Ink::Text);
}

}  // namespace

void draw_captions(Scene& scene, const State& state, uint8_t seat, View view) {
  if (state.seats() == 2) return draw_match(scene, state, seat, view);
  if (state.outcome != Outcome::Playing) return;
  if (state.is_drill()) return draw_lesson(scene, state);
  if (state.rules[kTask] != kNoTask) draw_task(scene, state);
}

}  // namespace cellcade::blocks
