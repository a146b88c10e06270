#include "support/own_code.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "algorithms/trace/recordings.hpp"
#include "runtime/jobs.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"

namespace clew::test {

Told::Told(const Job& job) : fields(job.fields), ways(job.cellCount) {
  std::vector<double> numbers(job.numbers.size() / sizeof(double));
  std::memcpy(numbers.data(), job.numbers.data(), job.numbers.size());
  const auto whole = [&](std::size_t at) { return static_cast<Cell>(numbers[at]); };
  for (std::size_t cell = 0; cell < ways.size(); ++cell) {
    estimates.push_back(numbers[4 * cell + 2]);
    for (std::size_t way = whole(4 * cell + 3); way < whole(4 * cell + 7); ++way) {
      const std::size_t at = 4 * (ways.size() + 1) + 2 * way;
      ways[cell].push_back({whole(at), numbers[at + 1]});
    }
  }
}

Scene sceneWithCode(const std::string& link, const Sandbox& sandbox) {
  // Scenes with the same source would share their traces.
  static int sources = 0;
  Json json = linkToJson(link);
  json["code"] = {{{"source", std::to_string(++sources)}}};
  Scene scene = sceneFromJson(json);
  while (const std::unique_ptr<Pane> pane = paneAwaitingTrace(PanePlan::of(scene, 0))) {
    const Job job(*pane->run());
    record(*job.code, job.key, sandbox(Told(job)));
  }
  return scene;
}

Trace breadthFirst(const Told& told) {
  Trace trace;
  std::vector<Cell> queue{told.fields["start"]};
  std::map<Cell, Cell> from{{queue[0], kNoCell}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (queue[i] == told.fields["goals"][0]) {
      for (Cell cell = queue[i]; cell != kNoCell; cell = from[cell]) trace.path.push_back(cell);
      std::ranges::reverse(trace.path);
      break;
    }
    trace.events.push_back({2 << Trace::kKindBits | Trace::Line, 0, 0});
    trace.events.push_back({3 << Trace::kKindBits | Trace::Expand, queue[i], 0});
    for (const Told::Way way : told.ways[queue[i]]) {
      if (from.emplace(way.to, queue[i]).second) queue.push_back(way.to);
    }
  }
  return trace;
}

Trace carveDepthFirst(const Told& told) {
  Trace trace;
  std::vector<bool> isSeen(told.ways.size());
  const std::function<void(Cell)> visit = [&](Cell cell) {
    isSeen[cell] = true;
    for (const Told::Way way : told.ways[cell]) {
      if (isSeen[way.to]) continue;
      trace.events.push_back({Trace::Carve, cell, way.to});
      visit(way.to);
    }
  };
  visit(static_cast<Cell>(std::ranges::find(told.estimates, 0) - told.estimates.begin()));
  return trace;
}

}  // namespace clew::test
