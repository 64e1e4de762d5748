// The widgets. Each is a Dear ImGui widget in Cellcade's style together with its DOM twin, so no
// screen can forget the twin. As in ImGui, a widget and what it does stand together:
//
//   if (ui.button({tr("Resume")})) session.count_down();
//
// A widget takes the whole width and goes below the one before it. The containers of containers.h
// arrange widgets in other ways, and `at` gives one an exact place.
//
// A "pass" is one run of the screens' drawing code, which ImGui calls a frame. Input gets a pass of
// its own at once, so that a button acts within the browser's event. Browsers allow copying,
// sharing and fullscreen only there.
#pragma once

#include <deque>
#include <list>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "app/ui/boxes.h"
#include "app/ui/fonts.h"
#include "app/ui/icons.h"
#include "app/ui/motion.h"
#include "app/ui/translator.h"
#include "app/ui/ui_input.h"
#include "app/ui/viewport.h"
#include "game/info.h"
#include "present/layer.h"

struct ImDrawList;
struct ImGuiContext;

namespace cellcade {

// The ink of a game's buttons and headings.
constexpr Ink accent_of(const Info& info) { return as_accent(info.accent); }

struct Button {
  Message label;
  Ink accent = Ink::None;  // It fills the main button of a screen.
  Icon icon = Icon::None;  // It is shown in place of the label, on a square button.
  Message name{};          // For a screen reader, where the label alone says too little.
  std::string_view key{};  // It keeps the twin, and so the focus, when the name changes.
  bool enabled = true;
  bool first = false;       // It takes the keyboard's focus when it appears.
  bool verbatim = false;    // The label may be in any script, so the browser draws it.
  bool opens_list = false;  // It has a small arrow after its label.
  Role role = Role::Button;
  std::string_view control{};  // Its twin's data-control attribute.
};

// A button with a picture or several lines on it, which the caller draws in `Ui::last_box`.
struct Tile {
  Message name;
  float height = kTouchTarget;
  Ink outline = Ink::None;  // It marks the tile that is chosen.
  Role role = Role::Button;
  std::string_view key{};
  bool enabled = true;
  bool first = false;
  float twin_height = 0;    // Unless this is 0, the twin covers only this much, from the top.
  bool own_ground = false;  // The caller draws what it lies on, too.
};

// A tick on a slider's track. One that points down differs by more than its colour.
struct SliderMark {
  int32_t value = 0;
  Ink ink = Ink::Text;
  float length = 5;  // It stands on the track, or with a negative length, hangs from it.
};

struct Slider {
  Message label;
  Message reading;  // The value in words, such as "75%".
  int32_t value = 0;
  int32_t min = 0;
  int32_t max = 0;
  int32_t step = 1;
  Ink accent = Ink::Accent;
  Message caption{};  // It is drawn in place of the label.
  bool first = false;
  std::span<const SliderMark> marks{};  // In order of value.
};

// A caption over a value.
struct Readout {
  std::string_view key;
  Message caption;
  Message value;
  float size = 20;
  Align align = Align::Left;
  Ink ink = Ink::Text;
  Message counting{};      // While the number counts up, this is drawn in place of the value.
  Ink marker = Ink::None;  // The colour of a dot before the value, or of the pips.
  std::optional<int32_t> pips{};  // So many dots are drawn in place of the value.
  std::optional<float> share{};   // How much of a bar under the value is filled, in `bar_ink`.
  Ink bar_ink = Ink::Accent;
  // The browser shows the value, so that a clock can tick while the canvas stays as it is.
  bool by_browser = false;
};

// An on-screen game button.
struct GameButton {
  Phrase label;
  Message name;  // For a screen reader.
  Icon icon = Icon::None;
  std::string control;  // Its twin's data-control attribute.
  Ink accent = Ink::Accent;
  bool held = false;
  bool round = false;
  bool unseen = false;              // It is one direction of a stick, which is drawn as a whole.
  std::optional<int32_t> charge{};  // A ring round it is filled by this percentage.
};

// What a pass is drawn with.
struct PassStyle {
  Palette palette;
  bool large_text = false;
  bool reduced_motion = false;
};

class Row;

class Ui {
 public:
  explicit Ui(const Translator& translator);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  // Passes

