#include "game/picture.h"

#include <algorithm>

namespace cellcade {

Result<Picture> Picture::from_rows(std::span<const std::string_view> rows) {
  while (!rows.empty() && trim(rows.front()).empty()) rows = rows.subspan(1);
  while (!rows.empty() && trim(rows.back()).empty()) rows = rows.first(rows.size() - 1);
  size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, trim_end(row).size());
  if (width > kLargestPicture || rows.size() > kLargestPicture) {
    return fail("the picture is ", static_cast<int64_t>(width), " by ", size_of(rows),
                ", and no game takes more than ", kLargestPicture, " either way");
  }
  Picture picture;
  for (const std::string_view row : rows) {
    std::string& copy = picture.rows_.emplace_back(trim_end(row));
    for (char& c : copy) c = to_upper(c);
    copy.resize(width, '.');
  }
  return picture;
}

std::vector<Cell> Picture::find(char mark) const {
  std::vector<Cell> cells;
  for (int32_t y = 0; y < height(); ++y) {
    for (int32_t x = 0; x < width(); ++x) {
      if (at({x, y}) == mark) cells.push_back({x, y});
    }
  }
  return cells;
}

MaybeError Picture::check(std::string_view alphabet, Cell largest) const {
  for (int32_t y = 0; y < height(); ++y) {
    const std::string_view row = rows_[y];
    const size_t first = row.find_first_not_of(alphabet);
    if (first == std::string_view::npos) continue;
    size_t length = 1;
    while (first + length < row.size() && (row[first + length] & 0xC0) == 0x80) ++length;
    return fail("setup.board[", y, "]: ", quote(row.substr(first, length)), " in column ",
                static_cast<int64_t>(first), " is not one of ", alphabet);
  }
  if (width() > largest.x || height() > largest.y) {
    return fail("setup.board: the picture is ", width(), " by ", height(), ", and the largest is ",
                largest.x, " by ", largest.y);
  }
  return std::nullopt;
}

Result<Level> Level::parse(std::string_view text) {
  text = trim(text);
  std::string_view header = take_until(text, '\n');
  if (!same_id(take_until(header, ' '), "cellcade-level")) {
    return fail("level: the first line must be \"cellcade-level 1 GAME\"");
  }
  header = trim(header);
  const std::string_view version = take_until(header, ' ');
  if (version != "1") return fail("level: version ", quote(version), " needs a newer Cellcade");
  Level level;
  level.game = trim(header);
  std::vector<std::string_view> rows;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (rows.empty() && line.find(':') != std::string_view::npos) {
      const std::string_view id = trim(take_until(line, ':'));
      level.properties.push_back({std::string(id), std::string(trim(line))});
    } else if (!rows.empty() || !trim(line).empty()) {
      rows.push_back(line);
    }
  }
  Result<Picture> picture = Picture::from_rows(rows);
  if (!picture) return fail("level: ", picture.error().message);
  level.picture = std::move(*picture);
  return level;
}

std::string_view Level::property(std::string_view id) const {
  const int32_t index = find_id(properties, id);
  return index < 0 ? std::string_view() : properties[index].value;
}

Result<Level> find_level(std::span<const std::string_view> files, int32_t id, int32_t revision) {
  Result<Level> best = fail("level ", id, " revision ", revision, " needs a newer Cellcade");
  int64_t best_revision = 0;
  for (const std::string_view file : files) {
    Result<Level> level = Level::parse(file);
    if (!level || parse_integer(level->property("id")) != id) continue;
    const int64_t found = parse_integer(level->property("revision")).value_or(1);
    if (found > best_revision && found <= revision) {
      best_revision = found;
      best = std::move(level);
    }
  }
  return best;
}

}  // namespace cellcade
