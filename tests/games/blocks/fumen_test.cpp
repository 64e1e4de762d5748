// Reading and writing fumen. tests/cli/fumen.test.js has another program read what is written.
#include "games/blocks/fumen/fumen.h"

#include "games/blocks/game.h"

namespace cellcade::testing {
namespace {

using namespace blocks;

constexpr std::string_view kQuiz = "v115@dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv?+zBA";

std::string fault_in(std::string_view text) { return fumen::read(text, 0).error().message(); }

// A queue as the comment of a quiz has it, without the brackets round the current piece.
std::string queue_in(std::string comment) {
  std::erase_if(comment, [](char c) { return c == '(' || c == ')'; });
  return Queue::parse(std::string_view(comment).substr(3)).text();
}

void expect_page(const Position& page, const Json& expected) {
  std::vector<std::string> rows;
  for (const Json& row : expected["board"].items(24)) rows.emplace_back(row.text());
  EXPECT_EQ(page.board.rows(), rows);
  const std::vector<Json> cells = expected["piece"].items(4);
  EXPECT_EQ(page.move.size(), cells.size());
  for (const Json& cell : cells) {
    const std::vector<Json> place = cell.items(2);
    const Cell from_top{place[0].int32(0, 9), size_of(rows) - 1 - place[1].int32(0, 22)};
    EXPECT_EQ(std::ranges::count(page.move, from_top), 1);
  }
  const std::string comment(expected["comment"].text());
  const bool is_quiz = comment.starts_with("#Q=");
  EXPECT_EQ(page.comment, is_quiz ? "" : comment);
  EXPECT_EQ(page.queue, is_quiz ? queue_in(comment) : "");
}

TEST(Fumen, PassesItsCases) { EXPECT_EQ(run_cases("fumen.jsonl"), 60); }

TEST(Fumen, EveryPageHasItsFieldItsPieceAndItsComment) {
  const std::string file = read_test_file("cases/fumen-pages.jsonl");
  int32_t pages_read = 0;
  for (std::string_view rest = file; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    JsonDocument document(line);
    const std::string_view text = document.root()["fumen"].text();
    const std::vector<Json> pages = document.root()["pages"].items(100);
    for (int32_t number = 0; number < size_of(pages); ++number, ++pages_read) {
      SCOPED_TRACE(concat(text, " page ", number));
      const Result<Position> page = fumen::read(text, number);
      ASSERT_TRUE(page) << page.error().message();
      EXPECT_EQ(page->pages, size_of(pages));
      expect_page(*page, pages[number]);
    }
  }
  EXPECT_EQ(pages_read, 136);
}

TEST(Fumen, IsFoundInWhateverCarriedIt) {
  for (const std::string_view text :
       {"https://example.org/?m115@dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv?+zBA#english.js",
        "(see D115@dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv+zBA).",
        "x?d=v115%40dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv%3F%2BzBA&lng=en",
        "Try v115@dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv?+zBA and see, it's good",
        "v115@dhglQeAgWbAFLDmClcJSAVD\r\nVSAVG88A4c88A52TxCv?+zBA\r\n\r\nThanks",
        "v115@dhglQeAgWbAFLDmClcJSAVD VSAVG88A4c88A52TxCv?+zBA",
        "a@example.org:\r\n> v115@dhglQeAgWbAFLDmClcJSAVD\r\n> VSAVG88A4c88A52TxCv?+zBA\r\n"}) {
    SCOPED_TRACE(text);
    EXPECT_TRUE(fumen::is_in(text));
    const Result<Position> page = fumen::read(text, 0);
    ASSERT_TRUE(page) << page.error().message();
    EXPECT_EQ(page->bare_text, "v115@dhglQeAgWbAFLDmClcJSAVDVSAVG88A4c88A52TxCv+zBA");
    EXPECT_EQ(page->queue, fumen::read(kQuiz, 0)->queue);
    EXPECT_EQ(page->board.rows(), std::vector<std::string>{"..L......."});
  }
  EXPECT_FALSE(fumen::is_in("write to vera115@example.org"));
}

TEST(Fumen, APercentSignThatBeginsNoEscapeStaysInItsComment) {
  EXPECT_EQ(fumen::read("v115@vhAAgWDAVoLAA", 0)->comment, "50%");
  EXPECT_EQ(fumen::read("v115@vhAAgWCAFeAAA", 0)->comment, "%4");
  EXPECT_EQ(fumen::read("v115@vhAAgWEAlPY9A", 0)->comment, "%u12");
  EXPECT_EQ(fumen::read("v115@vhAAgWJAFnEUAVZUwEaBAAA", 0)->comment, "%zz%u00zz");
}

TEST(Fumen, AFaultIsNamed) {
  EXPECT_EQ(fault_in("v110@7eEfE3"),
            "it is of the old version v110; open it in a fumen editor, and save it as v115");
  EXPECT_EQ(fumen::read("v120@vhAAgH", 0).error().code, ErrorCode::TooNew);
  EXPECT_EQ(fault_in(" hello "), "\"hello\" does not start with \"v115@\"");
  EXPECT_EQ(fault_in("v115@vh_AAgH"), "it has a stray character at \"_AAgH\"");
  EXPECT_EQ(fault_in("v115@vhAAgH//AgH"), "page 2: its field is damaged");
  EXPECT_EQ(fault_in("v115@vhAAgH\nvhAA"), "page 2: it is incomplete; the end has been cut off");
  EXPECT_EQ(fault_in("v115@vhABAA"), "page 1: its piece lies outside the field");
  for (size_t length = 5; length < kQuiz.size(); ++length) {
    EXPECT_EQ(fault_in(kQuiz.substr(0, length)),
              "page 1: it is incomplete; the end has been cut off");
  }
  std::string endless = "v115@";
  for (int32_t page = 0; page <= fumen::kMostPages; ++page) endless += "vhAAgH";
  EXPECT_EQ(fault_in(endless), "it has more than 50000 pages");
}

TEST(Fumen, AScenarioNamesItsFaultsAndMayHaveItsOwnQueue) {
  EXPECT_EQ(refusal("{'game':'blocks','setup':{'fumen':'v115@vh'}}"),
            "setup.fumen: page 1: it is incomplete; the end has been cut off");
  EXPECT_EQ(refusal("{'game':'blocks','setup':{'fumen':'v115@vhAAgH','board':['#']}}"),
            "setup.fumen: cannot be given together with a board");
  EXPECT_NE(refusal("{'game':'snake','setup':{'fumen':'v115@vhAAgH'}}"), "accepted");
  EXPECT_TRUE(
      plays_to(concat("{'game':'blocks','setup':{'queue':'[z] IJJJJJ','fumen':'", kQuiz, "'}}"),
               "{'hold':'Z','next':'JJJJJ','board':['..#.......']}"));
}

TEST(Fumen, APositionShowsOnlyWhatThePlayerSeesAndReadsBack) {
  const cellcade::Run run = blocks_run(
      "zen", "'setup':{'board':['ZZ..#....L'],'queue':'TIOSZJLLLL'},'inputs':[[5,'hold']]");
  const Result<std::string> text = fumen::write(fumen::position_in(run.world().machine(), 0));
  const Result<Position> read = fumen::read(*text, 0);
  EXPECT_EQ(read->board.rows(), std::vector<std::string>{"ZZ..#....L"});
  EXPECT_EQ(read->queue, "[T]IOSZJL");
  EXPECT_EQ(*fumen::write({}), "v115@vhAAgH");
}

TEST(Fumen, ARunGivesItsPiecesAsTheQueueOfEachPage) {
  const Replay replay = blocks_run("zen",
                                   "'setup':{'queue':'TIOS'},"
                                   "'inputs':[[0,'hard'],[0,'hold'],[0,'hard'],[9,'hard']]")
                            .replay();
  const std::string text = *fumen::write_run(replay.plan.setup, replay.inputs, replay.end);
  EXPECT_EQ(fumen::read(text, 0)->pages, 4);
  EXPECT_EQ(fumen::read(text, 0)->placed_pieces, "TOS");
  EXPECT_EQ(fumen::read(text, 2)->placed_pieces, "S");
}

TEST(Fumen, AWiderWellIsRefused) {
  EXPECT_EQ(fumen::write_run(blocks_run("win32").plan().setup, {}, 0).error().message(),
            "this well is 15 columns wide, and fumen holds only 10");
}

}  // namespace
}  // namespace cellcade::testing
