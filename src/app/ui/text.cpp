// The widgets that only show something.
#include <cmath>

#include "app/ui/style.h"
#include "app/ui/ui.h"

namespace cellcade {
namespace {

// Where a label has this much room, it stands beside its widget.
constexpr float kLabelBesideFrom = 400;
constexpr float kNoticePadding = 4;
constexpr float kNoticeIndent = 12;

float aligned_x(Box box, float width, Align align) {
  return std::rint(box.x + (box.w - width) * static_cast<float>(align) / 2);
}

float notice_text_width(float width) {
  return width - 2 * kNoticePadding - kNoticeIndent - kTouchTarget - kGap;
}

}  // namespace

float Ui::width_of(const Message& text, TextStyle style) const {
  return fonts_.measure(translate(text), style).size.x;
}

float Ui::height_of(const Message& text, TextStyle style, float wrap_width) const {
  return text.empty() ? 0 : fonts_.measure(translate(text), style, wrap_width).size.y;
}

// Submits ImGui's text widget, in the middle of the box's height.
void Ui::put_text(Box box, const std::string& text, TextStyle style, Align align) {
  const FittedText fitted = fonts_.fit(text, style, {box.w, box.h});
  ImGui::SetCursorScreenPos(
      {aligned_x(box, fitted.size.x, align), std::rint(box.y + (box.h - fitted.size.y) / 2)});
  ImGui::PushFont(fitted.font, fitted.pixels);
  ImGui::PushStyleColor(ImGuiCol_Text, palette_.text(style.ink, style.alpha));
  ImGui::PushTextWrapPos(fitted.wraps ? ImGui::GetCursorPosX() + box.w : -1);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void Ui::text(const Message& text, TextStyle style, Align align, Role role) {
  if (text.empty()) {
    placed_.reset();
    return;
  }
  const std::string words = translate(text);
  const float height =
      row_ != nullptr ? kTouchTarget : fonts_.measure(words, style, width()).size.y;
  const Box box = next_box(height, 60);
  // The group makes the text take its whole box, wherever in it the letters are.
  ImGui::BeginGroup();
  ImGui::Dummy(extent(box));
  put_text(box, words, style, align);
  ImGui::EndGroup();
  twins_.add(text.english(), {role, box, text});
}

void Ui::draw_text(Box box, const Message& text, TextStyle style, Align align) {
  if (text.empty()) return;
  const std::string words = translate(text);
  const FittedText fitted = fonts_.fit(words, style, {box.w, box.h});
  const Colour colour = ImGui::GetColorU32(palette_.text(style.ink, style.alpha));
  float y = std::rint(box.y + (box.h - fitted.size.y) / 2);
  const char* const last = words.c_str() + words.size();
  for (const char* line = words.c_str(); line < last; y += fitted.pixels) {
    const char* end =
        fitted.wraps ? fitted.font->CalcWordWrapPosition(fitted.pixels, line, last, box.w) : last;
    const float line_width = fitted.font->CalcTextSizeA(fitted.pixels, FLT_MAX, 0, line, end).x;
    ImGui::GetWindowDrawList()->AddText(fitted.font, fitted.pixels,
                                        {aligned_x(box, line_width, align), y}, colour, line, end);
    line = std::max(end, line + 1);
    while (*line == ' ') ++line;
  }
}

void Ui::draw_lettering(Box box, const Message& text, TextStyle style, Ink plate, float zoom) {
  const std::string words = translate(text);
  const FittedText fitted = fonts_.measure(words, style);
  const Box letters = centred(box, fitted.size.x, fitted.size.y);
  const Point corner{std::rint(letters.x), std::rint(letters.y)};
  const int32_t first_vertex = next_vertex();
  ImDrawList* list = ImGui::GetWindowDrawList();
  const auto write = [&](Point at, Colour colour) {
    list->AddText(fitted.font, fitted.pixels, {at.x, at.y}, colour, words.c_str());
  };
  if (plate != Ink::None) {
    list->AddRectFilled(top_left(box), bottom_right(box),
                        palette_.of_world().shape(plate, style.alpha), box.h * 0.4F);
  } else {
    // The outline is the text itself, drawn all round in the dark. It fades before the letters do,
    // because its copies add up.
    const float width = std::clamp(style.size * 0.08F, 1.2F, 2.5F);
    const Colour dark = palette_.shape(Ink::OnAccent, style.alpha * style.alpha * style.alpha);
    for (int32_t i = 0; i < 8; ++i) {
      const int32_t copy = next_vertex();
      write(corner, dark);
      move_vertices(copy, around(static_cast<float>(i) / 8) * width);
    }
  }
  write(corner, palette_.of_world().text(style.ink, style.alpha));
  if (!motion_.reduced()) scale_vertices(first_vertex, box.centre(), zoom);
}

void Ui::draw_pips(Box box, int32_t pips, const Readout& readout) {
  const auto count = static_cast<float>(pips);
  const float pitch = std::min(readout.size * 0.75F, box.w / std::max(1.0F, count));
  box.x = aligned_x(box, pitch * count, readout.align);
  for (int32_t pip = 0; pip < pips; ++pip) {
    const Box dot = centred(cut_left(box, pitch), pitch * 0.72F, pitch * 0.72F);
    draw_ground(dot, pitch, readout.marker);
  }
}

void Ui::readout(const Readout& readout) {
  const TextStyle value_style{readout.size, readout.ink, true};
  const float caption_height = fonts_.measure("", kCaption).pixels;
  const float height = caption_height + fonts_.measure("", value_style).pixels;
  const Box box = next_box(height, 60);
  ImGui::BeginGroup();
  ImGui::Dummy(extent(box));
  Box lines = centred(box, box.w, height);
  put_text(cut_top(lines, caption_height), translate(readout.caption), kCaption, readout.align);
  if (readout.share) {
    const Box bar{lines.x, lines.bottom(), lines.w, 3};
    draw_ground(bar, 2, Ink::Line);
    const Box filled{bar.x, bar.y, bar.w * std::min(1.0F, *readout.share), bar.h};
    if (filled.w > 0) draw_ground(filled, 2, readout.bar_ink);
  }
  if (readout.pips) {
    draw_pips(lines, *readout.pips, readout);
  } else if (readout.by_browser) {
    // Its size is one that would leave room for "00:00".
    twins_.add(readout.key, {.role = Role::Clock,
                             .box = lines,
                             .value = static_cast<int32_t>(std::min(readout.size, lines.w / 3)),
                             .min = static_cast<int32_t>(readout.align),
                             .text = readout.value,
                             .lettering = palette_.text(readout.ink)});
  } else {
    const std::string value =
        translate(readout.counting.empty() ? readout.value : readout.counting);
    // The dot goes before the value, if there is room for it.
    const float dot = std::rint(readout.size * 0.5F);
    const float value_width =
        readout.marker == Ink::None ? lines.w : fonts_.measure(value, value_style).size.x;
    if (value_width + dot + 6 <= lines.w) {
      const float both = value_width + dot + 6;
      lines = {aligned_x(lines, both, readout.align), lines.y, both, lines.h};
      const Box beside = cut_left(lines, dot, 6);
      draw_ground(centred(beside, dot, dot), dot, readout.marker);
    }
    put_text(lines, value, value_style, readout.align);
  }
  ImGui::EndGroup();
  twins_.add(readout.key, {Role::Text, box, join(" ", readout.caption, readout.value)});
}

void Ui::label_next(const Message& label) {
  const float room = width();
  if (room < kLabelBesideFrom) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 4);
    draw_text(reserve(fonts_.measure("", kNote).pixels), label, kNote);
    ImGui::PopStyleVar();
    return;
  }
  Box box = peek(kTouchTarget);
  box.w = std::rint(room * 0.26F);
  ImGui::Dummy(extent(box));
  draw_text(box, label, kNote);
  ImGui::SameLine();
}

