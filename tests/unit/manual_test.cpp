// The manual's examples are the games that the tests compile and play.
#include "support/support.h"

namespace cellcade::testing {
namespace {

TEST(Manual, EveryListingOfAddingAGameIsPartOfAnExample) {
  const std::string page = read_test_file("../docs/adding-a-game.md");
  std::string games;
  for (const char* file :
       {"catch/catch.h", "lights/lights.h", "lights/rules.cpp", "lights/view.cpp"}) {
    games += read_test_file(concat("examples/", file));
  }
  constexpr std::string_view kFence = "```cpp\n";
  int32_t listings = 0;
  for (size_t at = page.find(kFence); at != std::string::npos; at = page.find(kFence, at)) {
    at += kFence.size();
    const std::string listing = page.substr(at, page.find("```", at) - at);
    EXPECT_NE(games.find(listing), std::string::npos) << listing;
    ++listings;
  }
  EXPECT_EQ(listings, 8);
}

}  // namespace
}  // namespace cellcade::testing
