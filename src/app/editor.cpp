#include "app/editor.h"

#include <algorithm>
#include <cstdlib>

namespace cellcade {

Editor::Editor(CustomLevel level, Origin origin, std::string id)
    : level_(std::move(level)),
      origin_(std::move(origin)),
      id_(std::move(id)),
      problem_(level_.problem()) {}

void Editor::begin_stroke(Cell cell) {
  if (stroking() || !inside(cell, size().x, size().y)) return;
  before_stroke_ = level_.picture;
  erasing_ = level_.picture.at(cell) == canvas().brushes[brush].mark;
  pen_ = cell;
  paint(cell);
}

// A quick hand skips cells, so the line between two reports is painted.
void Editor::stroke_to(Cell cell) {
  if (!pen_) return;
  const Cell from = std::exchange(*pen_, cell);
  const Cell span = cell - from;
  const int32_t steps = std::max(std::abs(span.x), std::abs(span.y));
  for (int32_t i = 1; i <= steps; ++i) {
    const auto along = [&](int32_t part) {
      return (2 * part * i + sign(part) * steps) / (2 * steps);
    };
    paint(from + Cell{along(span.x), along(span.y)});
  }
}

void Editor::end_stroke() {
  if (!stroking()) return;
  pen_.reset();
  commit(before_stroke_);
}

void Editor::paint(Cell cell) {
  if (!inside(cell, size().x, size().y)) return;
  const Brush& used = canvas().brushes[brush];
  for (const char mark : used.replaces) {
    for (const Cell other : level_.picture.find(mark)) level_.picture.set(other, '.');
  }
  level_.picture.set(cell, erasing_ ? '.' : used.mark);
}

void Editor::commit(const Picture& before) {
  if (before == level_.picture) return;
  constexpr size_t kMostUndos = 200;
  if (history_.size() == kMostUndos) history_.erase(history_.begin());
  history_.push_back(before);
  problem_ = level_.problem();
  changed_ = true;
}

void Editor::resize(Cell size) {
  const Picture before = level_.picture;
  level_.picture.resize(size);
  cursor.reset();
  commit(before);
}

void Editor::clear() {
  const Cell whole = size();
  const Picture before = std::exchange(level_.picture, {});
  level_.picture.resize(whole);
  commit(before);
}

void Editor::undo() {
  if (history_.empty() || stroking()) return;
  const Cell before = size();
  level_.picture = std::move(history_.back());
  history_.pop_back();
  if (size() != before) cursor.reset();
  problem_ = level_.problem();
  changed_ = true;
}

void Editor::rename(std::string_view name) {
  level_.rename(name);
  changed_ = true;
}

void Editor::keep(int64_t date, Shelf& shelf, Outbox& outbox) {
  changed_ = false;
  shelf.keep({id_, date, level_}, outbox);
  if (origin_.id != id_) remove(shelf, outbox);
  origin_ = {id_, date};
}

void Editor::remove(Shelf& shelf, Outbox& outbox) const {
  if (!origin_.id.empty()) shelf.remove(origin_, outbox);
}

}  // namespace cellcade
