// The records: a table's best and latest runs, its progress, and the way to export and import.
#include "app/daily.h"
#include "app/screens/figures.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

// The one that the player has chosen, else the one last played.
int32_t table_on_show(const Arcade& arcade, const std::vector<const Table*>& tables) {
  auto shown = std::ranges::find(tables, arcade.browsing.table, &Table::name);
  if (shown == tables.end()) {
    shown =
        std::ranges::max_element(tables, {}, [](const Table* it) { return it->latest[0]->order; });
  }
  return static_cast<int32_t>(shown - tables.begin());
}

std::string date_of(const Arcade& arcade, const Record& record) {
  return format_date(record.date, arcade.page.zone(static_cast<double>(record.date)));
}

std::string result_text(const Record& record, const Mode& mode) {
  if (const std::optional<int32_t> result = record.result(mode))
    return format_result(mode, *result);
  if (mode.measure == Measure::HighestScore) return "0";
  return record.outcome == Outcome::Lost ? "Lost" : "No time";
}

std::string remarks_on(const Record& record) {
  std::string text = format_clock(record.time);
  if (!record.finished()) text += " · Unfinished";
  if (record.daily) text += " · Daily";
  return record.ranked ? text : text + " · Practice";
}

void draw_row(const Screen& screen, Box box, const Plan& plan, const Record& record, int32_t rank) {
  Ui& ui = screen.ui;
  const std::string place = rank > 0 ? concat(rank, ".") : "";
  const std::string result = result_text(record, *plan.mode);
  const std::string date = date_of(screen.arcade, record);
  const std::string remarks = remarks_on(record);
  ui.button(box, {.label = "",
                  .action = {Verb::ShowRecord, record.handle},
                  .name = trim(concat(place, " ", result, ", ", remarks, ", ", date))});
  box = box.inset(5);
  cut_left(box, 7);
  cut_right(box, 7);
  if (rank > 0) ui.lettering(cut_left(box, 26), place, kNote);
  const Type type{20, rank == 1 ? plan.info().accent : Ink::Text, true};
  ui.lettering(cut_left(box, std::min(box.w * 0.42F, ui.width_of(result, type)), kGap), result,
               type);
  ui.lettering(cut_top(box, box.h / 2), remarks, {kCaption.size}, Align::Right);
  ui.lettering(box, date, kCaption, Align::Right);
}

void draw_runs(const Screen& screen, Box body, const Plan& plan) {
  const Records& records = screen.arcade.records;
  const bool best = screen.arcade.browsing.tab == Tab::Best;
  const RecordList list = best ? records.best(plan) : records.latest(plan);
  if (list.empty()) screen.ui.label(body, "No ranked result yet", kNote, Align::Centre);
  for (const auto& [index, box] : lay_out_list(screen, body, size_of(list))) {
    draw_row(screen, box, plan, *list[index], best ? index + 1 : 0);
  }
}

void draw_progress(const Screen& screen, Box body, const Table& table) {
  Ui& ui = screen.ui;
  const Records& records = screen.arcade.records;
  const Plan& plan = table.plan;
  const Totals& totals = table.totals;
  const bool tall = body.h >= 170;
  Box row = cut_top(body, tall ? 52 : 36, tall ? kGap : 2);
  const float size = tall ? 24 : 16;
  ui.figure(cut_share(row, 3), "Runs", format_count(totals.runs), size, Align::Left);
  ui.figure(cut_share(row, 2), "Wins", format_count(totals.wins), size, Align::Left);
  ui.figure(row, "Played", format_span(totals.time), size, Align::Left);
  if (body.h >= 90) {
    const Totals& all = records.index().totals;
    const int32_t streak = records.streak(day_of(screen.arcade.clock));
    ui.label(cut_bottom(body, 18, 6),
             concat("All games: ", format_count(all.runs), all.runs == 1 ? " run, " : " runs, ",
                    format_span(all.time), ", daily streak ", streak),
             kNote);
  }
  std::vector<int32_t> results(table.trend.size());
  std::ranges::transform(table.trend, results.begin(), &TrendPoint::result);
  if (results.empty()) return;
  const bool timed = plan.mode->measure == Measure::FastestWin;
  const int32_t best = timed ? std::ranges::min(results) : std::ranges::max(results);
  const std::string words =
      concat(timed ? "Latest times" : "Latest scores", ", best ", format_result(*plan.mode, best));
  draw_chart(ui, body, {words, results, best, plan.info().accent});
}

