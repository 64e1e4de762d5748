// A room between games: the invitation, the choice of game, the people, and Ready.
#pragma once

#include "app/screens/game/previews.h"
#include "app/screens/online/invitation.h"
#include "net/room_client.h"

namespace cellcade {

// The key of the setting that holds the player's name.
constexpr std::string_view kNameSetting = "name";

class Lobby {
 public:
  Lobby(Context& app, net::RoomClient& client)
      : app_(app), client_(client), invitation_(app, client.connection().ticket().room) {}

  Invitation& invitation() { return invitation_; }
  Previews& previews() { return previews_; }
  const Previews& previews() const { return previews_; }
  // Returns whether the player has pressed Leave.
  bool draw(Ui& ui, Box area, const Plan& plan);

 private:
  void draw_choice(Ui& ui, const Plan& plan);
  void draw_preview(Ui& ui, const Plan& plan);
  void draw_speed(Ui& ui, const Plan& plan);
  void draw_people(Ui& ui, const Plan& plan);
  void draw_member(Ui& ui, const net::Member& member);

  Context& app_;
  net::RoomClient& client_;
  Invitation invitation_;
  Previews previews_;
};

// Ready, or once it has been pressed, the way to take that back. `label` is what it says at first.
void draw_ready_button(Ui& ui, net::RoomClient& client, Phrase label, Ink accent);

}  // namespace cellcade
