#include "app/app.h"

#include "app/address.h"
#include "app/commands.h"
#include "app/daily.h"
#include "app/input/keymap.h"
#include "app/input/keys.h"
#include "app/opening.h"
#include "app/perform.h"
#include "app/screens/screens.h"
#include "app/sounds.h"
#include "app/stored.h"

namespace cellcade {
namespace {

float number_in(const Json& message, std::string_view key) {
  return static_cast<float>(message[key].number());
}

std::string_view text_in(const Json& message, std::string_view key) {
  return message[key].is_text() ? message[key].text() : "";
}

std::string reply_to(const Result<std::string>& result) {
  JsonWriter json;
  json.begin_object().field("ok", static_cast<bool>(result));
  if (result) {
    json.key("result").raw(*result);
  } else {
    json.field("error", result.error().message());
  }
  return json.end_object().text();
}

}  // namespace

std::string App::receive(std::string_view message, Clock clock) {
  arcade_.clock = clock;
  JsonDocument document(message);
  const Json root = document.root();
  // An input acts at the moment it happened, not at the frame that follows.
  arcade_.advance(root["stamp"].present() ? root["stamp"].number() : clock.now);
  arcade_.settle();
  const std::string_view type = root["type"].text();
  // A mouse that merely passes over a menu must not keep the page drawing.
  stale_ = (type == "pointer" ? point(root) : true) || stale_;
  if (lists_id("boot key activate focus touched seen place", type))
    arcade_.showcase.stir(clock.now);
  if (type == "command" || type == "activate") retell_at_ms_ = 0;
  std::string reply = dispatch(type, root);
  carry_holds(arcade_);
  arcade_.settle();
  return reply;
}

std::string App::dispatch(std::string_view type, const Json& message) {
  if (type == "command") return command(message);
  if (type == "key") {
    const auto handle = message["down"].truth() ? key_down : key_up;
    const Key key{.code = message["code"].text(),
                  .label = text_in(message, "label"),
                  .for_widget = message["forWidget"].truth()};
    return handle(arcade_, key) ? "true" : "false";
  }
  if (type == "surplus") return arcade_.records.surplus(day_of(arcade_.clock));
  if (lists_id("activate focus hold", type)) use_widget(type, message);
  if (type == "lift") let_go(arcade_, message["source"].text());
  from_browser(type, message);
  if (type == "check") {
    const MaybeError error =
        check_row(arcade_.catalog, message["store"].text(), message["row"].text());
    return JsonWriter().value(error ? error->message() : "").text();
  }
  from_files(type, message);
  return "null";
}

void App::from_browser(std::string_view type, const Json& message) {
  Surroundings& page = arcade_.page;
  if (type == "boot") boot(message);
  if (type == "place") go_to(arcade_, message["parameters"], message["note"]);
  if (type == "online") arcade_.translator.try_again();
  if (type == "viewport") resize(message);
  if (type == "release") let_go_of_all(arcade_, message["pause"].truth());
  if (type == "touched") {
    page.touched = true;
    page.device = Device::Screen;
  } else if (type == "seen") {
    page.seen = message["seen"].truth();
    if (!page.seen) let_go_of_all(arcade_, true);
  } else if (type == "system") {
    page.theme = message["light"].truth() ? Theme::Light : Theme::Dark;
    if (message["contrast"].truth()) page.theme = Theme::Contrast;
    page.calm = message["calm"].truth();
  } else if (type == "caps") {
    for (const Json& cap : message["caps"].fields()) {
      learn_cap(cap.key(), cap.text(), arcade_.settings, nullptr);
    }
  }
}

void App::take_language(std::string pack, Clock clock) {
  arcade_.clock = clock;
  constexpr std::string_view kFailure = "The language could not be downloaded.";
  const bool awaited = arcade_.translator.waiting();
  if (arcade_.translator.take(std::move(pack))) {
    arcade_.withdraw(kFailure);
  } else if (awaited) {
    arcade_.notify(kFailure);
  }
  stale_ = true;
  arcade_.settle();
}

void App::read_pads(std::span<const PadReading> pads, bool plugged, Clock clock) {
  arcade_.clock = clock;
  if (plugged) gamepads_.plug(arcade_, pads);
  if (!gamepads_.read(arcade_, pads) && !plugged) return;
  carry_holds(arcade_);
  stale_ = true;
  arcade_.showcase.stir(clock.now);
  arcade_.settle();
}

void App::from_files(std::string_view type, const Json& message) {
  if (type == "stored") load_rows(arcade_, message);
  if (type == "loaded") mention_set_aside(arcade_);
  if (type == "unkept") report_storage_trouble(arcade_, message["kind"].text());
  if (type == "fetched") take_fetched(arcade_, message);
  if (type == "work") go_on_opening(arcade_);
  if (type == "fragment") open_fragment(arcade_, message["text"].text());
  if (type == "open") open_text(arcade_, message["text"].text());
  if (type == "notice") arcade_.notify(message["text"].text());
  if (type == "importing") {
    const Json percent = message["percent"];
    arcade_.page.import_percent =
        percent.present() ? std::optional(percent.int32(0, 100)) : std::nullopt;
  }
  if (type == "handed") arcade_.parcel.outcome = message["text"].text();
}

// The command travels as text, so that a fault in it is its own and not the envelope's.
std::string App::command(const Json& message) {
  std::string_view text = message["json"].text();
  JsonDocument document(text);
  return reply_to(run_command(arcade_, document.root(), message["guest"].truth()));
}

void App::boot(const Json& message) {
  arcade_.seed_from(static_cast<uint32_t>(message["entropy"].integer(0, UINT32_MAX)));
  Surroundings& page = arcade_.page;
  page.booted = true;
  page.address = message["address"].text();
  page.framed = message["framed"].truth();
  page.can_share = message["canShare"].truth();
  page.can_vibrate = message["canVibrate"].truth();
  page.can_fill_screen = message["canFillScreen"].truth();
  int32_t language = 0;
  for (const Json& tag : message["languages"].items(INT32_MAX)) {
    if (language == 0) language = language_of(tag.text());
  }
  page.language = std::max(1, language);
  apply_url(arcade_, message["parameters"], message["fragment"].text(), message["note"]);
}

void App::resize(const Json& message) {
  css_size_ = {number_in(message, "width"), number_in(message, "height")};
  safe_ = {0, 0, css_size_.x, css_size_.y};
  cut_left(safe_, number_in(message, "left"));
  cut_top(safe_, number_in(message, "top"));
  cut_right(safe_, number_in(message, "right"));
  cut_bottom(safe_, number_in(message, "bottom"));
  constexpr int32_t kMostPixels = 32768;
  pixels_ = {message["pixelWidth"].int32(0, kMostPixels),
             message["pixelHeight"].int32(0, kMostPixels)};
}

void App::use_widget(std::string_view type, const Json& message) {
  const Twin* twin = ui_.twins().find(static_cast<uint32_t>(message["id"].integer(0, UINT32_MAX)));
  if (twin == nullptr) return;
  const Action action = twin->action;
  const Session* session = arcade_.played();
  if (type == "focus") {
    const bool on_card = action.verb == Verb::Play || action.verb == Verb::ShowModes;
    if (on_card && session == nullptr && arcade_.sheet() == Sheet::None)
      arcade_.selected_game = action.a;
  } else if (twin->role != Role::PadButton) {
    const bool clicks = twin->role < Role::Slider && action.verb != Verb::None;
    if (clicks && arcade_.settings.sound()) play_note(kClickNote, false, arcade_.outbox);
    arcade_.showcase.restless = false;
    perform(arcade_, action, static_cast<int32_t>(message["value"].number()),
            message["text"].text());
  } else if (session != nullptr && !arcade_.opening &&
             action.a < size_of(session->plan().bindings())) {
    press(arcade_, message["source"].text(), session->plan().bindings()[action.a]);
    if (arcade_.vibrates()) vibrate(8, arcade_.outbox);
  }
}

bool App::point(const Json& message) {
  const auto field = std::ranges::find(twins().shown(), Role::Image, &Twin::role);
  const Box box = field != twins().shown().end() ? field->box : Box{};
  const std::string_view name = message["step"].text();
  Pointer::Step step = name == "down" ? Pointer::Step::Down : Pointer::Step::Move;
  if (name == "up") step = Pointer::Step::Up;
  if (name == "cancel") step = Pointer::Step::Cancel;
  const Point at{number_in(message, "x"), number_in(message, "y")};
  const Pointer pointer{step, message["source"].text(), message["finger"].truth(), at,
                        message["stamp"].number()};
  const std::vector<Pane>& panes = scenes_[0].panes();
  return gestures_.follow(arcade_, pointer, box, panes.empty() ? 0 : box.w / panes[0].width);
}

void App::lose_picture(Clock clock) {
  arcade_.clock = clock;
  if (arcade_.viewer || arcade_.in_play()) arcade_.pause();
  arcade_.settle();
}

bool App::frame(Clock clock) {
  arcade_.clock = clock;
  arcade_.advance(clock.now);
  arcade_.settle();
  const Look look = arcade_.look();
  const Viewport viewport = Viewport::of(css_size_, pixels_, safe_, look.large_text);
  // The first picture waits for its language.
  const bool ready =
      !viewport.empty() && !(arcade_.translator.waiting() && twins().shown().empty());
  stale_ = ready && arcade_.animating();
  if (!ready) return false;
  if (arcade_.cards_play()) arcade_.showcase.advance(arcade_.catalog, clock);
  ui_.begin_frame(viewport, look.palette, look.large_text, arcade_.translator);
  draw_screen(ui_, arcade_, scenes_);
  // Rewriting a running clock in the DOM each frame would cost more than drawing the game.
  constexpr double kRetellMs = 200;
  const bool patient = stale_ && clock.now < retell_at_ms_;
  if (!patient) retell_at_ms_ = clock.now + kRetellMs;
  ui_.end_frame(patient, arcade_.outbox);
  return true;
}

}  // namespace cellcade
