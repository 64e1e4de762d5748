#include "app/screens/editor/level_draft.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace cellcade {

LevelDraft::LevelDraft(const StoredLevel& from, std::string id)
    : level_(from.level),
      origin_{from.id, from.date},
      id_(std::move(id)),
      problem_(level_.problem()) {}

void LevelDraft::begin_stroke(Cell cell, const Brush& brush) {
  if (stroking() || !inside(cell, size().x, size().y)) return;
  before_stroke_ = level_.picture;
  brush_ = brush;
  erasing_ = level_.picture.at(cell) == brush.mark;
  pen_ = cell;
  paint(cell);
}

// A quick hand skips cells, so the line between two reports is painted.
void LevelDraft::stroke_to(Cell cell) {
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

void LevelDraft::end_stroke() {
  if (!stroking()) return;
  pen_.reset();
  commit(before_stroke_);
}

void LevelDraft::cancel_stroke() {
  if (!stroking()) return;
  pen_.reset();
  level_.picture = before_stroke_;
}

void LevelDraft::paint(Cell cell) {
  if (!inside(cell, size().x, size().y)) return;
  for (const char mark : brush_.replaces) {
    for (const Cell other : level_.picture.find(mark)) level_.picture.set(other, '.');
  }
  level_.picture.set(cell, erasing_ ? '.' : brush_.mark);
}

void LevelDraft::note_change() {
  problem_ = level_.problem();
  changed_ = true;
}

void LevelDraft::commit(const Picture& before) {
  if (before == level_.picture) return;
  constexpr size_t kMostUndos = 200;
  if (past_.size() == kMostUndos) past_.erase(past_.begin());
  past_.push_back(before);
  future_.clear();
  note_change();
}

void LevelDraft::resize(Cell size) {
  const Picture before = level_.picture;
  level_.resize(size);
  commit(before);
}

void LevelDraft::clear() {
  const Cell whole = size();
  const Picture before = std::exchange(level_.picture, {});
  level_.picture.resize(whole);
  commit(before);
}

void LevelDraft::travel(std::vector<Picture>& from, std::vector<Picture>& to) {
  if (from.empty() || stroking()) return;
  to.push_back(std::exchange(level_.picture, std::move(from.back())));
  from.pop_back();
  note_change();
}

void LevelDraft::rename(std::string_view name) {
  level_.rename(name);
  changed_ = true;
}

void LevelDraft::set_queue(std::string_view text) {
  level_.queue = as_letters(shortened(text, kLongestExtra));
  note_change();
}

void LevelDraft::set_option(const Option& option, int32_t value) {
  Plan plan = level_.plan(0);
  plan.setup.rules[option.rule] = value;
  level_.take_options(plan);
  note_change();
}

void LevelDraft::save(LevelStore& store, Clock clock) {
  if (!changed_ || stroking()) return;
  const int64_t date = store.next_date(clock);
  store.keep({id_, date, level_});
  if (origin_.id != id_) remove(store);
  changed_ = false;
  origin_ = {id_, date};
}

void LevelDraft::remove(LevelStore& store) {
  if (!origin_.id.empty()) store.remove(origin_);
  origin_ = {};
  changed_ = false;
}

}  // namespace cellcade
