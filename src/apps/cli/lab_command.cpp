#include "apps/cli/lab_command.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "apps/cli/files.hpp"
#include "apps/cli/output_file.hpp"
#include "features/lab/results.hpp"
#include "scene/link.hpp"

namespace clew {
namespace {

#ifdef __EMSCRIPTEN__
/// There are no threads, so the first worker does it all.
constexpr auto kLaunch = std::launch::deferred;
#else
constexpr auto kLaunch = std::launch::async;
#endif

void showProgress(std::ostream& out, std::size_t done, std::size_t total) {
  constexpr std::size_t kWidth = 40;
  const std::size_t filled = done * kWidth / total;
  if (done > 1 && filled == (done - 1) * kWidth / total) return;
  out << "\r[" << std::string(filled, '#') << std::string(kWidth - filled, ' ') << "] "
      << withCommas(done) << " of " << withCommas(total) << " mazes" << (done == total ? "\n" : "")
      << std::flush;
}

void runAll(Results& results, int jobs, std::ostream* progress) {
  const std::size_t total = results.experiment().mazeCount();
  std::atomic<std::size_t> next = 0;
  std::mutex lock;
  const auto work = [&] {
    for (std::size_t maze = next++; maze < total; maze = next++) {
      Trial trial = runTrial(results.experiment(), maze);
      const std::scoped_lock guard(lock);
      results.add(maze, std::move(trial));
      if (progress != nullptr) showProgress(*progress, results.done(), total);
    }
  };
  std::vector<std::future<void>> workers(static_cast<std::size_t>(jobs));
  for (auto& worker : workers) worker = std::async(kLaunch, work);
  for (auto& worker : workers) worker.get();
}

void lab(const Arguments& arguments, const Console& console) {
  Results results(
      experimentFromJson(arguments.appliedTo(linkToJson(arguments.value("--link").value_or("")))));
  // It writes all of the results, so it has no use for a link's selection.
  const Selection usual = selectionFromJson(Json::object(), results.experiment());
  const std::string format =
      formatAskedFor(arguments, {{"csv", "csv"}, {"json", "json"}, {"link", "url"}}, {}, console);
  readChoice(format, "", "format", {"csv", "json", "link"});
  const std::string cores =
      std::to_string(std::clamp(std::thread::hardware_concurrency(), 1U, 256U));
  const int jobs = readNumber(arguments.value("--jobs").value_or(cores), "--jobs", 1, 256);

  const OutputFile output(arguments, console);

  const Experiment& experiment = results.experiment();
  if (format != "link") {
    std::ranges::for_each(experiment.generators, requireNoCode);
    std::ranges::for_each(experiment.solvers, requireNoCode);
    runAll(results, jobs, arguments.value("--quiet") ? nullptr : console.notices);
  }
  output.write([&](std::ostream& out) {
    if (format == "link") {
      out << fieldsToLink(experimentToJson(experiment, usual)) << '\n';
    } else if (format == "csv") {
      out << results.csv();
    } else {
      Json json{{"experiment", experimentToJson(experiment, usual)}};
      for (std::size_t index = 0; index < experiment.conditionCount(); ++index)
        json["sizes"].push_back(summaryJson(results, {experiment.conditionAt(index)}));
      out << dumpJson(json) << '\n';
    }
  });
}

}  // namespace

Command labCommand() {
  return {
      "lab",
      "",
      "Measure generators and solvers over many mazes",
      {{"--shape", "S", "a shape from `clew list` (default: square)", "shape"},
       {"--sizes", "LIST", "such as 10,20,60x40", "sizes"},
       {"--generators", "LIST", "ids with any options, between commas", "gen"},
       {"--solvers", "LIST", "the same; it may be empty", "solve"},
       {"--seeds", "N", "mazes for each generator and size (default: 200)", "seeds"},
       {"--loops", "LIST", "shares of dead ends to open, such as 0,25,50 (default: 0)", "loops"},
       {"--terrain", "", "give cells costs from 1 to 9", "terrain"},
       {"--terrains", "LIST", "0,1 runs each maze both without and with them", "terrain"},
       {"--link", "URL", "start from a link to the Lab tab; other flags override it"},
       {"--jobs", "N", "threads (default: one for each core)"},
       {"--quiet", "", "show no progress bar"},
       {"--format", "F", "csv, json (what the page plots) or link (default: as -o ends, or csv)"},
       {"-o", "FILE", "write there instead of to standard output"}},
      lab};
}

}  // namespace clew
