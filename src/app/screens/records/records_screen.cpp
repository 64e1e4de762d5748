#include "app/screens/records/records_screen.h"

#include "app/host/reports.h"
#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/picker_screen.h"
#include "app/screens/play/overlay.h"
#include "app/screens/progress/badges.h"
#include "app/screens/records/overview.h"
#include "app/screens/records/record_screen.h"
#include "app/screens/scenery.h"
#include "present/format.h"

namespace cellcade {
namespace {

Message result_text(const Record& record, const Mode& mode) {
  if (const std::optional<int32_t> result = record.result(mode)) {
    return format_result(mode, *result);
  }
  if (mode.measure == Measure::HighestScore) return 0;
  return record.outcome == Outcome::Lost ? tr("Lost") : tr("No time");
}

// A strip of the game's world, where the screen has the height for it.
void draw_banner(Ui& ui, const Plan& plan) {
  if (ui.viewport().safe.h < 640) return;
  Scene cover;
  plan.game->cover(cover);
  const Box box = ui.reserve(96);
  draw_picture(ui, cover, box.inset(4), {box, 12});
}

}  // namespace

void RecordsScreen::draw_dialog(Ui& ui) {
  Dialog dialog(ui, {name(), 720, ui.viewport().safe.w < 640 ? 900.0F : 600});
  if (dialog.title(name())) close();
  constexpr std::array kTabs = {tr("Overview"), tr("Best"), tr("Latest"), tr("Progress"),
                                tr("Files")};
  tab_ = ui.tabs(kTabs, tab_).value_or(tab_);
  dialog.begin_body(tab_);
  if (tab_ == kFiles) return draw_files(ui);
  if (tab_ == kOverview) {
    if (const Table* pressed = draw_overview(ui, app_)) {
      table_ = pressed->name;
      tab_ = pressed->best.empty() ? kLatest : kBest;
    }
    return;
  }
  const Table* table = choose_table(ui);
  if (table == nullptr) {
    ui.text(tr("Every run that you play is listed here"), kNote, Align::Centre);
  } else if (tab_ == kProgress) {
    draw_progress(ui, *table);
  } else {
    draw_runs(ui, *table);
  }
}

const Table* RecordsScreen::choose_table(Ui& ui) {
  std::vector<const Table*> tables;
  for (const Table& table : app_.data.records.index().tables) {
    if (!table.latest.empty() && app_.site.offers(table.plan.game)) tables.push_back(&table);
  }
  if (tables.empty()) return nullptr;
  auto shown = std::ranges::find(tables, table_, &Table::name);
  if (shown == tables.end()) {
    shown =
        std::ranges::max_element(tables, {}, [](const Table* it) { return it->latest[0]->order; });
  }
  draw_banner(ui, (*shown)->plan);
  Picker picker{tr("Mode"), {}, static_cast<int32_t>(shown - tables.begin())};
  std::vector<std::string> names;
  for (const Table* table : tables) {
    picker.items.push_back({full_title_of(table->plan)});
    names.push_back(table->name);
  }
  picker_button(ui, app_, std::move(picker),
                [this, names](int32_t place) { table_ = names[place]; });
  return *shown;
}

void RecordsScreen::draw_runs(Ui& ui, const Table& table) {
  const Records& records = app_.data.records;
  const RecordList list = tab_ == kBest ? records.best(table.plan) : records.latest(table.plan);
  if (list.empty()) return ui.text(tr("No ranked result yet"), kNote, Align::Centre);
  Grid grid(ui, "runs", std::min(2, Grid::columns_for(ui, 300)), 6);
  for (int32_t i = 0; i < size_of(list); ++i) {
    grid.next();
    draw_run(ui, table.plan, *list[i], tab_ == kBest ? i + 1 : 0);
  }
}

void RecordsScreen::draw_run(Ui& ui, const Plan& plan, const Record& record, int32_t rank) {
  const Message place = rank > 0 ? join("", rank, ".") : Message();
  const Message result = result_text(record, *plan.mode);
  const Message date = date_of(app_, record);
  const Message remarks = remarks_on(record);
  const TextStyle style = kHeading.in(rank == 1 ? accent_of(plan.info()) : Ink::Text);
  const Medal medal = record.ranked ? medal_for(plan, record.performance()) : Medal::None;
  const float left_width =
      (rank > 0 ? 28.0F : 0) + (medal != Medal::None ? 26.0F : 0) + ui.width_of(result, style);
  const float right_width = std::max(ui.width() * 0.5F, ui.width() - 24 - left_width - kGap);
  const float remarks_height = ui.height_of(remarks, kCaption, right_width);
  if (ui.tile({.name = join(", ", join(" ", place, result), remarks, date, title_of(medal)),
               .height = remarks_height + 32,
               .key = record.id})) {
    table_ = record.table;
    app_.open<RecordScreen>(plan, record.id);
  }
  Box box = centred(ui.last_box(), ui.last_box().w - 24, ui.last_box().h - 12);
  Box right = cut_right(box, right_width, 4);
  if (rank > 0) ui.draw_text(cut_left(box, 28), place, kNote);
  if (medal != Medal::None) draw_badge(ui, cut_left(box, 20, 6), Badge::of(medal));
  ui.draw_text(box, result, style);
  ui.draw_text(cut_top(right, remarks_height + 2), remarks, kCaption.in(Ink::Text), Align::Right);
  ui.draw_text(right, date, kCaption, Align::Right);
}

void RecordsScreen::draw_progress(Ui& ui, const Table& table) {
  const Records& records = app_.data.records;
  const Mode& mode = *table.plan.mode;
  const auto totals =
      std::to_array<Readout>({{"runs", tr("Runs"), format_count(table.totals.runs), 24},
                              {"wins", tr("Wins"), format_count(table.totals.wins), 24},
                              {"played", tr("Played"), format_span(table.totals.time), 24}});
  draw_figure_grid(ui, totals);
  std::vector<int32_t> results(table.trend.size());
  std::ranges::transform(table.trend, results.begin(), &TrendPoint::result);
  if (!results.empty()) {
    const Message words =
        mode.measure == Measure::FastestWin
            ? tr("Latest times, best %1", format_result(mode, std::ranges::min(results)))
            : tr("Latest scores, best %1", format_result(mode, std::ranges::max(results)));
    ui.chart(words, results, accent_of(table.plan.info()), 130);
  }
  const Totals& all = records.index().totals;
  ui.text(tr("All games: %1, %2, daily streak %3", tr_n("%1 run", "%1 runs", all.runs),
             format_span(all.time), app_.streak()));
}

void RecordsScreen::draw_files(Ui& ui) {
  {
    const Row row(ui, "files");
    if (ui.button({tr("Export"), Ink::Accent})) app_.outbox.send(msg::ExportAll());
    if (ui.button({tr("Import")})) app_.outbox.send(msg::PickFile());
  }
  ui.text(describe(app_.data.storage_trouble), kNote.in(Ink::Yellow));
  if (const int32_t count = app_.data.rows_set_aside(); count > 0) {
    ui.text(tr("Items set aside, as damaged or too new: %1", count), kNote.in(Ink::Yellow));
  }
  ui.text(tr(
      "Export saves your records, progress, levels and settings as one file. Import merges such a "
      "file with what is here, or opens a replay or a level."));
  if (app_.data.leaderboards.joined()) {
    ui.text(tr("The file also holds the key to your leaderboard entries, so keep it to yourself."));
  }
}

}  // namespace cellcade
