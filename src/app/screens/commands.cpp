#include "app/screens/commands.h"

#include "app/host/page_api.h"
#include "app/screens/launch.h"
#include "app/screens/online/room_screen.h"

namespace cellcade {
namespace {

// One overload for each command. `parse_command` has checked that there is a session for those
// that need one.
class Runner {
 public:
  Runner(Context& app, bool guest) : app_(app), guest_(guest) {}

  using Answer = Result<msg::RawJson>;

  Answer operator()(const api::GetState& /*command*/) const { return state(); }
  Answer operator()(const api::GetGames& /*command*/) const {
    return msg::RawJson{catalog_json(app_.catalog)};
  }
  Answer operator()(const api::GetReplay& /*command*/) const {
    return replay_json(app_.stack.session()->replay());
  }
  Answer operator()(const api::LoadReplay& command) const {
    load_replay(app_, command.replay, Purpose::WatchForApi);
    return state();
  }
  Answer operator()(const api::Start& command) const {
    open_scenario(app_, command.scenario, guest_ ? RunKind::Guest : RunKind::Player);
    if (app_.url.one_game) app_.url.own_plan = command.scenario.plan;
    return state();
  }
  Answer operator()(const api::Pause& /*command*/) const {
    app_.stack.session()->pause();
    return state();
  }
  Answer operator()(const api::Resume& /*command*/) const {
    app_.stack.close_above(*app_.stack.showing_session());
    app_.stack.session()->resume(guest_);
    return state();
  }
  Answer operator()(const api::Press& command) const {
    app_.stack.session()->drive(command.inputs, guest_);
    return state();
  }
  Answer operator()(const api::Set& command) const {
    for (const auto& [id, text] : command.settings) {
      const Result<int32_t> value = preference(id).parse(text);
      if (!value) return value.error().about(id);
    }
    for (const auto& [id, text] : command.settings) set(preference(id), text);
    return state();
  }
  Answer operator()(const api::Host& command) const {
    if (app_.host.server.empty()) return no_server("host");
    host_room(app_, command.plan.value_or(plan_for_friends(app_))).answer_command(true);
    return state();
  }
  Answer operator()(const api::Join& command) const {
    if (app_.host.server.empty()) return no_server("join");
    join_room(app_, command.room).answer_command(false);
    return state();
  }
  Answer operator()(const api::Ready& /*command*/) const {
    if (app_.room == nullptr) return no_room("ready");
    app_.room->client().set_ready(true);
    return state();
  }
  Answer operator()(const api::Leave& /*command*/) const {
    if (app_.room == nullptr) return no_room("leave");
    app_.stack.close(*app_.room);
    return state();
  }

 private:
  static Error no_server(std::string_view command) {
    return {std::string(command), Message::verbatim("this site has no server"),
            ErrorCode::Unavailable};
  }
  static Error no_room(std::string_view command) {
    return {std::string(command), Message::verbatim("there is no room; host or join one first"),
            ErrorCode::NoRun};
  }

  static const Preference& preference(std::string_view id) {
    return kPreferences[find_id(kPreferences, id)];
  }

  void set(const Preference& pref, std::string_view text) const {
    Settings& settings = app_.data.settings;
    const std::string value = pref.text_of(*pref.parse(text));
    guest_ ? settings.set(pref.id, value) : settings.keep(pref.id, value);
    if (&pref == &info_of(Pref::Language)) app_.translator.try_again();
    if (Session* session = app_.stack.session(); session && &pref == &info_of(Pref::Speed)) {
      session->follow_speed_setting(settings.speed());
    }
  }

  msg::RawJson state() const {
    const Session* session = app_.stack.session();
    return session != nullptr ? session->state_json() : msg::RawJson();
  }

  Context& app_;
  bool guest_;
};

}  // namespace

Result<msg::RawJson> run_command(Context& app, std::string_view json, bool guest) {
  const Session* session = app.stack.session();
  const Result<api::Command> command = parse_command(
      json, {.catalog = app.catalog,
             .shown = session != nullptr ? &session->plan() : nullptr,
             .watching = session != nullptr && session->performer() == Performer::Recording,
             .seed = app.data.random_seed()});
  if (!command) return command.error();
  return std::visit(Runner(app, guest), *command);
}

}  // namespace cellcade