void Ui::user_text(std::string_view text) {
  const Box box = reserve(row_ != nullptr ? kTouchTarget : 24);
  twins_.add("user", {.role = Role::UserText,
                      .box = centred(box, box.w, 24),
                      .name = Message::verbatim(text),
                      .value = in_world_ ? 1 : 0});
}

void Ui::site_title(Box box, std::string_view title, TextStyle style) {
  constexpr float kSmallest = 16;
  const Message words = Message::verbatim(title);
  const TextStyle smallest{kSmallest, style.ink, style.bold};
  const bool fits = can_wrap(words, smallest, box.w) && height_of(words, smallest, box.w) <= box.h;
  if (!is_plain_ascii(title) || !fits) return at(box).user_text(title);
  style.size = std::max(kSmallest, size_to_fit(words, style, box.w));
  draw_text(box, words, style);
}

void Ui::preview(const Message& name, Cell size, std::string_view query,
                 std::string_view branding) {
  const Box box = reserve(kTouchTarget);
  draw_panel(box.inset(-1), 2, Ink::Field, Ink::Line);
  twins_.add("preview", {.role = Role::Preview,
                         .box = box,
                         .name = name,
                         .min = size.x,
                         .max = size.y,
                         .text = Message::verbatim(concat(query, "#", branding))});
}

