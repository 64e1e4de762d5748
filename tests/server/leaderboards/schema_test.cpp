// The versions of the schema, and what a released server has really stored.
#include "server/database/schema.h"

#include <fstream>

#include "fixture.h"

namespace cellcade::server {
namespace {

using Statements = std::vector<std::string>;

// The schema of a later release.
std::vector<Migration> with_step(Migration step) {
  std::vector<Migration> steps(current_schema().begin(), current_schema().end());
  steps.push_back(step);
  return steps;
}

Statements add_colours(const Dialect& /*dialect*/) {
  return {"ALTER TABLE players ADD COLUMN colour TEXT", "UPDATE players SET colour = 'red'"};
}

// The dump is pg_dump's, and its tables are moved from the schema `public` into the test's own.
void load_version_1(const DatabaseSettings& settings) {
  const std::string sample = TESTS_FOLDER "/stored/leaderboards-1";
  if (!settings.address.is_postgres()) {
    std::filesystem::copy_file(sample + ".db", settings.address.text);
    return;
  }
  const std::unique_ptr<Database> database = open_database(settings);
  std::ifstream dump(sample + ".sql");
  std::string statement;
  for (std::string line; std::getline(dump, line);) {
    if (line.starts_with("--") || line.starts_with('\\') || holds(line, "search_path")) continue;
    while (holds(line, "public.")) line.erase(line.find("public."), 7);
    statement += line + "\n";
    if (line.ends_with(';')) database->run(std::exchange(statement, ""));
  }
}

TEST_P(Leaderboards, WhatVersion1HasStoredStillOpensAndGrows) {
  load_version_1(settings());
  EXPECT_EQ(garden("", "Ann").rows(), "1 Борис 14, 2 Ann* 8");
  EXPECT_EQ(garden("period=week&day=20817&group=Office").rows(), "1 Ann 13");
  EXPECT_EQ(rename("Banned", "Back").outcome(), "403 banned");
  // The first run is Ann's, and is still known for what it is.
  const Rows ids = open_database(settings())->run("SELECT id FROM runs ORDER BY number");
  const std::string stored = get("replays/" + ids.at(0).text(0)).text();
  EXPECT_EQ(begin_to_send("Ann", stored).get()["id"], ids.at(0).text(0));
  EXPECT_EQ(send("Cy", garden_run(8, 99))["rank"], "3");
}

TEST_P(Leaderboards, ALaterStepKeepsTheDataAndThenThisReleaseRefusesIt) {
  load_version_1(settings());
  migrate(*open_database(settings()), with_step(add_colours), false);
  EXPECT_EQ(count("players WHERE colour = 'red'"), 3);
  try {
    start();
    ADD_FAILURE();
  } catch (const std::runtime_error& error) {
    EXPECT_TRUE(holds(error.what(), "needs a newer cellcade-server")) << error.what();
  }
}

TEST_P(Leaderboards, AStepThatFailsChangesNothing) {
  load_version_1(settings());
  const auto broken = [](const Dialect&) { return Statements{"DELETE FROM entries", "NONSENSE"}; };
  EXPECT_THROW(migrate(*open_database(settings()), with_step(broken), false), DatabaseError);
  EXPECT_EQ(garden()["players"], "2");
}

TEST_P(Leaderboards, ManyNodesCanStartAtOnceOnAnEmptyDatabase) {
  std::vector<std::future<void>> nodes(8);
  for (std::future<void>& node : nodes) {
    node = std::async(std::launch::async, [&] { Session(settings()).connect(); });
  }
  for (std::future<void>& node : nodes) EXPECT_NO_THROW(node.get());
  EXPECT_EQ(count("cellcade_schema"), size_of(current_schema()));
}

TEST_P(Leaderboards, ACommitWaitsForTheDiskWhateverTheDatabasesDefault) {
  if (data.is_postgres()) data.text += "%20-csynchronous_commit%3Doff";
  const std::unique_ptr<Database> database = open_database(settings());
  const auto setting = [&](const char* query) { return database->run(query).at(0).text(0); };
  if (data.is_postgres()) {
    EXPECT_EQ(setting("SHOW synchronous_commit"), "on");
  } else {
    EXPECT_EQ(setting("PRAGMA journal_mode") + setting("PRAGMA synchronous"), "wal2");
  }
}

}  // namespace
}  // namespace cellcade::server
