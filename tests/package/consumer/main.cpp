#include <clew/clew.hpp>
#include <iostream>

int main() {
  try {
    const auto maze = clew::core::Maze::fromLink("size=40x30&seed=amber-fox&gen=wilson");
    std::cout << maze.hash() << ' ' << maze.solve("bfs").length.value_or(-1) << '\n';
  } catch (const clew::core::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
