#include "app/ui/containers.h"

#include <cmath>
#include <numeric>

#include "app/ui/style.h"

namespace cellcade {
namespace {

// All dialogs share one ImGui popup, since only the topmost is ever drawn.
constexpr const char* kPopup = "dialog";
constexpr ImGuiWindowFlags kPopupFlags =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings |
    ImGuiWindowFlags_NoBackground;
// Room above and below a dialog's body, so that the focus ring of its first row is not cut off.
constexpr float kBodyMargin = 4;

float least_width(std::span<const float> needs, float gap) {
  const auto add = [gap](float sum, float need) { return sum + std::abs(need) + gap; };
  return std::accumulate(needs.begin(), needs.end(), -gap, add);
}

// The most widgets on a line with which every line fits, shared evenly among the lines.
size_t widgets_per_line(std::span<const float> needs, float width, float gap) {
  for (size_t lines = 1; lines < needs.size(); ++lines) {
    const size_t count = (needs.size() + lines - 1) / lines;
    bool fits = true;
    for (size_t first = 0; first < needs.size(); first += count) {
      const auto line = needs.subspan(first, std::min(count, needs.size() - first));
      fits = fits && least_width(line, gap) <= width;
    }
    if (fits) return count;
  }
  return 1;
}

// Where the last widget ends, without the spacing that ImGui has added after it.
float content_bottom() { return ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y; }

}  // namespace

Row::Row(Ui& ui, std::string_view key, float gap)
    : Container(ui), id_(ui.twins().hash(key)), gap_(gap), outer_(ui.row_) {
  const bool placed = ui.placed_.has_value();
  const Box box = placed ? ui.next_box(0) : ui.peek(0);
  lay_out(ui.recall(id_), box.w);
  ui.row_ = this;
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
}

Row::~Row() {
  if (needs_.empty()) ImGui::Dummy({});
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  ui_.row_ = outer_;
  ui_.remember(id_, needs_);
}

void Row::lay_out(const std::vector<float>& needs, float width) {
  const size_t per_line = widgets_per_line(needs, width, gap_);
  for (size_t first = 0; first < needs.size(); first += per_line) {
    const auto line = std::span(needs).subspan(first, std::min(per_line, needs.size() - first));
    const auto growing =
        static_cast<float>(std::ranges::count_if(line, [](float need) { return need < 0; }));
    const float spare = width - least_width(line, gap_);
    float shared = spare;
    for (const float need : line) shared -= std::min(0.0F, need);
    // They get equal widths if the widest has room in that, and else equal shares of what is spare.
    const bool equal = growing > 0 && shared / growing >= -std::ranges::min(line);
    for (const float& need : line) {
      const float grown = equal ? shared / growing : -need + spare / std::max(1.0F, growing);
      slots_.push_back({std::floor(need < 0 ? grown : need), &need == line.data()});
    }
  }
}

float Row::next(float least_width, bool grows) {
  const size_t index = needs_.size();
  needs_.push_back(grows ? -std::max(1.0F, least_width) : least_width);
  // A widget that the last pass did not have gets its proper place in the next.
  const Slot slot = index < slots_.size() ? slots_[index] : Slot{least_width, index == 0};
  if (!slot.starts_line) ImGui::SameLine();
  return slot.width;
}

Grid::Grid(Ui& ui, const char* key, int32_t columns, float gap, float first_share) : Container(ui) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {gap / 2, gap / 2});
  open_ = ImGui::BeginTable(
      concat(key, columns).c_str(), columns,
      ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings);
  for (int32_t column = 0; open_ && first_share > 0 && column < columns; ++column) {
    const float share =
        column == 0 ? first_share : (1 - first_share) / static_cast<float>(columns - 1);
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, share);
  }
}

Grid::~Grid() {
  if (open_) ImGui::EndTable();
  ImGui::PopStyleVar();
}

