#include "api/page/page_types.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace clew::test {
namespace {

TEST(PageTypes, AreThoseOfTheTable) {
  std::ostringstream kept;
  kept << std::ifstream(CLEW_FIXTURES "/../../web/js/shell/commands.d.ts").rdbuf();
  EXPECT_EQ(kept.str(), pageTypes()) << "Run ./dev types.";
}

}  // namespace
}  // namespace clew::test
