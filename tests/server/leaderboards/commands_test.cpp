// The commands of a site's owner, beside a service that is running.
#include "server/commands/commands.h"

#include <sstream>

#include "fixture.h"
#include "games/catalog.h"

namespace cellcade::server {
namespace {

class Commands : public Leaderboards {
 protected:
  // What it prints, after its exit status if that is not 0.
  std::string command(const std::vector<std::string_view>& words) const {
    const Result<Options> given = read_options(words, data.text);
    if (!given) return given.error().message();
    std::ostringstream out;
    const int status = run_command(catalog(), *given, out, out);
    return (status != 0 ? concat(status, " ") : "") + out.str();
  }

  // The last word of each line but the heading.
  std::string listed(std::vector<std::string_view> flags = {}) const {
    flags.insert(flags.begin(), "list");
    const std::string text = command(flags);
    std::string_view rest = text;
    std::string names;
    for (take_until(rest, '\n'); !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      names += line.substr(line.rfind(' ') + (names.empty() ? 1 : 0));
    }
    return names;
  }

  // Bob has a better and a worse run, and ties with Ann. Cy plays in a group.
  void fill() {
    bobs_best = send("Bob", garden_run(6, 1))["id"];
    anns = send("Ann", garden_run(6, 2))["id"];
    send("Bob", garden_run(4, 3), ",'age':999999");
    cys = send("Cy", garden_run(7, 4), ",'group':'Office'")["id"];
  }

  std::string everything() {
    return concat(garden("", "Ann").text(), garden("period=week").text(),
                  garden("group=office").text(), get("replays/" + anns).text(), listed(), " / ",
                  listed({"--banned"}));
  }

