// Prints web/js/shell/commands.d.ts, for ./dev types.

#include <iostream>

#include "api/page/page_types.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a fault in the table should stop the build.
int main() { std::cout << clew::pageTypes(); }