  void begin_pass(const Viewport& viewport, PassStyle style, double now_ms);
  // `serial` tells one opening of a screen from the next, so that each starts scrolled to its top.
  // A screen that `slides_in` does so in the first moments after it takes another's place.
  void begin_screen(Message name, uint32_t serial, bool slides_in);
  // From here on the screen lies over a game's backdrop. Its colours are those of the world, in any
  // theme, and its buttons and panels are of dark glass. A dialog goes back to the theme's colours.
  void enter_world();
  void leave_world();
  void set_serial(uint32_t serial) { serial_ = serial; }
  void end_pass();
  // ImGui learns some sizes only by laying out, and a press changes what there is to show. In both
  // cases another pass is needed before the picture is right.
  bool settled() const { return settled_ && !input_.pending(); }
  void ask_for_another_pass() { settled_ = false; }
  void publish_twins(bool patient, Outbox& outbox);
  // Whether a button has been pressed since the last call.
  bool take_click() { return std::exchange(clicked_, false); }
  // Which widget the mouse would light up at this point. It is 0 for none.
  int32_t hover_target(Point point) const;

  const Viewport& viewport() const { return viewport_; }
  Palette palette() const { return palette_; }
  const Fonts& fonts() const { return fonts_; }
  Motion& motion() { return motion_; }
  const Motion& motion() const { return motion_; }
  Twins& twins() { return twins_; }
  const Twins& twins() const { return twins_; }
  UiInput& input() { return input_; }
  Scrolling& scrolling() { return scrolling_; }
  const Scrolling& scrolling() const { return scrolling_; }

  // Layout

  // Gives the next widget this place on screen.
  Ui& at(Box box);
  // The next widget's place if it is this high and takes the whole width. Nothing is taken yet.
  Box peek(float height) const;
  // Takes room for something that the caller draws.
  Box reserve(float height, float least_width = 0, bool grows = true);
  Box last_box() const { return last_box_; }
  float width() const { return peek(0).w; }
  // False for a box that is scrolled out of view.
  bool visible(Box box) const;
  float width_of(const Message& text, TextStyle style) const;
  // The largest of the usual sizes, up to the style's own, at which the text fits on one line.
  float size_to_fit(const Message& text, TextStyle style, float width) const {
    return fonts_.size_to_fit(translate(text), style, width);
  }
  bool can_wrap(const Message& text, TextStyle style, float width) const {
    return fonts_.can_wrap(translate(text), style, width);
  }
  float height_of(const Message& text, TextStyle style, float wrap_width) const;

  // Widgets that take input. Each returns what the player has just done with it, if anything.

  bool button(const Button& button);
  bool tile(const Tile& tile);
  // One line of a list from which one item is chosen.
  bool list_item(const Button& item, bool chosen);
  bool checkbox(const Message& label, bool& checked);
  std::optional<int32_t> slider(const Slider& slider);
  // Radio buttons after their label. Returns the place of the one that was pressed.
  std::optional<int32_t> choices(const Message& label, std::span<const Message> names,
                                 int32_t chosen, Ink accent = Ink::Accent);
  std::optional<int32_t> tabs(std::span<const Phrase> names, int32_t chosen);
  // A number between buttons for less and more. Returns -1, 0 or 1.
  int32_t stepper(const Message& label, int32_t value, int32_t min, int32_t max);
  // One line to type in. It takes `longest` characters, or with 0, as many as a name may have.
  // In a place given by `at`, its label is not drawn.
  std::optional<std::string> field(const Message& label, std::string_view text, bool first = false,
                                   int32_t longest = 0);
  // A square of a colour, or an empty one. A press opens the browser's own colour picker.
  std::optional<std::string> colour_well(const Message& name, std::optional<Rgb> colour);
  // Fingers hold a game button directly, several at once, so this returns true only when a screen
  // reader presses it.
  bool game_button(const GameButton& button);

  // Widgets that only show something

  // It wraps onto more lines. In a place given by `at`, it shrinks to fit if it must.
  void text(const Message& text, TextStyle style = kNote, Align align = Align::Left,
            Role role = Role::Text);
  void heading(const Message& words, TextStyle style = kHeading) {
    text(words, style, Align::Left, Role::Heading);
  }
  void readout(const Readout& readout);
  // A label for the widget that follows: beside it where there is room, and else above it.
  void label_next(const Message& label);
  // One line of whatever somebody typed. Only the browser has the letters of every script.
  void user_text(std::string_view text);
  // A site's title. It shrinks and wraps to fit, and the browser draws it if the typeface cannot.
  void site_title(Box box, std::string_view title, TextStyle style);
  // The arcade itself, opened with this query in a frame of that size, and scaled to the next
  // place. The owner's colours and overlay are in `branding`, which changes without a reload.
  void preview(const Message& name, Cell size, std::string_view query, std::string_view branding);
  // Text to select and copy, in a box that is tall enough for all of it.
  void output(const Message& label, std::string_view text, float most_height);
  // Several lines of whatever somebody typed, which scroll within the place given by `at`.
  void user_paragraph(const Message& label, std::string_view text);
  void progress(int32_t percent, Ink accent);
  void chart(const Message& words, std::span<const int32_t> values, Ink accent, float height);

