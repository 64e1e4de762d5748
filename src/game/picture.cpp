#include "game/picture.h"

#include <algorithm>

namespace cellcade {
namespace {

constexpr size_t kMostProperties = 64;

// It reads a built-in level no further than the line with the id.
std::optional<int64_t> id_of_level(std::string_view file) {
  constexpr std::string_view kKey = "\nid: ";
  const size_t at = file.find(kKey);
  if (at == std::string_view::npos) return std::nullopt;
  file.remove_prefix(at + kKey.size());
  return parse_integer(take_until(file, '\n'));
}

}  // namespace

Result<Picture> Picture::from_rows(std::span<const std::string_view> rows) {
  while (!rows.empty() && trim(rows.front()).empty()) rows = rows.subspan(1);
  while (!rows.empty() && trim(rows.back()).empty()) rows = rows.first(rows.size() - 1);
  size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, trim_end(row).size());
  if (width > kLargestPicture || rows.size() > kLargestPicture) {
    return fail(tr("the picture is %1 by %2, and no game takes more than %3 either way",
                   static_cast<int64_t>(width), size_of(rows), kLargestPicture));
  }
  Picture picture;
  picture.rows_.reserve(rows.size());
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

void Picture::resize_on_floor(Cell size) {
  std::ranges::reverse(rows_);
  resize(size);
  std::ranges::reverse(rows_);
}

void Picture::trim_top() {
  const auto has_marks = [](const std::string& row) {
    return row.find_first_not_of('.') != std::string::npos;
  };
  rows_.erase(rows_.begin(), std::ranges::find_if(rows_, has_marks));
}

Message place_of(Cell cell) { return tr("row %1, column %2", cell.y + 1, cell.x + 1); }

Error board_error(const Message& cause) { return {"setup.board", cause}; }

Error board_error(int32_t row, const Message& cause) {
  return {.subject = concat("setup.board[", row, "]"), .cause = cause, .row = row};
}

MaybeError Picture::check(std::string_view alphabet, Cell largest) const {
  for (int32_t y = 0; y < height(); ++y) {
    const std::string_view row = rows_[y];
    const size_t first = row.find_first_not_of(alphabet);
    if (first == std::string_view::npos) continue;
    size_t length = 1;
    while (first + length < row.size() && (row[first + length] & 0xC0) == 0x80) ++length;
    return board_error(y, tr("%1 in column %2 is not one of %3", quote(row.substr(first, length)),
                             static_cast<int64_t>(first + 1), alphabet));
  }
  if (width() > largest.x || height() > largest.y) {
    return board_error(tr("the picture is %1 by %2, and the largest is %3 by %4", width(), height(),
                          largest.x, largest.y));
  }
  return std::nullopt;
}

Result<Level> Level::parse(std::string_view text) {
  int32_t number = 0;
  std::string first;
  for (; first.empty() && !text.empty(); ++number) first = trim(take_until(text, '\n'));
  std::ranges::replace(first, '\t', ' ');
  std::string_view header = first;
  const auto at_line = [&](const Message& cause, ErrorCode code = ErrorCode::Invalid) {
    return Error{"level", tr("line %1: %2", std::max(1, number), cause), code};
  };
  const bool named = same_id(take_until(header, ' '), "cellcade-level");
  header = trim(header);
  const int64_t version = parse_integer(take_until(header, ' ')).value_or(0);
  if (named && version > 1) {
    return at_line(tr("version %1 needs a newer Cellcade", version), ErrorCode::TooNew);
  }
  if (!named || version != 1 || header.empty()) {
    return at_line(tr("must be %1", quote("cellcade-level 1 GAME")));
  }
  Level level;
  level.game = trim(header);
  std::vector<std::string_view> rows;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    ++number;
    if (rows.empty() && line.find(':') != std::string_view::npos) {
      const std::string_view id = trim(take_until(line, ':'));
      if (find_id(level.properties, id) >= 0) return at_line(tr("%1 is given twice", quote(id)));
      if (level.properties.size() == kMostProperties) return at_line(tr("there are too many keys"));
      level.properties.push_back({std::string(id), std::string(trim(line))});
    } else if (!rows.empty() || !trim(line).empty()) {
      if (rows.empty()) level.first_line = number;
      rows.push_back(line);
    }
  }
  Result<Picture> picture = Picture::from_rows(rows);
  if (!picture) return picture.error().about("level");
  level.picture = std::move(*picture);
  return level;
}

std::string_view Level::property(std::string_view id) const {
  const int32_t index = find_id(properties, id);
  return index < 0 ? std::string_view() : properties[index].value;
}

Result<Level> find_level(std::span<const std::string_view> files, int32_t id, int32_t revision) {
  Result<Level> best = Error();
  int64_t best_revision = 0;
  for (const std::string_view file : files) {
    // Reading every file would take longer than many a short level does to replay.
    if (id_of_level(file) != id) continue;
    Result<Level> level = Level::parse(file);
    if (!level) continue;
    const int64_t found = parse_integer(level->property("revision")).value_or(1);
    if (found > best_revision && found <= revision) {
      best_revision = found;
      best = std::move(level);
    }
    if (best_revision == revision) break;
  }
  if (best) return best;
  return Error{.cause = tr("level %1 revision %2 needs a newer Cellcade", id, revision),
               .code = ErrorCode::TooNew};
}

}  // namespace cellcade
