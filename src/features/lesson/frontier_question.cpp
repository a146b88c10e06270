// Which cells will be on the frontier after the next few steps?

#include <algorithm>
#include <iterator>

#include "base/input_error.hpp"
#include "features/lesson/question.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

constexpr std::size_t kLargestAsked = 30;

std::vector<Cell> without(const std::vector<Cell>& cells, const std::vector<Cell>& others) {
  std::vector<Cell> rest;
  std::ranges::set_difference(cells, others, std::back_inserter(rest));
  return rest;
}

class FrontierQuestion final : public Question {
 public:
  FrontierQuestion(const Slide& slide, int count, Rehearsal& rehearsal)
      : Question(slide), count_(count), end_(slide.step), rehearsal_(&rehearsal) {}

  Steps prepare() override {
    std::vector<Cell> taken;
    Step first = step();
    bool hadChoice = false;
    while (std::ssize(taken) < count_) {
      co_await rehearsal_->findTurn(end_);
      const std::optional<Turn>& turn = rehearsal_->turn();
      if (!turn) break;
      if (taken.empty()) first = turn->step;
      hadChoice = hadChoice || rehearsal_->allowedCells(2).size() > 1;
      taken.push_back(turn->cell);
      end_ = turn->step + 1;
    }
    co_await rehearsal_->goTo(end_);
    frontier_ = frontierOf(maze());
    if (taken.empty() || frontier_.empty())
      throw InputError("question", "This pane has no frontier to ask about at that step.");
    if (frontier_.size() > kLargestAsked)
      throw InputError("question", "The frontier then has " + counted(frontier_.size(), "cell") +
                                       ", and a question can ask for up to 30.");
    // The student cannot know how a tie or a draw will go.
    const std::string name = algorithmName(*rehearsal_);
    const std::string lead =
        hadChoice ? name + " takes " + namesOf(maze().space(), taken) + " next. Then"
                  : "After " + name + " has taken " +
                        (taken.size() == 1 ? "one more cell,"
                                           : std::to_string(taken.size()) + " more cells,");
    pose(first, lead + " which cells are on its frontier? Choose them all.");
  }

  Verdict mark(const Answer& answer) override {
    std::vector<Cell> given = answer.cells;
    std::ranges::sort(given);
    given.erase(std::ranges::unique(given).begin(), given.end());
    if (given.empty()) throw InputError("answer", "Choose the cells first.");
    const std::vector<Cell> missed = without(frontier_, given);
    const std::vector<Cell> extra = without(given, frontier_);
    if (missed.empty() && extra.empty()) return {Verdict::Right, "", end_, frontier_};
    std::string text =
        missed.empty() ? "" : "You left out " + namesOf(maze().space(), missed) + ". ";
    std::vector<Cell> taken;
    std::ranges::copy_if(extra, std::back_inserter(taken), [&](Cell cell) {
      return rehearsal_->pane().isCarved() ? isVisit(maze().markOf(cell)) : maze().isOpen(cell);
    });
    if (!taken.empty()) text += "By then it has taken " + namesOf(maze().space(), taken) + ". ";
    if (const std::vector<Cell> unfound = without(extra, taken); !unfound.empty())
      text += "It has not yet found " + namesOf(maze().space(), unfound) + ".";
    return {Verdict::Wrong, text, end_, frontier_};
  }

  Verdict solution() override {
    return {Verdict::Shown, "The frontier is " + namesOf(maze().space(), frontier_) + ".", end_,
            frontier_};
  }

 private:
  const Maze& maze() const { return rehearsal_->pane().maze(); }

  int count_;
  Step end_;
  Rehearsal* rehearsal_;
  std::vector<Cell> frontier_;
};

}  // namespace

std::unique_ptr<Question> askFrontier(const Slide& slide, const Ask& ask, Rehearsal& rehearsal) {
  return std::make_unique<FrontierQuestion>(slide, ask.count, rehearsal);
}

}  // namespace clew::lesson
