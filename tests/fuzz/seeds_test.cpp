#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/random.hpp"
#include "fuzz/targets.hpp"

namespace clew::test {
namespace {

/// The seeds include what the fuzzer has found, so this keeps those fixed without running it.
TEST(Fuzz, SeedsAndCutOffOrChangedCopiesAreTakenOrRefused) {
  Random random("changes", Stream::Carving);
  for (const FuzzTarget& target : fuzzTargets()) {
    int seeds = 0;
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::path(CLEW_FIXTURES) / "fuzz" / target.name)) {
      std::ostringstream file;
      file << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      const std::string seed = file.str();
      const auto anywhere = [&] { return random.below(static_cast<std::uint32_t>(seed.size())); };
      EXPECT_NO_THROW(feed(target, seed)) << entry.path();
      for (int round = 0; round < 10; ++round) {
        EXPECT_NO_THROW(feed(target, seed.substr(0, anywhere()))) << entry.path();
        EXPECT_NO_THROW(feed(target, seed.substr(0, anywhere()) + seed.substr(anywhere())))
            << entry.path();
      }
      ++seeds;
    }
    EXPECT_GT(seeds, 0) << target.name;
  }
}

}  // namespace
}  // namespace clew::test
