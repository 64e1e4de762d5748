// The players and their runs. A Store lasts for one transaction, and throws Refused for what a
// player may not do.
//
// A writer locks its player first, and then the tables that it changes in the order of their names.
// So any number of nodes can write at once, and none of them can deadlock with another.
#pragma once

#include "server/leaderboards/referee.h"
#include "server/leaderboards/standings.h"

namespace cellcade::server {

// A run that a player has sent.
struct Claim {
  Profile player{};
  std::string fingerprint{};
  std::string table{};
  std::string group{};
  int64_t day = 0;
  bool daily = false;
  int64_t sent_at = 0;  // In seconds from 1970.
};

struct VerifiedRun {
  Verdict verdict{};
  std::string replay{};
};

struct Receipt {
  bool is_new = false;
  std::string table{};
  // The run's own id, score and time. The rank is that of the player's best run: over all time, or
  // on its day for a daily challenge.
  Placing run{};
};

struct LeaderboardPage {
  std::vector<Placing> entries{};
  std::vector<Placing> around{};  // It is empty unless the player who asks has an entry.
  int64_t players = 0;
  int64_t asker = 0;  // The number of that player, or 0.
};

struct Player {
  int64_t number = 0;
  std::string name{};
  bool banned = false;
};

class Store {
 public:
  explicit Store(Database& database) : database_(database) {}

  // Whether the player has sent the run to this group before. It refuses a banned player, and a run
  // that is somebody else's.
  bool has(const Claim& claim);
  // Keeps the run unless it is there already. One that is there need not have been verified again.
  Receipt add(const Claim& claim, const std::optional<VerifiedRun>& run);
  LeaderboardPage page(const LeaderboardQuery& query);
  // There is none for a banned player's run.
  std::optional<std::string> replay(std::string_view run_id);

  std::optional<Player> find_player(std::string_view secret_hash);
  // Nothing is stored of a player who has sent no run.
  void rename(const Profile& profile);
  // Returns how many runs the player had. Only a ban remains, with the hash that it is for.
  int64_t remove_player(std::string_view secret_hash);
  void remove_run(std::string_view secret_hash, std::string_view run_id);
  // A banned player's runs are kept, but are shown nowhere.
  void set_banned(std::string_view secret_hash, bool banned);

 private:
  std::optional<Player> lock_player(std::string_view secret_hash);
  Player enrol(const Profile& profile);
  void insert(int64_t player, const Claim& claim, const VerifiedRun& run);
  // Makes a change to the player or their runs, and has the leaderboards follow it.
  void change_runs_of(int64_t player, const std::function<void()>& change);

  Database& database_;
};

}  // namespace cellcade::server
