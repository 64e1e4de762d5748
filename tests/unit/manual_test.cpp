// The manual's example is the game that the tests compile and play.
#include "support/support.h"

namespace cellcade::testing {
namespace {

TEST(Manual, EveryListingOfAddingAGameIsPartOfCatch) {
  const std::string page = read_test_file("../docs/adding-a-game.md");
  const std::string game = read_test_file("examples/catch/catch.h");
  constexpr std::string_view kFence = "```cpp\n";
  int32_t listings = 0;
  for (size_t at = page.find(kFence); at != std::string::npos; at = page.find(kFence, at)) {
    at += kFence.size();
    const std::string listing = page.substr(at, page.find("```", at) - at);
    EXPECT_NE(game.find(listing), std::string::npos) << listing;
    ++listings;
  }
  EXPECT_EQ(listings, 3);
}

}  // namespace
}  // namespace cellcade::testing
