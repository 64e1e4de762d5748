#include <iostream>
#include <vector>

#include "cli/cli.h"
#include "cli/verify.h"
#include "games/catalog.h"

#ifdef __EMSCRIPTEN__
// The npm package's verify() calls this instead of main. The answer lasts until the next call.
extern "C" const char* cellcade_verify(const char* bytes, size_t size) {
  static std::string verdict;
  verdict = cellcade::verdict_json(cellcade::catalog(), {bytes, size});
  return verdict.c_str();
}
#endif

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments(argv + 1, argv + argc);
  return cellcade::run_cli(cellcade::catalog(), arguments, {std::cin, std::cout, std::cerr});
}
