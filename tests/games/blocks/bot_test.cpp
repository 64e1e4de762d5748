#include <map>

#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

using Rests = std::map<std::string, Spin>;

void add_rest(Rests& rests, Cells cells, Spin spin) {
  std::ranges::sort(cells, {}, [](Cell cell) { return cell.y * 100 + cell.x; });
  Spin& best = rests[JsonWriter().list("", cells).text()];
  best = std::max(best, spin);
}

// The slow way: every move of the rules from every place.
Rests rests_by_the_rules(const Well& well, const Piece& from) {
  Rests rests;
  std::vector<Piece> seen = {from};
  for (size_t at = 0; at < seen.size(); ++at) {
    const Piece piece = seen[at];
    std::vector<Turn> moves = {
        {piece.moved({-1, 0}), -1}, {piece.moved({1, 0}), -1}, {piece.moved({0, 1}), -1}};
    for (const int32_t quarters : {1, -1, 2}) {
      if (const std::optional<Turn> turn = try_turn(well, piece, quarters)) moves.push_back(*turn);
    }
    for (const Turn& move : moves) {
      if (!well.fits(move.piece)) continue;
      if (well.room_below(move.piece) == 0)
        add_rest(rests, move.piece.cells(), spin_of(well, move.piece, move.kick));
      if (std::ranges::find(seen, move.piece) == seen.end()) seen.push_back(move.piece);
    }
  }
  return rests;
}

TEST(BlocksBot, FindsExactlyThePlacementsAndSpinsThatTheRulesAllow) {
  int32_t spins = 0;
  for (uint32_t seed = 0; seed < seed_count(42, 1400); ++seed) {
    Rng rng(seed, Stream::Seeds);
    Well well(10, 20, 20);
    for (int32_t i = 0; i < 35; ++i) {
      const int32_t x = rng.below(10);
      well.set({x, 19 - rng.below(9)}, Kind::Filler);
    }
    const Kind kind = seed % 2 == 0 ? Kind::T : static_cast<Kind>(seed % 7);
    const Piece piece = spawn_pose(kind, well);
    Placements placements;
    find_placements(Stack::of(well), {kind, 0, static_cast<int8_t>(piece.at.x), 20}, true,
                    placements);
    Rests found;
    for (const Placement& placement : placements) {
      add_rest(found, cells_of(placement, well), placement.spin);
      spins += placement.spin != Spin::None ? 1 : 0;
    }
    EXPECT_EQ(size_of(found), placements.size());
    EXPECT_EQ(found, rests_by_the_rules(well, piece)) << seed;
  }
  EXPECT_GT(spins, 10);
}

cellcade::Run bot_plays(std::string_view mode, std::string_view rest, Tick until,
                        int32_t strength = 0) {
  cellcade::Run run = blocks_run(mode, rest);
  run.seat_bot({0, strength, run.plan().setup.seed});
  run.advance_to(until);
  return run;
}

TEST(BlocksBot, HoldsForATSpin) {
  cellcade::Run run =
      bot_plays("zen", "'setup':{'queue':'OTSZSZ','board':['####','###...####','####.#####']}", 0);
  while (player_in(run).lines == 0 && run.time() < 5000) run.advance_to(run.time() + 1);
  EXPECT_EQ(player_in(run).last_lock.spin, Spin::Full);
  EXPECT_EQ(player_in(run).lines, 2);
}

TEST(BlocksBot, FinishesSprintDigAndMarathon) {
  for (uint32_t seed = 0; seed < seed_count(1, 10); ++seed) {
    const cellcade::Run sprint = bot_plays("sprint", concat("'seed':", seed), kHour);
    EXPECT_EQ(sprint.world().outcome(), Outcome::Won);
    EXPECT_LE(player_in(sprint).tally.pieces, 108);
    EXPECT_EQ(player_in(sprint).tally.splits.size(), 4);
    const cellcade::Run dig = bot_plays("dig", concat("'seed':", seed), kHour);
    EXPECT_EQ(dig.world().outcome(), Outcome::Won);
    EXPECT_GE(player_in(dig).lines, 18);
    const cellcade::Run marathon =
        bot_plays("marathon", concat("'options':{'level':10},'seed':", seed), kHour);
    EXPECT_EQ(marathon.world().outcome(), Outcome::Won);
    EXPECT_EQ(player_in(marathon).level, 25);
  }
}

TEST(BlocksBot, PlaysTheClassicModes) {
  for (const char* mode : {"dos", "win32"}) {
    const cellcade::Run run = bot_plays(mode, "'seed':1", kMinute);
    EXPECT_FALSE(run.over()) << mode;
    EXPECT_GT(player_in(run).lines, 30) << mode;
  }
}

TEST(BlocksBot, EachStrengthIsQuickerThanTheLastAndNoneIsBeyondAPerson) {
  int32_t last = 0;
  for (int32_t strength = 1; strength <= kStrengths; ++strength) {
    const int32_t pieces =
        player_in(bot_plays("zen", "'seed':2", 15 * kSecond, strength)).tally.pieces;
    EXPECT_GT(pieces, last) << strength;
    last = pieces;
  }
  EXPECT_LE(last, 15 * 3);
}

}  // namespace
}  // namespace cellcade::testing
