#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "api/page/features.hpp"

namespace clew::test {
namespace {

TEST(PageTypes, AreThoseOfTheTable) {
  std::ostringstream kept;
  kept << std::ifstream(CLEW_FIXTURES "/../../web/js/shell/commands.d.ts").rdbuf();
  EXPECT_EQ(kept.str(), WholeWorkspace().commands().types()) << "Run ./dev types.";
}

}  // namespace
}  // namespace clew::test
