#include <iostream>
#include <vector>

#include "cli/cli.h"
#include "games/catalog.h"

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments(argv + 1, argv + argc);
  return cellcade::run_cli(cellcade::catalog(), arguments, {std::cin, std::cout, std::cerr});
}