int32_t Grid::columns_for(const Ui& ui, float least_width, float gap) {
  return std::clamp(static_cast<int32_t>((ui.width() + gap) / (least_width + gap)), 1, 32);
}

void Grid::next() {
  if (open_) ImGui::TableNextColumn();
}

Group::Group(Ui& ui, Role role, const Message& name) : Container(ui), top_(ui.peek(0).y) {
  ui.twins().open(name.english(), {role, ui.peek(0), name});
}

Group::~Group() { ui_.twins().close(content_bottom() - top_); }

ScrollArea::ScrollArea(Ui& ui, Box box, Point padding, int32_t page)
    : Container(ui), id_(ui.twins().hash("scroll")), padding_(padding.y), outer_layer_(ui.layer_) {
  box_ = {std::floor(box.x), std::floor(box.y), std::max(4.0F, std::floor(box.w)),
          std::max(4.0F, std::floor(box.h))};
  std::optional<float> top = ui.scrolling().take_request(id_);
  const uint32_t content = ui.serial_ * 64 + page;
  if (std::exchange(ui.scroll_serials_[id_], content) != content) top = 0;
  if (top) ImGui::SetNextWindowScroll({0, *top});

  const float height = content_height(ui);
  const bool scrolls = height > box_.h;
  ImGui::SetNextWindowContentSize({0, std::max(1.0F, height - 2 * padding.y)});
  ImGui::SetCursorScreenPos(top_left(box_));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, padding.y});
  ImGui::BeginChild(id_, extent(box_), ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NoNav | (scrolls ? ImGuiWindowFlags_AlwaysVerticalScrollbar
                                                      : ImGuiWindowFlags_NoScrollbar));
  ImGui::PopStyleVar();
  ui.begin_shapes();
  ui.twins().open("scroll", {Role::Scroll, box_}, ImGui::GetScrollY());
}

ScrollArea::~ScrollArea() {
  const float top = ImGui::GetScrollY();
  float height = std::ceil(content_bottom() + top - box_.y + padding_);
  // Pictures that are sized by the width may fit beside a scroll bar, and not without one. The bar
  // then stays, or it would come and go with every pass.
  constexpr float kGainedWithoutBar = 8;
  const std::vector<float>& before = ui_.recall(id_);
  const bool had_bar =
      !before.empty() && before[0] > box_.h && Point{before[1], before[2]} == Point{box_.w, box_.h};
  if (had_bar && height > box_.h - kGainedWithoutBar) height = std::max(height, box_.h + 1);
  ui_.remember(id_, {height, box_.w, box_.h});
  ui_.twins().close(height);
  // A dialog is drawn after the screen under it, so its area is the one that input goes to.
  ui_.last_scroll_area_ = {id_, box_, top, ImGui::GetScrollMaxY()};
  ImGui::EndChild();
  ui_.layer_ = outer_layer_;
}

float ScrollArea::content_height(Ui& ui) {
  const std::vector<float>& known = ui.recall(ui.twins().hash("scroll"));
  return known.empty() ? 0 : known[0];
}

Dialog::Dialog(Ui& ui, const DialogSpec& spec) : Container(ui), outer_layer_(ui.layer_) {
  ui.twins().begin_screen(spec.name, true);
  ui.has_dialog_ = true;
  ui.leave_world();
  ui.last_scroll_area_ = {};
  ui.hover_boxes_.clear();
  id_ = ui.twins().hash("dialog");

  const Box room = ui.viewport().safe.inset(6);
  padding_ = room.w < spec.width || room.h < 440 ? 12 : 22;
  const std::vector<float>& known = ui.recall(id_);
  const float around_body = known.empty() ? 0 : known[0] + known[1];
  const float wanted = spec.height > 0 ? spec.height : around_body + ScrollArea::content_height(ui);
  box_ = centred(room, std::min(room.w, spec.width), std::min(room.h, std::max(wanted, 80.0F)));
  box_ = {std::floor(box_.x), std::floor(box_.y), std::floor(box_.w), std::floor(box_.h)};

  if (!ImGui::IsPopupOpen(kPopup)) ImGui::OpenPopup(kPopup);
  ImGui::SetNextWindowPos(top_left(box_));
  ImGui::SetNextWindowSize(extent(box_));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding_, padding_});
  ImGui::BeginPopupModal(kPopup, nullptr, kPopupFlags);
  ImGui::PopStyleVar();
  draw_ground(spec);
  ui.notice();
}

