#include "app/host/share_item.h"

#include "run/short_link.h"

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

ShareItem ShareItem::challenge(const Replay& replay, std::optional<int32_t> result,
                               std::string words, std::string_view address) {
  ShareItem item = of(replay, address);
  item.title = tr("Challenge a friend");
  item.words = std::move(words);
  if (!item.link.empty()) item.link += concat("&", kChallengeField, "=1");
  if (item.link.size() > kLongestLink) item.link.clear();
  // A claim can name only the modes and the fields that everybody has.
  if (item.link.empty() && replay.plan.standard()) {
    const Claim claim{replay.plan, {result, !replay.ranked(), true}};
    item.link = link_to(address, kClaimEnvelope, encode_claim(claim));
    item.claimed = true;
  }
  return item;
}

ShareItem ShareItem::with_short_link(std::string_view id, std::string_view address) const {
  ShareItem item = *this;
  item.link = concat(address, "#", kRunField, "=", id);
  if (!words.empty()) item.link += concat("&", kChallengeField, "=1");
  item.claimed = false;
  item.is_short = true;
  return item;
}

msg::Share ShareItem::request(msg::ShareWay way) const {
  if (way == msg::ShareWay::Save || link.empty()) return {way, file, file_name};
  return {way, link, std::nullopt, words.empty() ? std::nullopt : std::optional(words)};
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
