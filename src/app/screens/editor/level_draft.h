// A level that is being painted, with its history for Undo and Redo.
#pragma once

#include <optional>
#include <vector>

#include "app/data/level_store.h"

namespace cellcade {

class LevelDraft {
 public:
  // From its first change the level is stored under `id`, and any row that it came from goes. Two
  // tabs that edit one level therefore each keep their own.
  LevelDraft(const StoredLevel& from, std::string id);

  const CustomLevel& level() const { return level_; }
  const EditorSpec& spec() const { return *level_.mode->editor; }
  // Why it cannot be played yet, if it cannot.
  const MaybeError& problem() const { return problem_; }
  Cell size() const { return {level_.picture.width(), level_.picture.height()}; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  // A stroke that begins on the brush's own mark erases.
  void begin_stroke(Cell cell, const Brush& brush);
  void stroke_to(Cell cell);
  void end_stroke();
  // Takes back the stroke under way, as when it turns out to be half of a pinch.
  void cancel_stroke();
  bool stroking() const { return pen_.has_value(); }

  void resize(Cell size);
  void clear();
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }
  void rename(std::string_view name);
  void set_queue(std::string_view text);
  void set_option(const Option& option, int32_t value);

  // Makes the next `save` store it, though nothing has changed.
  void mark_changed() { changed_ = true; }
  // Stores it if it has changed and no stroke is under way.
  void save(LevelStore& store, Clock clock);
  void remove(LevelStore& store);

 private:
  void paint(Cell cell);
  void note_change();
  void commit(const Picture& before);
  void travel(std::vector<Picture>& from, std::vector<Picture>& to);

  CustomLevel level_;
  Origin origin_;
  std::string id_;
  MaybeError problem_;
  std::vector<Picture> past_;
  std::vector<Picture> future_;
  Picture before_stroke_;
  std::optional<Cell> pen_;
  Brush brush_;
  bool erasing_ = false;
  bool changed_ = false;
};

}  // namespace cellcade