  // The notice is a banner at the top of the screen, or of the dialog if there is one.
  void set_notice(Message text) { notice_ = std::move(text); }
  // It is 0 when there is no notice.
  float notice_height(float width) const;
  void notice();
  // A few words that lie over everything, and take no input.
  void toast(const Message& text);

  // Decoration. It takes no room and has no twin.

  void draw_text(Box box, const Message& text, TextStyle style, Align align = Align::Left);
  // Text for a game's field, on a plate or with a dark outline, so that it can be read on anything.
  void draw_lettering(Box box, const Message& text, TextStyle style, Ink plate, float zoom);
  void draw_icon(Icon icon, Point centre, float size, Ink ink = Ink::Text) const;
  // A rounded box that lies over the shapes, among the widgets.
  void draw_panel(Box box, float radius, Ink fill, Ink outline = Ink::None, float alpha = 1) const;
  // A rounded box among the shapes, for a picture to lie on.
  void draw_ground(Box box, float radius, Ink fill, Ink outline = Ink::None);
  // The ground for widgets that stand beside a game's field.
  void draw_glass(Box box, float radius = 14);
  // Adds a shape that is given in logical pixels.
  void draw_shape(const Shape& shape);
  // The shapes of the present window. They lie over its stills and under its widgets.
  Batch& shapes() { return layer_->shapes; }
  // Shows a picture that does not move. `key` is a checksum of all that it depends on, apart from
  // its size and the palette. If it is new, it is returned for the caller to paint, in device
  // pixels from its own top left. Otherwise the result is null.
  Batch* show_still(uint32_t key, Box box, float radius = 0, float alpha = 1);
  const std::list<Still>& stills() const { return stills_; }
  std::vector<Quad> all_shapes() const;

 private:
  friend class Row;
  friend class ScrollArea;
  friend class Dialog;

  // A window's layer of shapes, and where that window's widgets are in ImGui's draw lists.
  struct WindowLayer : ShapeLayer {
    ImDrawList* list = nullptr;
    int32_t first_vertex = 0;
    float arrived = 1;  // It rises from 0 to 1 while the window slides in.
    bool in_dialog = false;
  };

  std::string translate(const Message& text) const { return text.in(translator_); }
  // Moves ImGui's cursor to the next widget's place, and returns that place.
  Box next_box(float height, float least_width = 0, bool grows = true);
  bool finish_press(const Twin& twin, bool clicked_by_imgui);
  std::optional<std::string> take_typed(const Twin& twin);
  void put_text(Box box, const std::string& text, TextStyle style, Align align);
  // Starts the present window's layer of shapes.
  // The vertices before `first_vertex` stay in their place while the window slides in.
  void begin_shapes(int32_t first_vertex = 0);
  void set_palette(Palette palette);
  void slide_windows();
  void forget_old_stills();
  // Shrinks what has been drawn since that vertex, for as long as the widget is pressed.
  void give_way(uint32_t id, int32_t first_vertex, bool pressed);
  void add_text_box(const Twin& twin);
  void draw_marks(const Slider& slider, Box travel) const;
  void draw_pips(Box box, int32_t pips, const Readout& readout);
  // Sizes that one pass measures and the next one uses. A change of them asks for another pass.
  const std::vector<float>& recall(uint32_t id) { return measures_[id]; }
  void remember(uint32_t id, const std::vector<float>& sizes);

  const Translator& translator_;
  ImGuiContext* context_;
  Viewport viewport_;
  Palette palette_;
  Palette menu_palette_;
  bool in_world_ = false;
  Motion motion_;
  float arrived_ = 1;  // Of the screen or the dialog that is being drawn.
  Fonts fonts_;
  Twins twins_;
  Scrolling scrolling_;
  UiInput input_{twins_, scrolling_};

  std::deque<WindowLayer> layers_;
  size_t layers_used_ = 0;
  WindowLayer* layer_ = nullptr;
  std::list<Still> stills_;  // The one that was shown last comes first.
  std::map<uint32_t, std::vector<float>> measures_;
  std::map<uint32_t, uint32_t> scroll_serials_;  // Whose content each scroll area last held.
  std::vector<Box> hover_boxes_;
  const LanguagePack* published_in_ = nullptr;

  std::optional<Box> placed_;
  Row* row_ = nullptr;
  Box last_box_;
  uint32_t serial_ = 0;
  Message notice_;
  bool has_dialog_ = false;
  Scrolling::Seen last_scroll_area_;
  bool settled_ = true;
  bool clicked_ = false;
};

}  // namespace cellcade
