// Opens replays, stored or shared. None is trusted: each is recomputed and checked against its
// checksums, a slice at a time so that the page stays alive. The page hears `fetch` or `busy` while
// there is more to do, and `opened` at the end.
#pragma once

#include "app/arcade.h"

namespace cellcade {

void open_record(Arcade& arcade, const Record& record, Purpose purpose);
void open_replay(Arcade& arcade, Replay replay, Purpose purpose);
// The page's answer to `fetch`.
void take_fetched(Arcade& arcade, const Json& message);
// The next slice.
void go_on_opening(Arcade& arcade);
void cancel_opening(Arcade& arcade);

// A new run on the replay's seed, beside its ghost.
void race(Arcade& arcade, Timeline timeline);
// Practice from where the timeline stands, or from a little before its end.
void take_over(Arcade& arcade, Timeline timeline);

}  // namespace cellcade
