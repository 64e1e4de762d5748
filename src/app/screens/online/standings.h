// Who plays a room's game and how each stands, beside the field and on the result.
#pragma once

#include "app/ui/ui.h"
#include "net/room_client.h"

namespace cellcade {

struct Entrant {
  int32_t seat = 0;   // From 0.
  int32_t place = 1;  // Those who are level share a place.
  const net::Player* player = nullptr;
  const Run* run = nullptr;
  Figure figure{};  // The run's main one.
  int32_t wins = 0;
  bool own = false;
  bool done = false;
};

// The racers with the leader first, or the two of a match with the player first. It is empty if the
// room has no game.
std::vector<Entrant> standings_of(const net::RoomClient& client);
// "Gone", "Done" or "Away". It is empty for somebody who is playing.
Phrase remark_on(const Entrant& entrant);

// Takes the room for the live standings from the area: a column on a wide screen, or else a strip.
Box cut_standings(Box& area, const Plan& plan, bool by_touch);

struct LiveStandings {
  std::span<const Entrant> entrants;
  int32_t shown_seat = 0;
  bool may_choose = false;  // The player may pick another racer to watch.
};

// Returns the seat that has just been picked, if any. `scene` is only memory to draw in.
std::optional<int32_t> draw_live_standings(Ui& ui, Box box, const LiveStandings& standings,
                                           Scene& scene);

}  // namespace cellcade
