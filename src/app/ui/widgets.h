// The widget layer. Every widget is drawn by ImGui at a given box and gets its DOM twin here, so no
// screen can forget one. ImGui receives no input: the twins do, and report back an Action. Text
// comes in English and is translated here.
#pragma once

#include <string>
#include <string_view>

#include "app/face.h"
#include "app/ui/boxes.h"
#include "app/ui/twins.h"
#include "app/ui/typesetter.h"
#include "app/ui/viewport.h"
#include "game/info.h"
#include "present/batch.h"

struct ImGuiContext;

namespace cellcade {

struct Button {
  std::string_view label;
  Action action;
  Ink accent = Ink::None;   // fills the main button of a screen
  Face face = Face::Label;  // an icon in place of the label
  std::string_view name{};  // for the twin, where the label alone says too little
  bool first = false;       // takes the keyboard's focus
  Role role = Role::Button;
  std::string_view control{};
  std::string_view key{};  // keeps its twin, and so the focus, when its name changes
  bool verbatim = false;   // the label is in any script, so the browser shows it, untranslated
};

struct Slider {
  std::string_view label;
  Action action;
  Ink accent = Ink::Cyan;
  int32_t value = 0;
  int32_t min = 0;
  int32_t max = 0;
  int32_t step = 1;
  const char* unit = "";
  std::string_view caption{};  // drawn in place of the label
  std::string_view reading{};  // and of the value and its unit
};

class Ui {
 public:
  Ui();
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  void begin_frame(const Viewport& viewport, Palette colours, bool large_text,
                   const Translator& translator);
  // See Twins::publish.
  void end_frame(bool patient, Outbox& outbox);

  const Viewport& viewport() const { return viewport_; }
  const Typesetter& typesetter() const { return typesetter_; }
  Twins& twins() { return twins_; }
  const Twins& twins() const { return twins_; }
  // The shapes that lie under everything that ImGui draws.
  Batch& batch() { return batch_; }
  const Batch& batch() const { return batch_; }

  float width_of(std::string_view text, Type type) const;
  float height_of(std::string_view text, Type type, float width) const;
  // The type in the largest of the usual sizes, up to its own, that fits the width.
  Type fitted(std::string_view text, Type type, float width) const;

  // One line without a twin, in smaller type if it would not fit.
  void lettering(Box box, std::string_view text, Type type, Align align = Align::Left);
  // Likewise, as a caption in capitals.
  void caption(Box box, std::string_view text, Align align);
  // One short line in any script, centred, which the browser shows untranslated.
  void verbatim(Box box, std::string_view text);
  void icon(Face face, Point centre, float size, Ink ink = Ink::Text) const;
  void label(Box box, std::string_view text, Type type, Align align = Align::Left,
             Role role = Role::Text);
  void paragraph(Box box, std::string_view text, Type type, Role role = Role::Text);
  // A caption over a value.
  void figure(Box box, std::string_view caption, std::string_view value, float size, Align align,
              Ink ink = Ink::Text);
  void button(Box box, const Button& button);
  // Its label and value are drawn over its track, within the box.
  void slider(Box box, const Slider& slider);
  // A value between two buttons. One with no action is greyed out.
  void stepper(Box box, std::string_view label, std::string_view value, Action less, Action more,
               Ink ink = Ink::Text);
  // One line of whatever somebody typed.
  void user_text(Box box, std::string_view text);
  // Text to type in, or with no action, to select and copy.
  void field(Box box, std::string_view label, std::string_view text, Action action);

  // A rounded box among the shapes, for a picture to lie on.
  void ground(Box box, float radius, Ink fill, Ink outline = Ink::None);
  // A rounded box drawn by ImGui, over all shapes.
  void panel(Box box, float radius, Ink fill, Ink outline = Ink::None, float alpha = 1) const;

  Palette palette;

 private:
  std::string_view say(std::string_view english) const { return (*translator_)(english); }

  ImGuiContext* context_;
  const Translator* translator_ = nullptr;
  Viewport viewport_;
  Typesetter typesetter_;
  Twins twins_;
  Batch batch_;
};

}  // namespace cellcade
