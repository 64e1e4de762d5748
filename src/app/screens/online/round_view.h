// One round of a room on screen: the field with its figures, the standings, and the controls.
#pragma once

#include "app/play/online_session.h"
#include "app/screens/online/standings.h"
#include "app/screens/play/celebration.h"
#include "app/screens/play/chooser.h"
#include "app/screens/play/play_controls.h"
#include "app/screens/play/stage.h"

namespace cellcade {

class RoundView {
 public:
  RoundView(Context& app, net::RoomClient& client, const Plan& plan)
      : app_(app), client_(client), session_(app.clock, app.data, client, plan) {}

  OnlineSession& session() { return session_; }
  const OnlineSession& session() const { return session_; }
  PlayControls& controls() { return controls_; }
  const PlayControls& controls() const { return controls_; }
  Chooser& chooser() { return chooser_; }
  Celebration& celebration() { return celebration_; }
  bool animating() const;

  // Call this at the end of each turn.
  void follow_client();
  // Needs a game. Returns whether the button in the corner was pressed, which pauses the player's
  // own run, or else leaves the room.
  bool draw(Ui& ui, Box area);

 private:
  void watch_the_leader();
  void draw_field(Ui& ui, const PlayLayout& layout);
  void draw_figures(Ui& ui, const PlayLayout& layout, std::span<const Entrant> entrants);
  void draw_ping(Ui& ui, Box box) const;

  Context& app_;
  net::RoomClient& client_;
  OnlineSession session_;
  PlayControls controls_{app_, session_};
  Chooser chooser_{controls_.controller(), app_.clock};
  Celebration celebration_;
  Stage stage_;
  Scene thumbnail_;
  bool picked_ = false;  // The player has picked the racer that is on screen.
};

}  // namespace cellcade
