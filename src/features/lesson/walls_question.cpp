// Draw walls so that a solver loses.

#include <algorithm>

#include "base/input_error.hpp"
#include "features/lesson/question.hpp"
#include "maze/spread.hpp"
#include "runtime/narration.hpp"

namespace clew::lesson {
namespace {

/// The student's scene is solved in one go.
constexpr std::uint32_t kLargestMarked = 200 * 200;

std::unique_ptr<Pane> solvedPane(const Scene& scene, std::size_t index) {
  PanePlan plan = PanePlan::of(scene.withChangesMade(), index);
  plan.judged = true;
  auto pane = std::make_unique<Pane>(plan);
  pane->runTo({Solving, kEnd});
  return pane;
}

std::string nameOf(const Pane& pane) { return std::string(pane.plan().solver.algorithm->name); }

bool hasWay(const Pane& pane) {
  Spread spread(pane.solvedSpace(), pane.tally()[Tally::Start]);
  while (!spread.growSome(pane.maze())) continue;
  return std::ranges::any_of(pane.goals(), [&](Cell goal) { return spread.has(goal); });
}

/// Where its start and goals are, and what was painted.
std::vector<U32> allButWalls(const Scene& scene, const Pane& pane) {
  std::vector<U32> numbers(pane.goals().begin(), pane.goals().end());
  numbers.push_back(pane.tally()[Tally::Start]);
  for (const Edit& edit : scene.edits) {
    if (edit.cost > 0) numbers.insert(numbers.end(), {edit.cell, edit.cost});
  }
  return numbers;
}

class WallsQuestion final : public Question {
 public:
  WallsQuestion(const Slide& slide, const Ask& ask)
      : Question(slide),
        scene_(slide.scene),
        loss_(ask.loss),
        loser_(ask.pane),
        rival_(ask.pane == 0 ? 1 : 0) {}

  Steps prepare() override {
    const auto refuse = [](const std::string& cause) { throw InputError("question", cause); };
    if (!scene_.hasOneMaze() || !scene_.code.empty() || scene_.presentation.isSolid ||
        scene_.panes[loser_].solver.algorithm == &noSolver())
      refuse("To ask for walls, the panes must have built-in solvers on one flat maze.");
    if (scene_.blueprint.solvedGrid().cellCount() > kLargestMarked)
      refuse("To ask for walls, the maze must have at most " + counted(kLargestMarked, "cell") +
             ".");
    if (loss_ == Ask::Slower && scene_.panes.size() < 2)
      refuse("To lose on work, it needs a second pane to lose to.");
    const auto pane = solvedPane(scene_, loser_);
    fixed_ = allButWalls(scene_, *pane);
    if (judge(scene_).result == Verdict::Right) refuse(nameOf(*pane) + " loses here already.");
    co_return pose(step(),
                   "Draw walls so that " + nameOf(*pane) +
                       (loss_ == Ask::Dearer ? " misses the cheapest path."
                                             : " expands more cells than " +
                                                   nameOf(*solvedPane(scene_, rival_)) + "."));
  }

  Verdict mark(const Answer& answer) override {
    const Scene& drawn = *answer.scene;
    if (drawn.blueprint != scene_.blueprint || drawn.panes != scene_.panes ||
        drawn.conventions != scene_.conventions ||
        allButWalls(drawn, *solvedPane(drawn, loser_)) != fixed_)
      throw InputError("answer", "Change only the walls. Undo the rest, or start the slide again.");
    return judge(drawn);
  }

  Verdict solution() override {
    return {Verdict::Shown,
            "Many answers work. Try a wall that leaves one way looking better than it is."};
  }

 private:
  Verdict judge(const Scene& scene) const {
    const auto pane = solvedPane(scene, loser_);
    const std::string name = nameOf(*pane);
    if (!hasWay(*pane))
      return {Verdict::Wrong, "Nothing leads to the goal now. Leave a way through."};
    if (loss_ == Ask::Slower) {
      const auto rival = solvedPane(scene, rival_);
      return {pane->expanded() > rival->expanded() ? Verdict::Right : Verdict::Wrong,
              name + " expands " + counted(pane->expanded(), "cell") + ", and " + nameOf(*rival) +
                  " " + withCommas(rival->expanded()) + "."};
    }
    if (pane->outcome() != Outcome::Solved)
      return {Verdict::Right, name + " gives up, though there is a way."};
    const double length = pane->length().value_or(0);
    const double excess = pane->excess().value_or(0);
    if (excess <= 0)
      return {Verdict::Wrong,
              name + "'s path costs " + figureText(length) + ", and none is cheaper."};
    return {Verdict::Right, name + "'s path costs " + figureText(length) + ", and the cheapest " +
                                figureText(length / (1 + excess)) + "."};
  }

  Scene scene_;
  Ask::Loss loss_;
  std::size_t loser_;
  std::size_t rival_;
  std::vector<U32> fixed_;
};

}  // namespace

std::unique_ptr<Question> askWalls(const Slide& slide, const Ask& ask) {
  return std::make_unique<WallsQuestion>(slide, ask);
}

}  // namespace clew::lesson
