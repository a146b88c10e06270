// Prints web/js/shell/commands.d.ts, for ./dev types.

#include <iostream>

#include "api/page/features.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a fault in the table should stop the build.
int main() { std::cout << clew::WholeWorkspace().commands().types(); }
