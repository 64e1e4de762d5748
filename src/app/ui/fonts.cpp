#include "app/ui/fonts.h"

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "app/typeface.h"
#include "core/text.h"

namespace cellcade {
namespace {

constexpr std::array kSizes = {56.0F, 48.0F, 36.0F, 28.0F, 24.0F, 20.0F,
                               18.0F, 16.0F, 14.0F, 12.0F, 11.0F, 10.0F};
// A line of the typeface is this many ems high.
constexpr float kLineHeight = 1.185F;
constexpr float kSourceSize = 100;

ImFont* add_source(const void* bytes, int32_t count, float size, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  // ImGui only reads the bytes, though its signature does not say so.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<void*>(bytes), count, size, &config);
}

// In bold, every digit is as wide as the next, so that a running clock stands still.
ImFont* add_font(const LanguagePack* pack, bool bold) {
  static constexpr std::array<ImWchar, 3> kDigits = {'0', '9', 0};
  const uint8_t* bytes = bold ? kBoldFont : kMediumFont;
  const int32_t count = bold ? sizeof(kBoldFont) : sizeof(kMediumFont);
  ImFontConfig config;
  config.GlyphExcludeRanges = bold ? kDigits.data() : nullptr;
  ImFont* font = add_source(bytes, count, kSourceSize, config);
  config.MergeMode = true;
  config.GlyphExcludeRanges = nullptr;
  for (size_t i = 0; pack != nullptr && i < pack->fonts().size(); ++i) {
    const LanguagePack::Font& more = pack->fonts()[i];
    if (more.bold != bold) continue;
    add_source(more.bytes.data(), size_of(more.bytes), kSourceSize * more.line_height / kLineHeight,
               config);
  }
  config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = 0.55F * kSourceSize;
  if (bold) add_source(bytes, count, kSourceSize, config);
  return font;
}

}  // namespace

void Fonts::choose(const LanguagePack* pack, bool large_text) {
  large_text_ = large_text;
  for (const Family& family : families_) {
    family_ = family;
    if (family.pack == pack) return;
  }
  family_ = {pack, add_font(pack, false), add_font(pack, true)};
  families_.push_back(family_);
}

void Fonts::begin_pass() {
  overflowed_.clear();
  squeezed_.clear();
  // A font learns the screen's density when it is pushed.
  for (ImFont* font : {family_.medium, family_.bold}) {
    ImGui::PushFont(font, std::rint(kBody.size * kLineHeight));
    ImGui::PopFont();
  }
}

// Large text enlarges only the small sizes. The others are easy to read already.
float Fonts::em_of(TextStyle style) const {
  return large_text_ && style.size <= kBody.size ? style.size + 2 : style.size;
}

FittedText Fonts::measure_at(std::string_view text, bool bold, float em, float wrap_width) const {
  ImFont* font = bold ? family_.bold : family_.medium;
  const float pixels = std::rint(em * kLineHeight);
  if (text.empty()) return {font, pixels, {0, pixels}};
  const ImVec2 size =
      font->CalcTextSizeA(pixels, FLT_MAX, wrap_width, text.data(), text.data() + text.size());
  return {font, pixels, {size.x, size.y}, size.y > pixels};
}

FittedText Fonts::measure(std::string_view text, TextStyle style, float wrap_width) const {
  return measure_at(text, style.bold, em_of(style), wrap_width);
}

// ImGui cuts a word that is longer than the line. That is right only for Chinese, which has no
// spaces.
bool Fonts::words_fit(std::string_view text, bool bold, float em, float width) const {
  constexpr uint8_t kFirstChineseByte = 0xE3;
  const auto chinese = [](char c) { return static_cast<uint8_t>(c) >= kFirstChineseByte; };
  while (!text.empty()) {
    const std::string_view word = take_until(text, ' ');
    if (std::ranges::none_of(word, chinese) && measure_at(word, bold, em, 0).size.x > width) {
      return false;
    }
  }
  return true;
}

FittedText Fonts::fit(std::string_view text, TextStyle style, Point room) {
  FittedText fitted;
  for (const float em : kSizes) {
    if (em > em_of(style) && em > kSizes.back()) continue;
    if (em < kCaption.size && em < style.size && squeezed_.empty()) squeezed_ = text;
    fitted = measure_at(text, style.bold, em, 0);
    if (fitted.size.x <= room.x + 0.5F) return fitted;
    // A title shrinks a few sizes before it takes a second line.
    if (em > em_of(kNote) || room.x < 1) continue;
    const FittedText wrapped = measure_at(text, style.bold, em, room.x);
    if (wrapped.size.y <= room.y + 1 && words_fit(text, style.bold, em, room.x)) return wrapped;
  }
  if (overflowed_.empty()) overflowed_ = text;
  return fitted;
}

float Fonts::size_to_fit(std::string_view text, TextStyle style, float width) const {
  for (const float size : kSizes) {
    if (size <= style.size && measure(text, {size, style.ink, style.bold}).size.x <= width) {
      return size;
    }
  }
  return kSizes.back();
}

bool Fonts::has_glyphs_for(std::string_view text) const {
  while (!text.empty()) {
    size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    int32_t code = text[0] & (length == 1 ? 0x7F : 0x7F >> length);
    for (const char c : text.substr(1, length - 1)) code = (code << 6) | (c & 0x3F);
    text.remove_prefix(length);
    for (ImFont* font : {family_.medium, family_.bold}) {
      if (!font->IsGlyphInFont(static_cast<ImWchar>(code))) return false;
    }
  }
  return true;
}

}  // namespace cellcade
