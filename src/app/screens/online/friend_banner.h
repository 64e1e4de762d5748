// "Play a friend" on the home screen.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// A banner of this height has its words and its buttons in one row.
constexpr float kLowFriendBanner = 60;

void draw_friend_banner(Ui& ui, Context& app, float height);

}  // namespace cellcade