  std::string bobs_best;
  std::string anns;
  std::string cys;
};

TEST_P(Commands, ListShowsTheLatestOrATablesBest) {
  fill();
  EXPECT_EQ(command({"list", "--limit=1"}),
            concat("RUN           PLAYER  SENT                  TABLE         SCORE  MS    GROUP   "
                   "NAME\n",
                   cys, "  p3      2027-01-11T01:00:00Z  snake/garden  7      ",
                   garden_run(7, 4).end, "  office  Cy\n"));
  EXPECT_EQ(listed(), "Cy Bob Ann Bob");
  EXPECT_EQ(listed({"--table", "Snake/Garden", "--group", ""}), "Bob Ann Bob");
  EXPECT_EQ(listed({"--group", "OFFICE"}), "Cy");
  EXPECT_EQ(listed({"--name", "aN"}), "Ann");
  EXPECT_EQ(command({"list", "--table", "tag/cga"}), "There are no such runs.\n");
}

TEST_P(Commands, NoNameCanCommandTheTerminal) {
  const std::string id = send("Ann", garden_run(4, 1), ",'group':'\\u009b1m'")["id"];
  rename("Ann", "\u009B2J\u202Eé");
  for (const std::string& said : {command({"list"}), command({"ban", id}),
                                  command({"list", "--banned"}), command({"remove", id})}) {
    EXPECT_TRUE(holds(said, "<U+009B>2J<U+202E>é")) << said;
    EXPECT_FALSE(holds(said, "\u009B"));
  }
}

TEST_P(Commands, RemovingARunBringsUpThePlayersNextBest) {
  fill();
  EXPECT_EQ(command({"remove", bobs_best}),
            concat("Removed the run ", bobs_best, " of p1 \"Bob\".\n"));
  EXPECT_EQ(garden().rows(), "1 Ann 6, 2 Bob 4");
  EXPECT_EQ(garden("period=day").rows(), "1 Ann 6");
  EXPECT_EQ(get("replays/" + bobs_best).status, 404);
  EXPECT_EQ(command({"remove", "p1"}), "Removed p1 \"Bob\" with 1 run.\n");
  EXPECT_EQ(garden().rows(), "1 Ann 6");
}

TEST_P(Commands, ABanHidesAndRefusesUntilItIsLifted) {
  fill();
  const std::string before = everything();
  EXPECT_EQ(command({"ban", bobs_best}), "p1 \"Bob\" is banned.\n");
  EXPECT_EQ(garden("", "Bob").rows(), "1 Ann 6");
  EXPECT_EQ(get("replays/" + bobs_best).status, 404);
  EXPECT_EQ(send("Bob", garden_run(5, 9)).outcome(), "403 banned");
  EXPECT_EQ(rename("Bob", "Rob").outcome(), "403 banned");
  EXPECT_EQ(command({"list", "--banned"}), "PLAYER  RUNS  NAME\np1      2     Bob\n");
  EXPECT_EQ(command({"unban", "p1", "p2"}),
            "p1 \"Bob\" is no longer banned.\np2 \"Ann\" was not banned.\n");
  EXPECT_EQ(everything(), before);
}

TEST_P(Commands, LeavingDoesNotLiftABan) {
  fill();
  command({"ban", "p1"});
  EXPECT_EQ(leave("Bob")["removed"], "2");
  EXPECT_EQ(count("players WHERE name = 'Bob'"), 0);
  EXPECT_EQ(send("Bob", garden_run(5, 9)).outcome(), "403 banned");
  command({"unban", "p1"});
  EXPECT_EQ(send("Bob", garden_run(5, 9), ",'keepName':true")["name"], "Bob");
}

TEST_P(Commands, ABackupRestoresEverythingIntoAnEmptyDatabase) {
  fill();
  command({"ban", cys});
  const std::string before = everything();
  const std::string backup = files.path("the backup.db");
  EXPECT_EQ(command({"backup", backup}), concat("Saved 4 runs of 3 players in ", backup, ".\n"));
  const std::string bytes = files.read("the backup.db");
  stop();
  data = new_database(GetParam());
  EXPECT_EQ(command({"restore", backup}), concat("Added 4 runs to ", data.name(), ".\n"));
  EXPECT_EQ(everything(), before);
  EXPECT_EQ(files.read("the backup.db"), bytes);
  EXPECT_EQ(send("Dee", garden_run(6, 2)).outcome(), "409 taken");
  EXPECT_EQ(send("Dee", garden_run(6, 9))["rank"], "3");
}

TEST_P(Commands, RestoringOnlyAdds) {
  fill();
  const std::string backup = files.path("backup.db");
  command({"backup", backup});
  command({"remove", bobs_best, anns});
  command({"ban", cys});
  rename("Bob", "Rob");
  send("Dee", garden_run(6, 2), ",'group':'elsewhere'");
  EXPECT_EQ(command({"restore", backup}),
            concat("Added 1 run to ", data.name(), ", which had the other 3 already.\n"));
  EXPECT_EQ(listed(), "Rob Dee Rob");
  EXPECT_EQ(garden().rows(), "1 Rob 6");
}

TEST_P(Commands, MoveCopiesAFileIntoPostgresAndNowhereElse) {
  const DataAddress target = std::exchange(data, new_database(Kind::Sqlite));
  fill();
  const std::string before = everything();
  stop();
  const std::string file = std::exchange(data, target).text;
  const std::string said = command({"move", file});
  if (GetParam() == Kind::Sqlite) {
    EXPECT_TRUE(said.starts_with("2 cellcade-server: move needs a postgresql://")) << said;
    return;
  }
  EXPECT_TRUE(said.starts_with("Added 4 runs to the PostgreSQL database.\n")) << said;
  EXPECT_EQ(everything(), before);
  EXPECT_TRUE(command({"move", file}).starts_with("Added 0 runs"));
}

TEST_P(Commands, BadInputGetsOneLineAndChangesNothing) {
  EXPECT_TRUE(command({"list"}).starts_with("1 cellcade-server: cannot use " + data.name()));
  fill();
  const std::string before = everything();
  files.write("notes", "These are not a database, but they are long enough to be read as one.");
  files.write("empty", "");
  command({"backup", files.path("whole")});
  files.write("cut", files.read("whole").substr(0, 20'000));
  for (const auto& [words, says] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"delete"}, "2 cellcade-server: \"delete\" is not a command; the commands are list, "},
           {{"ban"}, "2 cellcade-server: use it as: cellcade-server ban ID..."},
           {{"backup", "a", "b"}, "2 cellcade-server: use it as: cellcade-server backup FILE"},
           {{"remove", anns, "1"}, "2 cellcade-server: \"1\" is neither a run's id nor a player's"},
           {{"remove", anns, "000000000000"}, "1 cellcade-server: there is no run 000000000000"},
           {{"ban", "p1", "p9"}, "1 cellcade-server: there is no player p9"},
           {{"list", "--table", "chess"}, "2 cellcade-server: There is no table \"chess\""},
           {{"list", "--banned", "--name=a"}, "2 cellcade-server: --banned does not go with"},
           {{"backup", files.path("notes")}, "notes exists already"},
           {{"backup", files.path("no/folder")}, "No such file or directory"},
           {{"restore", files.path("missing")}, "missing: No such file or directory"},
           {{"restore", files.path("notes")}, "notes: file is not a database"},
           {{"restore", files.path("empty")}, "empty: it holds no leaderboards"},
           {{"restore", files.path("cut")}, "malformed"}}) {
    const std::string said = command({words.begin(), words.end()});
    EXPECT_TRUE(holds(said, says)) << said;
    EXPECT_EQ(std::ranges::count(said, '\n'), 1);
  }
  EXPECT_EQ(everything(), before);
  EXPECT_EQ(files.read("empty"), "");
  EXPECT_FALSE(std::filesystem::exists(files.path("missing")));
}

ON_BOTH_DATABASES(Commands);

}  // namespace
}  // namespace cellcade::server
