// One round in a room: the mode that waits in the lobby, or a match or a race. It gives the
// player's controls to the room's game, and picks the run that is on screen.
#pragma once

#include "app/data/player_data.h"
#include "app/play/live_session.h"
#include "net/room_client.h"

namespace cellcade {

class OnlineSession final : public LiveSession {
 public:
  // `plan` is the client's. The session is for the client's present round, and must be replaced
  // when that is.
  OnlineSession(const Clock& clock, PlayerData& data, net::RoomClient& client, const Plan& plan);

  const Plan& plan() const override { return unplayed_.plan(); }
  const Plan& controls_plan() const override { return controls_plan_; }
  const World& world() const override;
  Replay replay() const override { return reported_run().replay(); }
  Performer performer() const override { return Performer::Person; }
  Viewer viewer() const override;
  Milestones milestones() const override;
  std::span<const Prize> prizes() const override { return prizes_; }
  msg::RawJson state_json() const override;
  void pause() override { client_.set_paused(true); }
  void resume(bool /*guest*/) override { client_.set_paused(false); }
  void drive(const std::vector<Input>& inputs, bool guest) override;

  bool running() const override;
  // Whether the player's own run is over, or for a watcher, the whole game.
  bool is_over() const override { return over_; }

  // Call this whenever the client may have moved on.
  void follow_client();
  // Stores the player's run as far as it is confirmed, once. The end of a run does that by itself.
  void save();
  // Shows this racer's run, once the player has none of their own to play.
  void watch(int32_t seat);

  // The seat, from 0, whose run is on screen.
  int32_t shown_seat() const { return shown_seat_; }
  // Whether the player has a run that is not over yet.
  bool has_own_run() const;
  // 3, 2 or 1 during a countdown, else 0.
  int32_t countdown() const;
  // Whether a match has stood still for a noticeable time, for want of the rival's inputs.
  bool is_stalled() const;
  // Whether the game is going on, and every run in it waits for somebody to move.
  bool resting() const;
  bool animating() const;

 private:
  Events& events() override;
  void draw_world(Scene& scene, Tick since_end) const override;
  bool takes_input() const override { return playing_; }
  void submit(Input input) override;
  // The player's own run if that is the one on screen, or else null.
  net::Rollback* shown_own() const;
  // What the page API and the announcer are told of: the player's own run, even while another is on
  // screen, or else the one that is watched.
  const Run& reported_run() const;
  const World& reported_world() const;
  void follow_phase(net::Rollback& own);

  PlayerData& data_;
  net::RoomClient& client_;
  Run unplayed_;  // It stands in for the game while there is none.
  Plan controls_plan_;
  int32_t shown_seat_ = 0;
  bool started_ = false;
  bool counting_ = false;
  bool playing_ = false;
  bool over_ = false;
  bool saved_ = false;
  bool scripted_ = false;
  Tick last_time_ = 0;
  double moved_at_ms_ = 0;
  std::vector<Prize> prizes_;
};

}  // namespace cellcade
