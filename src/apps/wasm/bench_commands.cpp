#include "apps/wasm/bench_commands.hpp"

#include "runtime/report.hpp"
#include "runtime/runner.hpp"
#include "space/irregular.hpp"

namespace clew {

void addBenchCommands(CommandGroup& group) {
  linkIrregularShapes();
  const auto runner = std::make_shared<Runner>();
  for (const auto& [name, until] : {std::pair{"carve", Carving}, {"solve", Solving}}) {
    group.add(name, {CommandGroup::kRest}, [runner, until](const Named<"Scene">& scene) {
      return Named<"PaneStatus">{paneJson(runner->run(scene.json, until))};
    });
  }
  using Pair = std::array<U32, 2>;
  group.add("lengthBetween", {"start", "goal"}, [runner](Pair start, Pair goal) {
    return runner->solveBetween({start[0], start[1]}, {goal[0], goal[1]}).length();
  });
  group.add("cells", [runner] {
    const auto words = std::as_bytes(runner->cells());
    return BytesOut<>{{reinterpret_cast<const char*>(words.data()), words.size()}};
  });
}

}  // namespace clew