void draw_files(const Screen& screen, Box body) {
  Ui& ui = screen.ui;
  const Surroundings& page = screen.arcade.page;
  cut_top(body, 4);
  Box buttons = cut_bottom(body, kTouchTarget, 6);
  ui.button(cut_share(buttons, 2), {"Export", Verb::Export, Ink::Cyan});
  ui.button(buttons, {"Import", Verb::Import});
  const std::string aside = concat("Items set aside, as damaged or too new: ", page.rows_set_aside);
  for (const std::string_view text :
       {std::string_view(page.storage_trouble),
        page.rows_set_aside > 0 ? aside : std::string_view(),
        std::string_view("Export saves your records, runs, levels and settings as one file. Import "
                         "merges such a file with what is here, or opens a replay or a level.")}) {
    const float height = ui.height_of(text, kNote, body.w);
    if (!text.empty() && height <= body.h) ui.paragraph(cut_top(body, height, kGap), text, kNote);
  }
}

void draw_table(const Screen& screen, Box body) {
  std::vector<const Table*> tables;
  for (const Table& table : screen.arcade.records.index().tables) {
    if (!table.latest.empty()) tables.push_back(&table);
  }
  if (tables.empty()) {
    screen.ui.label(body, "Every run that you play is listed here", kNote, Align::Centre);
    return;
  }
  const int32_t count = size_of(tables);
  const int32_t index = table_on_show(screen.arcade, tables);
  const auto turn = [&](int32_t by) {
    const Record& sample = *tables[(index + by + count) % count]->latest[0];
    return Action(Verb::SetTable, sample.handle).only_if(count > 1);
  };
  const Table& table = *tables[index];
  screen.ui.stepper(cut_top(body, kTouchTarget, 6), "Mode", full_title_of(table.plan), turn(-1),
                    turn(1), table.plan.info().accent);
  if (screen.arcade.browsing.tab == Tab::Progress) {
    draw_progress(screen, body, table);
  } else {
    draw_runs(screen, body, table.plan);
  }
}

}  // namespace

void draw_records(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  const auto tab = [&](std::string_view label, Tab which) {
    return choice(label, label, {Verb::SetTab, which}, arcade.browsing.tab == which);
  };
  const bool wide = screen.area.w >= 640;
  Dialog::show(screen.ui, screen.area, wide ? 720 : 420, "Records", [&](Dialog& dialog) {
    dialog.title("Records", Ink::Text, true);
    dialog.buttons({tab("Best", Tab::Best), tab("Latest", Tab::Latest),
                    tab("Progress", Tab::Progress), tab("Files", Tab::Files)});
    const Box body = dialog.rest(294, wide ? 294 : 544);
    if (!dialog.drawing()) return;
    if (arcade.browsing.tab == Tab::Files) {
      draw_files(screen, body);
    } else {
      draw_table(screen, body);
    }
  });
}

void draw_record(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  const Record* record = arcade.records.find(arcade.browsing.record_id);
  const std::optional<Plan> plan = plan_of_table(arcade.catalog, arcade.browsing.table);
  Dialog::show(screen.ui, screen.area, 400, "Record", [&](Dialog& dialog) {
    if (record == nullptr || !plan) {
      dialog.title("Record", Ink::Text, true);
      dialog.note("This run has gone on in another tab.");
      return;
    }
    dialog.title(full_title_of(*plan), Ink::Text, true);
    dialog.note(concat(date_of(arcade, *record), " · ", remarks_on(*record)));
    Figures figures;
    for (const auto& [label, figure] : record->figures) {
      figures.push_back({"", {label.c_str()}, figure.value, figure.notation, figure.goal});
    }
    draw_figure_grid(dialog, screen, figures);
    if (!record->has_replay) {
      dialog.note("Its replay is no longer stored.");
      return;
    }
    const auto open = [&](Purpose purpose) {
      return Action(Verb::OpenRecord, record->handle, purpose);
    };
    const Ink accent = plan->info().accent;
    const bool resumable = record->resumable();
    dialog.buttons(
        {{resumable ? "Continue" : "", open(Purpose::Continue), accent},
         {"Watch", open(Purpose::Watch), resumable ? Ink::None : accent},
         {"Race", open(Purpose::Race)},
         {"Share", open(Purpose::Share), Ink::None, resumable ? Face::Share : Face::Label}});
  });
}

}  // namespace cellcade
