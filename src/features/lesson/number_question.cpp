// What is a cell's g, h or f, or one of the whole run's counts?

#include <cmath>
#include <numeric>

#include "base/input_error.hpp"
#include "features/lesson/question.hpp"
#include "maze/texture.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"
#include "space/place_text.hpp"
#include "step/budgets.hpp"

namespace clew::lesson {
namespace {

[[noreturn]] void refuse(const std::string& cause) { throw InputError("question", cause); }

class NumberQuestion final : public Question {
 public:
  NumberQuestion(const Slide& slide, Ask::Quantity quantity, Rehearsal& rehearsal)
      : Question(slide), quantity_(quantity), rehearsal_(&rehearsal) {
    if (quantity > Ask::F) return;
    if (slide.pointers.empty()) refuse("Point at the cell that the question is about.");
    cell_ = rehearsal.pane().solvedSpace().cellAt(slide.pointers.front());
  }

  Steps prepare() override {
    if (quantity_ <= Ask::F) return askOfCell();
    return quantity_ <= Ask::Length ? askOfSolver() : askOfMaze();
  }

  Verdict mark(const Answer& answer) override {
    // A comma may part thousands or decimals. Half a hundredth is the rounding that Clew shows.
    constexpr int kParts = 1'000'000;
    bool isNumber = false;
    for (const char* comma : {"", "."}) {
      const std::string text = replacedAll(withPlainSpaces(answer.text), ",", comma);
      const std::optional<std::int64_t> parts = numberIn(replacedAll(text, " ", ""), kParts);
      isNumber = isNumber || parts;
      if (parts && std::abs(static_cast<double>(*parts) / kParts - value_) < 0.0051)
        return ending(Verdict::Right, working_);
    }
    if (!isNumber) throw InputError("answer", "Type a number, such as 12.");
    return ending(Verdict::Wrong, solution().text);
  }

  Verdict solution() override {
    return ending(Verdict::Shown, "It is " + figureText(value_) + ". " + working_);
  }

 private:
  const Pane& pane() const { return rehearsal_->pane(); }
  Verdict ending(Verdict::Result result, std::string text) const {
    return {result, std::move(text), shownAt_,
            cell_ == kNoCell ? std::vector<Cell>() : std::vector{cell_}};
  }
  std::optional<double> figure() const {
    const Figures figures = Gauge(pane()).of(cell_);
    return std::array{figures.g, figures.h, figures.f}[quantity_];
  }

  /// As it is at the slide's step, or if it has none yet, as it is at the end.
  Steps askOfCell() {
    co_await rehearsal_->goTo(step());
    const bool isKnown = figure().has_value();
    if (!isKnown) co_await rehearsal_->goTo(kEnd);
    if (!isKnown) shownAt_ = rehearsal_->timeline().step();
    const Space& space = pane().maze().space();
    const std::string letter(Ask::kQuantities[quantity_]);
    const std::string place = placeName(space, cell_);
    const std::string name = algorithmName(*rehearsal_);
    if (!figure()) refuse(name + " never has a value of " + letter + " for " + place + ".");
    value_ = figure().value_or(0);
    pose(step(), (isKnown ? "What is " + name + "'s " + letter + " for " + place
                          : "What " + letter + " will " + name + " find for " + place) +
                     (value_ == std::floor(value_) ? "?" : ", to two decimals?"));

    const Figures figures = Gauge(pane()).of(cell_);
    if (quantity_ == Ask::F) working_ = "f is g and h together: " + sumText(figures, " ") + ".";
    if (quantity_ == Ask::H)
      working_ = "h estimates the cost from there, and takes no notice of walls.";
    if (quantity_ != Ask::G) co_return;
    working_ = "g is the cost of the way that it knows to there.";
    const CellState state = pane().maze().at(cell_);
    if (!state.hasFrom() || pane().isAnyAngle()) co_return;
    const Cell from = space.neighbour(cell_, state.from());
    if (const std::optional<double> before = Gauge(pane()).of(from).g; before && *before <= value_)
      working_ = "It is reached from " + placeName(space, from) + ", whose g is " +
                 figureText(*before) + ", by a move that costs " + figureText(value_ - *before) +
                 ".";
  }

  Steps askOfSolver() {
    if (!pane().hasSolver()) refuse("This pane has no solver to ask about.");
    co_await rehearsal_->goTo(kEnd);
    shownAt_ = rehearsal_->timeline().step();
    const std::string name = algorithmName(*rehearsal_);
    if (quantity_ == Ask::Expanded) {
      value_ = pane().expanded();
      const bool visitsGoal = pane().expanded() < pane().tally()[Tally::Visited];
      working_ =
          visitsGoal ? "It also visits the goal, but stops without listing its neighbours." : "";
      co_return pose(step(), "How many cells will " + name + " expand in all" +
                                 (visitsGoal ? ", not counting the goal?" : "?"));
    }
    if (!pane().length()) refuse(name + " finds no path here, so there is no length to ask for.");
    value_ = std::round(100 * pane().length().value_or(0)) / 100;
    working_ = "Its path has " + counted(pane().path().size() - 1, "move") + ".";
    pose(step(), "What will the path that " + name + " finds cost" +
                     (value_ == std::floor(value_) ? "?" : ", to two decimals?"));
  }

  Steps askOfMaze() {
    co_await rehearsal_->goTo(kEnd);
    const Step carved = rehearsal_->timeline().firstLength().value_or(0);
    if (step() < carved) shownAt_ = carved;
    TextureMeter meter(pane().maze());
    while (!meter.measureSome(Deadline::in(kSliceMilliseconds))) co_await Pace::rest();
    const MazeTexture& texture = meter.texture();
    const bool ofDeadEnds = quantity_ == Ask::DeadEnds;
    value_ = ofDeadEnds ? texture.deadEnds
                        : std::accumulate(texture.passages.begin(), texture.passages.end(), 0.0);
    working_ = ofDeadEnds ? "A dead end is a cell with just one passage."
                          : "It has " + counted(texture.cells, "cell") + ".";
    pose(step(), std::string("How many ") + (ofDeadEnds ? "dead ends" : "passages") +
                     (shownAt_ ? " will the finished maze have?" : " does this maze have?"));
  }

  Ask::Quantity quantity_;
  Rehearsal* rehearsal_;
  Cell cell_ = kNoCell;
  double value_ = 0;
  std::string working_;
  std::optional<Step> shownAt_;
};

}  // namespace

std::unique_ptr<Question> askNumber(const Slide& slide, const Ask& ask, Rehearsal& rehearsal) {
  return std::make_unique<NumberQuestion>(slide, ask.quantity, rehearsal);
}

}  // namespace clew::lesson
