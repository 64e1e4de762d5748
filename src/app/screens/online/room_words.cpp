#include "app/screens/online/room_words.h"

#include "app/play/titles.h"
#include "net/room_code.h"
#include "present/format.h"

namespace cellcade {

std::string spelled_code(std::string_view code) {
  constexpr size_t kHalf = net::kCodeLength / 2;
  return concat(code.substr(0, kHalf), "-", code.substr(kHalf));
}

void draw_name(Ui& ui, Box box, int32_t id, std::string_view name) {
  if (name.empty()) {
    ui.at(box).text(tr("Player %1", id), kStrong);
  } else {
    ui.at(box).user_text(name);
  }
}

Message room_title(const Plan& plan, int32_t speed) {
  return join(" · ", full_title_of(plan.with_players(1)),
              speed == kFullSpeed ? Message() : format_factor(speed));
}

Message room_summary(const Plan& plan) {
  if (net::is_match(plan)) return tr("A match for two. Anybody else watches.");
  const Phrase goal = plan.mode->measure == Measure::FastestWin
                          ? tr("A race for up to eight. The fastest wins.")
                          : tr("A race for up to eight. The highest score wins.");
  return join(" ", goal, tr("Time limit: %1.", format_clock(net::race_length(plan))));
}

FailureWords words_for(net::Failure failure) {
  using net::Failure;
  switch (failure) {
    case Failure::Unreachable:
      return {tr("The server does not answer"),
              tr("Check your connection. All the games still work without it."), true};
    case Failure::OtherVersion:
      return {tr("The server has another version"),
              tr("Reload the page. If that does not help, tell the site's owner.")};
    case Failure::NoSuchRoom:
      return {tr("There is no such room"),
              tr("Check the code, or ask your friend for a new link. A room closes when everybody "
                 "has left.")};
    case Failure::RoomLost:
      return {tr("The room is gone"),
              tr("It has closed, or the server has restarted. Open a new room and send its link.")};
    case Failure::Full:
      return {tr("The room is full"), tr("Every seat and every place to watch is taken."), true};
    case Failure::Busy: return {tr("The server is busy"), tr("Try again in a minute."), true};
    case Failure::Replaced:
      return {tr("The room is open in another tab"), tr("Try again to bring it back here."), true};
    case Failure::Expired:
      return {tr("The room has closed"), tr("It has been open for as long as the server allows.")};
    case Failure::ServerStopped:
      return {tr("The server has stopped"), tr("Open a new room when it is back.")};
    case Failure::OtherRules:
      return {
          tr("Your friend has other rules"),
          tr("This page lacks the room's game, or has another version of it. Both of you should "
             "reload."),
          true};
    case Failure::Garbled: break;
  }
  return {tr("The connection has gone wrong"), tr("A message from the room made no sense."), true};
}

}  // namespace cellcade
