#include "app/screens/online/lobby.h"

#include "app/play/goal_words.h"
#include "app/screens/game/plan_pickers.h"
#include "app/screens/online/room_words.h"
#include "app/screens/page_layout.h"
#include "app/screens/picker_screen.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/scenery.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr std::array kSpeeds = {50, 75, 100, 125, 150, 200};

int64_t seats_taken(const net::RoomState& room) {
  return std::ranges::count_if(room.members, [](const net::Member& it) { return it.seat > 0; });
}

// What the room is waiting for.
Phrase progress_of(const net::RoomClient& client) {
  if (!client.connection().is_up()) return tr("Reconnecting");
  if (seats_taken(client.room()) < net::kMatchSeats) return tr("Waiting for a friend");
  if (client.seat() == 0) return tr("You are watching");
  return client.is_ready() ? tr("Waiting for the others") : tr("It starts when all are ready");
}

}  // namespace

void draw_ready_button(Ui& ui, net::RoomClient& client, Phrase label, Ink accent) {
  const bool ready = client.is_ready();
  if (ui.button({.label = ready ? tr("Not ready") : label,
                 .accent = ready ? Ink::None : accent,
                 .key = "ready",
                 .enabled = client.connection().is_up(),
                 .first = true})) {
    client.set_ready(!ready);
  }
}

bool Lobby::draw(Ui& ui, Box area, const Plan& plan) {
  draw_page_backdrop(ui, plan.game);
  PageLayout page = PageLayout::of(area);
  const bool leaves =
      ui.at(cut_left(page.header, kTouchTarget, 12))
          .button({.label = tr("Leave"), .icon = Icon::Left, .first = client_.seat() == 0});
  // On a wide screen the button stands in the header, and on a narrow one under the thumb.
  const bool wide = area.w >= 700;
  Box ready;
  if (client_.seat() > 0) {
    ready = wide ? cut_right(page.header, 220, kGap)
                 : centred(cut_bottom(page.body, kTouchTarget + 2 * kGap),
                           area.w - 2 * page.padding.x, kTouchTarget);
  }
  ui.at(page.header).text(progress_of(client_), wide ? kTitle : kHeading, Align::Left, Role::Alert);
  {
    // The invitation comes first while there is nobody to play, and wherever all of it has room.
    const ScrollArea scroll(ui, page.body, page.padding);
    const bool invites_first = client_.room().members.size() == 1 || (wide && area.h >= 640);
    Grid halves(ui, "page", wide ? 2 : 1, wide ? 32 : kGap, wide ? 0.44F : 0);
    const auto draw_part = [&](bool is_first) {
      is_first == invites_first ? invitation_.draw(ui) : draw_people(ui, plan);
    };
    halves.next();
    draw_part(true);
    if (wide) draw_part(false);
    halves.next();
    draw_choice(ui, plan);
    if (!wide) draw_part(false);
    draw_preview(ui, plan);
  }
  if (ready.w > 0) draw_ready_button(ui.at(ready), client_, tr("Ready"), accent_of(plan.info()));
  return leaves;
}

void Lobby::draw_choice(Ui& ui, const Plan& plan) {
  const int32_t speed = client_.room().choice.speed;
  ui.heading(room_title(plan, speed));
  ui.text(join(" ", summary_of(plan), room_summary(plan)), kNote.in(Ink::Text));
  if (client_.is_host()) {
    draw_plan_pickers(ui, app_, plan, true,
                      [this, speed](const Plan& chosen) { client_.choose(chosen, speed); });
    draw_speed(ui, plan);
  } else {
    ui.text(tr("The host chooses the game."));
  }
  if (speed < kFullSpeed) ui.text(tr("A practice run sets no record."), kNote.in(Ink::Yellow));
}

void Lobby::draw_preview(Ui& ui, const Plan& plan) {
  Plan pictured = plan.with_players(1);
  pictured.setup.seed = 1;
  previews_.draw_in_world(ui, pictured, ui.reserve(180));
  draw_controls(ui, app_, pictured);
}

void Lobby::draw_speed(Ui& ui, const Plan& plan) {
  Picker speeds{tr("Speed"), {}};
  for (const int32_t speed : kSpeeds) {
    if (speed <= client_.room().choice.speed) speeds.chosen = size_of(speeds.items);
    speeds.items.push_back({format_factor(speed)});
  }
  ui.label_next(speeds.label);
  picker_button(ui, app_, std::move(speeds),
                [this, plan](int32_t place) { client_.choose(plan, kSpeeds[place]); });
}

void Lobby::draw_people(Ui& ui, const Plan& plan) {
  const net::RoomState& room = client_.room();
  ui.heading(net::is_match(plan) ? tr("Players") : tr("Racers"));
  for (const net::Member& member : room.members) draw_member(ui, member);
  Settings& settings = app_.data.settings;
  if (const std::optional<std::string> name =
          ui.field(tr("Your name"), settings.text(kNameSetting))) {
    settings.keep(kNameSetting, trim(*name));
    client_.set_name(std::string(trim(*name)));
  }
  bool watching = client_.wants_to_watch();
  if (ui.checkbox(tr("Only watch"), watching)) client_.set_watching(watching);
}

void Lobby::draw_member(Ui& ui, const net::Member& member) {
  const Box whole = ui.peek(kTouchTarget + 4);
  ui.draw_ground(whole, 12, Ink::Panel, member.ready ? Ink::Green : Ink::Line);
  Box row = centred(whole, whole.w - 24, whole.h - 6);
  Phrase state = member.ready ? tr("Ready") : tr("Not ready");
  if (member.seat == 0) state = tr("Watching");
  if (member.away) state = tr("Away");
  const TextStyle style{kNote.size, member.ready && !member.away ? Ink::Green : Ink::Dim, true};
  const Box state_box = cut_right(row, ui.width_of(state, style) + 1, kGap);

  const Message roles = join(" · ", member.id == client_.own_id() ? tr("You") : Phrase(),
                             member.id == net::host_of(client_.room()) ? tr("Host") : Phrase(),
                             member.wins > 0 ? tr_n("%1 win", "%1 wins", member.wins) : Message());
  draw_name(ui, roles.empty() ? row : cut_top(row, 24), member.id, member.name);
  ui.at(row).text(roles, kCaption);
  ui.at(state_box).text(state, style);
  ui.at(whole).reserve(whole.h);
}

}  // namespace cellcade
