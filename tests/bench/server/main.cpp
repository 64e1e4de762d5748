// cellcade-server-bench SERVER NATS_SERVER [--seconds N] [ROOMS...]: puts each relay under the load
// of so many matches on 127.0.0.1, and prints a table as Markdown. NATS_SERVER may be empty.
//
// A step's latency runs from its sender's write to its rival's read, so it includes the players'
// own queues. They all share one thread, and a row says little once that is close to 100% busy.
#include <sys/resource.h>

#include <iomanip>
#include <iostream>
#include <random>
#include <span>

#include "net/room_code.h"
#include "player.h"

namespace cellcade::bench {
namespace {

constexpr int64_t kSecondUs = 1'000'000;
constexpr int32_t kWarmUpSeconds = 3;
constexpr int32_t kMostRooms = 5000;
constexpr int32_t kMostSeconds = 300;

class Load {
 public:
  Load(const Relay& relay, const std::vector<Match>& matches, int32_t rooms) : relay_(relay) {
    for (int32_t room = 0; room < rooms; ++room) {
      const std::string code = net::new_room_code();
      for (int32_t seat = 0; seat < net::kMatchSeats; ++seat) {
        players_.emplace_back(io_, relay, tally_, matches[room % matches.size()], code, seat);
      }
    }
  }

  void seat_all() {
    constexpr int32_t kMostArriving = 64;
    int32_t next = 0;
    run_until(now_us() + 60 * kSecondUs, [&] {
      for (; next < size_of(players_) && next - tally_.seated < kMostArriving; next += 2) {
        players_[next].connect(&players_[next + 1]);
      }
      return tally_.broken > 0 || tally_.seated == size_of(players_);
    });
    if (tally_.seated == size_of(players_)) return;
    throw std::runtime_error(concat("only ", tally_.seated, " players could be seated."));
  }

  // Prints the row's figures.
  void measure(int32_t seconds) {
    // Real pages are not in step with each other.
    const int64_t start_us = now_us();
    std::random_device random;
    for (Player& player : players_) player.play_from(start_us + random() % kSecondUs);
    tally_.from_us = start_us + kWarmUpSeconds * kSecondUs;
    tally_.until_us = tally_.from_us + seconds * kSecondUs;
    const auto never = [] { return false; };
    run_until(tally_.from_us, never);
    const double relay_before = cpu_seconds(relay_.process());
    const double own_before = cpu_seconds(getpid());
    run_until(tally_.until_us, never);
    const double relay_share = (cpu_seconds(relay_.process()) - relay_before) / seconds;
    const double own_share = (cpu_seconds(getpid()) - own_before) / seconds;
    run_until(now_us() + 5 * kSecondUs, [&] { return lost() == 0; });

    std::ranges::sort(tally_.latencies_us);
    int64_t due = 0;
    for (const Player& player : players_) due += player.steps_due();
    std::cout << std::fixed << std::setprecision(2) << latency_ms(50) << " ms | " << latency_ms(99)
              << " ms | " << std::setprecision(0)
              << group_digits((tally_.steps + tally_.pings) / seconds) << " | "
              << 100 * static_cast<double>(tally_.steps) / static_cast<double>(due) << "% | "
              << lost() << " | " << 100 * relay_share << "% | " << relay_.peak_megabytes()
              << " MB | " << 100 * own_share << "% |\n";
  }

 private:
  int64_t lost() const { return tally_.steps - size_of(tally_.latencies_us); }

  double latency_ms(size_t percentile) const {
    const std::vector<int64_t>& all = tally_.latencies_us;
    return all.empty() ? NAN : static_cast<double>(all[all.size() * percentile / 100]) / 1000;
  }

  void run_until(int64_t end_us, const std::function<bool()>& is_done) {
    while (now_us() < end_us && !is_done()) {
      const int64_t at_us = now_us();
      for (Player& player : players_) player.send_due(at_us);
      io_.restart();
      io_.poll();
      io_.run_for(std::chrono::microseconds(at_us + 1000 - now_us()));
    }
  }

  const Relay& relay_;
  boost::asio::io_context io_{1};
  Tally tally_;
  std::deque<Player> players_;
};

int32_t read_number(std::string_view what, std::string_view text, int32_t most) {
  const int64_t number = parse_integer(text).value_or(0);
  if (number >= 1 && number <= most) return static_cast<int32_t>(number);
  throw std::runtime_error(concat(what, ": must be a whole number from 1 to ", most));
}

void run(std::span<char*> arguments) {
  if (arguments.size() < 2) throw std::runtime_error("run this through scripts/bench --server.");
  const std::string server = arguments[0];
  const std::string nats = arguments[1];
  int32_t seconds = 20;
  std::vector<int32_t> counts;
  for (size_t i = 2; i < arguments.size(); ++i) {
    if (arguments[i] == std::string_view("--seconds")) {
      seconds = read_number("--seconds", ++i < arguments.size() ? arguments[i] : "", kMostSeconds);
    } else {
      counts.push_back(read_number("rooms", arguments[i], kMostRooms));
    }
  }
  if (counts.empty()) counts = {500, 2000};
  const std::vector<Match> matches = record_matches((kWarmUpSeconds + seconds) * kSecond);
  if (matches.empty()) throw std::runtime_error("no game of this build has two seats.");

  std::cout << "| Relay | Rooms | Median | 99th percentile | Messages in, a second | Steps sent "
               "| Steps lost | CPU | Peak memory | Players' CPU |\n"
               "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n";
  for (const int32_t rooms : counts) {
    for (const auto& [dialect, name, program] :
         {std::tuple{Dialect::Cellcade, "cellcade-server", server},
          {Dialect::Nats, "nats-server", nats}}) {
      if (program.empty()) continue;
      const Relay relay(dialect, program);
      Load load(relay, matches, rooms);
      load.seat_all();
      std::cout << "| " << name << " | " << group_digits(rooms) << " | " << std::flush;
      load.measure(seconds);
    }
  }
}

}  // namespace
}  // namespace cellcade::bench

int main(int argc, char** argv) {
  // Each player is an open file.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  try {
    cellcade::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
  }
}
