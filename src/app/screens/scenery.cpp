#include "app/screens/scenery.h"

#include <cmath>

#include "app/screens/picture_key.h"

namespace cellcade {
namespace {

// Paints into one still. Boxes are given in logical pixels on screen.
class StillPainter {
 public:
  StillPainter(Batch& batch, const Ui& ui, Box box)
      : batch_(batch), box_(box), scale_(ui.viewport().scale), palette_(ui.palette()) {
    // What is painted only once costs a slow device nothing.
    if (!palette_.plain()) palette_.scenery = Scenery::Full;
  }

  Palette menus() const { return palette_; }
  Palette world() const { return palette_.of_world(); }

  void add(const Shape& shape, Palette palette) { batch_.add(shape, placement({}, 1, palette)); }

  // The painter's units have this size, and its area begins at the corner of `area`.
  void paint(Painter painter, Box area, float unit, int32_t chapter) {
    Scene scene;
    scene.begin({});
    painter(scene, {0, 0, area.w / unit, area.h / unit}, chapter);
    const Placement where = placement(area.at(0, 0), unit, world());
    batch_.add(scene, 0, where, where.clip);
  }

 private:
  Placement placement(Point origin, float unit, Palette palette) const {
    const auto device = [this](float at, float from) {
      return std::rint(at * scale_) - std::rint(from * scale_);
    };
    return {{device(origin.x, box_.x), device(origin.y, box_.y)},
            unit * scale_,
            Box{0, 0, box_.w, box_.h}.scaled(scale_).inset(-1),
            palette};
  }

  Batch& batch_;
  Box box_;
  float scale_;
  Palette palette_;
};

// A dot at each inner corner of the cells.
void paint_dots(Scene& scene, Box area, int32_t /*chapter*/) {
  for (Cell corner{0, 1}; point_of(corner).y < area.h - 0.5F; ++corner.y) {
    for (corner.x = 1; point_of(corner).x < area.w - 0.5F; ++corner.x) {
      scene.disc(point_of(corner), 0.06F, Ink::Line);
    }
  }
}

void paint_ground(StillPainter& still, const Pane& pane, const PaneSlot& slot, int32_t chapter) {
  const Palette palette = still.world().over(pane.ground.ink);
  if (pane.ground.ink == Ink::None) return;
  if (pane.is_classic()) {
    return still.add({Form::Rect, pane.ground, slot.frame, slot.labelled ? 10.0F : 3}, palette);
  }
  const bool has_floor = pane.floor != nullptr && !palette.plain();
  if (slot.labelled && !palette.plain()) {
    still.add(glass_panel(slot.frame, 14), palette);
  } else if (!has_floor) {
    still.add({Form::Rect, pane.ground, slot.frame, 10, 1, Ink::Slate, kOutline}, palette);
  }
  if (has_floor || (pane.dotted && !slot.labelled && slot.unit >= 8)) {
    still.paint(has_floor ? pane.floor : paint_dots, slot.playing_area(pane), slot.unit, chapter);
  }
}

// The shade is even under the text, and then fades out.
void paint_shade(StillPainter& still, Box box, float share) {
  const auto band = [&](float from, float to, float end_alpha) {
    still.add({.form = Form::Polygon,
               .fill = kGlass,
               .alpha = kShadeAlpha,
               .gradient = {.alpha = end_alpha},
               .corners = {box.at(from, -1), box.at(from, 2), box.at(to, 2), box.at(to, -1)}},
              still.world());
  };
  const float middle = std::rint(box.w * share) / box.w;
  band(-1, middle, 1);
  band(middle, middle + 0.3F, 0);
}

void paint_tints(StillPainter& still, Box whole) {
  const float reach = std::max(whole.w, whole.h) * 0.7F;
  for (const auto& [corner, ink] :
       {std::pair{whole.at(0.05F, 0), Ink::Purple}, {whole.at(1, 1), Ink::Blue}}) {
    still.add({.form = Form::Sprite,
               .fill = ink,
               .box = box_around(corner, reach, reach),
               .size = reach,
               .alpha = 2 * kTintAlpha,
               .blur = reach},
              still.menus());
  }
}

}  // namespace

void draw_scenery(Ui& ui, const Scene& scene, int32_t chapter, std::span<const PaneSlot> slots,
                  const SceneryFrame& frame) {
  PictureKey key;
  key.add(scene.backdrop(), chapter, frame.footer, frame.shaded, frame.behind_play);
  const float scale = ui.viewport().scale;
  for (int32_t i = 0; i < size_of(slots); ++i) {
    // Scrolling moves the box and the slots together, and must not change the key.
    const Point offset = (slots[i].cells.at(0, 0) - frame.box.at(0, 0)) * scale;
    key.add(scene.panes()[i], std::rint(offset.x), std::rint(offset.y), slots[i].unit,
            std::rint(slots[i].frame.h));
  }
  Batch* batch = ui.show_still(key.value(), frame.box, frame.radius, frame.alpha);
  if (batch == nullptr) return;

  StillPainter still(*batch, ui, frame.box);
  Box picture = frame.box;
  const Box footer = cut_bottom(picture, frame.footer);
  const bool left_out = frame.behind_play && ui.palette().site.replace_backdrops();
  if (!left_out && scene.backdrop() != nullptr && !ui.palette().plain()) {
    still.paint(scene.backdrop(), picture, 1, chapter);
    if (frame.shaded > 0) paint_shade(still, picture, frame.shaded);
  } else if (!left_out) {
    still.add({Form::Rect, frame.radius > 0 ? Ink::Panel : Ink::Page, picture.inset(-1)},
              ui.palette().plain() ? still.menus() : still.world());
  }
  for (int32_t i = 0; i < size_of(slots); ++i) {
    if (slots[i].unit > 0) paint_ground(still, scene.panes()[i], slots[i], chapter);
  }
  if (footer.h > 0) {
    still.add({Form::Rect, Ink::Panel, {footer.x - 1, footer.y, footer.w + 2, footer.h + 1}},
              still.menus());
  }
}

void draw_picture(Ui& ui, const Scene& scene, Box room, const SceneryFrame& frame) {
  const PaneSlot slot = fit_picture(scene.panes()[0], room, ui.viewport().scale);
  draw_scenery(ui, scene, scene.chapter(), {&slot, 1}, frame);
  Box limit = frame.box;
  cut_bottom(limit, frame.footer);
  draw_shapes(ui, scene, 0, slot, limit);
}

void draw_page_backdrop(Ui& ui, const Entry* game) {
  const SiteColours site = ui.palette().site;
  if (site.background || (ui.palette().plain() && !site.transparent)) return;
  const Box whole = ui.viewport().whole();
  Batch* batch = ui.show_still(PictureKey().add(game).value(), whole, site.transparent ? 18 : 0);
  if (batch == nullptr) return;
  StillPainter still(*batch, ui, whole);
  Scene cover;
  if (game != nullptr) game->cover(cover);
  const bool has_world =
      cover.backdrop() != nullptr && ui.palette().theme != Theme::Light && !ui.palette().plain();
  if (has_world) still.paint(cover.backdrop(), whole, 1, cover.chapter());
  still.add({Form::Rect, Ink::Page, whole.inset(-1), 0, has_world ? kVeilAlpha : 1}, still.menus());
  if (!has_world && ui.palette().theme != Theme::Light) paint_tints(still, whole);
}

}  // namespace cellcade
