#include <gtest/gtest.h>

#include "core/bits.h"
#include "core/digest.h"
#include "core/json_writer.h"
#include "core/rng.h"
#include "core/text.h"

namespace cellcade {
namespace {

// The first outputs of the reference PCG32 for seed 42 and stream 54.
TEST(Rng, MatchesTheReferenceGenerator) {
  Rng rng(42, static_cast<Stream>(54));  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
  for (const uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
    EXPECT_EQ(rng.next(), expected);
  }
}

TEST(Rng, EachStreamIsPinned) {
  const auto digits = [](Stream stream) {
    Rng rng(7, stream);
    std::string text;
    for (int i = 0; i < 12; ++i) append(text, rng.below(10));
    return text;
  };
  EXPECT_EQ(digits(Stream::Pieces), "062171791611");
  EXPECT_EQ(digits(Stream::Garbage), "230111679444");
  EXPECT_EQ(digits(Stream::Food), "182097652740");
  EXPECT_EQ(digits(Stream::Bots), "223656382243");
}

TEST(Digest, IsFnv1aOverLittleEndianBytes) {
  Digest digest;
  digest.add(0x626f6f66);  // "foob"
  EXPECT_EQ(digest.value(), 0x3f5076efU);
}

TEST(Bits, NumbersSurviveAtTheirExtremes) {
  const std::vector<int32_t> values = {0, 1, -1, 63, 64, 1000, INT32_MAX, INT32_MIN};
  BitWriter out;
  for (const int32_t value : values) {
    for (const int32_t order : {0, 7, 16}) out.signed_number(value, order);
  }
  const std::string text = out.finish();
  BitReader in(text);
  for (const int32_t value : values) {
    for (const int32_t order : {0, 7, 16}) EXPECT_EQ(in.signed_number(order), value);
  }
  EXPECT_TRUE(in.ok());
}

TEST(Bits, TheReaderStopsAtTheEndAndAtALimit) {
  for (const std::string_view text : {"", "AAAAAAAAAAAAAAAA", "AP__"}) {
    BitReader in(text);
    EXPECT_EQ(in.number(100), 0);
    EXPECT_FALSE(in.ok()) << text;
  }
}

TEST(Text, FilesDecodeAlikeHoweverTheyWereSaved) {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"a\né"sv, "a\r\né"sv, "a\ré"sv, "\xEF\xBB\xBF\x61\né"sv, "\xFF\xFE\x61\0\r\0\n\0\xE9\0"sv,
        "\xFE\xFF\0a\0\n\0\xE9"sv, "a\0\n\0\xE9\0"sv}) {
    EXPECT_EQ(decode_text_file(bytes), "a\né");
  }
  EXPECT_EQ(decode_text_file("\xFF\xFE\x3D\xD8\x0D\xDC"), "🐍");
}

TEST(Text, QuotingKeepsAMessageOnOneShortLine) {
  EXPECT_EQ(quote("a\nb"), "\"a b\"");
  EXPECT_EQ(quote(std::string(31, 'x') + "é"), "\"" + std::string(31, 'x') + "...\"");
}

TEST(Text, IntegersAreWholeAndNothingElse) {
  EXPECT_EQ(parse_integer(" -42 "), -42);
  for (const char* text : {"", "-", "1.5", "1e3", "12a", "9999999999999999999"})
    EXPECT_FALSE(parse_integer(text)) << text;
}

TEST(JsonWriter, EscapesTextAndPlacesCommas) {
  JsonWriter json;
  json.begin_object()
      .field("a\"", "\\\n")
      .key("b")
      .begin_array()
      .decimal(-1050)
      .decimal(7)
      .decimal(2000);
  json.value(true).null().value(Cell{1, -2}).end_array().end_object();
  EXPECT_EQ(json.text(), R"({"a\"":"\\\u000a","b":[-1.05,0.007,2,true,null,[1,-2]]})");
}

}  // namespace
}  // namespace cellcade
