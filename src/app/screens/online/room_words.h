// What a room's screens say.
#pragma once

#include "app/ui/ui.h"
#include "net/room_client.h"

namespace cellcade {

// "ABCD-EFGH", which is easier to read out and to type.
std::string spelled_code(std::string_view code);
// The name that somebody has typed, or else "Player 2" from their number in the room.
void draw_name(Ui& ui, Box box, int32_t id, std::string_view name);
// "Snake · Duel", with the options and the speed that are not the usual ones.
Message room_title(const Plan& plan, int32_t speed);
// How a match or a race is won.
Message room_summary(const Plan& plan);

struct FailureWords {
  Phrase title;
  Phrase advice;
  bool may_pass = false;  // Trying the same room again may help.
};

FailureWords words_for(net::Failure failure);

}  // namespace cellcade
