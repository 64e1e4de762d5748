#include "app/parcel.h"

namespace cellcade {
namespace {

// Browsers take far more, but mail and chat programs do not.
constexpr size_t kLongestLink = 8000;

std::string link_to(std::string_view address, const Envelope& envelope, std::string_view text) {
  std::string link = concat(address, envelope.fragment(text));
  return link.size() <= kLongestLink ? link : "";
}

}  // namespace

Parcel Parcel::of(const Replay& replay, std::string_view address) {
  const std::string text = encode_replay(replay);
  return {"Share this run", link_to(address, kReplayEnvelope, text),
          concat("cellcade-", replay.plan.info().id, "-", replay.plan.mode->id, "-replay.txt"),
          text + "\n"};
}

Parcel Parcel::of(const CustomLevel& level, std::string_view address) {
  return {"Share this level", link_to(address, kLevelEnvelope, level.encode()),
          concat("cellcade-", level.game->info->id, "-level.txt"), level.file()};
}

void Parcel::hand_over(Way way, Outbox& outbox) const {
  constexpr std::array kWays = {"copy", "share", "save"};
  JsonWriter& json = outbox.begin("hand").field("way", kWays[static_cast<size_t>(way)]);
  if (way == Way::Save || link.empty()) {
    json.field("name", file_name).field("text", file);
  } else {
    json.field("text", link);
  }
  json.end_object();
}

}  // namespace cellcade
