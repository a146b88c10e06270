#include <unistd.h>

#include <iostream>
#include <string>
#include <vector>

#include "apps/cli/cli.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> words(argv + 1, argv + argc);
  return clew::runCli(words, {&std::cin, &std::cout, &std::cerr, isatty(STDERR_FILENO) != 0});
}
