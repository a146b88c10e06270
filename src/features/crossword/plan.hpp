#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "features/crossword/word_list.hpp"
#include "scene/seed_words.hpp"

namespace clew::crossword {

struct Builder;

/// All that decides a crossword.
struct Plan {
  static constexpr std::size_t kMostWords = 300;
  static constexpr std::size_t kLongestWord = 40;
  static constexpr std::size_t kLongestClue = 1000;
  static constexpr int kLongestSide = 200;
  static constexpr int kMostEffort = 10;

  std::string title;
  std::vector<Entry> entries;
  std::string seed = std::string(kDefaultSeed);
  /// How many of the entries the seed picks, or 0 for all.
  int count = 0;
  /// The most squares each way, or 0 for any.
  int width = 0;
  int height = 0;
  int effort = 5;
  /// Whether the capital of i is İ. Its link needs version 2.
  bool isTurkish = false;
  /// One for each pane. The puzzle is the last one's.
  std::vector<const Builder*> builders;

  /// Whether the two differ in nothing but title and clues.
  bool buildsLike(const Plan& other) const;
  bool operator==(const Plan&) const = default;
};

[[noreturn]] void refuseTooManyWords(std::size_t count);

/// Its words are `entries`, a list of [answer, clue], or as in a link, that list packed in `words`.
/// Throws an InputError that names the field at fault.
Plan planFromJson(const Json& json);
Json planToJson(const Plan& plan);
std::string planToLink(const Plan& plan);

}  // namespace clew::crossword
