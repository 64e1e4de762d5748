#include "app/host/share_item.h"

namespace cellcade {
namespace {

// Browsers take far more, but mail and chat programs do not.
constexpr size_t kLongestLink = 8000;

std::string link_to(std::string_view address, const Envelope& envelope, std::string_view text) {
  std::string link = concat(address, envelope.fragment(text));
  return link.size() <= kLongestLink ? link : "";
}

}  // namespace

ShareItem ShareItem::of(const Replay& replay, std::string_view address) {
  const std::string text = encode_replay(replay);
  return {tr("Share this run"), link_to(address, kReplayEnvelope, text),
          concat("cellcade-", replay.plan.info().id, "-", replay.plan.mode->id, "-replay.txt"),
          text + "\n"};
}

ShareItem ShareItem::of(const CustomLevel& level, std::string_view address) {
  return {tr("Share this level"), link_to(address, kLevelEnvelope, level.encode()),
          concat("cellcade-", level.game->info->id, "-level.txt"), level.file()};
}

msg::Share ShareItem::request(msg::ShareWay way) const {
  if (way == msg::ShareWay::Save || link.empty()) return {way, file, file_name};
  return {way, link};
}

Phrase describe(msg::ShareOutcome outcome) {
  switch (outcome) {
    case msg::ShareOutcome::Copied: return tr("Copied.");
    case msg::ShareOutcome::Selected: return tr("It is selected; copy it by hand.");
    case msg::ShareOutcome::Sent: return tr("Sent.");
    case msg::ShareOutcome::Saved: return tr("It is on its way to your downloads.");
    case msg::ShareOutcome::Dismissed: break;
  }
  return {};
}

}  // namespace cellcade