// The screen behind is dimmed once, and stays so while one dialog takes another's place.
void Dialog::draw_ground(const DialogSpec& spec) {
  constexpr uint32_t kDimmingId = 1;
  const Palette palette = ui_.palette();
  const Box whole = ui_.viewport().whole();
  ImDrawList* list = ImGui::GetWindowDrawList();
  ImGui::PushClipRect(top_left(whole), bottom_right(whole), false);
  const float dimming =
      ui_.motion().follow(kDimmingId, palette.plain() ? 0.72F : 0.6F, kSlideMs, 0);
  list->AddRectFilled(top_left(whole), bottom_right(whole),
                      palette.of_world().shape(Ink::Page, dimming));
  ui_.arrived_ = ui_.motion().follow(id_, 1, kSlideMs, 0);
  ui_.begin_shapes(list->VtxBuffer.Size);
  ImGui::PopClipRect();

  for (const Shape& shape : spec.behind) ui_.draw_shape(shape);
  ui_.draw_shape({.form = Form::Sprite,
                  .fill = decor(0),
                  .box = box_.inset(-8).moved({0, 12}),
                  .size = 2 * kPanelRadius,
                  .alpha = 0.5F,
                  .blur = 48});
  ui_.draw_ground(box_, kPanelRadius, Ink::Panel, Ink::Line);
  if (palette.plain()) return;
  ui_.draw_shape({.fill = spec.accent,
                  .box = {box_.x, box_.y, box_.w, std::min(box_.h, 150.0F)},
                  .size = kPanelRadius,
                  .alpha = kTintAlpha,
                  .gradient = {.alpha = 0}});
}

Dialog::~Dialog() {
  body_.reset();
  const float footer = footer_top_ > 0 ? content_bottom() - footer_top_ + kGap - kBodyMargin : 0;
  ui_.remember(id_,
               {header_height_, std::ceil(footer + padding_ - (footer > 0 ? 0 : kBodyMargin))});
  // The body has moved the cursor, and ImGui wants a widget to follow that.
  ImGui::Dummy({});
  ImGui::EndPopup();
  ui_.layer_ = outer_layer_;
}

bool Dialog::title(const Message& text, bool close_has_focus) {
  const Row row(ui_, "title");
  ui_.heading(text, kTitle);
  return ui_.button({.label = tr("Close"), .icon = Icon::Close, .first = close_has_focus});
}

void Dialog::begin_body(int32_t page) {
  const std::vector<float>& known = ui_.recall(id_);
  Box box = box_;
  header_height_ = std::ceil(ui_.peek(0).y - box_.y - kBodyMargin);
  cut_top(box, header_height_);
  cut_bottom(box, known.empty() ? 0 : known[1]);
  // The scrollbar stands in the dialog's padding, clear of its outline.
  constexpr float kEdge = 3;
  box.x += kEdge;
  box.w -= 2 * kEdge;
  body_.emplace(ui_, box, Point{padding_ - kEdge, kBodyMargin}, page);
}

void Dialog::begin_footer() {
  body_.reset();
  footer_top_ = ImGui::GetItemRectMax().y + kGap - kBodyMargin;
  ImGui::SetCursorScreenPos({box_.x + padding_, footer_top_});
}

bool Dialog::close_popup() {
  if (!ImGui::BeginPopupModal(kPopup, nullptr, kPopupFlags)) return false;
  ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return true;
}

}  // namespace cellcade
