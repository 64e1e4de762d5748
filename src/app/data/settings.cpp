#include "app/data/settings.h"

#include "app/data/rows.h"
#include "present/contrast.h"

namespace cellcade {
namespace {

std::string key_of(std::string_view kind, const Plan& plan, std::string_view name) {
  return concat(kind, ".", plan.info().id, ".", plan.mode->id, ".", name);
}

}  // namespace

Settings::Settings(Outbox& outbox) : outbox_(outbox) {
  for (size_t i = 0; i < kPreferences.size(); ++i) preferences_[i] = kPreferences[i].usual;
}

const Mode& Settings::mode(const Info& info) const {
  return info.modes[std::max(0, find_id(info.modes, text(concat("mode.", info.id))))];
}

Plan Settings::plan(const Entry& game, const Mode& mode) const {
  Plan plan = Plan::of(game, mode, 0);
  for (const Option& option : mode.options) {
    int32_t& value = plan.setup.rules[option.rule];
    const int32_t chosen = number(key_of("option", plan, option.id), option.min, option.max, value);
    if (option.allows(chosen)) value = chosen;
  }
  return plan;
}

bool Settings::has_chosen(const Plan& plan, const Option& option) const {
  return !text(key_of("option", plan, option.id)).empty();
}

int32_t Settings::handling(const Info& info, const HandlingInfo& handling) const {
  return number(concat("handling.", info.id, ".", handling.id), handling.min, handling.max,
                handling.usual);
}

bool Settings::has_own_handling(const Info& info) const {
  return std::ranges::any_of(
      info.handling, [&](const HandlingInfo& it) { return handling(info, it) != it.usual; });
}

void Settings::keep_handling(const Info& info, const HandlingInfo& handling, int32_t value) {
  keep(concat("handling.", info.id, ".", handling.id), concat(value));
}

int32_t Settings::highest(const Plan& plan, const Option& option) const {
  int32_t value = option.max;
  while (option.earned && value > option.min &&
         text(key_of("reached", plan, concat(value))).empty())
    --value;
  return value;
}

void Settings::keep_option(const Plan& plan, const Option& option) {
  keep(key_of("option", plan, option.id), concat(plan.setup.rules[option.rule]));
}

// A row for each level, so that a tab that is behind cannot take a level away.
void Settings::keep_reached(const Plan& plan, int32_t level) {
  for (const Option& option : plan.mode->options) {
    if (!option.earned || level <= plan.setup.rules[option.rule]) continue;
    const std::string key = key_of("reached", plan, concat(level));
    if (text(key).empty()) keep(key, "yes");
  }
}

void Settings::set(std::string_view key, std::string_view value) {
  const int32_t index = find_id(rows_, key);
  if (index < 0) {
    rows_.push_back({std::string(key), std::string(value)});
  } else {
    rows_[index].value = value;
  }
  if (const int32_t pref = find_id(kPreferences, key); pref >= 0) {
    const Result<int32_t> parsed = kPreferences[pref].parse(value);
    preferences_[pref] = parsed ? *parsed : kPreferences[pref].usual;
  }
}

void Settings::keep(std::string_view key, std::string_view value) {
  set(key, value);
  std::string id(key);
  for (char& c : id) c = to_lower(c);
  JsonWriter row = begin_row(id);
  put_row(outbox_, Store::Settings, id, row.field("value", trim(value)));
  const int32_t pref = find_id(kPreferences, id);
  if (pref >= 0 && kPreferences[pref].in_url && std::ranges::count(chosen_, id) == 0) {
    chosen_.push_back(id);
  }
}

void Settings::keep(Pref pref, int32_t value) {
  keep(info_of(pref).id, info_of(pref).text_of(value));
}

void Settings::keep_mode(const Plan& plan) { keep(concat("mode.", plan.info().id), plan.mode->id); }

void Settings::load(std::string_view key, std::string_view value) {
  if (find_id(rows_, key) < 0) set(key, value);
}

std::string_view Settings::text(std::string_view key) const {
  const int32_t index = find_id(rows_, key);
  return index < 0 ? std::string_view() : rows_[index].value;
}

int32_t Settings::number(std::string_view key, int32_t min, int32_t max, int32_t usual) const {
  const int64_t value = parse_integer(text(key)).value_or(usual);
  return value >= min && value <= max ? static_cast<int32_t>(value) : usual;
}

Look Look::of(const Settings& settings, const HostInfo& host) {
  const int32_t own_theme = settings.get(Pref::Theme);
  Theme theme = own_theme == 0 ? host.theme : static_cast<Theme>(own_theme - 1);
  // High contrast is a need, so it outranks the site's colours. A theme that the player picks
  // during the visit outranks the site's background, which otherwise decides between light and
  // dark.
  SiteColours site = theme == Theme::Contrast ? SiteColours() : host.branding.colours;
  if (own_theme != 0 && std::ranges::count(settings.chosen(), "theme") > 0) site.background.reset();
  if (site.background) theme = is_light(*site.background) ? Theme::Light : Theme::Dark;
  const int32_t language = settings.get(Pref::Language);
  Scenery scenery = host.slow && settings.get(Pref::Scenery) == 0 ? Scenery::Lean : Scenery::Full;
  if (theme == Theme::Contrast || settings.is(Pref::Scenery, "plain")) scenery = Scenery::Plain;
  return {{theme, settings.is(Pref::Patterns, "on", theme == Theme::Contrast), scenery, site},
          settings.is(Pref::Motion, "reduced", host.reduced_motion),
          settings.is(Pref::TextSize, "large"),
          info_of(Pref::Language).choices[language == 0 ? host.language : language].id};
}

}  // namespace cellcade
