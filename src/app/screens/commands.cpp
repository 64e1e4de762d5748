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
    const std::vector<Entry> offered(app_.site.games().begin(), app_.site.games().end());
    return msg::RawJson{catalog_json(offered)};
  }
  Answer operator()(const api::GetReplay& /*command*/) const {
    return replay_json(app_.stack.session()->replay());
  }
  Answer operator()(const api::LoadReplay& command) const {
    if (const MaybeError error = check_offered(command.replay.plan)) return *error;
    load_replay(app_, command.replay, Purpose::WatchForApi);
    return state();
  }
  Answer operator()(const api::Start& command) const {
    if (const MaybeError error = check_offered(command.scenario.plan)) return *error;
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
    Branding branding = app_.host.branding;
    for (const auto& [id, text] : command.settings) {
      if (const Preference* pref = preference(id)) {
        if (const Result<int32_t> value = pref->parse(text); !value) return value.error().about(id);
      } else if (const MaybeError error = branding.set(id, text)) {
        return error->about(id);
      }
    }
    app_.host.branding = branding;
    for (const auto& [id, text] : command.settings) {
      if (const Preference* pref = preference(id)) set(*pref, text);
    }
    return state();
  }
  Answer operator()(const api::Host& command) const {
    if (app_.host.server.empty()) return no_server("host");
    const Plan plan = command.plan.value_or(plan_for_friends(app_));
    if (const MaybeError error = check_offered(plan)) return *error;
    host_room(app_, plan).answer_command(true);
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

  MaybeError check_offered(const Plan& plan) const {
    const MaybeError error = app_.site.check(plan.game);
    return error ? error->about("game") : error;
  }

  // It is null for the names of the site's branding.
  static const Preference* preference(std::string_view id) {
    const int32_t place = find_id(kPreferences, id);
    return place >= 0 ? &kPreferences[place] : nullptr;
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
