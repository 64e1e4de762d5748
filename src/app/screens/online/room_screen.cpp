#include "app/screens/online/room_screen.h"

#include "app/host/page_api.h"
#include "app/host/reports.h"
#include "app/screens/online/room_dialogs.h"
#include "app/screens/online/room_words.h"
#include "app/screens/scenery.h"

namespace cellcade {
namespace {

net::Arrival with_name(net::Arrival arrival, const Settings& settings) {
  arrival.name = settings.text(kNameSetting);
  return arrival;
}

}  // namespace

RoomScreen::RoomScreen(Context& app, net::Arrival arrival)
    : Screen(app),
      socket_(app.outbox, app.host.server),
      client_(app.catalog, socket_, with_name(std::move(arrival), app.data.settings),
              app.clock.now) {
  app.room = this;
}

// Its life

void RoomScreen::on_socket(const msg::SocketNews& news) {
  const double now = app_.clock.now;
  const bool had_plan = client_.plan().has_value();
  if (news.event == msg::SocketEvent::Opened) client_.on_open(now);
  if (news.event == msg::SocketEvent::Message) client_.on_text(news.text.value_or(""), now);
  if (news.event == msg::SocketEvent::Closed) client_.on_close(now);
  if (!had_plan && client_.plan()) {
    app_.outbox.send(msg::Ticket{code(), client_.connection().ticket().secret});
  }
  follow_round();
  announce_company();
}

void RoomScreen::follow_round() {
  const std::optional<Plan>& plan = client_.plan();
  if (!plan || std::exchange(rounds_seen_, client_.rounds_seen()) == client_.rounds_seen()) return;
  round_ = std::make_unique<RoundView>(app_, client_, *plan);
  // A friend on another site of the same server may have chosen a game that this one lacks.
  if (app_.site.offers(plan->game)) app_.recent_game = plan->game;
  // Somebody who comes after a game has no use for its result.
  back_in_lobby_ = client_.phase() == net::Phase::Over && client_.game()->own() == nullptr;
}

// Whoever has sent the link may be looking elsewhere, so an arrival is heard as well as seen.
void RoomScreen::announce_company() {
  const size_t before = std::exchange(members_seen_, client_.room().members.size());
  if (before == 0 || members_seen_ <= before || in_play()) return;
  app_.announcer.click();
  app_.announcer.say(tr("Somebody has joined"));
}

void RoomScreen::advance(double stamp_ms) {
  client_.advance(stamp_ms, app_.clock.now);
  lobby_.previews().refill();
  if (!round_) return;
  round_->follow_client();
  round_->controls().advance();
}

void RoomScreen::end_turn() {
  const bool covered = &app_.stack.top() != this;
  if (covered) client_.advance(app_.clock.now, app_.clock.now);
  if (round_) round_->follow_client();
  // A game that is about to begin or to go on does not wait behind a dialog.
  if (in_play() && client_.phase() == net::Phase::Countdown) {
    app_.stack.close_above(*this);
    asks_to_leave_ = false;
  }
  if (!app_.host.visible && in_play() && !net::is_match(round_->session().plan())) {
    client_.set_paused(true);
  }
  client_.set_hidden(!app_.host.visible);
  client_.send_news(app_.clock.now);

  if (const std::optional<net::Failure> failure = client_.connection().failure()) {
    const Phrase title = words_for(*failure).title;
    finish_command(Error{"room", title, ErrorCode::Unavailable});
  } else if (round_) {
    finish_command(std::nullopt);
  }
}

void RoomScreen::on_covered() {
  if (in_play()) client_.set_paused(true);
}

void RoomScreen::on_closed() {
  if (round_) round_->session().save();
  client_.send_news(app_.clock.now);
  client_.leave();
  app_.room = nullptr;
  app_.outbox.send(msg::Ticket());
  finish_command(Error{"room", Message::verbatim("it was left"), ErrorCode::Cancelled});
}

void RoomScreen::answer_command(bool hosts) {
  waiting_command_hosts_ = hosts;
  app_.outbox.send(msg::Opening{.more = false});
}

void RoomScreen::finish_command(const MaybeError& error) {
  const std::optional<bool> hosts = std::exchange(waiting_command_hosts_, std::nullopt);
  if (!hosts) return;
  msg::Opened opened;
  if (error) opened.fault = fault_of(*error);
  if (!error && *hosts) opened.result = hosted_json(code(), lobby_.invitation().link());
  app_.outbox.send(opened);
}

// Its picture

bool RoomScreen::shows_lobby() const { return client_.game() == nullptr || back_in_lobby_; }

RoomScreen::RoomDialog RoomScreen::dialog() const {
  if (client_.connection().failure()) return RoomDialog::Failure;
  if (!round_) return RoomDialog::Connecting;
  if (asks_to_leave_) return RoomDialog::Leaving;
  if (shows_lobby()) return RoomDialog::None;
  if (round_->chooser().is_open()) return RoomDialog::Choices;
  const OnlineSession& session = round_->session();
  // A racer who is done watches the others until they are too.
  const bool decided = net::is_match(session.plan()) || client_.phase() == net::Phase::Over;
  if (session.is_over()) {
    return decided && session.result_due() ? RoomDialog::Result : RoomDialog::None;
  }
  return client_.phase() == net::Phase::Interrupted ? RoomDialog::Interruption : RoomDialog::None;
}

bool RoomScreen::animating() const {
  if (!round_) return false;
  if (!shows_lobby()) return round_->animating();
  // Under a dialog no pictures are made, so there is nothing to wait for.
  return &app_.stack.top() == this && lobby_.previews().waiting();
}

// A game that rests must still keep time with the other players.
std::optional<double> RoomScreen::alarm_in_ms() const {
  constexpr double kRestingStepMs = 50;
  const bool rests = in_play() && !has_dialog() && !animating();
  return rests ? std::optional(kRestingStepMs) : std::nullopt;
}

void RoomScreen::draw(Ui& ui, Box area) {
  if (!round_) return draw_page_backdrop(ui);
  if (shows_lobby()) {
    if (!lobby_.draw(ui, area, round_->session().plan())) return;
    asks_to_leave_ = true;
    // An empty room is no loss.
    if (client_.room().members.size() == 1) leave();
  } else if (round_->draw(ui, area) && !toggle_pause()) {
    asks_to_leave_ = true;
  }
}

void RoomScreen::draw_dialog(Ui& ui) {
  if (const std::optional<net::Failure> failure = client_.connection().failure()) {
    return draw_failure_dialog(ui, app_, *this, *failure);
  }
  switch (dialog()) {
    case RoomDialog::Connecting: return draw_connecting_dialog(ui, *this);
    case RoomDialog::Leaving: return draw_leaving_dialog(ui, *this);
    case RoomDialog::Interruption: return draw_interruption_dialog(ui, app_, *this);
    case RoomDialog::Choices: return round_->chooser().draw(ui);
    case RoomDialog::Result: return draw_room_result_dialog(ui, app_, *this);
    default: return;
  }
}

// Its input

// A rival can stop the match at any moment. A press that was meant for the game must not then land
// on a button of the dialog.
bool RoomScreen::guards_interruption() const {
  return dialog() == RoomDialog::Interruption && round_->session().is_being_tapped();
}

bool RoomScreen::takes_keys() const {
  if (dialog() == RoomDialog::Choices) return false;
  return in_play() || guards_interruption() ||
         (round_ && !shows_lobby() && round_->session().guards_result());
}

msg::Capture RoomScreen::capture() const {
  const bool playing = takes_keys() && !has_dialog();
  return {.keys = playing, .swipes = playing};
}

bool RoomScreen::outranks_widget(const KeyPress& key) const {
  if (dialog() == RoomDialog::Choices) return round_->chooser().guards_against(key);
  return takes_keys() && round_->controls().knows(key);
}

// Returns false if the player has no run to pause.
bool RoomScreen::toggle_pause() {
  if (!round_ || !round_->session().has_own_run() || client_.connection().failure()) return false;
  client_.set_paused(in_play());
  return true;
}

bool RoomScreen::on_key(const KeyPress& key) {
  const bool chooses = dialog() == RoomDialog::Choices;
  if (chooses && round_->chooser().swallow(key)) return true;
  if (takes_keys() && round_->controls().on_key(key)) return true;
  if (!round_ || client_.connection().failure()) return false;
  const Plan& plan = round_->session().controls_plan();
  const Shortcut shortcut = shortcut_for(keymap_of(plan, app_.data.settings), key.code);
  const bool escapes = key.is("Escape") || (key.is("PadB") && (!in_play() || chooses));
  if (escapes || shortcut == Shortcut::Pause || key.is(plan.mode->pause_key)) {
    if (toggle_pause()) return true;
    // A stray key must not cost the player the room, so Esc asks first.
    if (escapes) asks_to_leave_ = !asks_to_leave_;
    return escapes;
  }
  if (!in_play() || shortcut == Shortcut::Mute) return false;
  if (shortcut != Shortcut::None) {
    app_.notices.toast(tr("Not while you play with others"), app_.clock.now);
  }
  // In play, a gamepad's spare buttons must not move the focus or leave the room.
  return shortcut != Shortcut::None || (key.on_pad() && !chooses);
}

bool RoomScreen::on_release(std::string_view source) {
  return round_ && round_->controls().controller().release(source);
}

// Another window may have the focus while this one is in view, so only a hidden page stops a game.
void RoomScreen::on_interruption(bool /*pause*/) {
  if (round_) round_->controls().on_interruption();
}

bool RoomScreen::on_pointer(const Pointer& pointer) {
  if (dialog() == RoomDialog::Choices && !pointer.ends()) return round_->chooser().swallow(pointer);
  const bool down = pointer.step == PointerStep::Down;
  if (down && has_dialog()) return pointer.is_finger() && guards_interruption();
  if (!round_ || shows_lobby()) return false;
  if (round_->controls().buttons().follow(pointer, false)) return true;
  if (down && pointer.on_widget) return false;
  if (down && pointer.is_finger()) round_->session().note_press();
  return (in_play() || pointer.ends()) && round_->controls().on_field(pointer);
}

}  // namespace cellcade
