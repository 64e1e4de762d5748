// The dialogs that lie over a room. They follow from how the room stands, so they are part of its
// screen and not on the stack.
#pragma once

#include "app/screens/context.h"
#include "net/connection.h"

namespace cellcade {

void draw_connecting_dialog(Ui& ui, RoomScreen& screen);
void draw_failure_dialog(Ui& ui, Context& app, RoomScreen& screen, net::Failure failure);
void draw_leaving_dialog(Ui& ui, RoomScreen& screen);
// For a pause, and for a wait for the rival or for the network.
void draw_interruption_dialog(Ui& ui, Context& app, RoomScreen& screen);
void draw_room_result_dialog(Ui& ui, Context& app, RoomScreen& screen);

}  // namespace cellcade
