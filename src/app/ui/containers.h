// Containers arrange the widgets that are drawn while they live:
//
//   {
//     const Row row(ui, "actions");
//     if (ui.button({tr("Export")})) ...
//     if (ui.button({tr("Import")})) ...
//   }
#pragma once

#include <optional>
#include <vector>

#include "app/ui/ui.h"

namespace cellcade {

class Container {
 public:
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;

 protected:
  explicit Container(Ui& ui) : ui_(ui) {}
  ~Container() = default;

  Ui& ui_;
};

// Widgets side by side, sharing the width. Where their labels would become too small to read, they
// go onto more lines. The key must differ from that of any other row on the screen.
class Row : Container {
 public:
  Row(Ui& ui, std::string_view key, float gap = kGap);
  ~Row();

  // Moves to the next widget's place and returns its width. One that does not grow keeps its least.
  float next(float least_width, bool grows);

 private:
  struct Slot {
    float width = 0;
    bool starts_line = false;
  };

  void lay_out(const std::vector<float>& needs, float width);

  uint32_t id_;
  float gap_;
  Row* outer_;
  std::vector<Slot> slots_;
  std::vector<float> needs_;  // Each widget's least width. It is negative if the widget grows.
};

// Columns, filled row by row. Call `next` before each cell.
class Grid : Container {
 public:
  // With a `first_share`, the first column takes that share of the width.
  Grid(Ui& ui, const char* key, int32_t columns, float gap = kGap, float first_share = 0);
  ~Grid();

  // How many columns of at least this width fit.
  static int32_t columns_for(const Ui& ui, float least_width, float gap = kGap);
  void next();

 private:
  bool open_;
};

// Tells a screen reader that the radio buttons or the tabs within it belong together.
class Group : Container {
 public:
  Group(Ui& ui, Role role, const Message& name);
  ~Group();

 private:
  float top_;
};

// A part of the screen whose content scrolls, by the wheel, a drag, the scrollbar or the keys. A
// screen has at most one.
class ScrollArea : Container {
 public:
  // `padding` lies around the content. A change of `page`, as for a tab, goes back to the top.
  ScrollArea(Ui& ui, Box box, Point padding, int32_t page = 0);
  ~ScrollArea();

  // The height that the content had in the last pass, with the padding.
  static float content_height(Ui& ui);

 private:
  uint32_t id_;
  Box box_;
  float padding_;
  Ui::WindowLayer* outer_layer_;
};

struct DialogSpec {
  Message name;
  float width = 400;
  float height = 0;  // With 0 it is as high as its content. Either way it keeps to the screen.
  Ink accent = as_accent(Ink::Purple);  // It tints the top.
  std::span<const Shape> behind{};      // These lie between the dimmed screen and the dialog.
};

// A modal popup in the middle of the screen. It has a header, a body that scrolls if it must, and a
// footer, which are drawn in that order.
class Dialog : Container {
 public:
  Dialog(Ui& ui, const DialogSpec& spec);
  ~Dialog();

  Box box() const { return box_; }
  // The header's title with a Close button. Returns whether that was pressed.
  bool title(const Message& text, bool close_has_focus = true);
  void begin_body(int32_t page = 0);
  void begin_footer();

  // Ui calls this in a pass that has no dialog. Returns whether there was a popup to close.
  static bool close_popup();

 private:
  void draw_ground(const DialogSpec& spec);

  uint32_t id_;
  Box box_;
  float padding_;
  std::optional<ScrollArea> body_;
  float header_height_ = 0;
  float footer_top_ = 0;  // It is 0 while there is no footer.
  Ui::WindowLayer* outer_layer_;
};

}  // namespace cellcade
