// Messages and errors.
#include <map>

#include "core/message.h"
#include "run/custom.h"
#include "support/support.h"

namespace cellcade::testing {
namespace {

class German : public Language {
 public:
  std::string_view translate(std::string_view english) const override {
    const auto found = phrases_.find(english);
    return found == phrases_.end() ? english : found->second;
  }
  std::string_view translate(std::string_view /*english*/, std::string_view /*plural*/,
                             int64_t count) const override {
    return count == 1 ? "%2: %1 Punkt" : "%2: %1 Punkte";
  }
  std::string_view thousands_separator() const override { return "."; }
  std::string_view decimal_separator() const override { return ","; }

 private:
  std::map<std::string_view, std::string_view> phrases_ = {{"", "the catalog's header"},
                                                           {"Snake", "Schlange"},
                                                           {"%1 beats %2", "%2 verliert gegen %1"},
                                                           {"it is empty", "es ist leer"}};
};

TEST(Message, IsTranslatedWithItsArgumentsInAnyOrder) {
  const Message message = tr("%1 beats %2", tr("Snake"), "Snake");
  EXPECT_EQ(message.english(), "Snake beats Snake");
  EXPECT_EQ(message.in(German()), "Snake verliert gegen Schlange");
  EXPECT_EQ(Message::lookup(std::string("Snake")).in(German()), "Schlange");
  EXPECT_EQ(tr("Line %1", 1200).in(German()), "Line 1200");
}

TEST(Message, LeavesOtherPercentSignsAndThoseOfItsArgumentsAlone) {
  EXPECT_EQ(tr("%1% of %2, %3 and %0 %", 50, "%1").english(), "50% of %1, %3 and %0 %");
}

TEST(Message, ChoosesAPluralFormAndTheSeparatorsOfNumbers) {
  const auto points = [](int64_t count) {
    return tr_n("%1 point for %2", "%1 points for %2", count, tr("Snake"));
  };
  EXPECT_EQ(points(1).english(), "1 point for Snake");
  EXPECT_EQ(points(48350).english(), "48,350 points for Snake");
  EXPECT_EQ(points(48350).in(German()), "Schlange: 48.350 Punkte");
  EXPECT_EQ(Message::number("1,001:02.345").in(German()), "1.001:02,345");
  EXPECT_EQ(Message::verbatim("1,001.5").in(German()), "1,001.5");
}

TEST(Message, JoinsOnlyThePartsThatAreNotEmpty) {
  EXPECT_EQ(join(" · ", "", tr("Snake"), Message(), Phrase{}, 0).in(German()), "Schlange · 0");
  for (const Message& nothing :
       {Message(), Message(tr("")), Message::lookup(""), join(", ", "", "")}) {
    EXPECT_TRUE(nothing.empty());
    EXPECT_EQ(nothing.in(German()), "");
  }
}

TEST(Message, EqualsOneThatIsMadeOfTheSameParts) {
  const std::string copy = "Snake";
  EXPECT_TRUE(Message(tr("Snake")) == Message(Phrase{copy.c_str()}));
  EXPECT_TRUE(tr("Level %1", 2) == tr("Level %1", 2));
  EXPECT_FALSE(tr("Level %1", 2) == tr("Level %1", 3));
  EXPECT_FALSE(Message(tr("Snake")) == Message::verbatim("Snake"));
}

TEST(Text, GroupsDigitsInThrees) {
  EXPECT_EQ(group_digits(0), "0");
  EXPECT_EQ(group_digits(999), "999");
  EXPECT_EQ(group_digits(-100000), "-100,000");
  EXPECT_EQ(group_digits(INT64_MIN), "-9,223,372,036,854,775,808");
}

TEST(Error, GainsSubjectsFromTheInsideOutAndKeepsItsCode) {
  EXPECT_EQ(fail("has ", 3, " items").message(), "has 3 items");
  const Error inner{"seed", tr("it is empty"), ErrorCode::TooNew};
  const Error outer = inner.about("replay");
  EXPECT_EQ(outer.subject, "replay");
  EXPECT_EQ(outer.code, ErrorCode::TooNew);
  EXPECT_EQ(outer.message(), "replay: seed: it is empty");
  EXPECT_EQ(outer.cause.in(German()), "seed: es ist leer");
}

TEST(Error, OfAReplayALevelOrAScenarioHasItsSubjectAndCode) {
  const Error empty = decode_replay(catalog(), "").error();
  EXPECT_EQ(empty.subject, "replay");
  EXPECT_EQ(empty.code, ErrorCode::Invalid);
  EXPECT_EQ(empty.cause.in(German()), "es ist leer");
  EXPECT_EQ(decode_replay(catalog(), "cc2.AAAA").error().code, ErrorCode::TooNew);
  std::string changed = kReplayEnvelope.wrap("AAAA");
  changed.back() = 'B';
  EXPECT_EQ(decode_replay(catalog(), changed).error().code, ErrorCode::ChecksumMismatch);

  for (const char* text : {"cellcade-level 2 tag\n..", "cl2.AAAA"}) {
    const Error newer = read_level(catalog(), text).error();
    EXPECT_EQ(newer.subject, "level");
    EXPECT_EQ(newer.code, ErrorCode::TooNew);
  }

  EXPECT_EQ(scenario_from("{'game':'tag','seed':-1}").error().subject, "seed");
  const Error stray = scenario_from("{'game':'tag','setup':{'board':['..','.x']}}").error();
  EXPECT_EQ(stray.subject, "setup.board[1]");
  EXPECT_EQ(stray.row, 1);
}

}  // namespace
}  // namespace cellcade::testing
