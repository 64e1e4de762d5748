#include "app/screens/online/standings.h"

#include "app/play/titles.h"
#include "app/screens/online/room_words.h"
#include "app/screens/pictures.h"
#include "game/seats.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr float kColumnWidth = 216;
constexpr float kNarrowestChip = 92;

// A racer with a higher one stands higher.
std::pair<int32_t, int32_t> rank_of(const Entrant& entrant) {
  const bool left = entrant.player->state == net::PlayerState::Left;
  return {left ? -1 : net::merit_of(*entrant.run, 0), entrant.run->world().status().headway};
}

// Each side has the name and the colour that the field gives it.
void draw_rivals(Ui& ui, Box strip, std::span<const Entrant> entrants) {
  strip = centred(strip, std::min(strip.w, 560.0F), strip.h);
  const View view{.seat = static_cast<uint8_t>(entrants[0].seat), .online = entrants[0].own};
  int32_t left = size_of(entrants);
  for (const Entrant& entrant : entrants) {
    Box chip = cut_share(strip, left--, 4);
    ui.draw_glass(chip, 10);
    chip = centred(chip, chip.w - 16, chip.h);
    if (entrant.figure.marker != Ink::None) {
      ui.draw_ground(centred(cut_left(chip, 10, 6), 10, 10), 5, entrant.figure.marker);
    }
    const Phrase side = seat_name(static_cast<uint8_t>(entrant.seat), view, true);
    if (!entrant.player->name.empty()) {
      ui.draw_text(cut_right(chip, ui.width_of(side, kCaption) + 1, 4), side, kCaption);
      ui.at(chip).user_text(entrant.player->name);
    } else {
      ui.at(chip).text(side, kStrong);
    }
  }
}

// Returns whether it was pressed.
bool draw_racer(Ui& ui, Box box, const Entrant& entrant, const LiveStandings& standings,
                Scene& scene) {
  const Ink accent = accent_of(entrant.run->plan().info());
  const bool shown = entrant.seat == standings.shown_seat;
  const bool pressed =
      standings.may_choose && ui.at(box).tile({.name = tr("Watch place %1", entrant.place),
                                               .key = concat("racer ", entrant.seat),
                                               .own_ground = true});
  ui.draw_glass(box, 10);
  if (shown) ui.draw_panel(box, 10, Ink::None, accent);
  Box words = box.inset(2);
  const bool is_secret = entrant.run->plan().mode->first_cell_deals && !standings.may_choose;
  if (box.h >= 60 && !is_secret) {
    scene.clear();
    entrant.run->world().draw(scene);
    draw_thumbnail(ui, scene, cut_right(words, words.h, 2).inset(3));
  }
  words = centred(words, words.w - 12, 40);
  draw_name(ui, cut_top(words, 22), entrant.player->id, entrant.player->name);
  const Message line = join(" · ", concat("#", entrant.place), format_figure(entrant.figure),
                            box.w >= 140 ? remark_on(entrant) : Phrase());
  ui.at(words).text(line, kCaption.in(entrant.own ? accent : Ink::Text));
  return pressed;
}

}  // namespace

std::vector<Entrant> standings_of(const net::RoomClient& client) {
  std::vector<Entrant> entrants;
  const net::OnlineGame* game = client.game();
  const net::Game* state = client.game_state();
  if (game == nullptr || state == nullptr) return entrants;
  const bool match = net::is_match(game->plan());
  for (const net::Player& player : state->players) {
    Entrant entrant{.seat = size_of(entrants), .player = &player};
    entrant.run = &game->run_of(entrant.seat);
    entrant.figure = main_figure(entrant.run->world().status(static_cast<uint8_t>(entrant.seat)));
    if (const net::Member* member = client.member(player.id)) entrant.wins = member->wins;
    entrant.own = entrant.seat == game->own_seat();
    entrant.done = player.state != net::PlayerState::Playing || entrant.run->over();
    const auto stands_before = [&](const Entrant& other) {
      return match ? entrant.own : rank_of(entrant) > rank_of(other);
    };
    entrants.insert(std::ranges::find_if(entrants, stands_before), entrant);
  }
  for (int32_t i = 1; i < size_of(entrants); ++i) {
    const bool level = rank_of(entrants[i]) == rank_of(entrants[i - 1]);
    entrants[i].place = level ? entrants[i - 1].place : i + 1;
  }
  return entrants;
}

Phrase remark_on(const Entrant& entrant) {
  if (entrant.player->state == net::PlayerState::Left) return tr("Gone");
  if (entrant.done) return tr("Done");
  return entrant.player->deadline ? tr("Away") : Phrase();
}

Box cut_standings(Box& area, const Plan& plan, bool by_touch) {
  const bool match = net::is_match(plan);
  if (!match && !by_touch && area.w >= 1000 && area.h >= 480) {
    return cut_left(area, kColumnWidth + 16).inset(16).moved({8, 0});
  }
  const float margin = area.h < 560 ? 3 : 8;
  cut_top(area, margin);
  const Box strip = cut_top(area, match ? 26 : kTouchTarget, -3);
  return centred(strip, strip.w - 12, strip.h);
}

std::optional<int32_t> draw_live_standings(Ui& ui, Box box, const LiveStandings& standings,
                                           Scene& scene) {
  std::vector<Entrant> shown(standings.entrants.begin(), standings.entrants.end());
  if (net::is_match(shown[0].run->plan())) {
    draw_rivals(ui, box, shown);
    return std::nullopt;
  }
  // A strip has the leaders, and the racer on screen takes the last place if that is not among
  // them.
  const bool in_column = box.h > box.w;
  const int32_t count = std::min(
      size_of(shown), in_column ? net::kRaceSeats : static_cast<int32_t>(box.w / kNarrowestChip));
  const auto on_screen = std::ranges::find(shown, standings.shown_seat, &Entrant::seat);
  if (count > 0 && on_screen - shown.begin() >= count) shown[count - 1] = *on_screen;
  const auto slots = static_cast<float>(count);
  const float height = std::min(84.0F, (box.h + 6) / slots - 6);
  if (!in_column) box = centred(box, std::min(box.w, slots * 180), box.h);

  std::optional<int32_t> picked;
  for (int32_t i = 0; i < count; ++i) {
    const Box place = in_column ? cut_top(box, height, 6) : cut_share(box, count - i, 4);
    if (draw_racer(ui, place, shown[i], standings, scene)) picked = shown[i].seat;
  }
  return picked;
}

}  // namespace cellcade
