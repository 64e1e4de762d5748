#include "app/screens/play/start_prompt.h"

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/game/options.h"
#include "app/screens/launch.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/play/play_screen.h"
#include "present/format.h"

namespace cellcade {
namespace {

constexpr float kLineGap = 4;
constexpr float kNameHeight = 24;
// In a box that is narrower than this, each button has a row of its own.
constexpr float kStackedBelow = 250;

Message challenge_text(const Mode& mode, const Challenge& challenge) {
  if (!challenge.result) return tr("A friend challenges you");
  const Message result = format_result(mode, *challenge.result);
  return mode.measure == Measure::FastestWin ? tr("Time to beat: %1", result)
                                             : tr("Score to beat: %1", result);
}

Message race_text(const Mode& mode, const Ghost& ghost) {
  if (!ghost.result) return tr("Race the ghost.");
  return tr("Race the ghost and beat %1.", format_result(mode, *ghost.result));
}

// Whether it is a race, a challenge or a daily, whose options cannot be changed.
bool is_an_occasion(const LocalSession& session) {
  return session.ghost() != nullptr || session.options().daily || session.options().challenge;
}

Button scheme_button(const Context& app) {
  return {.label = app.shows_game_buttons() ? tr("Use swipes") : tr("Use buttons"),
          .key = "scheme"};
}

void switch_scheme(Context& app) {
  app.data.settings.keep(info_of(Pref::Scheme).id,
                         app.shows_game_buttons() ? "gestures" : "buttons");
}

}  // namespace

bool StartPrompt::offers_scheme(const Context& app, const PlayScreen& screen) {
  const bool has_played = app.data.records.index().totals.runs > 0;
  const Plan& plan = screen.local_session().plan();
  return app.by_touch() && app.host.touched && !has_played && !plan.two_players() &&
         !is_played_by_taps(*plan.mode);
}

void StartPrompt::draw_scheme_button(Ui& ui, Context& app) {
  if (ui.button(scheme_button(app))) switch_scheme(app);
}

bool StartPrompt::has_start_button(const Context& app, const Plan& plan) {
  // In a frame, a swipe scrolls the page around it until play has begun, so it cannot begin it.
  const bool only_swipes = app.host.device == Device::Touchscreen && !app.shows_game_buttons() &&
                           plan.mode->touch == TouchScheme::Swipes;
  const bool computer_begins = plan.option(OptionRole::Starter) == 2 && !plan.two_players();
  return !plan.mode->waits_for_move || computer_begins || (app.host.framed && only_swipes);
}

StartPrompt::StartPrompt(Context& app, PlayScreen& screen, bool brief, bool with_scheme)
    : app_(app), screen_(screen), brief_(brief), level_name_(screen.level_name()) {
  choose_actions(with_scheme);
  choose_lines();
}

void StartPrompt::choose_actions(bool with_scheme) {
  const LocalSession& session = screen_.local_session();
  const Plan& plan = session.plan();
  const bool pinned = session.options().pinned;
  if (session.ghost() == nullptr && session.options().kind == RunKind::Player) {
    saved_ = app_.data.records.saved(plan, pinned);
    // The best run has a seed and a field of its own.
    const RecordList best = app_.data.records.best(plan, 1);
    if (!best.empty() && best[0]->has_replay && !pinned && !plan.setup.custom()) best_ = best[0];
  }
  if (has_start_button(app_, plan)) actions_.push_back(Action::Start);
  if (saved_ != nullptr) actions_.push_back(Action::Continue);
  if (best_ != nullptr) actions_.push_back(Action::Race);
  if (session.ghost() != nullptr && session.options().challenge) actions_.push_back(Action::Watch);
  if (with_scheme) actions_.push_back(Action::Scheme);
  if (has_options(plan) && !is_an_occasion(session)) actions_.push_back(Action::Options);
  if (screen_.can_edit_level()) actions_.push_back(Action::Edit);
}

void StartPrompt::add_line(const Message& text, TextStyle style) {
  if (!text.empty()) lines_.push_back({text, style});
}

// The title, what makes this run special, and what the game asks of the player.
void StartPrompt::add_occasion() {
  const LocalSession& session = screen_.local_session();
  const Plan& plan = session.plan();
  const RunOptions& options = session.options();
  const TextStyle accented = kNote.in(accent_of(plan.info()));
  const Message title = options.daily ? full_daily_title(plan) : full_title_of(plan);
  if (options.challenge) {
    add_line(challenge_text(*plan.mode, *options.challenge),
             (brief_ ? kStrong : kHeading).in(accent_of(plan.info())));
    if (options.challenge->claimed)
      add_line(tr("Only a claim: the run was too long to send."), kNote.in(Ink::Yellow));
    if (options.challenge->practice) add_line(tr("It was set in practice."), kNote.in(Ink::Yellow));
  }
  if (!brief_ && level_name_.empty()) add_line(title, kStrong);
  if (const Ghost* ghost = session.ghost(); ghost != nullptr && (!options.challenge || !brief_)) {
    add_line(options.challenge ? Message(tr("Race the ghost.")) : race_text(*plan.mode, *ghost),
             accented);
  }
  if (brief_ && options.daily && lines_.empty()) add_line(daily_name(plan.setup.seed), accented);
  // A twist changes the rules, so it is told however little room there is.
  const bool races = session.ghost() != nullptr || options.challenge;
  const bool is_painted = is_own_level(plan) && plan.setup.custom();
  if (!is_painted && (!brief_ || !races || plan.twist() != nullptr)) {
    add_line(summary_of(plan), kNote.in(Ink::Text));
  }
}

// The level's next star, or else the next medal.
void StartPrompt::add_goals() {
  const LocalSession& session = screen_.local_session();
  const Plan& plan = session.plan();
  if (brief_ || session.is_practice() || session.options().challenge) return;
  const int32_t level = plan.option(OptionRole::Level);
  for (int32_t star = 0; has_stars(plan) && star < kStarsPerLevel; ++star) {
    if (has_star(app_.data.progress.stars(*plan.mode, level), star)) continue;
    return add_line(join(" · ", tr("Next star"), words_for_star(plan, level, star)), kNote);
  }
  const Medal medal = next_medal(session.medal_held());
  if (const Medals* medals = medals_of(plan); medals != nullptr && medal != Medal::None) {
    add_line(join(" · ", title_of(medal), words_for(plan, goal_of(*medals, medal))), kNote);
  }
}

void StartPrompt::choose_lines() {
  const LocalSession& session = screen_.local_session();
  const Plan& plan = session.plan();
  add_occasion();
  add_goals();
  if (saved_ != nullptr) add_line(tr("A new run takes the place of your unfinished one."), kNote);
  if (plan.standard()) add_line(practice_reason(app_, session), kNote.in(Ink::Yellow));

  const bool needs_a_move = !has_start_button(app_, plan);
  const bool swipes = app_.host.device == Device::Touchscreen;
  if (!app_.by_touch() && !swipes) {
    if (!brief_ || needs_a_move) hints_ = essential_hints(app_, plan, brief_);
    if (!brief_ && app_.host.device == Device::Keyboard) add_line(plan.mode->mouse_help, kNote);
  } else if (!plan.has_two_sets_of_controls() &&
             (!app_.shows_game_buttons() || !brief_ || is_played_by_taps(*plan.mode))) {
    add_line(plan.mode->touch_help, kNote);
  }
  if (needs_a_move)
    add_line(tr("Your first move starts the game."), kNote.in(accent_of(plan.info())));
}

bool StartPrompt::fit_hints(const Ui& ui, float width) {
  const auto too_wide = [&](const KeyHint& hint) {
    return hint_width(ui, hint) > width - 2 * padding().x;
  };
  std::vector<KeyHint> lines;
  for (const KeyHint& hint : hints_) {
    const auto middle =
        too_wide(hint) ? hint.caps.begin() + size_of(hint.caps) / 2 : hint.caps.end();
    lines.push_back({hint.action, {hint.caps.begin(), middle}});
    if (middle != hint.caps.end()) lines.push_back({hint.action, {middle, hint.caps.end()}});
  }
  if (std::ranges::any_of(lines, too_wide)) return false;
  hints_ = std::move(lines);
  return true;
}

float StartPrompt::width_of(Action action) const {
  if (button_for(action).icon != Icon::None) return kTouchTarget;
  return brief_ ? 76 : 112;
}

// A brief prompt is hardly higher than its buttons.
Point StartPrompt::padding() const { return brief_ ? Point{8, 2} : Point{10, 10}; }

float StartPrompt::side_width(float width) const {
  float needed = 0;
  for (const Action action : actions_) {
    needed += width_of(action) + kGap;
  }
  if (brief_) return width - needed >= 130 ? needed : 0;
  // An icon takes so little that the words can spare it even on a narrow screen.
  return width - needed >= (needed > 112 ? 280.0F : 220) ? needed : 0;
}

std::vector<Box> StartPrompt::place_hints(const Ui& ui, float width) const {
  std::vector<Box> boxes;
  Point at;
  for (const KeyHint& hint : hints_) {
    const float wanted = std::min(width, hint_width(ui, hint));
    if (at.x + wanted > width) at = {0, at.y + kHintHeight + kLineGap};
    boxes.push_back({at.x, at.y, wanted, kHintHeight});
    at.x += wanted + 16;
  }
  return boxes;
}

float StartPrompt::words_height(const Ui& ui, float width) const {
  float height = level_name_.empty() ? 0 : kNameHeight + kLineGap;
  for (const Line& line : lines_) height += ui.height_of(line.text, line.style, width) + kLineGap;
  if (!hints_.empty()) height += place_hints(ui, width).back().bottom() + kLineGap;
  return std::max(0.0F, height - kLineGap);
}

float StartPrompt::height(const Ui& ui, float width) const {
  width -= 2 * padding().x;
  const float side = side_width(width);
  const float words = words_height(ui, width - side);
  if (side > 0) return std::max(words + 2 * padding().x - 4, kTouchTarget + 2 * padding().y);
  const int32_t rows = width < kStackedBelow ? size_of(actions_) : std::min(1, size_of(actions_));
  return words + static_cast<float>(rows) * (kTouchTarget + kGap) + 2 * padding().x;
}

void StartPrompt::draw(Ui& ui, Box box) {
  ui.draw_glass(box);
  box = box.inset(padding().x);
  const float side = side_width(box.w);
  const bool stacked = side == 0 && box.w < kStackedBelow;
  Box buttons = box;
  if (side > 0) buttons = centred(cut_right(box, side - kGap, kGap), side - kGap, kTouchTarget);
  const float height = words_height(ui, box.w);
  if (side == 0) cut_top(buttons, height, kGap);
  draw_words(ui, side > 0 ? centred(box, box.w, height) : box);
  draw_actions(ui, buttons, stacked);
}

void StartPrompt::draw_words(Ui& ui, Box box) const {
  if (!level_name_.empty()) ui.at(cut_top(box, kNameHeight, kLineGap)).user_text(level_name_);
  for (const Line& line : lines_) {
    const float height = ui.height_of(line.text, line.style, box.w);
    ui.at(cut_top(box, height, kLineGap))
        .text(line.text, line.style, Align::Left, line.style.bold ? Role::Heading : Role::Text);
  }
  const std::vector<Box> places = place_hints(ui, box.w);
  for (size_t i = 0; i < hints_.size(); ++i) {
    draw_hint(ui, {box.x + places[i].x, box.y + places[i].y, places[i].w, places[i].h}, hints_[i]);
  }
}

void StartPrompt::draw_actions(Ui& ui, Box box, bool stacked) {
  const auto is_worded = [this](Action action) { return button_for(action).icon == Icon::None; };
  const auto worded = static_cast<float>(std::ranges::count_if(actions_, is_worded));
  const float icons = static_cast<float>(actions_.size()) - worded;
  const float share =
      (box.w + kGap - icons * (kTouchTarget + kGap)) / std::max(1.0F, worded) - kGap;
  for (const Action action : actions_) {
    Button button = button_for(action);
    if (stacked) button.icon = Icon::None;
    const Box place = stacked ? cut_top(box, kTouchTarget, kGap)
                              : cut_left(box, is_worded(action) ? share : kTouchTarget, kGap);
    if (ui.at({place.x, place.y, place.w, kTouchTarget}).button(button)) act(action);
  }
}

Button StartPrompt::button_for(Action action) const {
  // Beside two others, or on a small screen, the lesser buttons make do with an icon.
  const bool as_icon = actions_.size() > 2 || brief_;
  const auto lesser = [as_icon](Icon icon) { return as_icon ? icon : Icon::None; };
  switch (action) {
    case Action::Continue: return {tr("Continue")};
    case Action::Race: return {tr("Race best"), Ink::None, brief_ ? Icon::Flag : Icon::None};
    case Action::Watch: return {tr("Watch"), Ink::None, lesser(Icon::Play)};
    case Action::Scheme: return scheme_button(app_);
    case Action::Options: return {tr("Options"), Ink::None, lesser(Icon::Sliders)};
    case Action::Edit: return {tr("Edit"), Ink::None, lesser(Icon::Pencil)};
    case Action::Start: break;
  }
  return {.label = tr("Start"),
          .accent = accent_of(screen_.local_session().plan().info()),
          .first = true};
}

void StartPrompt::act(Action action) {
  switch (action) {
    case Action::Start: screen_.local_session().begin(); break;
    case Action::Continue: load_record(app_, *saved_, Purpose::Continue); break;
    case Action::Race: load_record(app_, *best_, Purpose::Race); break;
    case Action::Watch:
      load_replay(app_, screen_.local_session().ghost()->timeline.replay(), Purpose::Watch);
      break;
    case Action::Scheme: switch_scheme(app_); break;
    case Action::Options: open_options(app_, screen_); break;
    case Action::Edit: screen_.edit_level(); break;
  }
}

}  // namespace cellcade
