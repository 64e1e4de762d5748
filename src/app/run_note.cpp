#include "app/run_note.h"

#include "app/opening.h"
#include "app/perform.h"

namespace cellcade {
namespace {

constexpr int32_t kVersion = 1;

// The run's field as a level, with its name if the editor knows it.
CustomLevel level_of(const Arcade& arcade, const Plan& plan) {
  const bool named = arcade.editor && arcade.editor->level().picture == plan.setup.board;
  return {plan.game, plan.mode, named ? arcade.editor->level().name : "", plan.setup.board};
}

// Gives the plan the level's field, and hands the level to the editor, for its Edit button.
bool take_level(Arcade& arcade, std::string_view text, Plan& plan) {
  const Result<CustomLevel> level = read_level(arcade.catalog, text);
  if (!level || level->mode != plan.mode) return false;
  Origin origin;
  for (const KeptLevel& kept : arcade.shelf.all()) {
    if (kept.level == *level) origin = {kept.id, kept.date};
  }
  play_level(arcade, *level, origin);
  plan.setup.board = level->picture;
  return true;
}

}  // namespace

void write_run_note(JsonWriter& json, const Arcade& arcade) {
  const Session* session = arcade.session();
  const bool own_level = session != nullptr && session->plan().mode->editor != nullptr &&
                         !session->plan().setup.board.empty();
  if (!own_level && (session == nullptr || !session->filing.pinned)) {
    json.null();
    return;
  }
  const Filing& filing = session->filing;
  json.begin_object().field("version", kVersion).field("daily", filing.daily);
  if (filing.pinned) json.field("seed", session->plan().setup.seed);
  if (own_level) json.field("level", level_of(arcade, session->plan()).encode());
  if (session->ghost) json.field("ghost", filing.ghost);
  json.end_object();
}

bool open_noted_run(Arcade& arcade, Plan plan, const Json& note) {
  if (note["version"].number() != kVersion) return false;
  const bool pinned = note["seed"].present();
  if (pinned) plan.setup.seed = static_cast<uint32_t>(note["seed"].integer(0, UINT32_MAX));
  if (note["level"].present() && !take_level(arcade, note["level"].text(), plan)) return false;
  Result<Replay> ghost =
      decode_replay(arcade.catalog, note["ghost"].is_text() ? note["ghost"].text() : "");
  if (ghost) plan = ghost->plan;

  arcade.open(plan, pinned).filing.daily = note["daily"].truth();
  if (const Record* saved = arcade.records.saved(plan, pinned)) {
    open_record(arcade, *saved, Purpose::Reopen);
    if (ghost) arcade.opening->ghost = std::make_unique<Timeline>(std::move(*ghost));
  } else if (ghost) {
    open_replay(arcade, std::move(*ghost), Purpose::Race);
  }
  return true;
}

}  // namespace cellcade
