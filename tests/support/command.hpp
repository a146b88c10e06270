// Runs the command within the test.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "apps/cli/cli.hpp"

namespace clew::test {

struct Result {
  int status;
  std::string out;
  std::string notices;
};

inline Result clew(const std::string& line, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream notices;
  const int status =
      runCli(line.empty() ? std::vector<std::string>() : split(line, ' '), {&in, &out, &notices});
  return {status, out.str(), notices.str()};
}

}  // namespace clew::test
