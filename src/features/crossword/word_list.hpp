// Reads a list of answers and clues, however it was typed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::crossword {

struct Entry {
  std::string answer;
  std::string clue;

  bool operator==(const Entry&) const = default;
};

/// What parts an answer from its clue. With Line they take turns, and with None there are no clues.
enum class Separator : std::uint8_t {
  Tab,
  Semicolon,
  Comma,
  Pipe,
  Colon,
  Dash,
  Question,
  Space,
  Line,
  None
};
inline constexpr auto kSeparators = std::to_array<std::string_view>(
    {"tab", "semicolon", "comma", "pipe", "colon", "dash", "question", "space", "line", "none"});

/// Throws an InputError unless it is one of those.
Separator separatorNamed(const std::string& name);

struct WordList {
  std::string title;
  std::vector<Entry> entries;
  /// For each entry, why it may have been misread, or nothing.
  std::vector<std::string> doubts;
  bool looksTurkish = false;
  /// "10 words, as an answer, a comma and its clue".
  std::string understood;
  std::vector<std::string> notices;
};

/// What is not given is guessed. Throws an InputError if there is no list.
WordList readWordList(std::string_view bytes, std::optional<Separator> separator = {},
                      std::optional<bool> clueFirst = {},
                      const std::optional<std::string>& encoding = {});

/// For each entry, what looks wrong with it, to follow "It", or nothing.
std::vector<std::string> doubtsAbout(const std::vector<Entry>& entries);

}  // namespace clew::crossword