void Ui::output(const Message& label, std::string_view text, float most_height) {
  // The style sheet shows it in a fixed-width font of 13 pixels, with this pitch and padding.
  constexpr Point kCharacter{8, 20};
  constexpr Point kPadding{24, 16};
  const float across = std::max(1.0F, std::floor((width() - kPadding.x) / kCharacter.x));
  float lines = 0;
  for (std::string_view rest = text; !rest.empty();) {
    lines += std::ceil(static_cast<float>(take_until(rest, '\n').size()) / across);
  }
  const Box box = reserve(std::clamp(lines * kCharacter.y + kPadding.y, kTouchTarget, most_height));
  add_text_box({.role = Role::Output, .box = box, .name = label, .text = Message::verbatim(text)});
}

void Ui::user_paragraph(const Message& label, std::string_view text) {
  // The value tells the style sheet that it is prose.
  add_text_box({.role = Role::Output,
                .box = reserve(kTouchTarget),
                .name = label,
                .value = 1,
                .text = Message::verbatim(text)});
}

void Ui::add_text_box(const Twin& twin) {
  draw_panel(twin.box, kWidgetRadius, Ink::Field, Ink::Line);
  twins_.add(twin.name.english(), twin);
}

void Ui::progress(int32_t percent, Ink accent) {
  const Box box = next_box(12);
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, palette_.shape(accent));
  ImGui::ProgressBar(static_cast<float>(percent) / 100, extent(box), "");
  ImGui::PopStyleColor();
  twins_.add("progress",
             {.role = Role::Progress, .box = box, .name = tr("Progress"), .value = percent});
}

void Ui::chart(const Message& words, std::span<const int32_t> values, Ink accent, float height) {
  draw_text(reserve(height_of(words, kCaption, width())), words, kCaption);
  Box box = next_box(height);
  box.w = std::min(box.w, static_cast<float>(values.size()) * kTouchTarget);
  twins_.add("chart", {Role::Image, box, words});
  const std::vector<float> bars(values.begin(), values.end());
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, palette_.shape(accent));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  // Disabled, but at full strength, it shows no tooltip of raw numbers.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 1);
  ImGui::BeginDisabled();
  ImGui::PlotHistogram("###chart", bars.data(), size_of(bars), 0, nullptr, 0,
                       std::max(1.0F, std::ranges::max(bars)), extent(box));
  ImGui::EndDisabled();
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

float Ui::notice_height(float width) const {
  if (notice_.empty()) return 0;
  const float text_height = height_of(notice_, kNote, notice_text_width(width));
  return std::max(kTouchTarget, text_height + kGap) + 2 * kNoticePadding;
}

void Ui::notice() {
  if (notice_.empty()) return;
  const Box box = next_box(notice_height(width()));
  twins_.cover(box);
  // As a window of its own it lies over whatever else is there, and takes that place's input.
  ImGui::BeginChild("notice", extent(box), 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_panel(box.inset(1), 14, Ink::Panel, Ink::Yellow);
  Box inner = box.inset(kNoticePadding);
  const Box close = centred(cut_right(inner, kTouchTarget, kGap), kTouchTarget, kTouchTarget);
  cut_left(inner, kNoticeIndent);
  at(inner).text(notice_, kNote.in(Ink::Text), Align::Left, Role::Alert);
  // Any click clears the notices that have been seen, so this button needs to do nothing more.
  at(close).button({tr("Dismiss"), Ink::None, Icon::Close});
  ImGui::EndChild();
}

void Ui::toast(const Message& text) {
  const std::string words = translate(text);
  const FittedText fitted = fonts_.measure(words, kStrong);
  Box safe = viewport_.safe.inset(kGap);
  const Box box = centred(cut_top(safe, 40), fitted.size.x + 32, 40);
  ImDrawList* list = ImGui::GetForegroundDrawList();
  list->AddRectFilled(top_left(box), bottom_right(box), palette_.shape(Ink::Text), box.h / 2);
  list->AddText(fitted.font, fitted.pixels, top_left(centred(box, fitted.size.x, fitted.pixels)),
                palette_.shape(Ink::Page), words.c_str());
  twins_.add("toast", {Role::Text, box, text});
}

}  // namespace cellcade
