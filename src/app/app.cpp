// The steps of a turn, and the drawing. handlers.cpp has what each message does.
#include "app/app.h"

#include <cmath>

#include "app/screens/address.h"
#include "app/screens/home/home_screen.h"
#include "app/screens/launch.h"

namespace cellcade {
namespace {

// No layout needs more, and the limit keeps one that never settles from freezing the page.
constexpr int32_t kMostPasses = 12;
// Rewriting a running clock in the DOM for each frame would cost more than drawing the game.
constexpr double kRetellMs = 200;
// A screen that appears this soon after a press was opened by it.
constexpr double kCauseMs = 100;

}  // namespace

App::App(Catalog catalog, TimeZone zone) : context_(catalog) {
  context_.host.zone = zone;
  context_.open<HomeScreen>();
}

std::string App::receive(std::string_view json, Clock clock) {
  const Result<msg::ToEngine> message = decode_message(json);
  if (!message) return encode_refusal(message.error());
  const bool was_waiting = top().alarm_in_ms().has_value();
  const auto take_turn = [&]<class Kind>(const Kind& it) -> Reply {
    // An input acts at the moment it happened, not at the frame that follows.
    double stamp_ms = clock.now;
    if constexpr (requires { it.stamp; }) stamp_ms = it.stamp.value_or(clock.now);
    update(clock, stamp_ms);
    // A mouse that only passes by must not keep the page drawing, so its handler decides. Nor must
    // the news that only keeps a waiting game's time.
    const bool keeps_time =
        std::is_same_v<Kind, msg::Alarm> || std::is_same_v<Kind, msg::SocketNews>;
    stale_ = stale_ || !(std::is_same_v<Kind, msg::Pointer> || (keeps_time && was_waiting));
    static_assert(std::is_same_v<decltype(on(it)), typename Kind::Reply>);
    if constexpr (std::is_void_v<typename Kind::Reply>) {
      on(it);
      return {};
    } else {
      return on(it);
    }
  };
  const Reply reply = std::visit(take_turn, *message);
  flush();
  stale_ = stale_ || (was_waiting && !top().alarm_in_ms());
  set_alarm();
  return encode_reply(reply);
}

void App::set_alarm() {
  const std::optional<double> in_ms = top().alarm_in_ms();
  if (stale_ || !in_ms || std::exchange(alarm_set_, true)) return;
  context_.outbox.send(msg::SetAlarm{static_cast<int64_t>(std::ceil(*in_ms))});
}

void App::take_language(std::string pack, Clock clock) {
  update(clock, clock.now);
  const Phrase failure = tr("The language could not be downloaded.");
  const bool awaited = context_.translator.waiting();
  if (context_.translator.take(std::move(pack))) {
    context_.notices.withdraw(failure);
  } else if (awaited) {
    context_.notices.add(failure);
  }
  stale_ = true;
  flush();
}

void App::read_pads(std::span<const PadReading> pads, bool plugged, Clock clock) {
  HostInfo& host = context_.host;
  if (plugged) gamepads_.plug(pads, clock.now);
  const std::vector<KeyPress> changes = gamepads_.read(pads, clock.now);
  if (changes.empty() && !plugged) return;
  update(clock, clock.now);
  if (plugged) {
    const int32_t before = std::exchange(host.gamepads, size_of(pads));
    interrupt(host.gamepads < before && host.device == Device::Gamepad);
    if (host.gamepads > before) host.device = Device::Gamepad;
    if (pads.empty()) host.device = Device::Keyboard;
  }
  for (KeyPress key : changes) {
    key.on_main_widget = is_main_widget_focused();
    press_key(key);
  }
  stale_ = true;
  flush();
}

void App::lose_picture(Clock clock) {
  update(clock, clock.now);
  Session* session = context_.stack.session();
  if (session != nullptr && (top().in_play() || session->performer() == Performer::Recording)) {
    session->pause();
  }
  flush();
}

bool App::frame(Clock clock) {
  if (last_frame_ms_) meter_.add(clock.now - *last_frame_ms_);
  context_.host.slow = meter_.slow();
  update(clock, clock.now);
  ui_.scrolling().glide(clock.now);
  const bool drawn = run_passes();
  if (drawn && !ui_.motion().moving()) top().on_shown();
  const bool moves = top().animating() || context_.stack.base().animating() ||
                     ui_.scrolling().gliding() || ui_.motion().moving() ||
                     context_.notices.toast_at(clock.now) != nullptr;
  stale_ = drawn && moves;
  last_frame_ms_ = stale_ ? std::optional(clock.now) : std::nullopt;
  if (drawn) {
    const bool patient = stale_ && clock.now < retell_at_ms_;
    if (!patient) retell_at_ms_ = clock.now + kRetellMs;
    ui_.publish_twins(patient, context_.outbox);
  }
  // The alarm that was set for an earlier rest may be too late for this one.
  alarm_set_ = false;
  set_alarm();
  return drawn;
}

// What time alone has brought about is flushed first, so that events come in their true order.
void App::update(Clock clock, double stamp_ms) {
  context_.clock = clock;
  top().advance(stamp_ms);
  flush();
}

void App::flush() {
  ScreenStack& stack = context_.stack;
  for (Screen* screen : stack.screens()) screen->end_turn();
  keep_to_the_url();

  Announcer& announcer = context_.announcer;
  for (const std::unique_ptr<Screen>& closed : stack.take_closed()) {
    if (Session* session = closed->session()) announcer.announce(*session, false);
  }
  const Session* in_view = stack.session();
  for (Screen* screen : stack.screens()) {
    if (Session* session = screen->session()) announcer.announce(*session, session == in_view);
  }
  if (in_view == nullptr) announcer.announce_no_session();
  if (booted_) sync_page();
}

void App::keep_to_the_url() {
  UrlRequests& url = context_.url;
  const ScreenStack& stack = context_.stack;
  if (url.one_game && !url.own_plan && stack.session() != nullptr && context_.room == nullptr) {
    url.own_plan = stack.session()->plan();
  }
  if (url.own_plan && stack.size() == 1 && url.own_plan->twist() != nullptr) {
    open_daily(context_, context_.clock.day());
  } else if (url.own_plan && stack.size() == 1) {
    url.own_plan->setup.custom() ? open_run(context_, *url.own_plan)
                                 : open_fresh_run(context_, *url.own_plan);
  }
  // The address's seed is for the run that it led to. Once the player has left that, it is spent.
  if (stack.session() != nullptr) {
    url.seed_used = context_.fixed_seed().has_value();
  } else if (std::exchange(url.seed_used, false)) {
    url.seed.reset();
    url.seed_is_daily = false;
    url.seed_dropped = true;
  }
  // Otherwise a reload would open the link again, and not what the player has gone on to.
  if (url.linked && std::ranges::none_of(stack.screens(), &Screen::may_show_link)) {
    url.linked = false;
    context_.outbox.send(msg::DropLink());
  }
}

void App::sync_page() {
  const Look look = context_.look();
  context_.translator.want(look.language, context_.outbox);
  page_.set(msg::Appearance{std::string(context_.translator.tag()),
                            look.palette.theme == Theme::Light, look.palette.site.transparent,
                            look.palette.shape(Ink::Page), look.palette.text(Ink::Text)});
  const Session* session = context_.stack.session();
  page_.set(context_.announcer.audio(top().in_play() && context_.host.visible ? session : nullptr));
  context_.announcer.play_volume_sample();
  page_.set(top().capture());

  // Working the place out is too much for every frame, and only these things change it.
  const PlaceCauses causes{context_.stack.changes(), context_.translator.tag(),
                           context_.data.settings.chosen().size(), context_.url.linked,
                           context_.url.demo_at_home};
  if (std::exchange(place_causes_, causes) != causes) page_.set(place_of(context_));
}

bool App::run_passes() {
  const Look first_look = context_.look();
  // The first picture waits for its language.
  const bool waits = context_.translator.waiting() && ui_.twins().all().empty();
  if (waits || Viewport::of(size_, first_look.large_text).empty()) {
    ui_.input().discard();
    return false;
  }
  for (int32_t pass = 0; pass == 0 || (!ui_.settled() && pass < kMostPasses); ++pass) {
    const Look look = context_.look();
    const Screen* waiting = top().gives_way() ? &top() : nullptr;
    ui_.begin_pass(Viewport::of(size_, look.large_text),
                   {look.palette, look.large_text, look.reduced_motion}, context_.clock.now);
    draw_screens();
    ui_.end_pass();
    if (ui_.take_click()) after_click(waiting);
    if (!ui_.settled()) flush();
  }
  return true;
}

// `waiting` is a screen that was loading something when the button was pressed.
void App::after_click(const Screen* waiting) {
  context_.announcer.click();
  context_.url.demo_at_home = false;
  context_.notices.clear_seen();
  retell_at_ms_ = 0;
  if (waiting != nullptr) context_.stack.close(*waiting);
}

void App::draw_screens() {
  // A press may change the stack, but this pass goes on with the screens that it began with.
  Screen& base = context_.stack.base();
  Screen* dialog = context_.stack.showing_dialog();
  const std::optional<int32_t> importing = top().in_play() ? std::nullopt : import_percent_;
  // A notice takes room from the field, so it waits for a break in play.
  ui_.set_notice(top().in_play() ? Message() : context_.notices.show());
  const bool notice_here = dialog == nullptr && !importing;

  const Box safe = ui_.viewport().safe;
  Box area = safe;
  const float width = std::min(safe.w - 2 * kGap, 720.0F);
  const float height = notice_here ? ui_.notice_height(width) : 0;
  if (height > 0) cut_top(area, kGap);
  const Box notice = centred(cut_top(area, height), width, height);
  // A screen that a program or the address has opened is simply there.
  ui_.begin_screen(base.name(), base.serial, context_.clock.now - pressed_at_ms_ < kCauseMs);
  // A screen with no room to spare lies under the notice instead.
  base.draw(ui_, area.h < 320 ? safe : area);
  ui_.leave_world();
  if (height > 0) ui_.at(notice).notice();

  if (importing) {
    draw_import_progress(*importing);
  } else if (dialog != nullptr) {
    ui_.set_serial(dialog->serial);
    dialog->draw_dialog(ui_);
  }
  if (const Message* toast = context_.notices.toast_at(context_.clock.now)) ui_.toast(*toast);
}

void App::draw_import_progress(int32_t percent) {
  Dialog dialog(ui_, {tr("Importing"), 340});
  ui_.heading(tr("Importing"), kTitle);
  dialog.begin_body();
  ui_.progress(percent, Ink::Accent);
}

}  // namespace cellcade
