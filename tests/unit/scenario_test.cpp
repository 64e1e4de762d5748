#include "support/support.h"

namespace cellcade::testing {
namespace {

TEST(Scenario, IdsAndKeysIgnoreCaseAndSpaces) {
  EXPECT_TRUE(
      plays_to("{'Game':' TETRIS ','MODE':'Dos ','seed':'12','setup':{'Queue':'o "
               "t'},'inputs':[[1,' + Left']]}",
               "{'game':'blocks','mode':'dos','seed':12,'time':1,'next':'T','piece':{'kind':'O','"
               "cells':[[4,-2],[5,-2],[4,-1],[5,-1]]}}"));
  EXPECT_TRUE(plays_to("{'game':'breakout','seed':4294967295,'mode':null}",
                       "{'game':'bricks','seed':4294967295}"));
}

TEST(Scenario, ABoardIsTidiedAndPadded) {
  for (const char* board : {"['','  ','#.t  ','#','']", "'\\r\\n#.t\\r\\n#\\r\\n'"}) {
    EXPECT_TRUE(plays_to(concat("{'game':'blocks','mode':'dos','setup':{'board':", board, "}}"),
                         "{'board':['#.#.......','#.........']}"));
  }
}

TEST(Scenario, InputsAreSortedAndStopAtUntil) {
  const std::string start =
      "{'game':'snake','mode':'console','setup':{'food':[[0,0]]},'inputs':[[300,'down'],[100,'left'"
      "]]";
  EXPECT_TRUE(plays_to(start + "}", "{'time':300}"));
  EXPECT_TRUE(plays_to(start + ",'until':400}", "{'body':[[14,11],[14,10],[15,10]]}"));
  EXPECT_TRUE(plays_to(start + ",'until':99}", "{'time':99}"));
}

TEST(Scenario, AnInputActsBeforeTheWorldMovesInItsMillisecond) {
  const std::string start =
      "{'game':'snake','mode':'console','setup':{'food':[[0,0]]},'until':201,'inputs':";
  EXPECT_TRUE(plays_to(start + "[[200,'left']]}", "{'body':[[14,10],[15,10],[15,11]]}"));
  EXPECT_TRUE(plays_to(start + "[[201,'left']]}", "{'body':[[15,9],[15,10],[15,11]]}"));
}

TEST(Scenario, ARefusalNamesTheFieldAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{}", "game: is missing; it must be text in quotes"},
      {"[1]", "the JSON must be an object"},
      {"{'game':'pong'}", "game: \"pong\" is not a game; the games are blocks, snake, bricks, tag"},
      {"{'game':'tag','mode':'x'}", "mode: \"x\" is not a mode of tag"},
      {"{'game':'tag','Game':'tag'}", "Game: is given twice"},
      {"{'game':'tag','untill':5}", "untill: unknown here; use game, mode, seed"},
      {"{'game':'tag','seed':4294967296}", "seed: must be a whole number from 0 to 4294967295"},
      {"{'game':'tag','seed':1.5}", "seed: must be a whole number"},
      {"{'game':'tag','until':1e300}", "until: must be a whole number from 0 to 86400000"},
      {"{'game':'tag','mode':'cga','options':{'level':1}}",
       "options.level: unknown here; there are none"},
      {"{'game':'tag','setup':{'queue':'I'}}", "setup.queue: unknown here; use board"},
      {"{'game':'tag','inputs':{}}", "inputs: must be a list"},
      {"{'game':'tag','inputs':[[1]]}", "inputs[0]: must be [time, control]"},
      {"{'game':'tag','inputs':[[1,'up'],[-1,'up']]}", "inputs[1][0]: must be a whole number"},
      {"{'game':'tag','inputs':[[1,'jump']]}",
       "inputs[0][1]: \"jump\" is not a control; tag has up, down"},
      {"{'game':'tag','inputs':[[1,'3:up']]}", "inputs[0][1]: \"3:up\" names no seat"},
      {"{'game':'tag','inputs':[[1,'up',1]]}", "inputs[0][2]: only an axis takes a value"},
      {"{'game':'bricks','inputs':[[1,'aim']]}",
       "inputs[0].value: is missing; it must be a whole number from 0 to 1000"},
      {"{'game':'snake','setup':{'food':[[1]]}}", "setup.food[0]: must be a cell, [x, y]"},
      {"{'game':'tag','setup':{'board':['" + std::string(300, '#') + "']}}",
       "setup.board: the picture is 300 by 1"},
      {"{'game':'tag'", "the JSON ends too early"},
      {"{'game':tag}", "not valid JSON at \"tag}\""},
      {std::string(100000, '['), "the JSON is nested more than 16 levels deep"},
  };
  for (const auto& [json, start] : cases) EXPECT_EQ(refusal(json).substr(0, start.size()), start);
}

}  // namespace
}  // namespace cellcade::testing
