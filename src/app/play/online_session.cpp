#include "app/play/online_session.h"

#include <cmath>

#include "app/data/autosave.h"
#include "app/host/page_api.h"
#include "game/seats.h"

namespace cellcade {
namespace {

constexpr double kNoticeableStallMs = 700;

}  // namespace

OnlineSession::OnlineSession(const Clock& clock, PlayerData& data, net::RoomClient& client,
                             const Plan& plan)
    : LiveSession(clock),
      data_(data),
      client_(client),
      unplayed_(plan),
      controls_plan_(plan.with_players(1)) {
  const net::OnlineGame* game = client.game();
  if (game == nullptr) return;
  shown_seat_ = game->own_seat().value_or(0);
  // What was over before this page came, as after a reload, has been saved and announced already.
  saved_ = !has_own_run() && (game->own() != nullptr || client.phase() == net::Phase::Over);
  started_ = over_ = saved_;
  announced = milestones();
}

// The run on screen

net::Rollback* OnlineSession::shown_own() const {
  net::OnlineGame* game = client_.game();
  return game != nullptr && game->own_seat() == shown_seat_ ? game->own() : nullptr;
}

const World& OnlineSession::world() const {
  if (shown_own() != nullptr && !over_) return shown_own()->world();
  return (client_.game() != nullptr ? client_.game()->run_of(shown_seat_) : unplayed_).world();
}

const Run& OnlineSession::reported_run() const {
  const net::OnlineGame* game = client_.game();
  return game != nullptr ? game->run_of(game->own_seat().value_or(shown_seat_)) : unplayed_;
}

const World& OnlineSession::reported_world() const {
  return over_ ? reported_run().world() : world();
}

Events& OnlineSession::events() {
  return client_.game() != nullptr ? client_.game()->events_of(shown_seat_) : unplayed_.events();
}

void OnlineSession::watch(int32_t seat) {
  shown_seat_ = seat;
  // What happened there while nobody looked must not all sound at once.
  events().clear();
}

Viewer OnlineSession::viewer() const {
  return shown_own() != nullptr ? Viewer(shown_own()->seat(), true) : Viewer();
}

void OnlineSession::draw_world(Scene& scene, Tick since_end) const {
  const Cell offset = shown_own() != nullptr && !over_ ? shown_own()->rival_offset() : Cell();
  if (offset == Cell()) return Session::draw_world(scene, since_end);
  world().shifted(other_seat(viewer().seat), offset).draw(scene, viewer());
}

// How things stand

bool OnlineSession::has_own_run() const {
  const net::OnlineGame* game = client_.game();
  return game != nullptr && game->own() != nullptr && !game->own_is_done();
}

bool OnlineSession::running() const {
  const net::Phase phase = client_.phase();
  return has_own_run() && (phase == net::Phase::Countdown || phase == net::Phase::Playing);
}

int32_t OnlineSession::countdown() const {
  if (client_.phase() != net::Phase::Countdown || over_) return 0;
  return static_cast<int32_t>(std::clamp(std::ceil(client_.countdown_ms() / kSecond), 1.0, 3.0));
}

bool OnlineSession::is_stalled() const {
  return playing_ && clock_.now - moved_at_ms_ >= kNoticeableStallMs;
}

bool OnlineSession::resting() const {
  const std::optional<net::Game>& game = client_.room().game;
  if (!plan().mode->turn_based || !playing_ || !game || is_stalled() || is_settling()) return false;
  for (int32_t seat = 0; seat < size_of(game->players); ++seat) {
    const World& theirs = client_.game()->run_of(seat).world();
    if (!theirs.over() && !theirs.resting()) return false;
  }
  return world().resting() && client_.connection().is_up();
}

bool OnlineSession::animating() const {
  if (client_.game() == nullptr || client_.connection().failure() || resting()) return false;
  const net::Phase phase = client_.phase();
  return phase == net::Phase::Countdown || phase == net::Phase::Playing || is_settling() ||
         client_.game()->is_behind() || (over_ && !result_due());
}

Milestones OnlineSession::milestones() const {
  return {.started = started_,
          .paused = started_ && !over_ && client_.phase() != net::Phase::Playing,
          .over = over_,
          .countdown = countdown(),
          .score = reported_world().status().score,
          .intensity = world().status(viewer()).intensity,
          .practice = !reported_run().ranked(),
          .prizes = size_of(prizes_)};
}

msg::RawJson OnlineSession::state_json() const {
  const net::Phase phase = client_.phase();
  RunState state = RunState::of(reported_run().log(), reported_world());
  const net::OnlineGame* game = client_.game();
  state.ranked = state.ranked && (game != nullptr ? game->own() != nullptr : client_.seat() > 0);
  const OnlineState online{client_.connection().ticket().room, client_.seat(),
                           std::lrint(client_.connection().clock().round_trip_ms()),
                           names_of(phase)[static_cast<size_t>(phase)]};
  return page_state_json(state, {.paused = phase != net::Phase::Playing && !over_,
                                 .speed = client_.room().choice.speed,
                                 .online = &online});
}

// Playing

void OnlineSession::follow_client() {
  net::OnlineGame* game = client_.game();
  if (game == nullptr || over_) return;
  const net::Phase phase = client_.phase();
  started_ = started_ || phase == net::Phase::Playing || phase == net::Phase::Over;
  if (game->own() != nullptr) follow_phase(*game->own());
  const bool has_ended = game->own() != nullptr ? game->own_is_done() : phase == net::Phase::Over;
  if (!has_ended || (game->own() == nullptr && game->is_behind())) return;
  over_ = true;
  note_end(clock_.now);
  save();
}

void OnlineSession::follow_phase(net::Rollback& own) {
  const bool plays = running() && client_.phase() == net::Phase::Playing;
  const bool played = std::exchange(playing_, plays);
  if (running() && !std::exchange(counting_, true)) wants_holds_ = true;
  if (!running() && std::exchange(counting_, false)) {
    forget_controls();
    // A player who is stopped by surprise has a press on its way.
    const bool asked =
        client_.paused_alone() || client_.game_state()->paused_by == client_.own_id();
    if (client_.phase() == net::Phase::Interrupted && !asked) note_press();
  }
  if (!plays) return;
  if (!played) {
    // The log may still hold keys from before a pause or a reload.
    own.release_all();
    for (const Input& input : adopt_handling(data_.settings, 0, own.confirmed().log()))
      submit(input);
    press_held_directions(clock_.now);
  }
  if (std::exchange(last_time_, own.time()) != own.time() || !played) moved_at_ms_ = clock_.now;
  send_aim();
}

// The bindings are those of one player, whichever seat that player has.
void OnlineSession::submit(Input input) {
  if (has_own_run()) client_.game()->own()->submit(input.control, input.value);
}

void OnlineSession::drive(const std::vector<Input>& inputs, bool /*guest*/) {
  if (!playing_) return;
  driven_ = true;
  if (!std::exchange(scripted_, true)) submit({.control = net::kScriptedControl});
  for (const Input& input : inputs) {
    // "2:left" is the second seat's, so only that seat's page obeys it.
    if (input.seat == 0 || input.seat == viewer().seat) submit(input);
  }
}

void OnlineSession::save() {
  const net::Rollback* own = client_.game() != nullptr ? client_.game()->own() : nullptr;
  if (own == nullptr || std::exchange(saved_, true)) return;
  const Run& run = own->confirmed();
  if (!run.over() && run.time() < kShortestKept) return;
  Autosave(data_.records, data_.outbox(), data_.new_id(clock_), {.viewer = {own->seat(), true}})
      .save(run, false, clock_);
  if (run.ranked()) prizes_ = data_.progress.earn(plan(), run.world(), false);
  data_.progress.save();
  data_.leaderboards.offer(run, static_cast<int64_t>(clock_.date));
}

}  // namespace cellcade
