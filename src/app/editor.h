// A level being painted.
#pragma once

#include <optional>
#include <vector>

#include "app/store/shelf.h"

namespace cellcade {

class Editor {
 public:
  // `origin` is the level's row, if it has one; it is kept under `id` from its first change.
  Editor(CustomLevel level, Origin origin, std::string id);

  const CustomLevel& level() const { return level_; }
  const EditorSpec& canvas() const { return *level_.mode->editor; }
  const MaybeError& problem() const { return problem_; }
  Cell size() const { return {level_.picture.width(), level_.picture.height()}; }
  bool can_undo() const { return !history_.empty(); }

  // A stroke that begins on the brush's own mark erases.
  void begin_stroke(Cell cell);
  void stroke_to(Cell cell);
  void end_stroke();
  bool stroking() const { return pen_.has_value(); }
  void resize(Cell size);
  void clear();
  void undo();
  void rename(std::string_view name);
  // Keeps it though nothing has changed.
  void touch() { changed_ = true; }

  // Writes it if it has changed.
  void keep(int64_t date, Shelf& shelf, Outbox& outbox);
  bool due() const { return changed_ && !stroking(); }
  void remove(Shelf& shelf, Outbox& outbox) const;

  int32_t brush = 0;
  int32_t first_brush = 0;     // on the palette's page
  std::optional<Cell> cursor;  // for the keyboard
  bool asks_to_delete = false;

 private:
  void paint(Cell cell);
  void commit(const Picture& before);

  CustomLevel level_;
  Origin origin_;
  std::string id_;
  MaybeError problem_;
  std::vector<Picture> history_;
  Picture before_stroke_;
  std::optional<Cell> pen_;
  bool erasing_ = false;
  bool changed_ = false;
};

}  // namespace cellcade
