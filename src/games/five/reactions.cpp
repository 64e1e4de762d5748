// How the events of Five look and sound.
#include "games/five/five.h"
#include "games/five/soundtrack.h"

namespace cellcade::five {

void Five::react(const State& state, const Event& event, View /*view*/, Reactions& reactions) {
  const Box cell = box_of(event.place);
  if (event.kind == kPlaced) {
    // A white stone sounds a little brighter. The ring draws the eye to the rival's move.
    const bool is_white = state.board[spot_at(event.place)] == Stone::White;
    reactions.push_back({Effect::Ring, cell.inset(-0.8F), Ink::Text,
                         is_white ? Sound{&kShell, 740, 18} : Sound{&kClack, 620, 18}});
  } else if (event.kind == kRefused) {
    reactions.push_back(heard({&kClack, 196, 14}, cell));
  } else {
    const Point middle = (box_of(state.line_from).centre() + box_of(state.line_to).centre()) * 0.5F;
    reactions.push_back({Effect::Stars, box_around(middle, 8, 8)});
  }
}

}  // namespace cellcade::five
