// When the bot thinks and moves, and how well it plays at each strength.
//
// Its thoughts fall on fixed milliseconds, and its random numbers come from the seed and the number
// of the move. It therefore plays the same after a reload or an undo as it would have without.
#include "games/five/five.h"

namespace cellcade::five {
namespace {

constexpr auto kSkills = std::to_array<Skill>({
    {.ignores_four_percent = 45, .ignores_rival_percent = 80, .noise = 150},
    {.ignores_rival_percent = 18, .noise = 90},
    {.noise = 30, .attack = 2},
    {.noise = 120, .depth = 1, .attack = 4, .caution = 3},
    {.noise = 120, .depth = 7, .attack = 10, .caution = 7},
});

// A frame has about four steps. All of a move's nodes fit into 1.6 seconds of them.
constexpr Tick kStepMs = 4;
constexpr int32_t kStepNodes = 40;
constexpr Tick kWaitMs = 64;
// An answer that came at once would be hard to follow.
constexpr Tick kLeastThoughtMs = 420;

// A handicap makes the bot play like a lower strength.
Skill skill_of(const BotRole& role) {
  if (role.strength > 0) return kSkills[std::min(role.strength, size_of(kSkills)) - 1];
  if (role.error_percent == 0) return kSkills.back();
  Skill skill = kSkills[role.error_percent >= 10 ? 1 : role.error_percent >= 5 ? 2 : 3];
  skill.ignores_rival_percent = role.error_percent - 5;
  return skill;
}

}  // namespace

Tick Five::think(Bot& bot, const State& state, Tick now, Pad& pad) {
  const BotRole& role = bot.role;
  if (state.turn != role.seat) bot.thinker.reset();
  const Tick wait = kWaitMs - now % kWaitMs;
  if (state.turn != role.seat || (!bot.thinker && wait != kWaitMs)) return wait;
  if (!bot.thinker) {
    const auto move = static_cast<uint32_t>(state.placed[0] + state.placed[1]);
    bot.thinker.emplace(state.board, role.seat, skill_of(role),
                        Rng(role.seed * kCells + move, Stream::Bots));
    bot.began_at = now;
    return kStepMs;
  }
  if (!bot.thinker->work(kStepNodes)) return kStepMs;
  const Tick early = bot.began_at + std::max(kLeastThoughtMs, role.reaction_ms) - now;
  if (early > 0) return early;
  pad.set(kPlace, bot.thinker->choice());
  bot.thinker.reset();
  return wait;
}

}  // namespace cellcade::five
