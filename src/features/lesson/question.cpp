#include "features/lesson/question.hpp"

#include "base/input_error.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

class MultipleChoice final : public Question {
 public:
  MultipleChoice(const Slide& slide, Ask ask) : Question(slide), ask_(std::move(ask)) {}

  Steps prepare() override { co_return; }
  Verdict mark(const Answer& answer) override {
    const int chosen = readNumber(answer.text, "answer", 1, static_cast<int>(ask_.choices.size()));
    if (std::cmp_equal(chosen - 1, ask_.right)) return {Verdict::Right, ""};
    return {Verdict::Wrong, solution().text};
  }
  Verdict solution() override {
    return {Verdict::Shown, "The answer is: " + ask_.choices[ask_.right]};
  }

 private:
  Ask ask_;
};

/// The page marks it, since only the page can run code.
class WriteSolver final : public Question {
 public:
  explicit WriteSolver(const Slide& slide) : Question(slide) {}

  Steps prepare() override { co_return pose(step(), "Write a solver that passes Check."); }
  Verdict mark(const Answer& /*answer*/) override {
    throw InputError("answer", "Press Check in the editor.");
  }
  Verdict solution() override {
    return {Verdict::Shown,
            "Breadth-first search passes. It keeps a queue of cells and where each was reached "
            "from, and traces the path back from the goal."};
  }
};

}  // namespace

std::unique_ptr<Question> questionOf(const Slide& slide, std::unique_ptr<Rehearsal>& rehearsal) {
  if (!slide.ask) throw std::logic_error("The slide has no question.");
  const Ask& ask = *slide.ask;
  if (ask.kind == Ask::Choice) return std::make_unique<MultipleChoice>(slide, ask);
  if (ask.kind == Ask::Code) return std::make_unique<WriteSolver>(slide);
  if (ask.kind == Ask::Walls) return askWalls(slide, ask);
  if (!rehearsal || !rehearsal->isOf(slide.scene, ask.pane)) {
    rehearsal.reset();
    rehearsal = std::make_unique<Rehearsal>(slide.scene, ask.pane);
  }
  if (ask.kind == Ask::Frontier) return askFrontier(slide, ask, *rehearsal);
  return (ask.kind == Ask::Number ? askNumber : askOrder)(slide, ask, *rehearsal);
}

std::string algorithmName(const Rehearsal& rehearsal) {
  const Pane& pane = rehearsal.pane();
  return std::string(
      (pane.isCarved() ? pane.plan().solver : pane.plan().generator).algorithm->name);
}

std::string namesOf(const Space& space, const std::vector<Cell>& cells) {
  constexpr std::size_t kMostNamed = 24;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(cells.size(), kMostNamed); ++i)
    names.push_back(placeName(space, cells[i]));
  if (cells.size() > kMostNamed) names.push_back(withCommas(cells.size() - kMostNamed) + " more");
  return names.empty() ? "no cell" : listed(names);
}

std::vector<Cell> frontierOf(const Maze& maze) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    const Mark mark = maze.markOf(cell);
    if (mark == Mark::Frontier || mark == Mark::RivalFrontier) cells.push_back(cell);
  }
  return cells;
}

}  // namespace clew::lesson
