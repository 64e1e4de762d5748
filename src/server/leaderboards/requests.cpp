#include "server/leaderboards/requests.h"

#include <algorithm>

#include "net/protocol.h"
#include "run/json_fields.h"
#include "run/table.h"
#include "server/http/api.h"
#include "server/leaderboards/crypto.h"
#include "server/leaderboards/unicode.h"
#include "server/rooms/name.h"

namespace cellcade::server {
namespace {

// A secret must also come through a header unchanged, or its player could never leave.
std::string hash_of_secret(std::string_view secret, std::string_view where) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (secret.size() < net::kShortestSecret || secret.size() > net::kLongestSecret ||
      !std::ranges::all_of(secret, is_plain) || trim(secret) != secret) {
    throw Refused(
        Code::BadRequest,
        concat(where, " must be a secret of ", int64_t{net::kShortestSecret}, " to ",
               int64_t{net::kLongestSecret}, " ASCII characters, with no space at its ends."));
  }
  return sha256(secret);
}

std::string read_name(const Json& json) {
  if (!json.is_text() || !is_utf8(json.text())) {
    throw Refused(Code::BadName, "The field name must be text in UTF-8.");
  }
  std::string name = tidy_name(std::string(json.text()));
  if (name.empty()) throw Refused(Code::BadName, "The name is empty.");
  return name;
}

// A request's body. The parser's own complaint is not passed on, because it may quote the secret.
class Body {
 public:
  explicit Body(std::string_view text) : document_(text) {
    if (document_.error() || !trim(text).empty() || document_.root().fields().empty()) {
      throw Refused(Code::BadRequest, "The body must be one JSON object, with its fields.");
    }
  }

  Json operator[](std::string_view key) { return document_.root()[key]; }

  Profile profile() {
    const Json secret = (*this)["player"];
    return {hash_of_secret(secret.is_text() ? secret.text() : "", "The field player"),
            read_name((*this)["name"])};
  }

  // Throws for the first field that was read in vain.
  void check() const {
    if (const MaybeError& error = document_.error()) {
      throw Refused(Code::BadRequest,
                    concat("The field ", error->subject, " ", error->cause.english(), "."));
    }
  }

 private:
  JsonDocument document_;
};

// It is empty if the parameter is missing.
std::string parameter(const Request& request, std::string_view name) {
  std::optional<std::string> value = request.parameter(name);
  if (!value)
    throw Refused(Code::BadRequest, concat("The parameter ", name, " has a bad % escape."));
  return std::move(*value);
}

int64_t number_parameter(const Request& request, std::string_view name, int64_t most,
                         int64_t usual) {
  const std::string text = parameter(request, name);
  const int64_t number = text.empty() ? usual : parse_integer(text).value_or(-1);
  if (number < 0 || number > most) {
    throw Refused(Code::BadRequest,
                  concat("The parameter ", name, " must be a whole number from 0 to ", most, "."));
  }
  return number;
}

Period read_period(std::string_view text) {
  if (text.empty()) return Period::All;
  for (const Period period : kPeriods) {
    if (same_id(text, names_of(period)[static_cast<size_t>(period)])) return period;
  }
  throw Refused(Code::BadRequest, "The parameter period must be all, week or day.");
}

}  // namespace

Submission read_submission(std::string_view text) {
  Body body(text);
  Submission submission{body.profile(), std::string(body["replay"].text())};
  if (const Json group = body["group"]; group.present()) {
    if (!group.is_text()) throw Refused(Code::BadGroup, "The field group must be text.");
    submission.group = read_group(group.text());
  }
  if (const Json age = body["age"]; age.present()) submission.age = age.integer(0, kLargestInt);
  const Json keep_name = body["keepName"];
  if (keep_name.present() && !keep_name.is_boolean()) keep_name.reject("must be true or false");
  submission.player.keeps_name = keep_name.truth();
  body.check();
  return submission;
}

Profile read_profile(std::string_view text) { return Body(text).profile(); }

LeaderboardQuery read_leaderboard_query(Catalog catalog, const Request& request, int64_t today) {
  LeaderboardQuery query;
  query.scope.group = read_group(parameter(request, "group"));
  const Period period = read_period(parameter(request, "period"));
  query.scope.days = days_of(period, number_parameter(request, "day", kLastDay, today));
  query.offset = number_parameter(request, "offset", INT32_MAX, query.offset);
  query.limit = number_parameter(request, "limit", kMostEntries, query.limit);
  if (!request.header(kPlayerHeader).empty()) query.secret_hash = read_player_header(request);
  query.scope.table = read_table(catalog, parameter(request, "table"));
  return query;
}

std::string read_player_header(const Request& request) {
  return hash_of_secret(request.header(kPlayerHeader), concat("The header ", kPlayerHeader));
}

std::string read_group(std::string_view text) {
  text = trim(text);
  if (text.size() > kLongestGroup) {
    throw Refused(Code::BadGroup,
                  concat("The group is longer than ", int64_t{kLongestGroup}, " bytes."));
  }
  if (!is_utf8(text) || std::ranges::any_of(text, is_control)) {
    throw Refused(Code::BadGroup, "The group must be one line of text in UTF-8.");
  }
  // Folding turns the other kinds of space into the plain one.
  return std::string(trim(fold_case(text)));
}

std::string read_table(Catalog catalog, std::string_view text) {
  if (trim(text).empty()) throw Refused(Code::BadRequest, "The parameter table is missing.");
  const std::optional<Plan> plan = plan_of_table(catalog, trim(text));
  if (!plan)
    throw Refused(Code::NotFound, concat("There is no table ", quote(printable(text)), "."));
  return table_of(*plan);
}

}  // namespace cellcade::server
