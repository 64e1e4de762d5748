#include "app/perform.h"

#include <algorithm>

#include "app/configure.h"
#include "app/daily.h"
#include "app/opening.h"

namespace cellcade {
namespace {

void play_mode(Arcade& arcade, const Entry& game, const Mode& mode) {
  Plan plan = arcade.settings.plan(game, mode);
  plan.setup.seed = arcade.next_seed();
  arcade.open(plan);
}

void play_game(Arcade& arcade, int32_t game) {
  const Entry& entry = arcade.catalog[game];
  if (const Record* saved = arcade.unfinished(game)) {
    open_record(arcade, *saved, Purpose::Continue);
  } else {
    play_mode(arcade, entry, arcade.settings.mode(*entry.info));
  }
}

void on_menus(Arcade& arcade, Action action) {
  switch (action.verb) {
    case Verb::Play: play_game(arcade, action.a); break;
    case Verb::PlayMode:
      play_mode(arcade, arcade.catalog[action.a], arcade.catalog[action.a].info->modes[action.b]);
      arcade.settings.keep_mode(arcade.session()->plan(), arcade.outbox);
      break;
    case Verb::PlayDaily:
      arcade.open(daily_plan(arcade.catalog, day_of(arcade.clock)), true);
      break;
    case Verb::ShowModes:
      if (arcade.session() != nullptr) break;
      arcade.selected_game = action.a;
      arcade.show_sheet(Sheet::Modes);
      break;
    case Verb::ShowSheet: arcade.show_sheet(static_cast<Sheet>(action.a)); break;
    case Verb::CloseSheet: arcade.close_sheet(); break;
    case Verb::EndDemo: arcade.end_demo(); break;
    default: break;
  }
}

void edit(Arcade& arcade, CustomLevel level, Origin origin) {
  arcade.editor = std::make_unique<Editor>(std::move(level), std::move(origin), arcade.new_id());
}

void on_shelf(Arcade& arcade, Action action) {
  if (action.verb == Verb::NewLevel) {
    const Entry& game = arcade.catalog[action.a];
    if (arcade.sheet() == Sheet::NewLevel) arcade.close_sheet();
    CustomLevel level = CustomLevel::blank(game, game.info->modes[action.b]);
    level.rename(arcade.translator(level.mode->editor->noun.english));
    edit(arcade, level, {});
  } else if (action.a < size_of(arcade.shelf.all())) {
    const KeptLevel kept = arcade.shelf.all()[action.a];
    if (action.verb == Verb::PlayLevel && !kept.level.problem()) {
      play_level(arcade, kept.level, {kept.id, kept.date});
      return;
    }
    edit(arcade, kept.level, {kept.id, kept.date});
  }
  if (arcade.editor) arcade.show_sheet(Sheet::Editor);
}

void on_lists(Arcade& arcade, Action action) {
  Browsing& browsing = arcade.browsing;
  const Record* record = arcade.records.with_handle(action.a);
  switch (action.verb) {
    case Verb::ShowRecords:
      browsing = {};
      arcade.show_sheet(Sheet::Records);
      break;
    case Verb::SetTab: browsing = {static_cast<Tab>(action.a), browsing.table, 0, ""}; break;
    case Verb::SetTable:
      if (record != nullptr) browsing = {browsing.tab, record->table, 0, ""};
      break;
    case Verb::SetPage: browsing.first = action.a; break;
    case Verb::ShowRecord:
      if (record == nullptr) break;
      browsing.table = record->table;
      browsing.record_id = record->id;
      arcade.show_sheet(Sheet::Record);
      break;
    case Verb::OpenRecord:
      if (record != nullptr) open_record(arcade, *record, static_cast<Purpose>(action.b));
      break;
    case Verb::CancelOpening: break;
    case Verb::HandOver: arcade.parcel.hand_over(static_cast<Way>(action.a), arcade.outbox); break;
    case Verb::Export: arcade.outbox.begin("export").end_object(); break;
    case Verb::Import: arcade.outbox.begin("pick").end_object(); break;
    default: on_shelf(arcade, action);
  }
}

void share(Arcade& arcade, Parcel parcel) {
  arcade.parcel = std::move(parcel);
  arcade.show_sheet(Sheet::Share);
}

void set_option(Arcade& arcade, const Session& session, Action action) {
  Plan plan = session.plan();
  if (action.a >= size_of(plan.mode->options)) return;
  const Option& option = plan.mode->options[action.a];
  if (plan.choose(option, concat(action.b))) return;
  if (action.verb == Verb::RestartWith) {
    arcade.restart(plan);
  } else if (!session.started()) {
    const bool kept = !session.filing.id.empty();
    if (!plan.setup.custom()) arcade.settings.keep_option(plan, option, arcade.outbox);
    Session& fresh = arcade.open(plan, session.filing.pinned);
    if (!kept) fresh.filing.id.clear();
  }
}

void edit_field(Arcade& arcade, const Plan& plan) {
  const CustomLevel level{plan.game, plan.mode,
                          std::string(arcade.translator(plan.mode->editor->noun.english)),
                          plan.setup.board};
  if (!arcade.editor || arcade.editor->level().mode != level.mode ||
      arcade.editor->level().picture != level.picture) {
    edit(arcade, level, {});
  }
  const auto same = [&](const KeptLevel& it) { return it.level == arcade.editor->level(); };
  if (std::ranges::none_of(arcade.shelf.all(), same)) arcade.editor->touch();
  arcade.leave();
  arcade.show_sheet(Sheet::Levels);
  arcade.show_sheet(Sheet::Editor);
}

void on_run(Arcade& arcade, Session& session, Action action) {
  const Bindings bindings = session.plan().bindings();
  const double now = arcade.clock.now;
  switch (action.verb) {
    case Verb::Begin:
      if (session.phase() == Phase::Ready) session.begin(now);
      break;
    case Verb::SetOption:
    case Verb::RestartWith: set_option(arcade, session, action); break;
    case Verb::Pause: arcade.pause(); break;
    case Verb::Resume:
      if (session.phase() == Phase::Paused) session.count_down(now);
      break;
    case Verb::Restart: arcade.restart(session.plan()); break;
    case Verb::Rewind: arcade.rewind(); break;
    case Verb::Undo: session.undo(); break;
    case Verb::Hint: session.toggle_hint(now); break;
    case Verb::Leave: arcade.leave(); break;
    case Verb::Binding:
      if (action.a >= size_of(bindings)) break;
      session.play(now);
      session.hold("menu", bindings[action.a], now);
      session.let_go("menu", now);
      break;
    case Verb::WatchRun: open_replay(arcade, session.run().replay(), Purpose::Watch); break;
    case Verb::ShareRun:
      share(arcade, Parcel::of(session.run().replay(), arcade.page.address));
      break;
    case Verb::EditField:
      if (session.plan().mode->editor != nullptr) edit_field(arcade, session.plan());
      break;
    default: break;
  }
}

void on_viewer(Arcade& arcade, Viewer& viewer, Action action, int32_t value) {
  switch (action.verb) {
    case Verb::PlayOrPause:
      viewer.playing() ? viewer.pause() : viewer.play(arcade.clock.now);
      break;
    case Verb::Seek: viewer.seek(value); break;
    case Verb::Step: viewer.pause(); [[fallthrough]];
    case Verb::Skip: viewer.seek(viewer.world().time() + action.a); break;
    case Verb::SetViewerSpeed:
      viewer.speed = std::clamp(action.a != 0 ? action.a : value, kSlowest, kFastest);
      break;
    case Verb::TakeOver: take_over(arcade, viewer.timeline()); break;
    case Verb::BeatThis: race(arcade, viewer.timeline()); break;
    default: share(arcade, Parcel::of(viewer.timeline().replay(), arcade.page.address));
  }
}

void move_cursor(Editor& editor, Cell by) {
  const Cell size = editor.size();
  const Cell to = editor.cursor ? *editor.cursor + by : Cell{size.x / 2, size.y / 2};
  if (inside(to, size.x, size.y)) editor.cursor = to;
}

void on_editor(Arcade& arcade, Editor& editor, Action action, std::string_view text) {
  const bool confirmed = std::exchange(editor.asks_to_delete, false);
  switch (action.verb) {
    case Verb::SetBrush: editor.brush = action.a; break;
    case Verb::SetPalette: editor.first_brush = action.a; break;
    case Verb::MoveCursor: move_cursor(editor, {action.a, action.b}); break;
    case Verb::PaintAtCursor:
      if (editor.cursor) editor.begin_stroke(*editor.cursor);
      editor.end_stroke();
      break;
    case Verb::UndoEdit: editor.undo(); break;
    case Verb::Resize: editor.resize({action.a, action.b}); break;
    case Verb::Rename: editor.rename(text); break;
    case Verb::ClearLevel:
      editor.clear();
      arcade.close_sheet();
      break;
    case Verb::DeleteLevel:
      editor.asks_to_delete = !confirmed;
      if (!confirmed) break;
      editor.remove(arcade.shelf, arcade.outbox);
      arcade.show_sheet(Sheet::Levels);
      arcade.editor.reset();
      break;
    case Verb::TryLevel:
      editor.end_stroke();
      // Trials would crowd real runs out of the records.
      if (!editor.problem()) arcade.open(editor.level().plan(arcade.next_seed())).filing.id.clear();
      break;
    default:
      if (!editor.problem()) share(arcade, Parcel::of(editor.level(), arcade.page.address));
  }
}

}  // namespace

void play_level(Arcade& arcade, const CustomLevel& level, const Origin& origin) {
  arcade.open(level.plan(arcade.next_seed()));
  edit(arcade, level, origin);
}

void perform(Arcade& arcade, Action action, int32_t value, std::string_view text) {
  if (action.verb == Verb::None) return;
  Session* session = arcade.session();
  // A notice waits for a break in play, and goes only once it has been seen.
  if (!arcade.in_play() && !(action.verb == Verb::SetPref && action.b < 0)) arcade.notice.clear();
  if (action.verb != Verb::DismissNotice && action.verb != Verb::Mute) cancel_opening(arcade);
  if (action.verb >= Verb::SetBrush) {
    if (arcade.editor) on_editor(arcade, *arcade.editor, action, text);
  } else if (action.verb >= Verb::PlayOrPause) {
    if (arcade.viewer) on_viewer(arcade, *arcade.viewer, action, value);
  } else if (action.verb >= Verb::SetOption) {
    if (session != nullptr) on_run(arcade, *session, action);
  } else if (action.verb >= Verb::ShowRecords) {
    on_lists(arcade, action);
  } else if (action.verb >= Verb::SetPref) {
    configure(arcade, action, value);
  } else {
    on_menus(arcade, action);
  }
}

}  // namespace cellcade
