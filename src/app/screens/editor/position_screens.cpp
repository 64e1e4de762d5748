#include "app/screens/editor/position_screens.h"

#include "app/host/reports.h"
#include "app/screens/editor/editor_screen.h"
#include "app/screens/editor/level_picture.h"
#include "app/screens/launch.h"
#include "app/screens/scenery.h"

namespace cellcade {
namespace {

// A level is named after its page's comment.
StoredLevel level_of(const Context& app, const Entry& game, const Position& page) {
  CustomLevel level = CustomLevel::of(game, page, "");
  level.rename(page.comment);
  if (level.name.empty()) level.rename(Message(level.mode->editor->noun).in(app.translator));
  return {"", 0, level};
}

class PagesScreen final : public Screen {
 public:
  // The text is bare and has been read once, so every page of it is sound.
  PagesScreen(Context& app, const Entry& game, std::string_view text)
      : Screen(app), game_(game), text_(text) {
    turn_to(0);
  }

  Message name() const override { return format().title; }
  // A run from one of the pages has an address of its own.
  std::string fragment() const override {
    const bool is_shown = fits_address() && &app_.stack.base() == this;
    return is_shown ? concat("#", format().id, "=", text_) : "";
  }
  bool may_show_link() const override { return !fits_address(); }

  bool on_key(const KeyPress& key) override {
    if (!key.is("ArrowLeft PadLT ArrowRight PadRT")) return false;
    turn_to(number_ + (key.is("ArrowLeft PadLT") ? -1 : 1));
    return true;
  }

  void draw(Ui& ui, Box area) override {
    draw_page_backdrop(ui, &game_);
    area = area.inset(std::min(area.w, area.h) < 500 ? 6 : 20);
    area = centred(area, std::min(area.w, 860.0F), area.h);
    const bool beside = area.w > area.h + 60;
    Box side = beside ? cut_right(area, area.w / 2, 2 * kGap) : area;
    if (beside) side = centred(side, side.w, std::min(side.h, 320.0F));
    draw_header(ui, cut_top(side, kTouchTarget, 4));
    draw_actions(ui, cut_bottom(side, kTouchTarget, 4));
    draw_turner(ui, cut_bottom(side, kTouchTarget, 4));
    // The comment's room is the same on every page, so that the field stays in its place.
    draw_comment(
        ui, beside ? side : cut_bottom(side, std::clamp(side.h * 0.22F, kTouchTarget, 116.0F), 4));
    draw_field(ui, beside ? area : side);
  }

 private:
  const PositionFormat& format() const { return *game_.info->position_format; }

  // A frame's address is its host's to choose.
  bool fits_address() const {
    constexpr size_t kLongestInAddress = 32'000;
    return !app_.host.framed && text_.size() <= kLongestInAddress;
  }

  void turn_to(int32_t number) {
    number_ = std::clamp(number, 0, page_.pages - 1);
    page_ = *format().read(text_, number_);
    level_ = level_of(app_, game_, page_);
    int32_t top = 0;
    for (const Cell cell : page_.move) top = std::min(top, cell.y);
    rows_shown_ = std::max(rows_shown_, page_.board.height() - top + 1);
  }

  void draw_header(Ui& ui, Box row) {
    if (ui.at(cut_left(row, kTouchTarget, kGap)).button({tr("Close"), Ink::None, Icon::Close}))
      close();
    ui.at(cut_left(row, std::min(row.w / 2, 96.0F), kGap)).heading(name());
    constexpr size_t kMostShown = 14;
    const std::string& queue = level_.level.queue;
    if (queue.empty()) return;
    const std::string shown =
        concat(queue.substr(0, kMostShown), queue.size() > kMostShown ? "..." : "");
    ui.at(row).text(tr("%1: %2", tr("Queue"), shown), kNote, Align::Right);
  }

  void draw_actions(Ui& ui, Box box) {
    const Row row(ui.at(box), "actions");
    if (ui.button(
            {.label = tr("Play from here"), .accent = accent_of(*game_.info), .first = true})) {
      open_level(app_, level_);
    }
    if (!app_.url.one_game && ui.button({tr("Edit")})) app_.open<EditorScreen>(level_, true);
  }

