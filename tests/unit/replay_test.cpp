#include "core/bits.h"
#include "core/rng.h"
#include "run/timeline.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

Replay sample() {
  return play(*scenario_from(
                  "{'game':'blocks','mode':'dos','seed':5,'setup':{'board':['#.#'],'queue':'IT'},"
                  "'inputs':[[0,'left'],[900,'+right'],[1500,'-right'],[11000,'left']],'until':"
                  "25000}"))
      .replay();
}

std::string verdict(std::string_view text) {
  const Result<Replay> replay = decode_replay(catalog(), text);
  if (!replay) return replay.error().message();
  return Timeline(*replay).verify().value_or(fail("plays")).message();
}

// Gives a changed body the length and seal that let it past the first check.
std::string resealed(std::string_view body) {
  Digest digest;
  for (const char c : body) digest.add_byte(static_cast<uint8_t>(c));
  BitWriter head;
  head.bits(size_of(body), 24);
  head.bits(digest.value() >> 2U, 30);
  return concat("cc1.", head.finish(), body);
}

TEST(Replay, OpensFromALinkWrappedOrWithPunctuationAfterIt) {
  std::string text = encode_replay(sample());
  EXPECT_EQ(verdict("https://example.org/arcade/?x=1#replay=" + text + ")."), "plays");
  EXPECT_EQ(verdict(" " + text.insert(30, "\r\n") + "_-_"), "plays");
}

TEST(Replay, SaysSoWhereverItIsCut) {
  const std::string text = encode_replay(sample());
  for (size_t length = 1; length < text.size(); ++length) {
    EXPECT_EQ(verdict(text.substr(0, length)), "replay: it is incomplete; the end has been cut off")
        << length;
  }
}

TEST(Replay, NoticesAnyChangedCharacter) {
  const std::string text = encode_replay(sample());
  for (size_t at = 0; at < text.size(); ++at) {
    std::string changed = text;
    changed[at] = changed[at] == 'B' ? 'C' : 'B';
    EXPECT_FALSE(decode_replay(catalog(), changed)) << at;
  }
}

TEST(Replay, NamesWhatItCannotOpen) {
  EXPECT_EQ(verdict(""), "replay: it is empty");
  EXPECT_EQ(verdict("cc2.AAAA"), "replay: its version needs a newer Cellcade");
  EXPECT_EQ(verdict("hello"), "replay: \"hello\" does not start with \"cc1.\"");
  EXPECT_EQ(verdict(std::string(kLargestText + 1, 'A')), "replay: it is larger than 8 MB");
  Replay replay = sample();
  replay.plan.setup.rules[1] = 1000;
  EXPECT_EQ(verdict(encode_replay(replay)), "replay: its rule width is out of range or too new");
  replay = sample();
  replay.end = kLongestRun + 1;
  EXPECT_EQ(verdict(encode_replay(replay)), "replay: it is longer than 24 hours");
}

TEST(Replay, ForgedInputsFailAtTheFirstChecksumAfterThem) {
  Replay replay = sample();
  replay.inputs.resize(replay.inputs.size() - 2);
  EXPECT_EQ(verdict(encode_replay(replay)),
            "replay: its checksum at 20000 ms does not match the run");
  replay = sample();
  replay.final_checksum ^= 1U;
  EXPECT_EQ(verdict(encode_replay(replay)),
            "replay: its checksum at 25000 ms does not match the run");
}

TEST(Replay, VerifyingStopsAtTheFirstMismatch) {
  Replay replay = play(*scenario_from("{'game':'blocks','mode':'zen','until':600000}")).replay();
  ++replay.checksums[0];
  Timeline timeline(replay);
  EXPECT_TRUE(timeline.verify());
  EXPECT_EQ(timeline.world().time(), kChecksumEvery);
}

TEST(Replay, ResealedNoiseIsRefusedOrPlayedSafely) {
  const std::string body = encode_replay(sample()).substr(13);
  ASSERT_EQ(verdict(resealed(body)), "plays");
  Rng rng(1, Stream::Seeds);
  int32_t refused = 0;
  for (uint32_t round = 0; round < seed_count(600, 20000); ++round) {
    std::string noise = body;
    const int32_t at = rng.below(size_of(noise));
    noise[at] = "AZaz09-_gQ"[rng.below(10)];
    refused += verdict(resealed(noise)) != "plays" ? 1 : 0;
  }
  EXPECT_GT(refused, 300);
}

TEST(Replay, KeepsAnInputInAMillisecondThatHasNotBeenPlayed) {
  cellcade::Run run(sample().plan);
  run.submit({10001, 0, 0, 1});
  ASSERT_EQ(run.time(), 10000);
  EXPECT_EQ(verdict(encode_replay(run.replay())), "plays");
}

TEST(Replay, AnInputThatEndsTheGameOnAChecksumStillVerifies) {
  const cellcade::Run run =
      play(*scenario_from("{'game':'tag','mode':'cga','inputs':[[10000,'end']]}"));
  ASSERT_TRUE(run.over());
  EXPECT_EQ(verdict(encode_replay(run.replay())), "plays");
}

TEST(Run, IsRankedOnlyAsShipped) {
  const auto ranked = [](std::string_view rest) {
    return play(*scenario_from(concat("{'game':'snake',", rest, "}"))).ranked();
  };
  EXPECT_TRUE(ranked("'seed':9"));
  EXPECT_FALSE(ranked("'setup':{'food':[[1,1]]}"));
  EXPECT_FALSE(ranked("'inputs':[[1,'left']]"));
  Plan retuned = scenario_from("{'game':'snake'}")->plan;
  ++retuned.setup.rules[2];
  EXPECT_FALSE(cellcade::Run(retuned).ranked());
}

}  // namespace
}  // namespace cellcade::testing
