#pragma once

#include <memory>
#include <string>
#include <vector>

#include "features/lesson/rehearsal.hpp"
#include "features/lesson/slide.hpp"

namespace clew::lesson {

/// As the student gave it. A question reads the one field that it has a use for.
struct Answer {
  std::vector<Cell> cells = {};
  /// A number, or a choice's, from 1.
  std::string text = {};
  /// With the walls that were drawn.
  const Scene* scene = nullptr;
};

struct Verdict {
  /// An order is Unfinished once the student has made a legal choice that Clew did not. It goes on
  /// from Clew's.
  enum Result : std::uint8_t { Right, Wrong, Unfinished, Shown };

  Result result;
  std::string text;
  /// The step that shows the answer, and the cells to point at there.
  std::optional<Step> step = {};
  std::vector<Cell> cells = {};
};

/// A slide's question, with its answer worked out.
class Question {
 public:
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;
  virtual ~Question() = default;

  /// Must come first. It throws an InputError if the slide's run gives nothing to ask.
  virtual Steps prepare() = 0;
  /// The step to ask it at. That is past the slide's, if there is nothing to predict there.
  Step step() const { return step_; }
  const std::string& prompt() const { return prompt_; }
  /// How many cells are still wanted, or 0 if that is any number.
  virtual std::size_t cellsWanted() const { return 0; }

  /// Throws an InputError for what is no answer at all.
  virtual Verdict mark(const Answer& answer) = 0;
  /// For a student who gives up, and for the answer key.
  virtual Verdict solution() = 0;

 protected:
  explicit Question(const Slide& slide) : step_(slide.step) {}
  void pose(Step step, std::string prompt) {
    step_ = step;
    prompt_ = std::move(prompt);
  }

 private:
  Step step_;
  std::string prompt_;
};

/// It takes the rehearsal that it is given if that is of the slide's scene, and else replaces it.
/// The slide must have a question.
std::unique_ptr<Question> questionOf(const Slide& slide, std::unique_ptr<Rehearsal>& rehearsal);

// One for each kind.
std::unique_ptr<Question> askOrder(const Slide& slide, const Ask& ask, Rehearsal& rehearsal);
std::unique_ptr<Question> askFrontier(const Slide& slide, const Ask& ask, Rehearsal& rehearsal);
std::unique_ptr<Question> askNumber(const Slide& slide, const Ask& ask, Rehearsal& rehearsal);
std::unique_ptr<Question> askWalls(const Slide& slide, const Ask& ask);

/// The name of the algorithm that is at work in the rehearsal's pane.
std::string algorithmName(const Rehearsal& rehearsal);
/// "(1, 2), (3, 4) and (5, 6)".
std::string namesOf(const Space& space, const std::vector<Cell>& cells);
std::vector<Cell> frontierOf(const Maze& maze);

}  // namespace clew::lesson
