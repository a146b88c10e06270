// A user's own algorithm. The engine never runs it: the page does, and the engine replays the trace
// that it left. All that knows about traces is behind these interfaces, and loads on first use.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "space/cell.hpp"
#include "step/steps.hpp"

namespace clew {

class Run;

struct Code {
  /// A Trace is the text of a trace that another program wrote.
  enum Language : std::uint8_t { JavaScript, Python, Trace };

  /// The traces that it has left on different mazes.
  class Recordings {
   public:
    Recordings() = default;
    Recordings(const Recordings&) = delete;
    Recordings& operator=(const Recordings&) = delete;
    virtual ~Recordings() = default;

    /// If it has none for the run's maze, this does nothing and decides nothing.
    virtual Steps replay(Run& run) = 0;
  };

  std::string name;
  Language language;
  std::string source;

  // The code and a maze determine a trace, so these only save working it out again.
  mutable std::unique_ptr<Recordings> recordings = {};
  /// Counts the traces that have been added.
  mutable int revision = 0;
};

using SharedCode = std::shared_ptr<const Code>;

/// Why a user's code came to no answer.
struct Failure {
  std::string message;
  /// From 1, or 0 if no line is to blame.
  int line = 0;
};

/// What a replay has to say at its present step, besides what any algorithm shows.
class Commentary {
 public:
  struct Remark {
    enum Sign : std::uint8_t { None, Cross, Dash };
    /// What the code wrote on the cell.
    std::string label = {};
    Sign sign = None;
    /// Where a move from the cell went through a wall to.
    Cell through = kNoCell;
  };

  Commentary() = default;
  Commentary(const Commentary&) = delete;
  Commentary& operator=(const Commentary&) = delete;
  virtual ~Commentary() = default;

  /// Of the source, from 1, or 0.
  virtual int line() const = 0;
  /// The end of what it has printed.
  virtual std::string output() const = 0;
  /// `showsFaults` asks for a heuristic's.
  virtual bool hasRemarks(bool showsFaults) const = 0;
  virtual Remark remarkOn(Cell cell, bool showsFaults) const = 0;
  /// How the run will end, if that is badly.
  virtual const std::optional<Failure>& failure() const = 0;
};

}  // namespace clew
