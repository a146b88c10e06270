// Which cell is next, or which few?

#include "base/input_error.hpp"
#include "features/lesson/question.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

class OrderQuestion final : public Question {
 public:
  OrderQuestion(const Slide& slide, int count, Rehearsal& rehearsal)
      : Question(slide), count_(static_cast<std::size_t>(count)), rehearsal_(&rehearsal) {}

  Steps prepare() override {
    std::string name;
    bool isSolving = false;
    for (Step from = step(); turns_.size() < count_; from = turns_.back().step + 1) {
      co_await rehearsal_->findTurn(from);
      const std::optional<Turn>& turn = rehearsal_->turn();
      if (!turn || (!turns_.empty() && rehearsal_->pane().isCarved() != isSolving)) break;
      turns_.push_back(*turn);
      name = algorithmName(*rehearsal_);
      isSolving = rehearsal_->pane().isCarved();
    }
    if (turns_.empty()) throw InputError("question", "No cell is left to predict after this step.");
    const std::string whose = rehearsal_->scene().panes.size() > 1 ? " for " + name : "";
    pose(turns_.front().step, turns_.size() == 1 ? "Which cell is next" + whose + "?"
                                                 : "Which " + counted(turns_.size(), "cell") +
                                                       " are next" + whose + ", in order?");
    co_await rehearsal_->findTurn(step());
  }

  std::size_t cellsWanted() const override { return turns_.size() - done_; }

  Verdict mark(const Answer& answer) override {
    if (answer.cells.size() != cellsWanted())
      throw InputError("answer", "Choose " + counted(cellsWanted(), "cell") + ".");
    std::string note;
    for (std::size_t i = done_; i < turns_.size(); ++i) {
      const Turn& turn = turns_[i];
      const Cell guess = answer.cells[i - done_];
      finish(rehearsal_->findTurn(turn.step));
      const Rule& rule = rehearsal_->rule();
      if (const std::string objection = rule.objectionTo(guess); !objection.empty()) {
        const std::string place = turns_.size() > 1 ? " as number " + std::to_string(i + 1) : "";
        std::string text = "Not " + nameOf(guess) + place + ". ";
        return ending(Verdict::Wrong, text.append(objection).append(" ").append(solution().text));
      }
      if (guess == turn.cell) {
        if (turns_.size() == 1 && rehearsal_->allowedCells(2).size() > 1)
          note = rule.freedom + " Any legal cell is right. ";
        continue;
      }
      note = rule.freedom + " So " + nameOf(guess) + " is legal, though Clew took " +
             nameOf(turn.cell) + ". ";
      if (i + 1 == turns_.size()) break;
      done_ = i + 1;
      return {Verdict::Unfinished, note + "Go on from there.", turns_[done_].step};
    }
    return ending(Verdict::Right, note + (turns_.size() == 1 ? turns_[0].sentence : ""));
  }

  Verdict solution() override {
    if (turns_.size() > 1)
      return ending(Verdict::Shown, "Clew's order is " + namesOf(space(), cells()) + ".");
    finish(rehearsal_->findTurn(step()));
    const bool hasChoice = rehearsal_->allowedCells(2).size() > 1;
    return ending(Verdict::Shown, "Next is " + nameOf(turns_[0].cell) + "." +
                                      (hasChoice ? " " + rehearsal_->rule().freedom : ""));
  }

 private:
  const Space& space() const { return rehearsal_->pane().maze().space(); }
  std::string nameOf(Cell cell) const { return placeName(space(), cell); }
  std::vector<Cell> cells() const {
    std::vector<Cell> cells;
    cells.reserve(turns_.size());
    for (const Turn& turn : turns_) cells.push_back(turn.cell);
    return cells;
  }
  Verdict ending(Verdict::Result result, std::string text) const {
    return {result, std::move(text), turns_.back().step + 1, cells()};
  }

  std::size_t count_;
  Rehearsal* rehearsal_;
  std::vector<Turn> turns_;
  /// The turns that an unfinished answer has covered.
  std::size_t done_ = 0;
};

}  // namespace

std::unique_ptr<Question> askOrder(const Slide& slide, const Ask& ask, Rehearsal& rehearsal) {
  return std::make_unique<OrderQuestion>(slide, ask.count, rehearsal);
}

}  // namespace clew::lesson
