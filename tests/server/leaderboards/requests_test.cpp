// What the parsers of requests accept, and how they refuse the rest.
#include "fixture.h"
#include "games/catalog.h"

namespace cellcade::server {
namespace {

// The refusal's code and its sentence, or "accepted".
std::string refusal_of(const std::function<void()>& read) {
  try {
    read();
    return "accepted";
  } catch (const Refused& refusal) {
    return concat(Said{refusal.response()}.outcome(), ": ", refusal.what());
  }
}

std::string submission_refusal(std::string body) {
  std::ranges::replace(body, '\'', '"');
  return refusal_of([&] { read_submission(body); });
}

TEST(Requests, ABodyMustBeOneObjectAndIsNeverQuoted) {
  for (const std::string& body : {std::string(), std::string("[1]"), std::string("null"),
                                  std::string("{}"), std::string("{'player':hush-hush-hush-hush}"),
                                  std::string("{'a':1}{'a':1}"), std::string(100'000, '[')}) {
    EXPECT_EQ(submission_refusal(body),
              "400 badRequest: The body must be one JSON object, with its fields.");
  }
}

TEST(Requests, EachBadFieldIsNamed) {
  const std::string good = "'player':'0123456789abcdef','name':'Ann','replay':'r'}";
  for (const auto& [field, says] : std::vector<std::pair<std::string, std::string>>{
           {"'later':[1]", "accepted"},
           {"'group':null,'age':null,'keepName':null", "accepted"},
           {concat("'player':'", std::string(64, 's'), "'"), "accepted"},
           {concat("'player':'", std::string(65, 's'), "'"), "400 badRequest: The field player"},
           {"'player':'0123456789abcde'", "400 badRequest: The field player"},
           {"'player':'0123456789abcdef '", "400 badRequest: The field player"},
           {"'player':'0123456789abcdeé'", "400 badRequest: The field player"},
           {"'player':12345678901234567", "400 badRequest: The field player"},
           {"'name':null", "400 badName"},
           {"'name':'\\t '", "400 badName: The name is empty."},
           {"'name':'Caf\xE9'", "400 badName"},
           {"'replay':5", "400 badRequest: The field replay must be text"},
           {"'replay':null", "400 badRequest: The field replay is missing"},
           {concat("'group':' ", std::string(64, 'g'), " '"), "accepted"},
           {concat("'group':'", std::string(65, 'g'), "'"), "400 badGroup: The group is longer"},
           {"'group':'a\\nb'", "400 badGroup"},
           {"'group':'\xED\xA0\x80'", "400 badGroup"},
           {"'group':5", "400 badGroup"},
           {"'age':-1", "400 badRequest: The field age must be a whole number"},
           {"'age':'soon'", "400 badRequest: The field age"},
           {"'keepName':'yes'", "400 badRequest: The field keepName must be true or false."}}) {
    // Of two fields with one name, the first is read.
    const std::string refusal = submission_refusal(concat("{", field, ",", good));
    EXPECT_TRUE(refusal.starts_with(says)) << field << ": " << refusal;
  }
}

TEST(Requests, EachBadParameterIsNamed) {
  for (const auto& [query, says] : std::vector<std::pair<std::string, std::string>>{
           {"limit=100&day=&group=&later=%", "accepted"},
           {"table=", "400 badRequest: The parameter table is missing."},
           {"table=chess%FF%1B", "404 notFound: There is no table \"chess\uFFFD<U+001B>\"."},
           {"limit=101",
            "400 badRequest: The parameter limit must be a whole number from 0 to 100."},
           {"offset=-1", "400 badRequest: The parameter offset"},
           {"day=2026-12-30", "400 badRequest: The parameter day"},
           {"period=month", "400 badRequest: The parameter period"},
           {"group=%4", "400 badRequest: The parameter group has a bad % escape."},
           {"group=a%00b", "400 badGroup"}}) {
    const Request request{"GET", concat("/?", query, "&table=tag/cga")};
    const std::string refusal = refusal_of([&] { read_leaderboard_query(catalog(), request, 1); });
    EXPECT_TRUE(refusal.starts_with(says)) << query << ": " << refusal;
  }
  const Request request{"GET", "/?table=tag/cga", {{"Cellcade-Player", "short"}}};
  EXPECT_TRUE(holds(refusal_of([&] { read_leaderboard_query(catalog(), request, 1); }),
                    "400 badRequest: The header Cellcade-Player"));
}

TEST(Requests, AGroupIsTheSameHoweverItIsTyped) {
  for (const auto& [one, other] :
       {std::pair{"Straße", "STRASSE"}, {"Cafe\u0301", "CAFÉ"}, {"\u3000５Ａ班", "5a班"}}) {
    EXPECT_EQ(read_group(one), read_group(other));
  }
  EXPECT_NE(read_group("cafe"), read_group("café"));
}

}  // namespace
}  // namespace cellcade::server
