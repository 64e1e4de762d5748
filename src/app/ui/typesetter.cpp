#include "app/ui/typesetter.h"

#include <imgui.h>

#include <cfloat>
#include <cmath>

#include "app/fonts.h"
#include "core/text.h"

namespace cellcade {
namespace {

constexpr std::array kSizes = {48.0F, 36.0F, 28.0F, 24.0F, 20.0F,
                               16.0F, 14.0F, 12.0F, 11.0F, 10.0F};
constexpr float kSourceSize = 100;

ImFont* add_source(const void* bytes, int32_t count, float size, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  // ImGui only reads the bytes, though its signature does not say so.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<void*>(bytes), count, size, &config);
}

// In bold, every digit is as wide as the next, so that a running clock stands still.
ImFont* add_font(const Phrasebook* book, bool bold) {
  static constexpr std::array<ImWchar, 3> kDigits = {'0', '9', 0};
  const uint8_t* bytes = bold ? kBoldFont : kMediumFont;
  const int32_t count = bold ? sizeof(kBoldFont) : sizeof(kMediumFont);
  ImFontConfig config;
  config.GlyphExcludeRanges = bold ? kDigits.data() : nullptr;
  ImFont* font = add_source(bytes, count, kSourceSize, config);
  config.MergeMode = true;
  config.GlyphExcludeRanges = nullptr;
  for (size_t i = 0; book != nullptr && i < book->fonts().size(); ++i) {
    const Phrasebook::Font& more = book->fonts()[i];
    if (more.bold != bold) continue;
    add_source(more.bytes.data(), size_of(more.bytes), kSourceSize * more.line_height / kLineHeight,
               config);
  }
  config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = 0.55F * kSourceSize;
  if (bold) add_source(bytes, count, kSourceSize, config);
  return font;
}

std::string_view first_character(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

// Chinese breaks between any two characters, except before a mark that closes something.
bool may_break_between(std::string_view before, std::string_view after) {
  const auto wide = [](std::string_view it) { return static_cast<uint8_t>(it[0]) >= 0xE3; };
  constexpr std::string_view kClosing = "，。、：；！？）」";
  return before == " " ||
         ((wide(before) || wide(after)) && kClosing.find(after) == std::string_view::npos);
}

}  // namespace

std::string in_capitals(std::string_view text) {
  std::string out(text);
  for (size_t i = 0; i < out.size(); ++i) {
    out[i] = to_upper(out[i]);
    if ((out[i] & 0xFE) != 0xD0 || i + 1 == out.size()) continue;
    int32_t letter = ((out[i] & 1) << 6) | (out[i + 1] & 0x3F);  // counted from U+0400
    if (letter >= 0x30 && letter < 0x60) letter -= letter < 0x50 ? 0x20 : 0x50;
    out[i] = static_cast<char>(0xD0 | (letter >> 6));
    out[++i] = static_cast<char>(0x80 | (letter & 0x3F));
  }
  return out;
}

void Typesetter::choose(const Phrasebook* book, bool large) {
  large_ = large;
  for (const Family& family : families_) {
    family_ = family;
    if (family.book == book) return;
  }
  family_ = {book, add_font(book, false), add_font(book, true)};
  families_.push_back(family_);
}

void Typesetter::begin_frame() {
  overflowed_.clear();
  // A font learns the screen's density when it is pushed.
  for (ImFont* font : {family_.medium, family_.bold}) {
    ImGui::PushFont(font, pixels_of(kBody));
    ImGui::PopFont();
  }
}

float Typesetter::pixels_of(Type type) const {
  const bool grows = large_ && type.size > kSizes.back() && type.size <= kBody.size;
  return std::rint((type.size + (grows ? 2.0F : 0)) * kLineHeight);
}

float Typesetter::width_of(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  return font_of(type)
      ->CalcTextSizeA(pixels_of(type), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

std::string_view Typesetter::take_line(std::string_view& text, Type type, float width) const {
  size_t at = 0;
  size_t last_break = 0;
  float used = 0;
  for (std::string_view before = " "; at < text.size() && text[at] != '\n'; at += before.size()) {
    const std::string_view next = first_character(text.substr(at));
    if (may_break_between(before, next)) last_break = at;
    used += width_of(next, type);
    if (used > width + 0.01F && next != " " && at > 0) {
      at = last_break > 0 ? last_break : at;
      break;
    }
    before = next;
  }
  const std::string_view line = trim(text.substr(0, at));
  text.remove_prefix(at + (text.substr(at).starts_with('\n') ? 1 : 0));
  return line;
}

float Typesetter::height_of(std::string_view text, Type type, float width) const {
  float height = 0;
  for (; !text.empty(); take_line(text, type, width)) height += pixels_of(type);
  return height;
}

Type Typesetter::fitted(std::string_view text, Type type, float width) const {
  const float wanted = type.size;
  for (const float size : kSizes) {
    type.size = size;
    if (size <= wanted && width_of(text, type) <= width + 0.01F) break;
  }
  return type;
}

bool Typesetter::has_glyphs_for(std::string_view text) const {
  while (!text.empty()) {
    const std::string_view bytes = first_character(text);
    text.remove_prefix(bytes.size());
    int32_t code = bytes[0] & (bytes.size() == 1 ? 0x7F : 0x7F >> bytes.size());
    for (const char c : bytes.substr(1)) code = (code << 6) | (c & 0x3F);
    for (ImFont* font : {family_.medium, family_.bold}) {
      if (!font->IsGlyphInFont(static_cast<ImWchar>(code))) return false;
    }
  }
  return true;
}

void Typesetter::draw(Box box, std::string_view text, Type type, Align align, Colour colour) const {
  if (text.empty()) return;
  const float spare = align == Align::Left ? 0 : box.w - width_of(text, type);
  const ImVec2 at{std::rint(box.x + spare * static_cast<float>(align) / 2), std::rint(box.y)};
  ImGui::GetWindowDrawList()->AddText(font_of(type), pixels_of(type), at, colour, text.data(),
                                      text.data() + text.size());
}

void Typesetter::line(Box box, std::string_view text, Type type, Align align, Colour colour) {
  Type small = fitted(text, type, box.w);
  Type two_lines = type;
  two_lines.size = kCaption.size;
  std::string_view second = text;
  // Two lines read better than one in the smallest type, if no word has to be cut.
  if (small.size < std::min(type.size, kCaption.size) && box.h >= 2 * pixels_of(two_lines)) {
    const std::string_view first = take_line(second, two_lines, box.w);
    if (!first.empty() && !second.empty() && width_of(second, two_lines) <= box.w &&
        may_break_between(text.substr(text.size() - second.size() - 1, 1), second)) {
      box.y += box.h / 2 - pixels_of(two_lines);
      paragraph(box, text, two_lines, align, colour);
      return;
    }
  }
  // Of a list such as "Blocks · Sprint · Practice", the end says the most.
  constexpr std::string_view kDot = " · ";
  while (small.size == kSizes.back() && text.find(kDot) != std::string_view::npos) {
    text.remove_prefix(text.find(kDot) + kDot.size());
    small = fitted(text, type, box.w);
  }
  if (small.size == kSizes.back() && width_of(text, small) > box.w + 1 && overflowed_.empty()) {
    overflowed_ = text;
  }
  box.y += (box.h - pixels_of(small)) / 2;
  draw(box, text, small, align, colour);
}

void Typesetter::paragraph(Box box, std::string_view text, Type type, Align align, Colour colour) {
  const auto too_tall = [&] { return height_of(text, type, box.w) > box.h + 2; };
  for (const float size : kSizes) {
    if (size < type.size && too_tall()) type.size = size;
  }
  if (overflowed_.empty() && too_tall()) overflowed_ = text;
  for (; !text.empty(); box.y += pixels_of(type)) {
    draw(box, take_line(text, type, box.w), type, align, colour);
  }
}

}  // namespace cellcade
