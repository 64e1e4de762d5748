#include "app/screens/play/items.h"

namespace cellcade {
namespace {

constexpr float kEmblem = 40;
constexpr float kPadding = 8;

Message label_of(const Item& item) {
  return item.rank > 1 ? tr("%1, rank %2", item.title, item.rank) : item.title;
}

Message spoken_name(const Item& item) { return join(". ", label_of(item), item.description); }

Message names_of(const Inventory& inventory) {
  Message names;
  for (const Item& item : inventory.items) names = join("; ", names, label_of(item));
  return tr("%1: %2", inventory.title, names);
}

// A rank above the first is shown as that many dots under the emblem.
void draw_emblem(Ui& ui, const Item& item, Box square) {
  Scene scene;
  scene.begin({});
  item.emblem(scene, square, item.number);
  for (int32_t dot = 0; item.rank > 1 && dot < item.rank; ++dot) {
    const Point at = square.at(0.5F + 0.13F * static_cast<float>(2 * dot + 1 - item.rank), 1);
    scene.disc(at, 0.14F * square.w, Ink::Panel);
    scene.disc(at, 0.085F * square.w, Ink::Text);
  }
  for (const Shape& shape : scene.shapes()) ui.draw_shape(shape);
}

// The heights of the title and of the description, in a row of this width.
std::pair<float, float> heights_of(const Ui& ui, const Item& item, float width) {
  const float room = width - kEmblem - 3 * kPadding;
  return {ui.height_of(label_of(item), kStrong, room), ui.height_of(item.description, kNote, room)};
}

float row_height(const Ui& ui, const Item& item) {
  const auto [title, description] = heights_of(ui, item, ui.width());
  const float padding = ui.viewport().safe.h < 460 ? 4 : kPadding + 2;
  return std::max(kEmblem, title + description) + 2 * padding;
}

void draw_row(Ui& ui, const Item& item, Box row) {
  const auto [title, description] = heights_of(ui, item, row.w);
  row = centred(row, row.w - 2 * kPadding, title + description);
  draw_emblem(ui, item, centred(cut_left(row, kEmblem, kPadding), kEmblem, kEmblem));
  ui.draw_text(cut_top(row, title), label_of(item), kStrong);
  ui.draw_text(row, item.description, kNote);
}

}  // namespace

bool draw_item_tile(Ui& ui, const Item& item, bool first) {
  const bool pressed =
      ui.tile({.name = spoken_name(item), .height = row_height(ui, item), .first = first});
  draw_row(ui, item, ui.last_box());
  return pressed;
}

void draw_inventory(Ui& ui, const Inventory& inventory) {
  if (inventory.items.empty()) return;
  ui.heading(inventory.title, kStrong);
  for (const Item& item : inventory.items) {
    const Box row = ui.reserve(row_height(ui, item));
    ui.twins().add(item.title.english, {Role::Text, row, spoken_name(item)});
    draw_row(ui, item, row);
  }
}

void draw_emblems(Ui& ui, const Inventory& inventory) {
  if (inventory.items.empty()) return;
  const auto count = static_cast<float>(inventory.items.size());
  Box row = ui.reserve(kEmblem);
  ui.twins().add("inventory", {Role::Text, row, names_of(inventory)});
  const float step = std::min(kEmblem, row.w / count);
  row = centred(row, step * count, row.h);
  for (const Item& item : inventory.items) {
    draw_emblem(ui, item, centred(cut_left(row, step), step - 6, step - 6));
  }
}

void draw_inventory_panel(Ui& ui, const Inventory& inventory, Box& room) {
  constexpr float kLine = 32;
  constexpr float kNarrowest = 130;
  const float height = kLine * static_cast<float>(inventory.items.size() + 1) + kPadding;
  if (inventory.items.empty() || room.w < kNarrowest || room.h < height) return;
  Box panel = cut_top(room, height, kGap);
  ui.draw_glass(panel);
  ui.twins().add("inventory", {Role::Text, panel, names_of(inventory)});
  panel = panel.inset(kPadding + 2);
  ui.draw_text(cut_top(panel, kLine - kPadding), inventory.title, kCaption);
  for (const Item& item : inventory.items) {
    Box line = cut_top(panel, kLine);
    draw_emblem(ui, item, centred(cut_left(line, 24, kPadding), 24, 24));
    ui.draw_text(line, item.title, kNote.in(Ink::Text));
  }
}

}  // namespace cellcade
