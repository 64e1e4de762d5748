#include "run/challenge.h"

#include "core/bits.h"
#include "run/table.h"

namespace cellcade {
namespace {

constexpr int32_t kLongestTable = 200;

Result<Claim> read_body(Catalog catalog, std::string_view body) {
  BitReader in(body);
  const std::string table = in.text(kLongestTable);
  const uint32_t seed = in.bits(32);
  const bool practice = in.bits(1) != 0;
  const auto result = static_cast<int32_t>(in.bits(31));
  if (!in.ok()) return fail(tr("it is incomplete; the end has been cut off"));
  std::optional<Plan> plan = plan_of_table(catalog, table);
  if (!plan) return fail(tr("this page has no game called %1", quote(table)));
  plan->setup.seed = seed;
  return Claim{*plan, {result > 0 ? std::optional(result) : std::nullopt, practice, true}};
}

}  // namespace

std::string encode_claim(const Claim& claim) {
  BitWriter out;
  out.text(table_of(claim.plan));
  out.bits(claim.plan.setup.seed, 32);
  out.bits(claim.challenge.practice ? 1 : 0, 1);
  out.bits(claim.challenge.result.value_or(0), 31);
  return kClaimEnvelope.wrap(out.finish());
}

Result<Claim> decode_claim(Catalog catalog, std::string_view text) {
  const Result<std::string> body = kClaimEnvelope.unwrap(text);
  Result<Claim> claim = body ? read_body(catalog, *body) : body.error();
  if (claim) return claim;
  return claim.error().about("challenge");
}

}  // namespace cellcade
