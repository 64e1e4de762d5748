// Reads and writes a player's own level as a file and as the text of a link.
#include "core/bits.h"
#include "run/custom.h"
#include "run/lookup.h"

namespace cellcade {
namespace {

constexpr std::string_view kHeader = "cellcade-level";
constexpr int32_t kLongestId = 32;

bool is_file(std::string_view text) {
  return same_id(trim(text).substr(0, kHeader.size()), kHeader);
}

// A picture that is too small to be a sandbox's whole field shows only the bottom of a usual one.
Cell fitted_size(const CustomLevel& level) {
  const EditorSpec& spec = *level.mode->editor;
  const int32_t height = level.picture.height();
  return {std::max(level.picture.width(), spec.smallest.x),
          height < spec.smallest.y ? spec.usual.y : height};
}

// Without a mode, the first that has room for the picture.
MaybeError choose_mode(Catalog catalog, std::string_view game_id, std::string_view mode_id,
                       CustomLevel& level) {
  const Result<const Entry*> game = find_game(catalog, game_id);
  if (!game) return game.error();
  level.game = *game;
  const Cell last{level.picture.width() - 1, level.picture.height() - 1};
  for (const Mode& mode : level.game->info->modes) {
    if (mode.editor == nullptr || !(mode_id.empty() || same_id(mode.id, mode_id))) continue;
    level.mode = &mode;
    if (inside(last, mode.editor->largest.x, mode.editor->largest.y)) break;
  }
  if (level.mode != nullptr) return std::nullopt;
  if (mode_id.empty()) return fail(tr("%1 has no levels", level.game->info->id));
  return fail(tr("%1 has no levels in the mode %2", level.game->info->id, quote(mode_id)));
}

MaybeError choose_option(CustomLevel& level, std::string_view id, std::string_view value) {
  const int32_t index = find_id(level.mode->options, id);
  if (index < 0 || !is_stored_in_level(*level.mode, level.mode->options[index])) {
    return fail(tr("%1 is not a rule that this Cellcade knows", quote(id)));
  }
  Plan plan = level.plan(0);
  if (MaybeError error = plan.choose(level.mode->options[index], value)) return error->about(id);
  level.take_options(plan);
  return std::nullopt;
}

MaybeError read_sandbox_keys(const Level& file, CustomLevel& level) {
  level.queue = as_letters(file.property("queue"));
  for (const Level::Property& property : file.properties) {
    if (lists_id("mode name id revision queue", property.id)) continue;
    if (MaybeError error = choose_option(level, property.id, property.value)) return error;
  }
  level.resize(fitted_size(level));
  return std::nullopt;
}

MaybeError read_sandbox_bits(BitReader& in, CustomLevel& level) {
  level.queue = in.text(kLongestExtra);
  for (int32_t left = in.number(kMaxRules); left > 0 && in.ok(); --left) {
    const std::string id = in.text(kLongestId);
    const int32_t value = in.number(INT32_MAX);
    if (!in.ok()) break;
    if (MaybeError error = choose_option(level, id, concat(value))) return error;
  }
  if (!in.ok()) return fail(tr("a value in it is out of range"));
  level.resize(fitted_size(level));
  return std::nullopt;
}

const Option& option_for(const Mode& mode, RuleValue row) {
  return *std::ranges::find(mode.options, row.rule, &Option::rule);
}

Result<CustomLevel> read_file(Catalog catalog, std::string_view text, Drafts drafts) {
  const Result<Level> file = Level::parse(text);
  if (!file) return file.error();
  CustomLevel level;
  level.rename(file->property("name"));
  level.picture = file->picture;
  if (const MaybeError error = choose_mode(catalog, file->game, file->property("mode"), level)) {
    return error->about("level");
  }
  if (const MaybeError error =
          level.mode->sandbox ? read_sandbox_keys(*file, level) : std::nullopt) {
    return error->about("level");
  }
  const int32_t added_rows = level.picture.height() - file->picture.height();
  const MaybeError problem = level.problem(added_rows == 0 ? file->first_line : 0);
  if (problem && drafts == Drafts::Refused) return problem->about("level");
  return level;
}

Result<CustomLevel> read_link(Catalog catalog, std::string_view text) {
  const Result<std::string> body = kLevelEnvelope.unwrap(text);
  if (!body) return body.error();
  BitReader in(*body);
  const std::string game = in.text(kLongestId);
  const std::string mode = in.text(kLongestId);
  std::string name(in.number(CustomLevel::kLongestName, 2), ' ');
  for (char& c : name) c = static_cast<char>(in.bits(8));
  const int32_t width = in.number(kLargestPicture, 4);
  const int32_t count = width * in.number(kLargestPicture, 4);
  std::string cells;
  while (size_of(cells) < count && in.ok()) {
    const auto mark = static_cast<char>(in.bits(1) == 0 ? '.' : in.bits(7));
    cells.append(1 + in.number(count - size_of(cells) - 1, 1), mark);
  }
  if (!in.ok() || count == 0) return fail(tr("a value in it is out of range"));
  std::vector<std::string_view> rows;
  for (int32_t at = 0; at < count; at += width) {
    rows.push_back(std::string_view(cells).substr(at, width));
  }
  CustomLevel level;
  level.rename(name);
  level.picture = *Picture::from_rows(rows);
  if (MaybeError error = choose_mode(catalog, game, mode, level)) return *error;
  if (MaybeError error = level.mode->sandbox ? read_sandbox_bits(in, level) : std::nullopt) {
    return *error;
  }
  if (MaybeError problem = level.problem()) return *problem;
  return level;
}

}  // namespace

std::string CustomLevel::file() const {
  std::string text =
      concat(kHeader, " 1 ", game->info->id, "\nmode: ", mode->id, "\nname: ", name, "\n");
  if (!queue.empty()) text += concat("queue: ", queue, "\n");
  for (const RuleValue& row : rules)
    text += concat(option_for(*mode, row).id, ": ", row.value, "\n");
  text += "\n";
  for (const std::string& row : picture.rows()) text += row + "\n";
  return text;
}

std::string CustomLevel::encode() const {
  BitWriter out;
  out.text(game->info->id);
  out.text(mode->id);
  out.number(size_of(name), 2);
  for (const char c : name) out.bits(static_cast<uint8_t>(c), 8);
  out.number(picture.width(), 4);
  out.number(picture.height(), 4);
  std::string cells;
  for (const std::string& row : picture.rows()) cells += row;
  for (size_t at = 0; at < cells.size();) {
    const char mark = cells[at];
    const size_t end = std::min(cells.size(), cells.find_first_not_of(mark, at));
    out.bits(mark == '.' ? 0 : 0x80U | static_cast<uint8_t>(mark), mark == '.' ? 1 : 8);
    out.number(end - at - 1, 1);
    at = end;
  }
  if (mode->sandbox) {
    out.text(queue);
    out.number(size_of(rules));
    for (const RuleValue& row : rules) {
      out.text(option_for(*mode, row).id);
      out.number(row.value);
    }
  }
  return kLevelEnvelope.wrap(out.finish());
}

bool is_level_text(std::string_view text) {
  return is_file(text) || trim(text).starts_with(kLevelEnvelope.prefix.substr(0, 2)) ||
         kLevelEnvelope.is_linked_in(text);
}

Result<CustomLevel> read_level(Catalog catalog, std::string_view text, Drafts drafts) {
  if (is_file(text) || !is_level_text(text)) return read_file(catalog, text, drafts);
  Result<CustomLevel> level = read_link(catalog, text);
  return level ? level : level.error().about("level");
}

}  // namespace cellcade