  void draw_turner(Ui& ui, Box row) {
    if (page_.pages == 1) return;
    const auto arrow = [&](Box box, Phrase label, Icon icon) {
      return ui.at(box).button({label, Ink::None, icon});
    };
    if (arrow(cut_left(row, kTouchTarget, kGap), tr("Previous page"), Icon::Left))
      turn_to(number_ - 1);
    const Box next = cut_right(row, kTouchTarget, kGap);
    const Message reading = join(" / ", number_ + 1, page_.pages);
    if (const auto page = ui.at(row).slider(
            {tr("Page"), reading, number_ + 1, 1, page_.pages, 1, accent_of(*game_.info)})) {
      turn_to(*page - 1);
    }
    if (arrow(next, tr("Next page"), Icon::Right)) turn_to(number_ + 1);
  }

  void draw_comment(Ui& ui, Box box) const {
    if (!page_.comment.empty()) ui.at(box).user_paragraph(tr("Comment"), page_.comment);
  }

  // The piece that the page places has a frame.
  void draw_field(Ui& ui, Box room) {
    const EditorSpec& spec = *level_.level.mode->editor;
    Picture picture = level_.level.picture;
    picture.resize_on_floor({picture.width(), rows_shown_});
    const Box size = box_of(spec, {picture.width(), picture.height()});
    scene_.clear();
    scene_.begin({.width = size.x, .height = size.y, .ground = spec.ground});
    const PaneSlot slot = fit_pane(scene_.panes()[0], room, ui.viewport().scale);
    draw_cells(scene_, spec, picture, slot.unit);
    for (const Cell cell : page_.move) {
      const Cell place = cell + Cell{0, picture.height() - page_.board.height()};
      spec.draw(scene_, page_.move_mark, place.y, box_of(spec, place));
      draw_cell_frame(scene_, box_of(spec, place));
    }
    draw_flat(ui, scene_, slot);
    ui.twins().add("field", {Role::Image, slot.cells, join(" ", tr("Page"), number_ + 1)});
  }

  const Entry& game_;
  std::string text_;
  int32_t number_ = 0;  // Of the page on show, from 0.
  // Most positions are low, so the empty rows are left out. The field grows, but never shrinks.
  int32_t rows_shown_ = 10;
  Position page_;
  StoredLevel level_;
  Scene scene_;
};

// A phone has no key for pasting, so it needs a field to paste into.
class PasteScreen final : public DialogScreen {
 public:
  PasteScreen(Context& app, const Entry& game) : DialogScreen(app), game_(game) {}

  Message name() const override { return game_.info->position_format->title; }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {name(), 440});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    ui.text(tr("Paste its text or its link. You can also paste or drop it anywhere on the page."));
    if (std::optional<std::string> typed = ui.field(tr("Text"), text_, true, kLargestText)) {
      text_ = std::move(*typed);
      failure_ = {};
    }
    ui.text(failure_, kNote.in(Ink::Yellow), Align::Left, Role::Alert);
    dialog.begin_footer();
    if (!ui.button(
            {.label = tr("Open"), .accent = accent_of(*game_.info), .enabled = !text_.empty()}))
      return;
    if (const MaybeError error = open_position(app_, game_, text_))
      failure_ = describe_unopened(*error);
  }

 private:
  const Entry& game_;
  std::string text_;
  Message failure_;
};

}  // namespace

const Entry* game_of_position(Catalog catalog, std::string_view text) {
  for (const Entry& game : catalog) {
    const PositionFormat* format = game.info->position_format;
    if (format != nullptr && (format->is_in(text) || has_link_field(text, format->id)))
      return &game;
  }
  return nullptr;
}

MaybeError open_position(Context& app, const Entry& game, std::string_view text) {
  const Result<Position> first = game.info->position_format->read(text, 0);
  if (!first) return first.error().about("position");
  app.stack.close_all_but_first();
  if (first->pages == 1 && first->comment.empty() && first->move.empty()) {
    open_level(app, level_of(app, game, *first));
  } else {
    app.open<PagesScreen>(game, first->bare_text);
  }
  return std::nullopt;
}

void offer_position_format(Ui& ui, Context& app, const Entry& game) {
  const PositionFormat* format = game.info->position_format;
  if (format != nullptr && ui.button({tr("Open %1", format->id)})) app.open<PasteScreen>(game);
}

}  // namespace cellcade
