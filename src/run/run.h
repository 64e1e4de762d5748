// A run being played. People, bots and scripts all feed the one `submit`, which checks, records
// and then applies, so the replay is complete at every moment.
#pragma once

#include <array>

#include "run/replay.h"
#include "run/world.h"

namespace cellcade {

class Run {
 public:
  explicit Run(const Plan& plan) : record_{plan}, world_(plan) {}
  // Continues a run whose inputs so far, `log`, have led to `world`. `keyframes` are earlier worlds
  // of the same run, oldest first, which make rewinding quick.
  Run(Replay log, World world, std::vector<World> keyframes);

  // Plays up to the input's time and applies it; an input from the past applies in the next
  // millisecond. One that the mode does not use, or that changes nothing, is dropped.
  void submit(Input input);
  // Plays up to and including this millisecond, or to the end.
  void advance_to(Tick to);
  // Releases every button of the seats that no bot plays.
  void release_all();
  // Lets a bot play a seat from the next millisecond, until somebody else presses its controls.
  void seat_bot(const BotRole& role);
  // Gives the second seat to the computer, where the plan calls for that.
  void seat_opponent();
  // Goes back to the end of this millisecond, and forgets the log after it and any bots.
  void rewind(Tick to);
  // Takes back the player's last move. False if there is none.
  bool undo();
  bool can_undo() const;
  void mark(Mark mark) { record_.marks |= mark; }

  const Plan& plan() const { return record_.plan; }
  const World& world() const { return world_; }
  Tick time() const { return world_.time(); }
  bool over() const { return world_.over() || size_of(record_.inputs) >= kMostInputs; }
  // Whether nothing will happen until somebody submits an input: the game rests, and no bot is to
  // move.
  bool resting() const;
  bool ranked() const { return record_.ranked(); }
  Replay replay() const;
  // The replay without its `end` and `final_checksum`. Unlike replay(), this makes no copy.
  const Replay& log() const { return record_; }
  // How often the log has been cut back.
  int32_t rewinds() const { return rewinds_; }

  // What happened since the reader last cleared this.
  Events& events() { return events_; }

 private:
  struct Seat {
    Controls held = 0;
    std::unique_ptr<Bot> bot;
    Tick next_thought = kNever;
  };

  bool accepts(Input input) const;
  void record_and_apply(Input input);
  void release(uint8_t seat, Tick at);
  Tick earliest_input() const;
  void let_bots_think();
  void add_checksum();
  void recall_held();

  Replay record_;
  World world_;
  std::array<Seat, kMaxSeats> seats_;
  std::vector<World> keyframes_;  // the last few
  int32_t rewinds_ = 0;
  Events events_;
};

}  // namespace cellcade
