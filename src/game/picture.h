// Fields drawn as text, and the level files that hold them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/units.h"

namespace cellcade {

// No game takes a picture wider or taller than this.
constexpr int32_t kLargestPicture = 256;

// Rows of equal length in upper case, top first.
class Picture {
 public:
  // Drops trailing spaces and the blank rows around the picture, and pads short rows with '.'.
  static Result<Picture> from_rows(std::span<const std::string_view> rows);

  bool empty() const { return rows_.empty(); }
  int32_t width() const { return empty() ? 0 : size_of(rows_[0]); }
  int32_t height() const { return size_of(rows_); }
  char at(Cell cell) const { return rows_[cell.y][cell.x]; }
  const std::vector<std::string>& rows() const { return rows_; }
  // The cells that hold `mark`, in reading order.
  std::vector<Cell> find(char mark) const;

  // Finds the first cell with one of the `wanted` marks that cannot be reached from `from`. The
  // marks in `walls` block the way. A mark in `links` is a portal to every cell with the same mark.
  std::optional<Cell> cut_off(Cell from, std::string_view walls, std::string_view wanted,
                              std::string_view links = "") const;

  void set(Cell cell, char mark) { rows_[cell.y][cell.x] = mark; }
  // Cuts or pads it at the right and at the bottom.
  void resize(Cell size);
  // The same, but at the right and at the top.
  void resize_on_floor(Cell size);
  // Removes the rows at the top that hold only '.'.
  void trim_top();

  // Refuses a picture that has a mark outside this alphabet, or is larger than this size.
  MaybeError check(std::string_view alphabet, Cell largest) const;

  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  std::vector<std::string> rows_;
};

// "row 3, column 1", counted from 1 as people do.
Message place_of(Cell cell);

// An error in a setup's picture as a whole, or in one row of it, counted from 0.
Error board_error(const Message& cause);
Error board_error(int32_t row, const Message& cause);

// A level file has the line "cellcade-level 1 GAME", any "key: value" lines, then a picture.
struct Level {
  struct Property {
    std::string id;
    std::string value;
  };

  std::string game;
  std::vector<Property> properties;
  Picture picture;
  int32_t first_line = 0;  // of the picture

  static Result<Level> parse(std::string_view text);
  // A property's value, or nothing.
  std::string_view property(std::string_view id) const;
};

// The built-in level with the line "id: N" and the highest `revision` up to the given one. A
// changed level is a new file with a higher revision, so a replay that names the old one still
// finds it.
Result<Level> find_level(std::span<const std::string_view> files, int32_t id, int32_t revision);

}  // namespace cellcade
