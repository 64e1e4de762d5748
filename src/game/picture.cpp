#include "game/picture.h"

#include <algorithm>

namespace cellcade {

constexpr size_t kMostProperties = 64;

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

std::optional<Cell> Picture::cut_off(Cell from, std::string_view walls, std::string_view wanted,
                                     std::string_view links) const {
  const auto among = [](std::string_view marks, char mark) {
    return marks.find(mark) != std::string_view::npos;
  };
  Picture unseen = *this;
  for (std::vector<Cell> next{from}; !next.empty();) {
    const Cell cell = next.back();
    next.pop_back();
    if (!inside(cell, width(), height()) || among(walls, unseen.at(cell))) continue;
    unseen.set(cell, walls[0]);
    for (const Cell step : {Cell{0, -1}, Cell{0, 1}, Cell{-1, 0}, Cell{1, 0}})
      next.push_back(cell + step);
    if (!among(links, at(cell))) continue;
    for (const Cell other : find(at(cell))) next.push_back(other);
  }
  for (int32_t y = 0; y < height(); ++y) {
    const size_t x = unseen.rows_[y].find_first_of(wanted);
    if (x != std::string::npos) return Cell{static_cast<int32_t>(x), y};
  }
  return std::nullopt;
}

void Picture::resize(Cell size) {
  rows_.resize(size.y);
  for (std::string& row : rows_) row.resize(size.x, '.');
}

std::string place_of(Cell cell) { return concat("row ", cell.y + 1, ", column ", cell.x + 1); }

MaybeError Picture::check(std::string_view alphabet, Cell largest) const {
  for (int32_t y = 0; y < height(); ++y) {
    const std::string_view row = rows_[y];
    const size_t first = row.find_first_not_of(alphabet);
    if (first == std::string_view::npos) continue;
    size_t length = 1;
    while (first + length < row.size() && (row[first + length] & 0xC0) == 0x80) ++length;
    return fail("setup.board[", y, "]: ", quote(row.substr(first, length)), " in column ",
                static_cast<int64_t>(first + 1), " is not one of ", alphabet);
  }
  if (width() > largest.x || height() > largest.y) {
    return fail("setup.board: the picture is ", width(), " by ", height(), ", and the largest is ",
                largest.x, " by ", largest.y);
  }
  return std::nullopt;
}

Result<Level> Level::parse(std::string_view text) {
  int32_t number = 0;
  std::string first;
  for (; first.empty() && !text.empty(); ++number) first = trim(take_until(text, '\n'));
  std::ranges::replace(first, '\t', ' ');
  std::string_view header = first;
  const auto at_line = [&](std::string_view cause) {
    return fail("level: line ", std::max(1, number), ": ", cause);
  };
  const bool named = same_id(take_until(header, ' '), "cellcade-level");
  header = trim(header);
  const int64_t version = parse_integer(take_until(header, ' ')).value_or(0);
  if (named && version > 1) return at_line(concat("version ", version, " needs a newer Cellcade"));
  if (!named || version != 1 || header.empty()) return at_line("must be \"cellcade-level 1 GAME\"");
  Level level;
  level.game = trim(header);
  std::vector<std::string_view> rows;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    ++number;
    if (rows.empty() && line.find(':') != std::string_view::npos) {
      const std::string_view id = trim(take_until(line, ':'));
      if (find_id(level.properties, id) >= 0) return at_line(quote(id) + " is given twice");
      if (level.properties.size() == kMostProperties) return at_line("there are too many keys");
      level.properties.push_back({std::string(id), std::string(trim(line))});
    } else if (!rows.empty() || !trim(line).empty()) {
      if (rows.empty()) level.first_line = number;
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
