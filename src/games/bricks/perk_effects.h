// What the perks do. Free play calls these at each moment that a perk can act on. Without perks
// they do nothing.
#pragma once

#include "game/events.h"
#include "games/bricks/state.h"

namespace cellcade::bricks {

// The force field rises after so many bricks.
constexpr int32_t kFieldBricks = 20;

// Tells the view that a perk is at work here, if it is held.
void note_work(Ascent& ascent, Perk perk, Cell place, Tick now, Events& events);

void perks_on_new_wall(Court& court, Tick now, Events& events);
void perks_on_serve(Court& court, Tick now, Events& events);
// `offset` is how far from its centre the paddle has met the ball.
void perks_on_return(State& state, Ball& ball, int32_t offset, Tick now, Events& events);
void perks_on_edge(Court& court, Ball& ball, Tick now, Events& events);
// The ball has harmed the cell, which held this brick.
void perks_on_hit(State& state, Ball& ball, Cell cell, char brick, Tick now, Events& events);
// Anything at all has broken this brick.
void perks_on_break(State& state, Cell cell, char brick, Tick now, Events& events);
// Sends a ball that has reached the floor up again, if a perk can. Returns whether one did.
bool perks_save(Court& court, Ball& ball, Tick now, Events& events);
// Steers the balls, and moves the moons, the darts and the meteors.
void tick_perks(State& state, Tick now, Events& events);

// The view and the bot need these too.

bool has_parachute_open(const Court& court, const Ball& ball);
// The speed of a ball with an open parachute, or without that perk, of any ball.
int32_t landing_speed(const Court& court);
Cell moon_of(const Court& court, const Ball& ball, int32_t moon, Tick now);
// The escort, as a paddle on the floor.
Paddle escort_of(const Court& court, Tick now);

}  // namespace cellcade::bricks
