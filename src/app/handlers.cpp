// What each message from the page does.
#include "app/app.h"
#include "app/host/reports.h"
#include "app/input/key_caps.h"
#include "app/input/keymap.h"
#include "app/screens/address.h"
#include "app/screens/commands.h"
#include "app/screens/links.h"
#include "app/screens/online/room_screen.h"

namespace cellcade {

// The browser and the address

void App::on(const msg::Boot& boot) {
  context_.data.seed_from(static_cast<uint32_t>(boot.entropy));
  HostInfo& host = context_.host;
  host.address = boot.address;
  host.server = boot.server;
  host.framed = boot.framed;
  host.can_share = boot.can_share;
  host.can_vibrate = boot.can_vibrate;
  host.can_fill_screen = boot.can_fill_screen;
  const auto known = std::ranges::find_if(boot.languages, language_of);
  if (known != boot.languages.end()) host.language = language_of(*known);
  take_site_settings(boot.site);
  booted_ = true;
  note_activity();
  open_address(context_, boot);
}

void App::take_site_settings(const msg::SiteSettings& settings) {
  // A notice shares the screen with the game, so it names only the first few mistakes.
  constexpr size_t kMostNamed = 3;
  Site& site = context_.site;
  if (!settings.title.empty()) site.title = settings.title;
  std::vector<Message> mistakes;
  mistakes.reserve(settings.mistakes.size());
  for (const msg::SettingsMistake& it : settings.mistakes) mistakes.push_back(describe(it));
  for (const Error& error : site.offer(settings.games)) mistakes.push_back(error.text());
  mistakes.resize(std::min(mistakes.size(), kMostNamed));
  for (const Message& mistake : mistakes) {
    context_.notices.add(tr("%1: %2.", "settings.txt", mistake));
  }
  context_.recent_game = &site.games().front().get();
}

void App::on(const msg::SystemPreferences& system) {
  context_.host.theme = system.light ? Theme::Light : Theme::Dark;
  if (system.contrast) context_.host.theme = Theme::Contrast;
  context_.host.reduced_motion = system.reduced_motion;
}

void App::on(const msg::Resize& size) {
  size_ = size;
  context_.host.phone_shaped = size.width < 600 && size.height >= 1.45 * size.width;
}

void App::on(const msg::Visibility& visibility) {
  context_.host.visible = visibility.visible;
  visibility.visible ? note_activity() : interrupt(true);
}

// The turn itself is all that is needed: each screen looks at the clock.
void App::on(const msg::NewDay& /*day*/) {}

// The turn has advanced the screen. A clock that the browser shows needs a pass, but no frame.
void App::on(const msg::Alarm& /*alarm*/) {
  alarm_set_ = false;
  if (session() == nullptr || ui_.twins().find(Role::Clock) == nullptr) return;
  const Tick second = session()->world().time() / kSecond;
  if (std::exchange(second_shown_, second) != second) act_on_widgets();
}

void App::on(const msg::Online& /*online*/) { context_.translator.try_again(); }

void App::on(const msg::Back& back) {
  // A page with one game does not count the home screen, which it never shows.
  const int64_t depth = back.depth + (context_.url.one_game ? 1 : 0);
  context_.stack.close_to_depth(static_cast<int32_t>(std::clamp<int64_t>(depth, 0, INT32_MAX)));
  context_.notices.clear_seen();
  note_press();
  after_history_move();
}

void App::on(const msg::Visit& visit) {
  open_address(context_, visit);
  after_history_move();
}

void App::after_history_move() {
  note_activity();
  page_.forget_place();
  place_causes_ = {};
}

void App::on(const msg::Fragment& fragment) { open_fragment(context_, fragment.text); }

// Keys

bool App::is_main_widget_focused() {
  const Twin* focused = ui_.input().focused();
  return focused != nullptr && focused->first;
}

bool App::on(const msg::Key& key) {
  return press_key({.code = key.code,
                    .down = key.down,
                    .label = key.label.value_or(""),
                    .for_widget = key.for_widget.value_or(false),
                    .on_main_widget = is_main_widget_focused()});
}

bool App::press_key(const KeyPress& key) {
  if (!key.down) {
    context_.held.remove(key.source());
    return top().on_release(key.source());
  }
  if (!context_.host.visible) return false;
  context_.held.add({key.source(), context_.clock.now, key});
  note_press();
  if (key.for_widget && !top().outranks_widget(key)) return false;

  context_.host.device = key.on_pad() ? Device::Gamepad : Device::Keyboard;
  context_.host.typed = context_.host.typed || !key.on_pad();
  if (can_bind(key.code)) context_.url.demo_at_home = false;
  learn_cap(key.code, key.label, context_.data.settings);
  return top().on_key(key) || on_spare_key(key);
}

// What a key does on every screen, unless the screen has used it.
bool App::on_spare_key(const KeyPress& key) {
  Settings& settings = context_.data.settings;
  if (key.is("Escape PadB") && context_.stack.size() > 1) {
    context_.stack.close(top());
    context_.notices.clear_seen();
  } else if (shortcut_for(shared_keymap(settings), key.code) == Shortcut::Mute) {
    settings.keep(Pref::Sound, settings.sound() ? 1 : 0);
    const Message words = tr("%1: %2", tr("Sound"), settings.sound() ? tr("On") : tr("Off"));
    context_.notices.toast(words, context_.clock.now);
    context_.announcer.say(words);
  } else if (key.on_pad()) {
    // The page moves the focus for a gamepad, as it does for the keyboard by itself.
    context_.outbox.send(msg::Navigate{key.code});
  } else {
    return false;
  }
  return true;
}

void App::on(const msg::KeyboardLayout& layout) {
  for (const auto& [code, label] : layout.caps) learn_cap(code, label, context_.data.settings);
}

void App::on(const msg::ReleaseAll& release) { interrupt(release.pause); }

void App::interrupt(bool pause) {
  context_.held.clear();
  ui_.input().cancel();
  top().on_interruption(pause);
}

void App::note_activity() { context_.host.active_at_ms = context_.clock.now; }

void App::note_press() {
  note_activity();
  pressed_at_ms_ = context_.clock.now;
  ++context_.host.presses;
}

// Pointers and twins

Point App::to_logical(double x, double y) const {
  const float zoom = ui_.viewport().zoom;
  return {static_cast<float>(x) / zoom, static_cast<float>(y) / zoom};
}

// Each press has one owner from its start to its end. The top screen may take it, for a game button
// or for its field, and otherwise it goes to the widgets.
bool App::on(const msg::Pointer& message) {
  const Point at = to_logical(message.x, message.y);
  const Pointer pointer{message.step,
                        message.id,
                        message.kind,
                        at,
                        message.stamp.value_or(context_.clock.now),
                        ui_.twins().at(at) != nullptr};
  const bool is_down = pointer.step == PointerStep::Down;
  const bool widgets_own = ui_.input().owns(pointer.id);
  const bool screen_took = !widgets_own && top().on_pointer(pointer);
  if (pointer.ends()) context_.held.remove(finger_source(pointer.id));
  if (is_down || (pointer.ends() && widgets_own)) note_press();

  bool dragging = false;
  if (widgets_own || (is_down && !screen_took)) {
    dragging = ui_.input().follow(pointer);
    // A move can wait for the next frame, but a press or a release acts within its event.
    if (pointer.step != PointerStep::Move) act_on_widgets();
  } else if (pointer.step == PointerStep::Move && !pointer.is_finger()) {
    ui_.input().hover(at);
    const int32_t target = ui_.hover_target(at);
    stale_ = std::exchange(hover_target_, target) != target || stale_;
  }
  stale_ = stale_ || screen_took || widgets_own || is_down;
  return dragging;
}

bool App::on(const msg::Wheel& wheel) {
  const Point at = to_logical(wheel.x, wheel.y);
  const Point by = to_logical(wheel.by_x, wheel.by_y);
  note_activity();
  if (top().on_wheel(at, by)) return true;
  if (!ui_.input().wheel(at, by.y)) return false;
  act_on_widgets();
  return true;
}

void App::on(const msg::Touched& /*touched*/) {
  context_.host.touched = true;
  context_.host.device = Device::Touchscreen;
}

void App::on(const msg::Activate& activate) {
  const auto id = static_cast<uint32_t>(activate.id);
  if (ui_.twins().find(id) == nullptr) return;
  const double value = std::clamp<double>(activate.value.value_or(0), INT32_MIN, INT32_MAX);
  note_press();
  ui_.input().activate({id, static_cast<int32_t>(value), activate.text.value_or("")});
  act_on_widgets();
}

void App::on(const msg::Focus& focus) {
  note_activity();
  if (ui_.input().focus(static_cast<uint32_t>(focus.id))) act_on_widgets();
}

void App::on(const msg::Scroll& scroll) {
  ui_.scrolling().stop();
  ui_.scrolling().move_to(to_logical(0, scroll.top).y);
  act_on_widgets();
}

void App::act_on_widgets() {
  if (run_passes()) ui_.publish_twins(false, context_.outbox);
}

// Storage and files

void App::on(const msg::StoredRows& rows) { context_.data.load(rows); }

void App::on(const msg::AllRowsSent& /*sent*/) {
  context_.data.progress.save();
  // The player is told once of each increase in the rows that are set aside.
  const int32_t count = context_.data.rows_set_aside();
  if (count <= context_.data.settings.number("aside", 0, INT32_MAX, 0)) return;
  context_.data.settings.keep("aside", concat(count));
  context_.notices.add(
      tr("Some stored data is damaged or from a newer Cellcade. It is set aside untouched."));
}

std::optional<msg::Fault> App::on(const msg::CheckRow& check) {
  const MaybeError error = context_.data.check(check.store, check.row);
  return error ? std::optional(fault_of(*error)) : std::nullopt;
}

std::vector<msg::ArchivableRun> App::on(const msg::ListArchivable& /*list*/) {
  // An archived run is not read again, so what it has earned must be stored first.
  context_.data.progress.save();
  return context_.data.records.archivable();
}

void App::on(const msg::StorageTrouble& trouble) {
  const msg::Trouble before = std::exchange(context_.data.storage_trouble, trouble.kind);
  if (trouble.kind == msg::Trouble::None) {
    context_.notices.withdraw(describe(before));
  } else {
    context_.notices.add(describe(trouble.kind));
  }
}

void App::on(const msg::FetchedReplay& fetched) { top().on_fetched(fetched); }

void App::on(const msg::Work& /*work*/) { top().on_work(); }

void App::on(const msg::OpenFile& file) { open_text(context_, file.text); }

void App::on(const msg::Importing& importing) {
  import_percent_.reset();
  if (importing.percent) import_percent_ = std::clamp<int64_t>(*importing.percent, 0, 100);
}

void App::on(const msg::Imported& imported) { context_.notices.add(describe(imported)); }

void App::on(const msg::Problem& problem) { context_.notices.add(describe(problem)); }

void App::on(const msg::Shared& shared) { top().on_shared(shared.outcome); }

// Rooms. A room goes on under any dialog that lies over its screen.

void App::on(const msg::SocketNews& news) {
  if (context_.room != nullptr) context_.room->on_socket(news);
}

void App::on(const msg::QrCode& code) {
  if (context_.room != nullptr) context_.room->on_qr_code(code);
}

// Leaderboards

void App::on(const msg::Membership& membership) { context_.data.leaderboards.take(membership); }

void App::on(const msg::MembershipChanged& change) {
  context_.data.leaderboards.take(change, context_.clock);
  // The player may have closed the dialog while it waited, and must still hear of a failure.
  if (top().on_membership_changed(change) || !change.refusal) return;
  context_.notices.add(describe_unchanged(*change.refusal));
}

void App::on(const msg::RunPosted& news) { context_.data.leaderboards.take(news); }

void App::on(const msg::Leaderboard& answer) { context_.data.leaderboards.take(answer); }

void App::on(const msg::AskAgain& /*again*/) {
  context_.data.leaderboards.ask_again();
  top().on_ask_again();
}

void App::on(const msg::RunDownloaded& download) { top().on_downloaded(download); }

// The page API

msg::CommandReply App::on(const msg::Command& command) {
  retell_at_ms_ = 0;
  const Result<msg::RawJson> result = run_command(context_, command.json, command.guest);
  if (!result) return {.fault = fault_of(result.error())};
  return {.result = *result};
}

}  // namespace cellcade
