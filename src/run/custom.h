// A player's own level, as a file and as the text of a link. docs/formats.md specifies both.
#pragma once

#include <string>
#include <string_view>

#include "core/envelope.h"
#include "game/editor_spec.h"
#include "game/position_format.h"
#include "run/plan.h"

namespace cellcade {

constexpr Envelope kLevelEnvelope{"cl1.", "custom"};

struct CustomLevel {
  static constexpr int32_t kLongestName = 120;  // in bytes

  const Entry* game = nullptr;
  const Mode* mode = nullptr;  // one that has an editor
  std::string name;            // one line of UTF-8
  Picture picture;
  // Only a level of a sandbox mode has these two.
  std::string queue{};
  std::vector<RuleValue> rules{};  // The options that are not at their defaults.

  static CustomLevel blank(const Entry& game, const Mode& mode);
  // The level that the plan is played on. Its mode must have an editor.
  static CustomLevel of(const Plan& plan, std::string_view name);
  // The position as a level of the game's sandbox mode.
  static CustomLevel of(const Entry& game, const Position& position, std::string_view name);

  // Sets the name to the first line of the text, shortened if it is too long.
  void rename(std::string_view text);
  void resize(Cell size);
  // Takes the plan's options, apart from those that the picture's size sets.
  void take_options(const Plan& plan);
  Plan plan(uint32_t seed) const;
  bool is_played_by(const Plan& other) const;
  // Says why the level cannot be played, in an error with no subject. A fault in one row names that
  // row. If `first_line` is the line of a file on which the picture begins, it names the line.
  MaybeError problem(int32_t first_line = 0) const;

  std::string file() const;
  std::string encode() const;

  friend bool operator==(const CustomLevel&, const CustomLevel&) = default;
};

// Whether a level of the mode stores the option. A sandbox's level stores all but its width and its
// height, which its picture sets. Other levels store none.
bool is_stored_in_level(const Mode& mode, const Option& option);

// A draft is a level that cannot be played yet.
enum class Drafts : uint8_t { Refused, Taken };

// Whether the text is meant as a level: a file, a link, or the text of a link.
bool is_level_text(std::string_view text);
// Reads any of those. An error has the subject "level".
Result<CustomLevel> read_level(Catalog catalog, std::string_view text,
                               Drafts drafts = Drafts::Refused);

}  // namespace cellcade
